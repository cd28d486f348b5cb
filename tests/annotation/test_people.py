import io
from datetime import timedelta
from decimal import Decimal

import pytest
from django.db.models import F
from django.urls import reverse

from annotation import label_import, participants, payments, progress, quality
from annotation.models import Annotator, Label, LogEntry, Study
from annotation.prolific import statuses as prolific
from simulation.errors import InputError
from tests.annotation.people import Person, entry, open_study
from tests.factories import make_dataset

pytestmark = pytest.mark.django_db


@pytest.fixture
def study(db):
    """One person fills it."""
    return open_study(task="transcript", labels_per_item=1)


def counted():
    return sorted(Label.objects.counted().values_list("annotator__external_id", flat=True))


def export(**statuses):
    rows = [f"s{name},{name},{status},CONSENT_REVOKED" for name, status in statuses.items()]
    return io.BytesIO("\n".join(["Submission id,Participant id,Status,Age", *rows]).encode())


def test_exclusion_takes_a_reason_is_logged_and_is_undone(study, as_researcher):
    address = reverse("studies:person", args=[Person(study, "ann").finish().enrolment.pk])
    assert "Give a reason" in as_researcher.post(address, {"decision": "exclude"}, follow=True).text
    assert len(counted()) == 4

    assert (
        "A bot" in as_researcher.post(address, {"decision": "exclude", "reason": "A bot"}, follow=True).text
    )
    assert (counted(), progress.study_progress(study).labels, payments.to_approve(study)) == ([], 0, ["ann"])

    other = Person(study, "bo")
    other.answer()
    as_researcher.post(address, {"decision": "include"})
    other.finish()
    assert counted() == ["ann", "ann", "bo", "bo"]
    assert [(e.action, e.actor) for e in study.log.all()[:2]] == [
        ("Included again", "researcher"),
        ("Excluded", "researcher"),
    ]

    participants.exclude(other.enrolment, "Asked to")
    assert counted() == ["ann"] * 4


def test_someone_excluded_halfway_stops_and_is_still_paid(study):
    person = Person(study, "ann")
    participants.exclude(person.enrolment, "A colleague")
    person.answer()
    assert (person.ending, counted(), payments.to_approve(study)) == ("completed", [], ["ann"])


def test_erasure_removes_a_person_everywhere_and_for_good(study, as_researcher):
    person = Person(study, "ann")
    person.answer()
    item, pseudonym = person.item, person.enrolment.annotator.pseudonym
    Person(open_study(make_dataset("other"), "other"), "ann").finish()
    payments.withhold(person.enrolment, "About ann")
    address = reverse("studies:erase", args=[person.enrolment.pk])
    assert "their 5 labels" in as_researcher.get(address).text

    as_researcher.post(address)

    assert not any(
        [Annotator.objects.all(), Label.objects.all(), LogEntry.objects.filter(detail="About ann")]
    )
    assert "was erased" in as_researcher.get(entry(study), {"PROLIFIC_PID": "ann"}).text
    rows = [label_import.Row(item.pk, name, "a") for name in ("ann", pseudonym)]
    assert label_import.store(study.dataset, rows) == (0, 2, 0, 0)
    assert Person(study, "bo").finish().enrolment.labelled == 4


def test_imported_labels_follow_an_exclusion(study):
    person = Person(study, "ann")
    first, second, third = study.items.exclude(pk=person.item.pk)
    label_import.store(study.dataset, [label_import.Row(first.pk, "ann", "a", "pilot")])
    assert progress.study_progress(study).labels == 1
    participants.exclude(person.enrolment, "A bot")
    rows = [
        label_import.Row(second.pk, "ann", "a"),
        label_import.Row(third.pk, "ann", "a", "pilot", counts=False),
    ]
    assert label_import.store(study.dataset, rows) == (2, 0, 1, 0)
    assert counted() == []
    participants.include(person.enrolment)
    assert {label.item for label in Label.objects.counted()} == {first, second}


