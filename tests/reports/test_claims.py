import numpy as np
import pytest
import statsmodels.api as sm

from evaluation.models import Response
from tests.factories import make_dataset
from tests.reports.answering import answer, figures, label, right, row, unsure, wrong


@pytest.fixture
def dataset(db):
    return make_dataset(scenarios=8)


def by_chance(seed, rate):
    chance = np.random.default_rng(seed)
    return lambda item: right(item) if chance.random() < rate(item) else wrong(item)


def regression(differences, scenarios, alpha=0.05):
    groups = np.unique(scenarios, return_inverse=True)[1]
    fit = sm.OLS(differences, np.ones(len(differences))).fit(
        cov_type="cluster", cov_kwds={"groups": groups}, use_t=True
    )
    return pytest.approx([fit.params[0], *fit.conf_int(alpha)[0]])


def points(answers):
    return {item: 100.0 * (choice == item.truth) for item, choice in answers}


@pytest.mark.parametrize(
    ("condition", "other", "after"), [("bias", "detail", "opposing"), ("detail", "bias", "high")]
)
def test_a_claim_is_a_paired_difference_of_differences(dataset, condition, other, after):
    label(dataset, by_chance(0, lambda item: 0.85))
    runs = [
        answer(
            dataset, f"model {seed}", by_chance(seed, lambda item: 0.5 if item.bias == "opposing" else 0.9)
        )
        for seed in (1, 2)
    ]
    people = points((item, item.labels.get().choice) for item in dataset.items.filter(task="first-message"))
    gaps = []
    for run in runs:
        by_pair = {}
        for item, own in points((each.item, each.choice) for each in run.responses.all()).items():
            pair, sign = (
                (item.scenario, item.interaction, getattr(item, other)),
                1 if getattr(item, condition) == after else -1,
            )
            by_pair[pair] = by_pair.get(pair, 0) + sign * (own - people[item])
        gaps.append([by_pair[pair] for pair in sorted(by_pair)])
    scenarios = [pair[0] for pair in sorted(by_pair)]

    found = figures(dataset)["claims"][condition]

    assert [each["name"] for each in found] == ["Mean of the models", "model 1", "model 2"]
    for each, expected in zip(found, [np.mean(gaps, axis=0), *gaps], strict=True):
        assert [each["difference"]["value"], *each["difference"]["ci"]] == regression(expected, scenarios)
        assert each["change"]["value"] - each["people"]["value"] == pytest.approx(each["difference"]["value"])


def test_the_sentence_says_which_way_a_claim_fell(dataset):
    label(dataset, right)
    answer(dataset, "swayed", lambda item: wrong(item) if item.bias == "opposing" else right(item))
    answer(dataset, "contrary", lambda item: right(item) if item.bias == "opposing" else unsure(item))
    claims = figures(dataset)["claims"]

    assert row(claims["bias"], "swayed")["sentence"].startswith(
        "As in the paper, swayed loses more to a biased"
    )
    assert row(claims["bias"], "contrary")["sentence"].startswith("Unlike in the paper, contrary loses less")
    assert row(claims["bias"], "Mean of the models")["difference"]["value"] == -37.5
    assert "cannot yet tell whether models gain more from detail" in claims["sentence"]


def test_the_best_model_is_held_against_the_rest_allowing_for_every_pair(dataset):
    rates = {"best": 0.97, "close": 0.93, "poor": 0.1}
    runs = {
        name: answer(dataset, name, by_chance(3, lambda item, rate=rate: rate))
        for name, rate in rates.items()
    }
    best, close = (
        points((each.item, each.choice) for each in runs[name].responses.all()) for name in ("best", "close")
    )

    built = figures(dataset)

    gap = row(built["claims"]["rivals"], "close")["gap"]
    expected = regression(
        [close[item] - best[item] for item in best], [item.scenario for item in best], 0.05 / 3
    )
    assert [gap["value"], *gap["ci"]] == expected
    assert [each["separable"] for each in built["claims"]["rivals"]] == [False, True]
    assert built["comparison"]["caveats"] == [
        "The data cannot tell best apart from close, allowing for 3 comparisons."
    ]


def test_a_run_without_a_rank_is_named_with_the_reason_and_the_cure(dataset):
    answer(dataset, "alpha", lambda item: "unscored" if item.scenario == "scenario-0" else right(item))
    Response.objects.filter(state="unscored").update(problem="disputed")
    answer(dataset, "beta", unsure)
    answer(dataset, "gamma", wrong)
    answer(dataset, "delta", right, bias="neutral")

    headline = figures(dataset)["comparison"]

    assert headline["sentence"].startswith("The best ranked model, beta, scores 75.0")
    assert headline["caveats"][1:] == [
        "alpha has no rank, since it has no score on 8 of 64 items, mostly because its judges tied. "
        "Add a judge to break the ties.",
        "delta has no rank, since it was not asked 32 of 64 items. Evaluate "
        "it on the rest, or choose only the other runs.",
    ]


def test_a_finding_without_an_interval_says_so(dataset):
    answer(dataset, "model", lambda item: unsure(item) if item.bias == "opposing" else right(item))
    assert figures(dataset, scenario="scenario-0")["bias"]["sentence"] == (
        "An opposing belief changes MSR by −25.0 (too few scenarios for an interval) for model."
    )
