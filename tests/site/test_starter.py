import pytest
from django.urls import reverse

from annotation.labelling import answers, journey
from annotation.models import Annotator, Label, Study
from evaluation.reports import report
from evaluation.reports.selection import Selection
from fuse_site import installation, standing, starter
from fuse_site.backups import usage
from simulation.errors import InputError
from simulation.generation import plans
from simulation.models import Dataset, LanguageModel, ScenarioVersion
from tests.factories import make_dataset
from tests.files.sheets import dump, load


@pytest.fixture
def dataset(db):
    installation.prepare()
    return Dataset.objects.get(name=starter.NAME)


def test_a_new_installation_has_the_starter(dataset):
    debriefs = dataset.items.filter(task="first-message")
    first, second = (
        set(study.items.values_list("interaction", flat=True)) for study in dataset.studies.all()
    )

    assert len(set(debriefs.values_list("scenario", "truth", "bias", "detail"))) == debriefs.count() == 120
    assert len(set(debriefs.values_list("category", "scenario"))) == 10
    assert dataset.items.filter(task="transcript").count() == 20
    assert set(dataset.studies.values_list("state", flat=True)) == {Study.State.OPEN}
    assert (len(first | second), first & second) == (20, set())
    assert not Label.objects.exists()
    assert ScenarioVersion.objects.count() == 30
    assert not LanguageModel.objects.callable().exists()
    assert usage.found() == []
    with pytest.raises(InputError, match="retired"):
        plans.make(starter.NAME, realizations=2)


def test_a_copy_of_the_starter_gives_its_report(dataset):
    study = dataset.studies.get(task="first-message")
    answers.submit(journey.enter(study, "simulated", briefed=True).token, 1, "1")
    for kind in ("items", "labels", "responses"):
        load(kind, dump(kind, dataset=starter.NAME), dataset="copy")

    original, copy = (report.build(each, Selection()) for each in (dataset, Dataset.objects.named("copy")))
    assert copy == original | {"dataset": "copy"}
    assert copy["comparison"]["labelled"]["short_of_target"] == 84
    assert "claude, generates" in copy["judges"]["warnings"][0]


def test_every_recorded_answer_is_the_models_own_reply(dataset):
    assert dataset.runs.count() == 2
    for run in dataset.runs.all():
        responses = list(run.responses.select_related("item", "call__job"))
        assert len(responses) == 120
        for response in filter(lambda response: response.state == "scored", responses):
            assert response.text == response.call.text
            assert response.item.text in response.call.job.messages[-1]["content"]


def test_the_home_page_leads_from_stage_to_stage(dataset, as_researcher):
    imported = make_dataset()
    annotator = Annotator.objects.create(external_id="simulated")
    steps = []
    for task in ("transcript", "first-message"):
        steps.append(standing.of(imported).next_stage.action)
        Label.objects.create(item=imported.items.filter(task=task).first(), annotator=annotator, choice="a")
    steps.append(standing.of(imported).next_stage.action)

    assert steps == ["Plan a study of the transcripts", "Plan a study of the debriefs", "Evaluate a model"]
    messages = dataset.studies.get(task="first-message")
    assert standing.of(dataset).next_stage.take_part_url == reverse("studies:take-part", args=[messages.pk])
    assert "People have read 1 of 16 debriefs" in as_researcher.get(reverse("home")).text
