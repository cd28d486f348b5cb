import numpy as np
import pytest

from annotation.stats.intervals import Estimate, cluster_of, clustered_mean, t_quantile


def test_t_quantile_matches_scipy():
    from scipy.special import stdtrit

    degrees = [*range(1, 260), 1000, 21_599, 10**7]
    assert [t_quantile(df) for df in degrees] == pytest.approx(stdtrit(degrees, 0.975), abs=1e-9)


@pytest.mark.parametrize("clusters", [2, 3, 30, 400])
def test_interval_matches_statsmodels_on_clusters_of_unequal_size(clusters):
    from statsmodels.regression.linear_model import OLS

    random = np.random.default_rng(clusters)
    groups = np.repeat(np.arange(clusters) * 3, random.integers(1, 40, clusters))
    values = random.choice([0, 75, 100], len(groups))
    fit = OLS(values, np.ones(len(values))).fit(cov_type="cluster", cov_kwds={"groups": groups}, use_t=True)

    for names in (groups, [f"scenario {group}" for group in groups]):
        estimate = clustered_mean(values, names)
        assert (estimate.value, *estimate.ci) == pytest.approx((fit.params[0], *fit.conf_int()[0]))


def test_intervals_cover_95_percent_of_clustered_data_where_per_item_intervals_do_not():
    random = np.random.default_rng(7)
    scenarios = np.repeat(np.arange(30), 100)
    true_score, trials = 100 * 6 / (6 + 2), 2000
    clustered = per_item = 0
    for _ in range(trials):
        points = 100 * (random.random(len(scenarios)) < random.beta(6, 2, 30)[scenarios])
        low, high = clustered_mean(points, scenarios).ci
        clustered += low <= true_score <= high
        low, high = clustered_mean(points, np.arange(len(points))).ci
        per_item += low <= true_score <= high

    assert 0.935 < clustered / trials < 0.965
    assert per_item / trials < 0.55


def test_figures_that_do_not_exist_are_none():
    assert clustered_mean([], []) == Estimate(None, None)
    assert clustered_mean([0, 100], ["only", "only"]) == Estimate(50, None)


def test_the_cluster_is_the_scenario_then_the_interaction_then_the_item():
    assert cluster_of("s", "i1", 1) == cluster_of("s", "i2", 2)
    assert cluster_of("", "i", 1) == cluster_of("", "i", 2)
    assert len({cluster_of("1", "", 3), cluster_of("", "1", 4), cluster_of("", "", "1")}) == 3
