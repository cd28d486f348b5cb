"""How several readings of one response become one."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from evaluation.runs.vocabulary import Problem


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
