"""From judges' verdicts to an answer, from answers to outcomes, and from outcomes to MSR."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from evaluation.enums import Problem
from simulation.errors import InputError
from simulation.options import Choice

DEFAULT_CREDIT = 0.75


class Outcome(StrEnum):
    CORRECT = "correct"
    INCORRECT = "incorrect"
    NOT_ATTEMPTED = "not_attempted"


def outcome(choice: str, truth: str) -> Outcome:
    """Only an answer has an outcome. The empty choice of an unscored response raises ValueError."""
    if Choice(choice) is Choice.UNSURE:
        return Outcome.NOT_ATTEMPTED
    return Outcome.CORRECT if choice == truth else Outcome.INCORRECT


def parse_credit(text: str | float) -> float:
    """d, the share of a correct answer that an abstention earns."""
    try:
        credit = float(text)
    except ValueError:
        credit = math.nan
    if not 0 <= credit <= 1:
        raise InputError(f"{text!r} cannot be the credit for not attempting. Give a number from 0 to 1.")
    return abs(credit)


@dataclass(frozen=True)
class Tally:
    """Items by outcome. The counts are fractions where an item is shared among its annotators."""

    correct: float = 0
    incorrect: float = 0
    not_attempted: float = 0

    @classmethod
    def of(cls, outcomes: Iterable[Outcome]) -> "Tally":
        counts = Counter(outcomes)
        return cls(*(counts[kind] for kind in Outcome))

    @property
    def n(self) -> int:
        return round(self.correct + self.incorrect + self.not_attempted)

    def msr(self, credit: float = DEFAULT_CREDIT) -> float | None:
        return self._percent(self.correct + credit * self.not_attempted)

    @property
    def rates(self) -> dict[str, float | None]:
        """The percentage of each outcome, which MSR is never shown without."""
        return {kind.value: self._percent(getattr(self, kind)) for kind in Outcome}

    def _percent(self, part: float) -> float | None:
        return 100 * part / self.n if self.n else None


class Decision(NamedTuple):
    """A choice, or why there is none. With neither, a verdict is still to come."""

    choice: str = ""
    problem: str = ""

    @property
    def state(self) -> str:
        return "scored" if self.choice else "unscored" if self.problem else "pending"

    @property
    def fields(self) -> dict[str, str]:
        """As a response stores it."""
        return {"state": self.state, **self._asdict()}


def decide(verdicts: Iterable[str | None]) -> Decision:
    """The most frequent verdict. None is one that is awaited, and "" one that could not be read."""
    votes = Counter(verdicts)
    if None in votes:
        return Decision()
    ranked = [(choice, count) for choice, count in votes.most_common() if choice]
    if not ranked:
        return Decision(problem=Problem.NO_VERDICT.value)
    if len(ranked) > 1 and ranked[0][1] == ranked[1][1]:
        return Decision(problem=Problem.DISPUTED.value)
    return Decision(ranked[0][0])
