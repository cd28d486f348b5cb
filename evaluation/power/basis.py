"""What a forecast rests on: the dataset's own labels and runs as a pilot, or else assumptions."""

from dataclasses import dataclass

import numpy as np

from evaluation.power import crowd, variance
from evaluation.power.crowd import Crowd
from evaluation.power.variance import Variances
from evaluation.reports import raters
from evaluation.reports.data import UNSURE
from evaluation.reports.filters import ReportFilters, one_of
from evaluation.reports.raters import Rater
from evaluation.reports.scope import Scope
from evaluation.scoring import DEFAULT_CREDIT
from simulation.errors import InputError
from simulation.models import Dataset

# A majority of three such people is right on 87% of debriefs, and the paper's was on 88%.
ASSUMED_CROWD = Crowd(correct=0.83, not_attempted=0.03, incorrect=0.14, agreement=0.25)
ASSUMED_LABELS = 3
# The total is about that of the paper's majority and best model, if their scores on an item correlate at a
# quarter. The paper gives no variances, so that correlation and the split are guesses.
ASSUMED_VARIANCES = Variances(scenario=5**2, interaction=10**2, item=37**2)

FEWEST_ITEMS, FEWEST_CLUSTERS = 60, 10
# A pilot on which nearly everyone is right would promise certainty from a handful of items.
FEWEST_DIFFERENCES = 10
_FEWEST_RELABELLED = 30
PILOT_NEEDS = (
    f"{FEWEST_ITEMS} items from {FEWEST_CLUSTERS} scenarios that both people and a model have answered, "
    f"with different outcomes on {FEWEST_DIFFERENCES}"
)


@dataclass(frozen=True)
class Pilot:
    runs: list[str]
    items: int
    scenarios: int
    split_measured: bool
    agreement_measured: bool


@dataclass(frozen=True)
class Basis:
    crowd: Crowd
    variances: Variances
    # What the majority's own score adds to `variances`, with the labels that it had there.
    majority_variance: float
    pilot: Pilot | None = None

    def variances_with(self, labels: int) -> Variances:
        change = crowd.majority_variance(self.crowd, labels) - self.majority_variance
        # The crowd is only a fit, so it is not trusted to explain nearly all of an item's variance away.
        return self.variances._replace(item=max(self.variances.item + change, self.variances.item / 4))


def assumed() -> Basis:
    return Basis(ASSUMED_CROWD, ASSUMED_VARIANCES, crowd.majority_variance(ASSUMED_CROWD, ASSUMED_LABELS))


def for_dataset(dataset: Dataset, task: str, run: str = "") -> Basis:
    """The mean over every model's run that is enough for a pilot, unless one is named."""
    scope = Scope(dataset, ReportFilters(task=task))
    labelled = scope.labelled(task)
    models = [rater for rater in scope.models(task) if rater.kind == raters.MODEL]
    if run:
        one_of("run", run, [model.name for model in models])
        models = [model for model in models if model.name == run]
    if usable := [model for model in models if _is_enough(scope, model, model.answers.scored(labelled))]:
        return _measured(scope, usable, labelled)
    if run:
        raise InputError(f"The run '{run}' is not enough for a pilot, which takes {PILOT_NEEDS}.")
    return assumed()


def _gaps(scope: Scope, model: Rater, rows: np.ndarray) -> np.ndarray:
    return model.answers.points(rows, DEFAULT_CREDIT) - scope.labels.majority.points(rows, DEFAULT_CREDIT)


def _is_enough(scope: Scope, model: Rater, rows: np.ndarray) -> bool:
    if len(rows) < FEWEST_ITEMS or len(np.unique(scope.items.clusters[rows])) < FEWEST_CLUSTERS:
        return False
    gaps = _gaps(scope, model, rows)
    return bool(np.count_nonzero(gaps) >= FEWEST_DIFFERENCES and np.ptp(gaps))


def _measured(scope: Scope, models: list[Rater], labelled: np.ndarray) -> Basis:
    clusters, keys = scope.items.clusters, scope.items.keys()
    # An item without an interaction is one of its own.
    interactions = np.where(keys < 0, -1 - np.arange(len(keys)), keys)
    paired = [model.answers.scored(labelled) for model in models]
    splits = [
        variance.split(_gaps(scope, model, rows), clusters[rows], interactions[rows], ASSUMED_VARIANCES)
        for model, rows in zip(models, paired, strict=True)
    ]
    variances = Variances(*np.mean([parts for parts, _ in splits], axis=0).tolist())
    majority = np.mean([scope.labels.majority.points(rows, DEFAULT_CREDIT).var(ddof=1) for rows in paired])
    rows = np.unique(np.concatenate(paired))
    counts = _outcome_counts(scope, rows)
    pilot = Pilot(
        runs=[model.name for model in models],
        items=len(rows),
        scenarios=len(np.unique(clusters[rows])),
        split_measured=all(is_measured for _, is_measured in splits),
        agreement_measured=int((counts.sum(axis=1) > 1).sum()) >= _FEWEST_RELABELLED,
    )
    people = crowd.fit(counts, None if pilot.agreement_measured else ASSUMED_CROWD.agreement)
    return Basis(people, variances.without_negatives(), float(majority), pilot)


def _outcome_counts(scope: Scope, rows: np.ndarray) -> np.ndarray:
    """Without the labels that early stopping took only because the first ones disagreed."""
    choices = scope.labels.keep(~scope.labels.extra).counts[rows]
    correct, abstaining = choices[np.arange(len(rows)), scope.items.truth[rows]], choices[:, UNSURE]
    counts = np.column_stack([correct, abstaining, choices.sum(axis=1) - correct - abstaining])
    return counts[counts.any(axis=1)]
