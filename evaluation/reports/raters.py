"""Whoever has a row in a report: people, a model or a baseline."""

from dataclasses import dataclass
from typing import Any

from evaluation.models import Run
from evaluation.reports.scores import Answers, Figures
from simulation.enums import EXPERTS, INDIVIDUAL, MAJORITY, WEIGHTED

PEOPLE, MODEL, BASELINE = "people", "model", "baseline"
_CAPTIONS = {
    MAJORITY: "Human majority",
    INDIVIDUAL: "Single annotator",
    WEIGHTED: "Weighted vote",
    EXPERTS: "Experts",
}


@dataclass(frozen=True)
class Rater:
    name: str
    kind: str
    # A model's are those of its first reply.
    answers: Answers
    complete: bool = True
    run: Run | None = None

    @property
    def identity(self) -> Figures:
        return {
            "name": self.name,
            "kind": self.kind,
            "complete": self.complete,
            "mixed": bool(self.run and self.run.is_mixed),
        }


def caption(row: Figures) -> str:
    if row["kind"] == PEOPLE:
        return _CAPTIONS[row["name"]]
    marks = [
        mark for mark, applies in (("incomplete", not row["complete"]), ("mixed", row["mixed"])) if applies
    ]
    return f"{row['name']} ({', '.join(marks)})" if marks else row["name"]


def link_params(row: Figures) -> dict[str, str]:
    """The parameter that picks this rater on the page of items."""
    return {"who": row["name"]}


def is_majority(row: Figures) -> bool:
    return row["name"] == MAJORITY


def without_individual(field: Any) -> Any:
    """A field of a section's figures, without the single annotator if it is a list of rows."""
    return [row for row in field if not _names_individual(row)] if isinstance(field, list) else field


def _names_individual(row: Any) -> bool:
    """Itself, or as one of the two that a row compares."""
    return isinstance(row, dict) and (
        row.get("name") == INDIVIDUAL or any(map(_names_individual, row.values()))
    )
