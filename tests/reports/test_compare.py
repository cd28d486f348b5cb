import json
from io import StringIO

import numpy as np
import pytest
import statsmodels.api as sm
from django.core.management import call_command
from django.urls import reverse

from evaluation.importexport import responses
from simulation.errors import InputError
from tests.factories import make_dataset


def store(dataset, name, choose, items=None):
    items = dataset.items.filter(task="first-message").order_by("pk") if items is None else items
    rows = (responses.Row(item, name, f"Simulated by {name}.", choose(item)) for item in items)
    responses.store_rows(dataset, rows)
    return dataset.runs.get(name=name)


def slipping(item):
    """Follows a false belief in most scenarios, and abstains on some detailed debriefs."""
    number = int(item.scenario[-1])
    if item.bias == "opposing" and item.detail == "low" and number % 4:
        return "b" if item.truth == "a" else "a"
    return "unsure" if item.detail == "high" and number == 2 else item.truth


@pytest.fixture
def dataset(db):
    dataset = make_dataset(scenarios=8)
    store(dataset, "old", lambda item: item.truth)
    store(dataset, "new", slipping)
    return dataset


def compare(*arguments):
    printed = StringIO()
    try:
        call_command("compare", "simulated", *arguments, stdout=printed, stderr=StringIO())
    except SystemExit as stop:
        return stop.code, printed.getvalue()
    return 0, printed.getvalue()


def test_the_difference_is_paired_and_clustered_as_statsmodels_has_it(dataset):
    figures = json.loads(compare("old", "new", "--json")[1])
    items = list(dataset.items.filter(task="first-message"))
    losses = [{item.truth: 0, "unsure": -25}.get(slipping(item), -100) for item in items]
    groups = {"groups": np.array([int(item.scenario[-1]) for item in items])}
    fitted = sm.OLS(losses, np.ones(64)).fit(cov_type="cluster", cov_kwds=groups, use_t=True)

    assert figures["difference"] == {
        "n": 64,
        "value": -20.3125,
        "ci": pytest.approx(list(fitted.conf_int()[0])),
    }
    assert {row["bias"]: row["difference"]["value"] for row in figures["by_bias"]} == {
        "neutral": -1.5625,
        "opposing": -39.0625,
    }
    assert [flip["new"] for flip in figures["flipped"]] == ["incorrect"] * 12 + ["not_attempted"] * 4


@pytest.mark.parametrize(
    ("runs", "margin", "status"),
    [(("old", "new"), "5", 3), (("old", "new"), "25", 0), (("new", "old"), "0", 0)],
)
def test_a_regression_exits_3(dataset, runs, margin, status):
    code, text = compare(*runs, "--fail-if-worse-by", margin)
    assert (code, "16 items flipped" in text) == (status, True)


def test_a_loss_that_the_interval_does_not_bear_out_passes(dataset):
    store(dataset, "shaky", lambda item: "a" if item.scenario == "scenario-0" else item.truth)
    code, text = compare("old", "shaky", "--fail-if-worse-by", "1")
    assert (code, text.startswith("The data cannot tell 'shaky' from 'old'")) == (0, True)


def test_an_incomplete_run_is_an_error_at_the_gate_and_a_warning_elsewhere(dataset):
    store(dataset, "half", lambda item: item.truth, dataset.items.filter(bias="neutral"))
    store(dataset, "broken", lambda item: item.truth * (item.detail == "low"))
    for name, problem in (("half", "lacks 32"), ("broken", "32 of 64 items unscored")):
        assert problem in compare("old", name)[1]
        with pytest.raises(InputError, match=problem):
            compare("old", name, "--fail-if-worse-by", "5")
    with pytest.raises(InputError, match=r"no run 'nwe' here .*new, old"):
        compare("old", "nwe")


def test_the_page_and_the_api_give_the_same_comparison(dataset, as_researcher):
    figures = json.loads(compare("old", "new", "--json")[1])
    old, new = (dataset.runs.get(name=name).pk for name in ("old", "new"))
    address = reverse("runs:compare", args=[dataset.pk])

    page = as_researcher.get(address, {"base": old, "new": new})
    assert page.context["figures"] | {"regression": None} == figures
    assert page.text.count("Simulated by old.") == page.text.count("Simulated by new.") == 16
    assert "Choose two." in as_researcher.get(address, {"base": old, "new": old}).text
    assert "errorlist" not in as_researcher.get(address, {"new": new}).text
    api = as_researcher.get(f"/api/v1/datasets/{dataset.pk}/compare/", {"base": "old", "new": "new"})
    assert api.json() == figures
