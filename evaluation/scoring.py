"""From answers to outcomes, and from outcomes to MSR."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from simulation.errors import InputError
from simulation.vocabulary import Choice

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
