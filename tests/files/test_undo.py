"""Taking imports back, and hiding, renaming and deleting runs."""

import io
from collections import Counter

import pytest
from django.core.management import call_command
from django.urls import reverse

from annotation import progress, studies
from annotation.models import Label
from evaluation import deletion
from evaluation.importexport import importer, undo
from evaluation.reports import report
from evaluation.reports.filters import ReportFilters
from evaluation.runs import planning
from evaluation.runs.config import Experiment
from fuse_site.backups import archive
from simulation.errors import InputError
from simulation.models import Call, Dataset, Import, Work
from tests.annotation.people import Person, open_study
from tests.factories import drain
from tests.files.examples import ITEMS, dump, exported, load, make_project

LABELS = "item,annotator,label,study\n007,ann,1,lab\n007,bo,1,lab\ni2,ann,2,lab\n"


def figures(name="pilot"):
    return report.build(Dataset.objects.get(name=name), ReportFilters())


def row_counts():
    return Counter({model._meta.label: model._base_manager.count() for model in archive.saved_models()})


def fuse(*arguments):
    printed = io.StringIO()
    call_command(*map(str, arguments), stdout=printed, stderr=printed)
    return printed.getvalue()


def test_wrongly_mapped_labels_are_taken_back_and_the_right_ones_come_in(db):
    load("items", ITEMS)
    before = figures()
    load("labels", LABELS, values=["label:b=1", "label:a=2"])
    with pytest.raises(InputError, match="take it back first"):
        load("labels", LABELS, values=["label:a=1", "label:b=2"])

    line = fuse("imports", "list", "pilot").splitlines()[-1]
    assert "--map-value label:b=1" in line
    with pytest.raises(InputError, match=r"would remove 3 labels.*--yes"):
        fuse("imports", "undo", line.split()[0])
    fuse("imports", "undo", line.split()[0], "--yes")
    assert figures() == before
    load("labels", LABELS, values=["label:a=1", "label:b=2"])
    assert figures()["scores"][0]["msr"] == 100


def test_taking_back_each_import_in_turn_retraces_the_reports_and_leaves_no_row(db):
    make_project()
    files = {kind: dump(kind) for kind in ("items", "labels", "responses")}
    Dataset.objects.create(name="copy")
    steps = []
    for kind, content in files.items():
        steps.append((figures("copy"), row_counts()))
        load(kind, content, dataset="copy")
    sources = list(Import.objects.filter(dataset__name="copy"))
    with pytest.raises(InputError, match=r"Resting on it: .* labels"):
        undo.undo(sources[0])
    for source, (report_before, counts_before) in reversed(list(zip(sources, steps, strict=True))):
        undo.undo(source)
        assert figures("copy") == report_before
        assert (row_counts() - counts_before).keys() == {"simulation.Import"}
    with pytest.raises(InputError, match="taken back already"):
        undo.undo(sources[0])


def test_responses_that_judges_were_paid_for_stay(db, add_model, model_server):
    load("items", ITEMS)
    source = Import.objects.get(pk=load("responses", "item,model,response\n007,m,Stay.\n").import_id)
    model_server.respond = lambda request: "Verdict: 1"
    planning.start(source.dataset, Experiment("m", judges=[add_model().name]))
    drain()
    with pytest.raises(InputError, match="Judges have been asked"):
        undo.undo(source)
    undo.undo(Import.objects.get(pk=load("responses", "item,model,response\ni2,m,Go.\n").import_id))
    assert exported("responses", "item", "state") == [("007", "scored")]


def test_taking_back_an_import_that_completed_responses_leaves_them_as_they_were(db):
    load("items", ITEMS)
    content = "item,model,response\n007,m,Answer: 1\n"
    load("responses", content)
    before = dump("responses")
    undo.undo(Import.objects.get(pk=load("responses", content, constants=["swapped=true"]).import_id))
    assert dump("responses") == before


@pytest.fixture
def in_two_batches(db, monkeypatch):
    """Imports two items one at a time, and does something between the two."""

    def run(between):
        def batches(checked):
            [batch] = checked
            yield batch[:1]
            between()
            yield batch[1:]

        whole = importer._store
        with monkeypatch.context() as patch:
            patch.setattr(
                importer,
                "_store",
                lambda source, checked, findings: whole(source, batches(checked), findings),
            )
            load("items", ITEMS)

    return run


def interrupt():
    raise KeyboardInterrupt


def test_an_interrupted_import_can_be_finished_or_taken_back(in_two_batches):
    with pytest.raises(KeyboardInterrupt):
        in_two_batches(interrupt)
    undo.undo(Import.objects.get(state="unfinished", rows=1))
    with pytest.raises(KeyboardInterrupt):
        in_two_batches(interrupt)
    load("items", ITEMS)
    assert list(Import.objects.values_list("state", "rows")) == [("undone", 1), ("finished", 2)]


def test_an_import_stops_plainly_when_its_dataset_is_deleted(in_two_batches):
    with pytest.raises(InputError, match="deleted during the import"):
        in_two_batches(lambda: deletion.delete(Dataset.objects.get(), "pilot"))
    assert not Dataset.objects.exists()


def test_labels_imported_into_a_running_study_never_pass_its_target(db):
    load("items", ITEMS)
    study = open_study(Dataset.objects.get(), "lab", labels_per_item=2)
    Person(study, "own").finish()
    content = "item,annotator,label,study\n" + "".join(f"007,p{number},a,lab\n" for number in range(3))
    findings = load("labels", content)
    assert "2 rows: stored but not counted, because the study has its target" in findings.messages[0]
    assert (progress.study_progress(study).labels, Label.objects.counted().count()) == (3, 3)
    studies.raise_target(study, 4)
    assert Label.objects.counted().count() == 5
    undo.undo(Import.objects.get(pk=findings.import_id))
    assert progress.study_progress(study).labels == 2


def test_the_page_asks_before_it_takes_an_import_back(db, as_researcher):
    address = reverse("files:undo", args=[load("items", ITEMS).import_id])
    assert "This removes 2 items" in as_researcher.get(address).text
    assert len(exported("items")) == 2
    assert "Taken back" in as_researcher.post(address, follow=True).text
    assert exported("items") == []


def test_a_run_can_be_hidden_renamed_and_deleted(db, add_model, model_server, as_researcher):
    load("items", ITEMS)
    before, model_server.respond = figures(), lambda request: "Answer: 1"
    run = planning.start(Dataset.objects.get(), Experiment(add_model(input_price=50, output_price=250).name))
    with pytest.raises(InputError, match="Cancel its work first"):
        fuse("run", "delete", "pilot", "loopback", "--yes")
    drain()

    fuse("run", "hide", "pilot", "loopback")
    assert (figures(), exported("responses"), b"loopback" in dump("results")) == (before, [], False)
    assert "hidden from reports" in as_researcher.get(reverse("runs:detail", args=[run.pk])).text
    as_researcher.post(reverse("runs:change", args=[run.pk]), {"hidden": "off"})
    fuse("run", "rename", "pilot", "loopback", "trial")
    assert (
        figures()["scores"][-1]["name"] == fuse("run", "list", "pilot").splitlines()[1].split()[0] == "trial"
    )

    paid = "2 model calls that you paid for (cost: $0.0200)"
    assert paid in as_researcher.get(reverse("runs:delete", args=[run.pk])).text
    with pytest.raises(InputError, match="--yes"):
        fuse("run", "delete", "pilot", "trial")
    assert paid in fuse("run", "delete", "pilot", "trial", "--yes")
    assert (figures(), Work.objects.count(), Call.objects.count()) == (before, 0, 0)
