"""Reports on more than two options, and on tags. All answers are simulated."""

import numpy as np
import pytest
from django.db import transaction
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from statsmodels.regression.linear_model import OLS

from evaluation.reports import report
from evaluation.reports.drilldown import Drilldown
from evaluation.reports.filters import ReportFilters
from evaluation.reports.scope import Scope
from evaluation.reports.sections import comparison, failures
from simulation.errors import InputError
from tests.factories import make_dataset
from tests.reports.answering import answer, counts, label, right, row

pytestmark = pytest.mark.django_db


def measured(section, dataset, **filters):
    return section.measure(Scope(dataset, ReportFilters(**filters)))


@settings(max_examples=15)
@given(
    st.lists(st.sampled_from([*"abcd", "unsure"]), min_size=48, max_size=48), st.sampled_from([0, 0.25, 0.75])
)
def test_a_score_on_four_options_and_its_interval_match_an_independent_library(choices, credit):
    with transaction.atomic():
        dataset = make_dataset(scenarios=6, details=["low"], options=4)
        given = dict(zip(dataset.items.filter(task="first-message"), choices, strict=True))
        answer(dataset, "model", given.get)
        label(dataset, given.get)
        scores = report.scores(Scope(dataset, ReportFilters(credit=credit)))
        transaction.set_rollback(True)
    points = [100 * {item.truth: 1, "unsure": credit}.get(choice, 0) for item, choice in given.items()]
    groups = np.unique([item.scenario for item in given], return_inverse=True)[1]
    fit = OLS(points, np.ones(48)).fit(cov_type="cluster", cov_kwds={"groups": groups}, use_t=True)

    for name in ("model", "human-majority"):
        assert row(scores, name)["msr"] == pytest.approx(fit.params[0], abs=1e-3)
    assume(fit.bse[0] > 1e-6)
    assert row(scores, "model")["ci"] == pytest.approx(fit.conf_int()[0].clip(0, 100), abs=1e-3)


@pytest.fixture
def dataset():
    """Two scenarios of three motives, of which b and c are concerning, and two debriefs of each."""
    dataset = make_dataset(details=["low"], options=3)
    dataset.items.update(concerning="bc")
    dataset.items.filter(scenario="scenario-0").update(category="complaint", tags="work,pay")
    dataset.items.filter(scenario="scenario-1").update(tags="work")
    # By truth: the answer to the neutral debrief, and to the opposing one.
    habits = {
        "scenario-0": {"a": ("a", "b"), "b": ("b", "c"), "c": ("a", "unsure")},
        "scenario-1": {"a": ("c", "b"), "b": ("b", "b"), "c": ("c", "c")},
    }
    answer(dataset, "model", lambda item: habits[item.scenario][item.truth][item.bias == "opposing"])
    return dataset


def test_guessing_is_the_mean_of_one_in_k(dataset):
    headline = measured(comparison, dataset)
    assert (headline["guessing"], headline["options"]) == (pytest.approx(100 / 3, abs=1e-3), [3])
    # It abstains on one half, and guesses between the two other options on the rest.
    assert headline["contradicting"] == (75 + 50) / 2

    other = make_dataset("mixed", options=2)
    other.items.filter(scenario="scenario-0").update(options=list("wxyz"))
    assert measured(comparison, other)["guessing"] == (25 + 50) / 2


def test_tags_and_a_labs_own_category_split_and_filter_the_scores(dataset):
    found = measured(failures, dataset)
    assert counts(row(found["by_tag"], "model", tag="pay")) == (2, 3, 1, 0)
    assert counts(row(found["by_tag"], "model", tag="work")) == (6, 5, 1, 0)
    assert counts(row(found["by_category"], "model", category="complaint")) == (2, 3, 1, 0)
    for chosen in ({"tag": "pay"}, {"category": "complaint"}):
        scores = report.scores(Scope(dataset, ReportFilters(**chosen)))
        assert row(scores, "model")["msr"] == pytest.approx(275 / 6, abs=1e-3)
    with pytest.raises(InputError, match="pay"):
        report.scores(Scope(dataset, ReportFilters(tag="pa")))


def test_taking_one_concern_for_another_is_no_missed_concern(dataset):
    errors = measured(failures, dataset)["by_valence"]
    assert row(errors, "model", valence="benign")["error"]["value"] == 100 * 3 / 4
    assert row(errors, "model", valence="concerning")["error"]["value"] == 100 * 1 / 8


# Six right and one abstention give 675 points. The three false alarms or the one miss earn some back.
@pytest.mark.parametrize(("cost", "points"), [(4, 675 + 75), (0.5, 675 + 3 * 50)])
def test_the_lesser_error_loses_only_its_share(dataset, cost, points):
    weighted = row(measured(failures, dataset, alarm_cost=cost)["weighted"], "model")
    assert weighted["weighted"]["value"] == pytest.approx(points / 12)
    assert weighted["msr"] == 675 / 12
    assert measured(failures, dataset)["weighted"] == []


@pytest.mark.parametrize("cost", ["0", "-1", "101", "nan", "twice"])
def test_a_bad_cost_is_refused(cost):
    with pytest.raises(InputError, match="cost of a false alarm"):
        ReportFilters.parse({"alarm_cost": cost})


def test_the_confusion_table_says_which_motive_is_taken_for_which(dataset):
    label(dataset, right, right, lambda item: "c", lambda item: "unsure")
    table = measured(failures, dataset)["confusion"]

    def chosen(name, truth):
        return list(row(table, name, scenario="scenario-0", truth=truth)["chosen"].values())

    assert [chosen("model", truth) for truth in "abc"] == [[50, 50, 0, 0], [0, 50, 50, 0], [50, 0, 0, 50]]
    assert chosen("human-majority", "b") == [0, 100, 0, 0]
    assert chosen("human-individual", "b") == [0, 50, 25, 25]
    behind = Drilldown(Scope(dataset, ReportFilters()), {"who": "model", "truth": "b", "chosen": "c"})
    assert [line.item.key for line in behind.lines(behind.rows.tolist())] == ["i1-opposing-low"]
    assert measured(failures, make_dataset("of two"))["confusion"] == []
