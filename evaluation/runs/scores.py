"""MSR with its rates and interval, for any group of a run's answers."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from evaluation import scoring
from evaluation.scoring import DEFAULT_CREDIT, Outcome, Tally
from simulation.intervals import Estimate, clustered_mean


class Answer(NamedTuple):
    # Empty where there is no score.
    choice: str
    truth: str
    cluster: Hashable
    is_pending: bool = False

    @property
    def outcome(self) -> Outcome:
        return scoring.outcome(self.choice, self.truth)

    def points(self, credit: float) -> float:
        return 100 * {Outcome.CORRECT: 1, Outcome.INCORRECT: 0, Outcome.NOT_ATTEMPTED: credit}[self.outcome]


@dataclass(frozen=True)
class Score:
    name: str
    tally: Tally
    msr: Estimate
    unscored: int
    pending: int

    def describe(self) -> str:
        counts = [f"{self.tally.n:,} scored", f"{self.unscored:,} unscored"]
        text = ", ".join(counts + [f"{self.pending:,} pending"] * bool(self.pending))
        if self.msr.value is None:
            return f"{text}."
        rates = ", ".join(f"{rate:.1f}% {name.replace('_', ' ')}" for name, rate in self.tally.rates.items())
        return f"{text}. MSR {self.msr.value:.1f} ({rates})."


def of(name: str, answers: Iterable[Answer], credit: float = DEFAULT_CREDIT) -> Score:
    answers = list(answers)
    scored = [answer for answer in answers if answer.choice]
    msr = clustered_mean([answer.points(credit) for answer in scored], [answer.cluster for answer in scored])
    pending = sum(answer.is_pending for answer in answers)
    tally = Tally.of(answer.outcome for answer in scored)
    return Score(name, tally, msr, len(answers) - len(scored) - pending, pending)


def change(pairs: Sequence[tuple[Answer, Answer]], credit: float = DEFAULT_CREDIT) -> Estimate:
    """How far MSR moves from the first of each pair to the second, where both are scored."""
    both = [(before, after) for before, after in pairs if before.choice and after.choice]
    moves = [after.points(credit) - before.points(credit) for before, after in both]
    return clustered_mean(moves, [before.cluster for before, _ in both])
