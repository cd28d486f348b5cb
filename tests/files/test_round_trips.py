import json

import pytest
import yaml
from django.core.management import call_command
from django.db import transaction
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from evaluation.models import Response
from evaluation.reports import report
from evaluation.reports.filters import ReportFilters
from simulation.enums import Task
from simulation.errors import InputError
from simulation.generation import config, planning
from simulation.models import Dataset, Item
from simulation.scenarios import versions
from simulation.tables.writing import FORMATS
from tests.annotation.people import Person, open_study
from tests.factories import drain, make_dataset
from tests.files.awkward import AWKWARD, texts
from tests.files.examples import ITEMS, dump, exported, load, make_project
from tests.generation.scenario import SPEC

pytestmark = pytest.mark.django_db
KINDS = ("items", "labels", "responses")


def contents(dataset="pilot"):
    tables = {kind: exported(kind, dataset=dataset) for kind in (*KINDS, "results")}
    people = {}
    for label in tables["labels"]:
        label["annotator"] = people.setdefault(label["annotator"], len(people))
        # Excel keeps 15 digits.
        label["seconds"] = label["seconds"] and round(label["seconds"], 9)
    return tables | {
        task: report.build(Dataset.objects.named(dataset), ReportFilters(task=task)) for task in Task
    }


@pytest.mark.parametrize("form", FORMATS)
def test_an_export_gives_the_same_project_in_an_empty_fuse_and_adds_nothing_to_its_own(form):
    with transaction.atomic():
        make_project()
        before, files = contents(), {kind: dump(kind, form) for kind in KINDS}
        assert [load(kind, files[kind]).new for kind in KINDS] == [0, 0, 0]
        transaction.set_rollback(True)
    for kind in KINDS:
        load(kind, files[kind])
    assert contents() == before
    assert before["first-message"]["judges"]["scores"]
    assert before["first-message"]["judges"]["warnings"]
    assert before["first-message"]["comparison"]["labelled"]["short_of_target"]
    assert {response["state"] for response in before["responses"]} == {"scored", "unscored", "pending"}


@pytest.mark.parametrize("form", FORMATS)
@settings(max_examples=10, suppress_health_check=[HealthCheck.filter_too_much])
@given(cells=st.lists(texts.filter(str.strip), min_size=1, max_size=6, unique_by=str.strip))
@example(cells=AWKWARD)
@pytest.mark.slow
def test_awkward_ids_and_text_come_back_unchanged(form, cells):
    typed = [
        {"item": cell, "text": cell, "option_a": cell, "option_b": cell + "!", "truth": "b", "scenario": cell}
        for cell in cells
    ]
    with transaction.atomic():
        load("items", json.dumps(typed))
        load("responses", json.dumps([{"item": cell, "model": "m", "response": cell} for cell in cells]))
        for kind in ("items", "responses"):
            load(kind, dump(kind, form), dataset="copy")
        items = Item.objects.filter(dataset__name="copy").order_by("pk")
        assert [(item.key, item.text, item.options[0], item.scenario, item.truth) for item in items] == [
            (cell.strip(), cell, cell.strip(), cell.strip(), "b") for cell in cells
        ]
        assert [response.text for response in Response.objects.filter(item__in=items).order_by("pk")] == cells
        transaction.set_rollback(True)


def test_a_damaged_list_in_an_export_is_a_problem_in_its_row():
    make_project()
    load("items", dump("items"), dataset="copy")
    rows = exported("responses")
    rows[0]["verdicts"] = '[{"judge": "j1", "choice": "c"}]'
    with pytest.raises(InputError, match=r"row 1, column verdicts: .* should be JSON such as"):
        load("responses", json.dumps(rows), dataset="copy")


