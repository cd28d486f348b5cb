"""Figures in sentences, for the line that leads each section."""

from collections.abc import Sequence

from annotation.stats.intervals import DIFFERENCE, NO_SPREAD, TOO_WIDE
from evaluation.reports import raters
from evaluation.reports.scores import Figures
from evaluation.reports.tables import CellFormat, written, written_interval
from simulation.text import listed

# Fewer pairs can all fall on one side by chance more often than one time in twenty.
FEWEST_PAIRS = 6


def with_interval(
    value: float,
    ci: list[float] | None,
    kind: CellFormat = CellFormat.DECIMAL,
    name: str = "95% interval ",
    unit: str = "",
) -> str:
    interval = written_interval(ci, kind) if ci else TOO_WIDE
    if interval == TOO_WIDE:
        return written(value, kind) + unit
    return f"{written(value, kind)}{unit} ({'' if interval == NO_SPREAD else name}{interval})"


def signed(difference: Figures) -> str:
    """A bare difference would read as firm."""
    value, ci = difference["value"], difference["ci"]
    if not ci or DIFFERENCE.is_covered_by(ci):
        return f"{written(value, CellFormat.SIGNED)} (too few scenarios for an interval)"
    return with_interval(value, ci, CellFormat.SIGNED)


def direction(difference: Figures) -> int:
    """1 or -1 if the interval is wholly on that side of zero, and otherwise 0."""
    if not difference["ci"] or difference["n"] < FEWEST_PAIRS:
        return 0
    low, high = difference["ci"]
    return (low > 0) - (high < 0)


def of_changes(opening: str, rows: Sequence[Figures]) -> str:
    """The paired change of people and of the complete models, given one row for each."""
    paired = [row for row in rows if row["change"] and row["change"]["n"] and row["complete"]]
    models = [row for row in paired if row["kind"] == raters.MODEL]
    named = [row for row in paired if raters.is_majority(row)] + (models if len(models) < 3 else [])
    parts = [f"{signed(row['change'])} for {raters.in_a_sentence(row)}" for row in named]
    if len(models) >= 3:
        changes = sorted(row["change"]["value"] for row in models)
        low, high = (written(value, CellFormat.SIGNED) for value in (changes[0], changes[-1]))
        parts.append(f"between {low} and {high} for the {len(models)} models")
    if not parts:
        return (
            "The data cannot yet tell: neither people nor a complete run have answered both items of a pair."
        )
    return f"{opening} changes MSR by {listed(parts, 'and')}."


def at_last(rows: Sequence[Figures], condition: str) -> list[Figures]:
    """The rows at the last level of a condition."""
    return [row for row in rows if row[condition] == rows[-1][condition]]


def capitalised(sentence: str) -> str:
    """A model's name keeps its spelling."""
    return f"T{sentence[1:]}" if sentence.startswith("the ") else sentence
