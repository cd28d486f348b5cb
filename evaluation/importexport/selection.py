"""Which of a file's rows are wanted, and the records in a row that holds several.

A * in a mapped name stands for several columns, such as one for each annotator or each entry of a JSON list.
Each of them gives a record of its own: a *fold* of the row.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from evaluation.importexport import cells
from evaluation.importexport.columns import Column, Mapping, is_export
from simulation.errors import InputError
from simulation.tables.table import Table, key

_MOST_SUGGESTED = 30


@dataclass(frozen=True)
class Fold:
    # What the * stands for, and the name of the first column that it gives.
    part: str
    column: str
    # By each name that holds a *, its column in this fold, if it has one.
    positions: dict[str, int]


def patterns(table: Table, names: Sequence[str]) -> list[str]:
    return [name for name in names if "*" in name and table.position(name) is None]


def folds(table: Table, names: Sequence[str]) -> list[Fold]:
    """Empty if no name holds a *."""
    by_part: dict[str, dict[str, int]] = defaultdict(dict)
    for pattern in patterns(table, names):
        for part, position in table.matching(pattern).items():
            by_part[part][pattern] = position
    return [Fold(part, table.header[next(iter(found.values()))], found) for part, found in by_part.items()]


def with_every_entry(table: Table, mapping: Mapping) -> Mapping:
    """An annotator and a label from the first entry of one list would leave the other entries' labels out."""
    annotator, label = (mapping.columns.get(name, "") for name in ("annotator", "label"))
    start, found, _ = annotator.partition(".0.")
    if (
        not (found and label.startswith(f"{start}.0."))
        or table.position(annotator.replace(".0.", ".1.", 1)) is None
    ):
        return mapping
    columns = {
        ours: theirs.replace(".0.", ".*.", 1) if theirs.startswith(f"{start}.0.") else theirs
        for ours, theirs in mapping.columns.items()
    }
    return replace(mapping, columns=columns)


def unfit_late_columns(table: Table, columns: Sequence[Column], mapping: Mapping) -> list[Column]:
    """Whole columns, since a confidence of 1 on a scale to 5 must not be read as certainty."""
    named = {*mapping.columns, *mapping.constants, *mapping.values}
    late = {
        column: table.position(column.name)
        for column in columns
        if column.is_late and column.name not in named
    }
    unchecked = {column: position for column, position in late.items() if position is not None}
    unfit = []
    for _, row in table.rows() if unchecked and not is_export(table, columns) else ():
        for column, position in list(unchecked.items()):
            try:
                if row[position].strip():
                    column.parse(row[position])
            except InputError:
                unfit.append(column)
                del unchecked[column]
    return unfit


def suggested_patterns(header: Sequence[str]) -> list[str]:
    """Names with a * that fit several of the columns."""
    counts: dict[str, int] = defaultdict(int)
    for name in header:
        numbered, last = re.sub("[0-9]+", "*", name, count=1), f"{name.rpartition('.')[0]}.*"
        for pattern in {numbered, last} - {name, "*", ".*"}:
            counts[pattern] += 1
    return [pattern for pattern, count in counts.items() if count > 1][:_MOST_SUGGESTED]


@dataclass(frozen=True)
class Condition:
    """A row passes if its cell is one of the values or, if they are unwanted, none of them."""

    # In the file, or a name with a *.
    column: str
    position: int | None
    values: set[str]
    is_wanted: bool

    def holds(self, row: Sequence[str], fold: Fold | None) -> bool:
        position = fold.positions.get(self.column, self.position) if fold else self.position
        return (cells.comparable("" if position is None else row[position]) in self.values) == self.is_wanted


def conditions(table: Table, mapping: Mapping) -> list[Condition]:
    found: dict[tuple[str, bool], Condition] = {}
    for text in mapping.where:
        name, equals, value = text.partition("=")
        is_wanted, name = not name.endswith("!"), name.removesuffix("!").strip()
        if not equals or not name:
            raise InputError(f"'{text}' should look like COLUMN=VALUE or COLUMN!=VALUE.")
        if table.position(name) is None:
            name = mapping.columns.get(key(name)) or name
        position = table.position(name)
        if position is None and not ("*" in name and table.matching(name)):
            raise InputError(
                f"The file has no column '{name}' to choose rows by (it has: {table.listing()})."
            )
        condition = found.setdefault((key(name), is_wanted), Condition(name, position, set(), is_wanted))
        condition.values.add(cells.comparable(value))
    return list(found.values())
