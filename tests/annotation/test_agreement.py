import csv
import json

import krippendorff
import numpy as np
import pytest
from django.db import transaction
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from statsmodels.stats.inter_rater import fleiss_kappa

from annotation import label_import, quality
from annotation.models import Label
from annotation.stats import agreement, votes
from annotation.stats.intervals import Estimate
from evaluation.reports.filters import ReportFilters
from evaluation.reports.scope import Scope
from evaluation.reports.sections import comparison
from simulation.models import Dataset, Item
from tests.factories import make_dataset

UNDEFINED = Estimate(None, None)
# Items with anything from no label to twelve.
tables = st.lists(st.tuples(*[st.integers(0, 4)] * 3), min_size=1, max_size=25).map(np.array)


def varied(counts):
    return np.count_nonzero(counts[counts.sum(axis=1) > 1].sum(axis=0)) > 1


def reference_alpha(counts):
    return krippendorff.alpha(value_counts=counts, level_of_measurement="nominal")


@pytest.mark.parametrize(
    ("labels", "vote"),
    [
        ("a", ("a", False)),
        ("a b b", ("b", False)),
        ("a unsure unsure", ("unsure", False)),
        ("a b", ("unsure", True)),
        ("a unsure", ("unsure", True)),
        ("a b unsure", ("unsure", True)),
        ("a a b unsure", ("a", False)),
    ],
)
def test_majority(labels, vote):
    assert votes.majority(labels.split()) == vote


@given(tables)
def test_alpha_matches_an_independent_library(counts):
    assume(varied(counts))
    assert agreement.measure(counts, range(len(counts)), 3).alpha.value == pytest.approx(
        reference_alpha(counts)
    )


@given(st.lists(st.lists(st.integers(0, 2), min_size=4, max_size=4), min_size=1, max_size=25))
def test_kappa_matches_an_independent_library_and_ignores_single_labels(answers):
    counts = np.array([np.bincount(row, minlength=3) for row in answers])
    assume(varied(counts))
    measured = agreement.measure([*counts, [0, 1, 0]], range(len(counts) + 1), 3)
    assert measured.fleiss_kappa.value == pytest.approx(fleiss_kappa(counts))
    assert measured.items == len(counts)


FOUR_OPTIONS = ["a", "b", "c", "d", "unsure"]


def labelled_with_four_options(answers):
    """Agreement as a study's page and a report have it, and a plain table of the same labels."""
    with transaction.atomic():
        dataset = make_dataset(options=4)
        rows = [
            label_import.Row(item.pk, f"simulated-{person}", choice, option_order="cdab")
            for item, choices in zip(dataset.items.filter(task="first-message"), answers, strict=False)
            for person, choice in enumerate(choices)
        ]
        label_import.store(dataset, rows)
        measured = quality.count_labels(Label.objects.all()).agreement()
        reported = comparison.measure(Scope(dataset, ReportFilters()))["agreement"]
        transaction.set_rollback(True)
    for name in ("alpha", "fleiss_kappa", "ac1"):
        assert reported[name]["value"] == pytest.approx(getattr(measured, name).value, abs=1e-4)
    return measured


def table_of(answers):
    return np.array([[choices.count(answer) for answer in FOUR_OPTIONS] for choices in answers])


def answers_of(fewest, most):
    choices = st.lists(st.sampled_from(FOUR_OPTIONS), min_size=fewest, max_size=most)
    return st.lists(choices, min_size=2, max_size=20).filter(lambda answers: varied(table_of(answers)))


@pytest.mark.django_db
@settings(max_examples=15)
@given(answers_of(0, 6))
def test_alpha_of_four_options_matches_an_independent_library(answers):
    measured = labelled_with_four_options(answers)
    assert measured.alpha.value == pytest.approx(reference_alpha(table_of(answers)))


@pytest.mark.django_db
@settings(max_examples=15)
@given(answers_of(3, 3))
def test_kappa_and_ac1_of_four_options_match_an_independent_library(answers):
    measured, counts = labelled_with_four_options(answers), table_of(answers)
    assert measured.fleiss_kappa.value == pytest.approx(fleiss_kappa(counts))

    # The library has no AC1, but Randolph's kappa gives the agreement that AC1 corrects for chance.
    observed = 1 / 5 + 4 / 5 * fleiss_kappa(counts, method="randolph")
    shares = counts.sum(axis=0) / counts.sum()
    chance = (shares * (1 - shares)).sum() / 4
    assert measured.ac1.value == pytest.approx((observed - chance) / (1 - chance))


def test_the_interval_is_a_jackknife_over_clusters():
    chance = np.random.default_rng(1)
    counts = np.array(
        [chance.multinomial(chance.integers(1, 6), chance.dirichlet([0.3] * 3)) for _ in range(90)]
    )
    clusters = np.arange(90) % 6 * 10
    without_each = np.array([reference_alpha(counts[clusters != cluster]) for cluster in set(clusters)])
    margin = 2.570582 * np.sqrt(5 / 6 * np.square(without_each - without_each.mean()).sum())
    value = reference_alpha(counts)
    assert agreement.measure(counts, clusters, 3).alpha.ci == pytest.approx((value - margin, value + margin))


def test_what_is_undefined_says_so():
    assert agreement.measure([], [], 3).coefficients == (UNDEFINED,) * 3
    assert agreement.measure([[1, 0, 0], [0, 1, 0]], [0, 1], 3).coefficients == (UNDEFINED,) * 3
    unanimous = [[3, 0, 0], [2, 0, 0]]
    assert agreement.measure(unanimous, [0, 1], 3).coefficients == (UNDEFINED, UNDEFINED, Estimate(1, (1, 1)))
    assert agreement.measure(unanimous, [0, 1], 1).ac1 == UNDEFINED
    assert agreement.measure([[3, 0, 0], [0, 3, 0]], [0, 0], 3).alpha == Estimate(1, None)
    assert agreement.measure([[3, 0, 0], [0, 3, 0]], [0, 1], 3).alpha == Estimate(1, None)


@pytest.mark.parametrize(("order", "categories"), [("", 2), ("ab", 3)])
def test_ac1_assumes_three_answers_only_for_labels_from_fuse(db, order, categories):
    dataset = make_dataset()
    item = dataset.items.first()
    label_import.store(dataset, [label_import.Row(item.pk, name, name, option_order=order) for name in "ab"])
    assert quality.count_labels(Label.objects.all()).agreement().categories == categories


@pytest.mark.parametrize("name", ["movie-sentiment", "bluebirds"])
def test_public_crowd_labels_give_the_published_values(db, outside_data, name):
    def rows(file):
        return csv.DictReader((outside_data / name / file).read_text().splitlines())

    dataset = Dataset.objects.create(name=name)
    Item.objects.bulk_create(
        Item(dataset=dataset, key=row["item"], truth="a", scenario=row["scenario"])
        for row in rows("items.csv")
    )
    ids = dict(dataset.items.values_list("key", "pk"))
    label_import.store(
        dataset, [label_import.Row(ids[r["item"]], r["annotator"], r["label"]) for r in rows("labels.csv")]
    )

    measured = quality.count_labels(Label.objects.all()).agreement()

    expected = json.loads((outside_data / name / "expected.json").read_text())
    for coefficient in ("alpha", "fleiss_kappa", "ac1"):
        assert getattr(measured, coefficient).value == pytest.approx(expected[coefficient], abs=1e-6)
