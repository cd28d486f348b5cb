"""The planner's figures, held against simulated studies."""

import numpy as np
import pytest

from annotation import studies
from annotation.stats import votes
from evaluation.power import basis, crowd, designs, variance
from evaluation.power.variance import Variances
from tests.factories import make_dataset
from tests.power import readers

SKILL = 0.95


def test_a_design_said_to_have_80_percent_power_has_about_that(db):
    """The pilot is large, so that its own error is small. It has three labels an item throughout."""
    dataset, random = make_dataset(scenarios=200, realizations=3), np.random.default_rng(0)
    items = readers.store_pilot(dataset, skill=SKILL)[: 30 * 24]
    for labels in (1, 3, 7):
        true_gap = readers.gaps(*readers.read(random, items[:1], labels, SKILL, studies=400_000)).mean()

        design = designs.forecast(dataset, true_gap, items=items, labels_per_item=labels).smallest
        _, sample = studies.outline(dataset, items=items, sample=design.items)
        found = readers.gaps(*readers.read(random, sample, labels, SKILL, studies=2000))

        assert design.labels_per_item == labels
        assert design.power == pytest.approx(0.8, abs=0.01)
        assert readers.share_detected(sample, found) == pytest.approx(0.8, abs=0.05)


def test_a_pilot_gives_the_variances_of_the_readers_who_made_it(db):
    dataset = make_dataset(scenarios=200, realizations=3)
    items = readers.store_pilot(dataset, skill=SKILL)
    # Two debriefs of one interaction, and one of another in the same scenario.
    trio = [items[0], items[1], items[4]]
    found = readers.gaps(*readers.read(np.random.default_rng(1), trio, 3, SKILL, studies=400_000))
    whole, in_interaction, in_scenario = np.cov(found.T)[0]

    measured = basis.for_dataset(dataset, "first-message")

    assert measured.variances.scenario == pytest.approx(in_scenario, rel=0.3)
    assert measured.variances.interaction == pytest.approx(in_interaction - in_scenario, rel=0.3)
    assert measured.variances.item == pytest.approx(whole - in_interaction, rel=0.06)


def test_variances_are_recovered_from_groups_of_unequal_size():
    random, true = np.random.default_rng(0), Variances(36, 100, 400)
    interactions = np.repeat(np.arange(60), random.integers(1, 9, 60))
    clusters = np.sort(random.integers(0, 12, 60))[interactions]

    def estimate():
        gaps = 5 + random.normal(0, 6, 12)[clusters] + random.normal(0, 10, 60)[interactions]
        gaps += random.normal(0, 20, len(gaps))
        return variance.split(gaps, clusters, interactions, basis.ASSUMED_VARIANCES)[0]

    assert np.mean([estimate() for _ in range(3000)], axis=0) == pytest.approx(true, rel=0.06)


def test_a_variance_below_zero_leaves_the_total_as_it_was():
    assert Variances(-5, 20, 100).without_negatives() == (0, 15, 100)
    assert Variances(-5, 2, 100).without_negatives() == (0, 0, 97)


@pytest.mark.parametrize("labels", [1, 2, 3, 6])
def test_the_majoritys_variance_is_that_of_the_real_vote(labels):
    random = np.random.default_rng(labels)
    counts = random.multinomial(labels, random.dirichlet([2.1, 0.3, 0.6], 20_000))
    choices = [votes.majority(dict(zip(("a", "unsure", "b"), row, strict=True))).choice for row in counts]
    points = [{"a": 100, "unsure": 75, "b": 0}[choice] for choice in choices]

    people = crowd.fit(counts, 0.25 if labels == 1 else None)

    assert (people.correct, people.agreement) == pytest.approx((0.7, 0.25), abs=0.02)
    assert crowd.majority_variance(people, labels) == pytest.approx(np.var(points), rel=0.03)