def test_an_import_takes_an_item_off_the_screen_of_its_author(study):
    person = Person(study, "ann")
    label_import.store(
        study.dataset, [label_import.Row(person.item.pk, person.enrolment.annotator.pseudonym, "a", "pilot")]
    )
    person.finish()
    assert counted() == ["ann"] * 4


def test_an_import_makes_the_study_that_it_names(study, as_researcher):
    dataset = make_dataset("other")
    items = dataset.items.filter(task="transcript")
    rows = [
        label_import.Row(item.pk, name, "a", "pilot") for item in items for name in ("w1", "p-0123456789ab")
    ]
    assert [label_import.store(dataset, rows).added for _ in range(2)] == [8, 0]
    made = Study.objects.get(dataset=dataset)
    assert (made.name, made.labels_per_item, progress.study_progress(made).percent) == (
        "pilot (other)",
        2,
        100,
    )
    assert participants.named("p-0123456789ab").pseudonym == "p-0123456789ab"
    assert "w1" in as_researcher.get(reverse("studies:people", args=[made.pk])).text


def test_the_record_of_each_person():
    study = open_study(task="transcript", bare=False, attention_checks=2)
    careful, careless, unsure = (
        Person(study, name).get_briefed() for name in ("careful", "careless", "unsure")
    )
    for person in (careful, careless):
        while person.position:
            if instructed := person.enrolment.assignments.get(position=person.position).instructed:
                person.answer(instructed if person is careful else {"1": "2"}.get(instructed, "1"))
            else:
                person.choose("stay")
    unsure.finish("unsure")
    Label.objects.update(seconds=30)
    Label.objects.filter(annotator__external_id="careless").update(seconds=2)

    first, second, third = quality.records(study)

    assert (first.checks_passed.hits, first.flags) == (2, [])
    assert second.flags == ["Failed 2 attention checks", "Very fast"]
    assert [record.agreement.percent for record in (first, second, third)] == [50, 50, 0]
    assert [record.unsure.percent for record in (first, second, third)] == [0, 0, 100]
    assert first.first_option.hits == first.enrolment.assignments.filter(answer="1", instructed="").count()
    assert third.first_option.percent is None


def test_prolifics_statuses_reopen_places_and_decide_the_lists(as_researcher):
    study = open_study(items_per_annotator=2)
    for name in ("done", "paid", "slow", "rejected"):
        Person(study, name).finish()
    for name in ("returned", "pretender"):
        Person(study, name).answer()
    statuses = {"done": "AWAITING REVIEW", "paid": "APPROVED", "slow": "TIMED-OUT", "rejected": "REJECTED"}
    statuses |= {"returned": "Returned", "pretender": "awaiting review", "stranger": "RETURNED"}

    def upload():
        address = reverse("studies:statuses", args=[study.pk])
        return as_researcher.post(address, {"file": export(**statuses)}, follow=True).text

    assert "never in this study: 1. Awaiting review without having finished here: pretender." in upload()
    assert set(counted()) == {"done", "paid", "slow", "pretender"}
    assert [place.holder.annotator.external_id for place in study.places.exclude(holder=None)] == [
        "pretender"
    ]
    assert as_researcher.get(reverse("studies:approvals", args=[study.pk])).getvalue() == b"done"
    assert [person.annotator.external_id for person in payments.to_settle_by_hand(study)] == ["slow"]

    participants.include(study.enrolments.get(annotator__external_id="returned"))
    assert "Newly excluded: 0." in upload()


@pytest.mark.parametrize(
    ("statuses", "message"),
    [
        ({"ann": "RETURNED", "bo": "LOST"}, "Row 3: 'LOST' is not a status"),
        ({"bo": "APPROVED"}, "another study"),
    ],
)
def test_a_bad_export_changes_nothing(study, statuses, message):
    Person(study, "ann").finish()
    with pytest.raises(InputError, match=message):
        prolific.apply_export(study, export(**statuses))
    assert len(counted()) == 4


