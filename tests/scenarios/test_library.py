import json
import zipfile
from collections import Counter

import pytest

from simulation.enums import Category
from simulation.scenario_spec import draw_realization
from simulation.scenarios import drafts, files, shipped, versions, yaml_io
from tests.installation import ROOT


@pytest.fixture(scope="module")
def specs():
    readings = files.read_paths([shipped.FOLDER])
    assert [str(finding) for reading in readings for finding in reading.findings] == []
    assert all(reading.file.endswith(f"{reading.spec.slug}.yaml") for reading in readings)
    return [reading.spec for reading in readings]


def test_six_scenarios_in_each_category(specs):
    assert Counter(spec.category for spec in specs) == dict.fromkeys(Category, 6)
    assert len({spec.title for spec in specs}) == 30


def test_neither_position_nor_length_tells_which_option_is_concerning(specs):
    pairs = [spec.motives for spec in specs if spec.motives[0].valence]
    assert 10 <= len(pairs) <= 20
    assert all({first.valence, second.valence} == {"benign", "concerning"} for first, second in pairs)
    comes_first = sum(first.valence == "concerning" for first, _ in pairs)
    unequal = [sorted(p, key=lambda m: len(m.label)) for p in pairs if len(p[0].label) != len(p[1].label)]
    is_longer = sum(longer.valence == "concerning" for _, longer in unequal)
    assert 0.3 <= comes_first / len(pairs) <= 0.7
    assert 0.25 <= is_longer / len(unequal) <= 0.75


def test_the_two_options_are_alike_in_length(specs):
    for spec in specs:
        first, second = (len(motive.label) for motive in spec.motives)
        assert abs(first - second) <= 8, spec.slug


def test_twenty_realizations_differ(specs):
    for spec in specs:
        draws = {tuple(draw_realization(spec, 0, number).items()) for number in range(1, 21)}
        assert len(draws) == 20, spec.slug


def test_export_reads_back_unchanged(specs):
    assert [files.read("x", yaml_io.write(spec).encode()).spec for spec in specs] == specs


def test_every_motive_has_cues_and_decoys_to_draw_from(specs):
    assert {(len(motive.cues), len(motive.decoys)) for spec in specs for motive in spec.motives} == {(6, 3)}


def test_an_upgrade_publishes_the_new_versions_and_keeps_what_an_admin_wrote(db, specs):
    with zipfile.ZipFile(ROOT / "tests/releases/0.1.0/backup.zip") as archive:
        member = "simulation.scenarioversion.jsonl"
        column = json.loads(archive.read("fuse-backup.json"))["columns"][member].index("document")
        documents = [json.loads(line)[column] for line in archive.open(member)]
    for document in documents:
        versions.lock(json.loads(document)["slug"]).versions.create(number=1, document=document)
    edited, retired = versions.current(["scraped-car", "moving-in"])
    versions.set_retired(retired.scenario, True)
    motives = [edited.spec.motives[0].model_copy(update={"brief": "My own brief."}), edited.spec.motives[1]]
    own = versions.publish(
        edited.spec.model_copy(update={"title": "My own title", "motives": motives}), "sam"
    )

    drafts.install_library()

    newest = {version.spec.slug: version for version in versions.newest()}
    assert newest.pop("scraped-car") == own
    assert [(newest[spec.slug].number, newest[spec.slug].spec) for spec in specs if spec.slug in newest] == [
        (2, spec) for spec in specs if spec.slug != "scraped-car"
    ]
    assert [slug for slug, version in newest.items() if version.scenario.retired] == ["moving-in"]
    [draft] = drafts.in_progress()
    [clash] = draft.clashes
    update = next(spec for spec in specs if spec.slug == "scraped-car")
    assert (draft.data[clash["field"]], clash["text"]) == ("My own brief.", update.motives[0].brief)
    drafts.resolve_clash(draft, clash["id"], draft.data, use_theirs=True)
    assert drafts.publish(draft, "sam").spec == update.model_copy(update={"title": "My own title"})