def test_a_dataset_folder_has_a_card_and_imports_again(tmp_path):
    dataset = make_project("pilot <b>")
    call_command("export", "dataset", dataset.name, "-o", tmp_path)
    _, front, card = (tmp_path / "README.md").read_text().split("---\n", 2)
    paths = [config["data_files"][0]["path"] for config in yaml.safe_load(front)["configs"]]
    assert paths == ["first-message.jsonl", "transcript.jsonl", "labels.jsonl", "responses.jsonl"]
    assert r"# pilot \<b\>" in card
    assert "5 excluded items are left out" in card
    assert "3 annotators gave 75 labels to 25 of the 28 debriefs" in card
    assert "prolific" not in "".join(path.read_text() for path in tmp_path.iterdir())
    sample = json.loads((tmp_path / paths[0]).read_text().splitlines()[0])
    assert sample["input"] == "Simulated message 1.\n\nI am Ali. What does Kim want?"
    assert (sample["choices"], sample["target"]) == (["Kim wants to stay", "Kim wants to leave"], "A")

    for kind, path in zip(("items", *KINDS), paths, strict=True):
        call_command("import", kind, "copy", tmp_path / path)
    original, copy = (exported("results", dataset=name) for name in (dataset.name, "copy"))
    assert sorted(copy, key=str) == sorted(original, key=str)
    with pytest.raises(InputError, match="not an empty folder"):
        call_command("export", "dataset", "copy", "-o", tmp_path)


def test_a_card_names_the_models_and_scenarios_of_a_generated_dataset(add_model, tmp_path):
    versions.publish(SPEC)
    planning.start(config.resolve("pilot", add_model("writer"), realizations=1, variants=1))
    drain()
    call_command("export", "dataset", "pilot", "-o", tmp_path)
    card = (tmp_path / "README.md").read_text()
    assert "model-written" in card
    assert "the narrator, openai-compatible:writer (default parameters" in card
    assert f"come from 1 scenario: {SPEC.slug} v1." in card
    assert "did not generate" not in card


def test_a_card_says_when_nobody_has_validated_the_items(tmp_path):
    load("items", ITEMS)
    call_command("export", "dataset", "pilot", "-o", tmp_path)
    assert "None of the 2 debriefs has a label" in (tmp_path / "README.md").read_text()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["README.md", "first-message.jsonl"]
    with pytest.raises(InputError, match="no items"):
        call_command("export", "dataset", Dataset.objects.create(name="bare").name, "-o", tmp_path / "bare")


def test_public_crowd_labels_give_their_published_scores(fuse, outside_data):
    folder = outside_data / "movie-sentiment"
    for kind in ("items", "labels"):
        fuse.run("import", kind, "movies", folder / f"{kind}.csv")
    found = next(row for row in fuse.report("movies")["scores"] if row["name"] == "human-majority")
    expected = json.loads((folder / "expected.json").read_text())["human-majority"]
    for name, value in expected.items():
        assert found[name] == pytest.approx(value, abs=0.001)


def test_responses_that_came_from_an_export_can_be_judged_again(add_model, model_server):
    make_project()
    for kind in ("items", "responses"):
        load(kind, dump(kind), dataset="copy")
    add_model("new-judge")
    call_command("evaluate", "copy", "--model=-model", "--judge", "new-judge", "--turns", "4", "--detach")
    drain()
    answered = Response.objects.filter(
        run__dataset__name="copy", run__task="first-message", item__excluded=False
    )
    assert set(answered.filter(verdicts__judge__name="new-judge")) == set(answered.exclude(text=""))


@pytest.mark.parametrize("form", ["csv", "jsonl"])
def test_items_that_closed_early_are_not_short_of_labels_here_or_in_a_copy(form):
    study = open_study(make_dataset("pilot", scenarios=1), sample=2, stop_early=True)
    for number in range(4):
        Person(study, f"simulated-{number}").finish("unsure")
    for kind in ("items", "labels"):
        load(kind, dump(kind, form), dataset="copy")

    def short():
        found = (report.build(dataset, ReportFilters()) for dataset in Dataset.objects.all())
        return [each["comparison"]["labelled"]["short_of_target"] for each in found]

    assert (study.labels.count(), short()) == (4, [0, 0])
    study.labels.filter(annotator__external_id="simulated-0").update(choice="a")
    assert sorted(short()) == [0, 1]
