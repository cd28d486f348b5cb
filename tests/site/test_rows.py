"""The ORM is the reference for what `rows` reads and writes."""

import pytest
from django.forms.models import model_to_dict
from django.utils import timezone

from annotation.models import Annotator, Assignment, Enrolment, Study
from simulation import rows
from simulation.database import writing
from tests.factories import make_dataset


@pytest.fixture
def enrolment(db):
    study = Study.objects.create(name="simulated", dataset=make_dataset(), task="first-message")
    annotator = Annotator.objects.create(external_id="it's 100%s")
    return rows.create(Enrolment, study=study, annotator=annotator, spread={"bias é": 2}, excluded=True)


def typed(row):
    return {name: (value, type(value)) for name, value in model_to_dict(row).items()}


def test_a_row_and_its_relations_read_as_the_orm_reads_them(enrolment):
    expected = Enrolment.objects.get(pk=enrolment.pk)
    with writing():
        found = rows.get(Enrolment, "study", "annotator", lock=("self", "annotator"), token=enrolment.token)
    assert model_to_dict(expected) == model_to_dict(enrolment)
    assert typed(found) == typed(expected)
    assert typed(found.study) == typed(expected.study)
    assert typed(found.annotator) == typed(expected.annotator)


def test_what_is_missing_is_none_or_raises(enrolment):
    check = rows.create(Assignment, enrolment=enrolment, position=1)
    assert rows.get(Assignment, "item", id=check.pk).item is None
    assert rows.find(Assignment, id=check.pk, position=2) is None
    with pytest.raises(Enrolment.DoesNotExist):
        rows.get(Enrolment, token="unknown")


def test_values_come_from_the_matching_rows(enrolment):
    for position, answer in enumerate(["1", "unsure", "1"]):
        rows.create(Assignment, enrolment=enrolment, position=position, answer=answer)
    found = rows.values(Assignment, "position", "answer", enrolment_id=enrolment.pk, answer="1")
    assert sorted(found) == [(0, "1"), (2, "1")]
    assert [rows.exist(Assignment, position=1, answer=answer) for answer in ("unsure", "1")] == [True, False]


def test_only_the_named_fields_of_matching_rows_change(enrolment):
    enrolment.ended_at, enrolment.position = timezone.now(), 5
    rows.save(enrolment, "ended_at")
    assert rows.update(Enrolment, {"id": enrolment.pk, "position": 5}, labelled=1) == 0
    assert Enrolment.objects.values_list("ended_at", "position", "labelled").get() == (
        enrolment.ended_at,
        0,
        0,
    )
