"""Scores and paired differences, from one answer to each item."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from annotation.stats.intervals import LEVEL, Estimate, clustered_mean
from evaluation.scoring import Outcome, Tally

# Plain data, as it stands in the JSON report.
Figures = dict[str, Any]

UNASKED, PENDING, UNSCORED, SCORED = range(4)
_DECIMALS = 10


@dataclass(frozen=True)
class Answers:
    """Arrays with an entry for each item. An outcome is a share, since annotators may split on an item."""

    state: np.ndarray
    correct: np.ndarray
    not_attempted: np.ndarray
    clusters: np.ndarray
    # The code of each choice or, for annotators who may split, a row with the share of each.
    choices: np.ndarray

    def naming(self, options: np.ndarray) -> np.ndarray:
        """The share that chose one of an item's marked options. `options` has a column for each choice."""
        if self.choices.ndim == 2:
            return (self.choices * options).sum(axis=1)
        return np.broadcast_to(options, (len(self.choices), options.shape[-1]))[
            np.arange(len(self.choices)), self.choices
        ].astype(float)

    def wrong_only_if(self, options: np.ndarray) -> "Answers":
        """The answers, with only the marked options counted as incorrect."""
        return replace(self, correct=1.0 - self.naming(options) - self.not_attempted)

    def scored(self, rows: np.ndarray) -> np.ndarray:
        return rows[self.state[rows] == SCORED]

    def points(self, rows: np.ndarray, credit: float) -> np.ndarray:
        return 100 * (self.correct[rows] + credit * self.not_attempted[rows])

    def shares(self, outcome: Outcome, rows: np.ndarray) -> np.ndarray:
        if outcome is Outcome.INCORRECT:
            return np.round(1.0 - self.correct[rows] - self.not_attempted[rows], 14)
        return (self.correct if outcome is Outcome.CORRECT else self.not_attempted)[rows]

    def tally(self, rows: np.ndarray) -> Tally:
        scored = self.scored(rows)
        correct, not_attempted = self.correct[scored].sum().item(), self.not_attempted[scored].sum().item()
        return Tally(correct, len(scored) - correct - not_attempted, not_attempted)

    def score(self, rows: np.ndarray, credit: float) -> Figures:
        scored, tally = self.scored(rows), self.tally(rows)
        states = np.bincount(self.state[rows], minlength=SCORED).tolist()
        msr = estimate(clustered_mean(self.points(scored, credit), self.clusters[scored]))
        return {
            "n": tally.n,
            **{outcome.value: tidy(getattr(tally, outcome)) for outcome in Outcome},
            "unscored": states[UNSCORED],
            "pending": states[PENDING],
            "rates": {outcome: tidy(rate) for outcome, rate in tally.rates.items()},
            "msr": msr["value"],
            "ci": msr["ci"],
        }

    def rate(self, outcome: Outcome, rows: np.ndarray) -> Figures:
        scored = self.scored(rows)
        return estimate(clustered_mean(100 * self.shares(outcome, scored), self.clusters[scored]))


@dataclass(frozen=True)
class Side:
    """One side of a comparison."""

    answers: Answers
    rows: np.ndarray

    def pairable(self, keys: np.ndarray) -> np.ndarray:
        scored = self.answers.scored(self.rows)
        return scored[keys[scored] >= 0]


@dataclass(frozen=True)
class Pairs:
    """Arrays with an entry for each key."""

    difference: np.ndarray
    paired: np.ndarray
    clusters: np.ndarray

    def mean(self) -> Figures:
        mean = clustered_mean(self.difference[self.paired], self.clusters[self.paired])
        return {"n": int(self.paired.sum()), **estimate(mean)}


def change(before: Side, after: Side, keys: np.ndarray, credit: float) -> Figures:
    return pair(before, after, keys, credit).mean()


def pair(before: Side, after: Side, keys: np.ndarray, credit: float) -> Pairs:
    """After minus before, in points of MSR, for the keys that both sides have scored.

    Items on one side that share a key are averaged first. A negative key pairs with nothing.
    """
    size = int(keys.max(initial=0)) + 1
    difference, paired, clusters = np.zeros(size), np.ones(size, dtype=bool), np.zeros(size, dtype=int)
    for sign, side in ((-1, before), (1, after)):
        rows = side.pairable(keys)
        counts = np.bincount(keys[rows], minlength=size)
        totals = np.bincount(keys[rows], side.answers.points(rows, credit), minlength=size)
        difference += sign * totals / np.maximum(counts, 1)
        paired &= counts > 0
        clusters[keys[rows]] = side.answers.clusters[rows]
    return Pairs(difference, paired, clusters)


def gap(before: Answers, after: Answers, rows: np.ndarray, credit: float, level: float = LEVEL) -> Figures:
    """After minus before, item by item."""
    both = before.scored(after.scored(rows))
    differences = after.points(both, credit) - before.points(both, credit)
    return {"n": len(both), **estimate(clustered_mean(differences, after.clusters[both], level))}


def by_reader(readings: dict[str, Answers], rows: np.ndarray, credit: float) -> dict[str, Figures]:
    """A run's score if each reader had decided alone, and the change from the first. One reader gives none.

    The run's own score cannot be the reference: a panel of two scores only what both judges agree on.
    """
    if len(readings) < 2:
        return {}
    first, *_ = readings.values()
    return {
        name: reading.score(rows, credit)
        | {"change": None if reading is first else gap(first, reading, rows, credit)}
        for name, reading in readings.items()
    }


def estimate(figure: Estimate) -> Figures:
    return {"value": tidy(figure.value), "ci": [tidy(end) for end in figure.ci] if figure.ci else None}


def percent(part: float, whole: float) -> float | None:
    return tidy(100 * part / whole) if whole else None


def tidy(number: float | None) -> float | None:
    """Without the noise of floating point, which would otherwise decide ties and the sign of a zero."""
    return None if number is None else round(number, _DECIMALS) + 0
