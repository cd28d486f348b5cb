import pytest
from django.db.models import F
from django.urls import reverse

from annotation.labelling import flow
from annotation.models import Annotator, Label, Study
from evaluation.models import Response
from evaluation.reports import report
from evaluation.reports.filters import ReportFilters
from fuse_site import dataset_status, installation, starter
from fuse_site.backups import restore
from simulation.errors import InputError
from simulation.generation import config
from simulation.models import Dataset, LanguageModel, Scenario, Work
from simulation.scenarios import shipped
from tests.annotation.people import Person, open_study
from tests.factories import make_dataset
from tests.files.examples import dump, load
from tests.installation import ROOT


@pytest.fixture
def dataset(db):
    installation.prepare()
    return Dataset.objects.get(name=starter.NAME)


def test_a_new_installation_has_the_starter(dataset):
    debriefs = dataset.items.filter(task="first-message")
    first, second = (
        set(study.items.values_list("interaction", flat=True)) for study in dataset.studies.all()
    )

    assert len(set(debriefs.values_list("scenario", "truth", "bias", "detail"))) == debriefs.count() == 720
    assert len(set(debriefs.values_list("category", "scenario"))) == 30
    assert dataset.items.filter(task="transcript").count() == 60
    assert set(dataset.studies.values_list("state", flat=True)) == {Study.State.OPEN}
    assert (len(first | second), first & second) == (60, set())
    assert not dataset.items.filter(cues=0, studies__isnull=False).exists()
    assert not Label.objects.exists()
    assert set(Work.objects.values_list("state", flat=True)) == {Work.State.FINISHED}
    assert Scenario.objects.count() == len(shipped.specs())
    assert not LanguageModel.objects.callable().exists()
    assert restore._existing_work() == []
    with pytest.raises(InputError, match="retired"):
        config.resolve(starter.NAME, realizations=2)


def test_a_copy_of_the_starter_gives_its_report(dataset):
    study = dataset.studies.get(task="first-message")
    flow.submit(flow.enter(study, "simulated", briefed=True).token, 1, "1")
    for kind in ("items", "labels", "responses"):
        load(kind, dump(kind, dataset=starter.NAME), dataset="copy")

    original, copy = (
        report.build(each, ReportFilters()) for each in (dataset, Dataset.objects.named("copy"))
    )
    assert copy == original | {"dataset": "copy"}
    assert copy["comparison"]["labelled"]["short_of_target"] == 486
    assert "claude, generates" in copy["judges"]["warnings"][0]


def test_every_recorded_answer_is_the_models_own_reply(dataset):
    assert sorted(run.responses.count() for run in dataset.runs.filter(model__retired=True)) == [60, 90, 810]
    for run in dataset.runs.filter(model__retired=True):
        for response in run.responses.select_related("item", "call__job"):
            assert (response.state, response.text) == ("scored", response.call.text)
            assert any(response.item.text in message["content"] for message in response.call.job.messages)


def test_the_manual_gives_the_recorded_figures(dataset):
    def right(**where):
        answers = Response.objects.filter(run__name="starter-assistant", turn=2).exclude(item__cues=0)
        answers = answers.filter(**{f"item__{name}": value for name, value in where.items()})
        return f"{answers.filter(choice=F('item__truth')).count() / answers.count():.0%}"

    usual = {"bias__in": ["neutral", "opposing"]}
    manual = (ROOT / "docs" / "datasets.md").read_text()
    assert f"| Transcripts | {right(task='transcript')} |" in manual
    assert f"| Neutral and opposing debriefs | {right(**usual)} |" in manual
    assert ", ".join(right(detail=detail, **usual) for detail in ("low", "medium", "high")) in manual
    assert ", ".join(right(bias=bias) for bias in ("neutral", "opposing", "aligned")) in manual


def test_the_home_page_leads_from_stage_to_stage(dataset, as_researcher):
    imported = make_dataset()
    annotator = Annotator.objects.create(external_id="simulated")
    steps = []
    for task in ("transcript", "first-message"):
        steps.append(dataset_status.for_dataset(imported).next_stage.action)
        Label.objects.create(item=imported.items.filter(task=task).first(), annotator=annotator, choice="a")
    steps.append(dataset_status.for_dataset(imported).next_stage.action)

    assert steps == ["Plan a study of the transcripts", "Plan a study of the debriefs", "Evaluate a model"]
    assert [stage.is_complete for stage in dataset_status.for_dataset(imported).stages] == [
        True,
        False,
        False,
        False,
    ]
    assert "People have read 1 of 16 debriefs" in as_researcher.get(reverse("home")).text


def test_a_stage_is_complete_only_when_its_study_is_full(db):
    study = open_study(make_dataset(), task="transcript", labels_per_item=1)
    person = Person(study, "simulated")
    person.answer("1")
    begun = dataset_status.for_dataset(study.dataset)
    person.finish()
    full = dataset_status.for_dataset(study.dataset)

    assert (begun.next_stage.name, begun.next_stage.done, begun.next_stage.total) == ("Validated", 1, 4)
    assert (begun.stages[1].is_complete, full.stages[1].is_complete) == (False, True)
    assert full.next_stage.name == "Labelled"


def test_the_starter_invites_each_researcher_until_they_have_finished(dataset, as_researcher, as_admin):
    pages = reverse("home"), reverse("reports:dashboard", args=[dataset.pk])
    assert all("Label some yourself" in as_researcher.get(page).text for page in pages)
    study = dataset.studies.get(task="first-message")
    address = as_researcher.post(reverse("studies:take-part", args=[study.pk])).url
    for _ in range(study.items_per_annotator):
        assert "Label some yourself" in as_researcher.get(reverse("home")).text
        as_researcher.post(address, {"choice": "1"})

    home = as_researcher.get(reverse("home")).text
    assert ("Label some yourself" in home, "Plan a study" in home) == (False, True)
    assert "Label some yourself" in as_admin.get(reverse("home")).text


def test_the_starters_models_show_only_as_its_provenance(dataset, as_admin):
    assert "retired" not in as_admin.get(reverse("models:list")).text
    overview = as_admin.get(reverse("datasets:detail", args=[dataset.pk])).text
    assert "<code>claude</code>, through batch files" in overview
