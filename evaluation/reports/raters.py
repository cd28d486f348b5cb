"""Whoever has a row in a report: people, a model or a baseline."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from evaluation.models import Run
from evaluation.reports.scores import Answers, Figures
from simulation.enums import EXPERTS, INDIVIDUAL, MAJORITY, WEIGHTED

PEOPLE, MODEL, BASELINE, MEAN = "people", "model", "baseline", "mean"
_CAPTIONS = {
    MAJORITY: "Human majority",
    INDIVIDUAL: "Single annotator",
    WEIGHTED: "Weighted vote",
    EXPERTS: "Experts",
}


class Shortfall(NamedTuple):
    """Why a run is incomplete: so many of so many items are in this state."""

    state: int
    items: int
    of: int


@dataclass(frozen=True)
class Rater:
    name: str
    kind: str
    # A model's are those of its first reply.
    answers: Answers
    run: Run | None = None
    shortfall: Shortfall | None = None
    # For people: no item has a second label, so there is no majority to speak of.
    single: bool = False

    @property
    def complete(self) -> bool:
        return self.shortfall is None

    @property
    def identity(self) -> Figures:
        return {
            "name": self.name,
            "kind": self.kind,
            "complete": self.complete,
            "mixed": bool(self.run and self.run.is_mixed),
        } | ({"single": True} if self.single else {})


def caption(row: Figures) -> str:
    if row["kind"] == PEOPLE:
        return _CAPTIONS[INDIVIDUAL if row.get("single") else row["name"]]
    marks = [
        mark for mark, applies in (("incomplete", not row["complete"]), ("mixed", row["mixed"])) if applies
    ]
    return f"{row['name']} ({', '.join(marks)})" if marks else row["name"]


def link_params(row: Figures) -> dict[str, str]:
    """The parameter that picks this rater on the page of items."""
    return {} if row["kind"] == MEAN else {"who": row["name"]}


def in_a_sentence(row: Figures) -> str:
    if row["kind"] != PEOPLE:
        return caption(row)
    return f"the {caption(row).lower()}"


def is_majority(row: Figures) -> bool:
    return row["name"] == MAJORITY


def without_individual(field: Any) -> Any:
    """A field of a section's figures, without the rows that only repeat the majority's."""
    return [row for row in field if not _names_individual(row)] if isinstance(field, list) else field


def _names_individual(row: Any) -> bool:
    """Itself, or as one of the two that a row compares."""
    if not isinstance(row, dict):
        return False
    return (row.get("name") == INDIVIDUAL and "single" in row) or any(map(_names_individual, row.values()))
