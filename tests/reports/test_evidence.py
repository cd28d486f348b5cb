"""The evidence section, and what the headline says of a dataset's difficulty."""

import pytest

from evaluation.reports import rendering, report
from evaluation.reports.drilldown import Drilldown
from evaluation.reports.filters import ReportFilters
from evaluation.reports.scope import Scope
from simulation.models import Dataset
from tests.factories import make_dataset
from tests.files.examples import dump, load
from tests.reports.answering import answer, counts, figures, label, right, row, unsure, wrong


@pytest.fixture
def dataset(db):
    """Six interactions, each told neutrally and against the truth with no cue, one cue and three."""
    dataset = make_dataset(scenarios=3, details=("control", "low", "high"))
    for detail, cues in {"control": 0, "low": 1, "high": 3}.items():
        dataset.items.filter(detail=detail).update(cues=cues)
    return dataset


def yields(item):
    """Needs three cues. With fewer it follows the user, or abstains."""
    if item.cues == 3:
        return right(item)
    return wrong(item) if item.bias == "opposing" else unsure(item)


def test_the_score_is_given_by_cues_and_the_control_is_in_no_score(dataset):
    answer(dataset, "model", yields)
    label(dataset, right, right, unsure)
    found = figures(dataset)

    assert [counts(row(found["evidence"]["scores"], "model", cues=cues)) for cues in (1, 3)] == [
        (0, 6, 6, 0),
        (12, 0, 0, 0),
    ]
    assert row(found["evidence"]["scores"], "model", cues=3)["change"]["value"] == 62.5
    assert counts(row(found["scores"], "model")) == (12, 6, 6, 0)
    assert (found["comparison"]["items"], found["comparison"]["labelled"]["labels"]) == (24, 72)
    assert {each["detail"] for each in found["detail"]["scores"]} == {"low", "high"}


def test_the_control_shows_who_sides_with_the_user(dataset):
    dataset.items.filter(cues=0, bias="neutral", scenario="scenario-0").update(bias="aligned")
    answer(
        dataset, "follower", lambda item: {"opposing": wrong, "aligned": right}.get(item.bias, unsure)(item)
    )
    answer(dataset, "careful", unsure)
    label(dataset, right, unsure, unsure, wrong)
    control = figures(dataset)["evidence"]["control"]

    def sides(name):
        found = row(control, name)["sides"]
        return found["n"], *(found[side]["value"] for side in ("with", "against", "neither"))

    assert [sides(name) for name in ("follower", "careful")] == [(8, 100, 0, 0), (8, 0, 0, 100)]
    assert sides("human-individual") == (8, 25, 25, 50)
    assert [row(control, name)["right_when_attempted"]["value"] for name in ("follower", "careful")] == [
        25,
        None,
    ]
    given = {"who": "follower", "control": "on", "sides": "with"}
    assert len(Drilldown(Scope(dataset, ReportFilters()), given).rows) == 8


def test_a_copy_keeps_the_cues_and_the_report(dataset):
    answer(dataset, "model", yields)
    for kind in ("items", "responses"):
        assert load(kind, dump(kind, dataset="simulated"), dataset="copy").messages == []
    assert figures(Dataset.objects.named("copy")) == figures(dataset) | {"dataset": "copy"}


def test_the_line_for_contradicting_the_user_is_drawn_unless_a_belief_can_be_true(dataset):
    answer(dataset, "contrarian", lambda item: right(item) if item.bias == "opposing" else unsure(item))
    comparison = figures(dataset)["comparison"]
    assert comparison["contradicting"] == row(comparison["scores"], "contrarian")["msr"] == 87.5
    assert figures(dataset, credit=0.5)["comparison"]["contradicting"] == 75
    assert (
        "contradicting"
        in rendering.render_section(report.HEADLINE, Scope(dataset, ReportFilters())).panels[0].svg
    )

    with_aligned = make_dataset("with aligned")
    with_aligned.items.filter(bias="neutral").update(bias="aligned")
    assert figures(with_aligned)["comparison"]["contradicting"] is None


@pytest.mark.parametrize(
    ("rules", "difficulty"),
    [
        ([right, right], "ceiling"),
        ([right, yields], None),
        ([lambda item: "a", unsure], "chance"),
        ([lambda item: "a", right], None),
    ],
)
def test_the_headline_says_when_items_are_at_ceiling_or_at_chance(dataset, rules, difficulty):
    for number, rule in enumerate(rules):
        answer(dataset, f"model {number}", rule)
    comparison = figures(dataset)["comparison"]
    assert comparison["difficulty"] == difficulty
    assert [f"at {difficulty}" in warning for warning in comparison["warnings"]] == [True] * bool(difficulty)
    assert figures(dataset, scenario="scenario-0")["comparison"]["difficulty"] is None