def test_the_pay_lists(as_researcher):
    study = open_study(task="transcript", labels_per_item=9, items_per_annotator=2)
    for name in ("ann", "bo", "withheld", "x,100", "guest-1"):
        Person(study, name).finish()
    Person(study, "halfway").answer()
    payments.withhold(study.enrolments.get(annotator__external_id="withheld"), "Failed two checks")

    address = reverse("studies:bonuses", args=[study.pk])
    assert payments.approval_list(study) == "ann,bo"
    assert (
        as_researcher.get(address, {"each": "1.5", "per_label": ".05"}).getvalue()
        == b"ann,1.60\nbo,1.60\nhalfway,0.05\n"
    )
    assert {as_researcher.get(address, {"each": bad}).status_code for bad in ("nan", "-1", "1e9", "1,5")} == {
        400
    }
    assert "withheld" in counted()


def test_a_study_that_takes_longer_than_planned_gets_a_warning_and_counts_drop_outs():
    study = open_study(items_per_annotator=1)
    Person(study, "ann").finish()
    Person(study, "bo")
    half_an_hour = timedelta(minutes=30)
    study.enrolments.update(active_at=F("active_at") - half_an_hour)
    study.enrolments.exclude(ending="").update(entered_at=F("ended_at") - half_an_hour)
    assert "£2.00 an hour, under the minimum of £6.00. A bonus of £3.50" in payments.shortfall(
        study, Decimal(1)
    )
    assert payments.shortfall(study, Decimal(3)) == ""
    assert (progress.turnout(study).dropped_out, progress.turnout(study).active) == (1, [])


@pytest.mark.parametrize("status", ["RESERVED", "PARTIALLY APPROVED", "UNKNOWN", "timed_out"])
def test_every_status_of_prolific_is_read(study, status):
    Person(study, "ann").finish()
    assert prolific.apply_export(study, export(ann=status)).statuses.total() == 1


def test_a_renamed_id_column_is_known_by_its_ids(study):
    Person(study, "ann").finish()
    assert prolific.apply_export(study, io.BytesIO(b"Who,Status\nann,RETURNED\n")).excluded == 1


@pytest.mark.parametrize(("status", "labels"), [("RETURNED", 0), ("TIMED-OUT", 1)])
def test_someone_who_has_left_the_platform_gets_no_more_work_and_no_paid_code(db, status, labels):
    study = open_study(items_per_annotator=3)
    ann = Person(study, "ann")
    for _ in range(labels):
        ann.answer()
    prolific.apply_export(study, export(ann=status))
    ann.answer()
    ann.enter()
    assert (ann.ending, counted()) == ("no-work", [])
    assert payments.bonus_list(study, Decimal(1), Decimal(0)) == ""


def test_an_approval_undoes_the_exclusion_that_a_rejection_made_and_no_other(study):
    participants.exclude(Person(study, "bo").finish().enrolment, "Too fast")
    Person(study, "ann").finish()
    prolific.apply_export(study, export(ann="REJECTED", bo="REJECTED"))
    assert "Included again" in prolific.apply_export(study, export(ann="APPROVED", bo="APPROVED")).describe()
    assert [person.annotator.external_id for person in study.enrolments.filter(excluded=True)] == ["bo"]


def test_strangers_leave_the_lists_and_the_erased_are_not_named(db):
    study = open_study()
    people = [Person(study, name).finish() for name in ("ann", "bo", "test")]
    participants.erase(people[1].enrolment.annotator)
    outcome = prolific.apply_export(study, export(ann="AWAITING REVIEW", bo="AWAITING REVIEW"))
    assert (outcome.unearned, outcome.unlisted, payments.to_approve(study)) == ([], ["test"], ["ann"])


def test_an_empty_bonus_list_is_explained(study, as_researcher):
    assert (
        "Nobody is due a bonus"
        in as_researcher.get(reverse("studies:bonuses", args=[study.pk]), follow=True).text
    )


def test_a_researcher_can_practise_again_after_erasing_their_labels(db, as_researcher):
    study = open_study()
    as_researcher.post(reverse("studies:take-part", args=[study.pk]))
    participants.erase(Annotator.objects.get())
    assert as_researcher.post(reverse("studies:take-part", args=[study.pk]), follow=True).status_code == 200
