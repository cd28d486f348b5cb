"""A table of figures, and its forms as text."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from annotation.stats import intervals
from evaluation.reports.scores import Figures

ABSENT = "–"


class CellFormat(Enum):
    TEXT = auto()
    COUNT = auto()
    DECIMAL = auto()
    SIGNED = auto()
    FRACTION = auto()


_FORMS = {
    CellFormat.COUNT: ",.0f",
    CellFormat.DECIMAL: "z.1f",
    CellFormat.SIGNED: "+z.1f",
    CellFormat.FRACTION: "z.3f",
}
_SCALES = {
    CellFormat.DECIMAL: intervals.PERCENT,
    CellFormat.SIGNED: intervals.DIFFERENCE,
    CellFormat.FRACTION: intervals.COEFFICIENT,
}


@dataclass(frozen=True)
class Column:
    caption: str
    # Where the value lies in a row, such as "gap.ci". A path that ends in "ci" leads to an interval.
    path: str
    kind: CellFormat = CellFormat.DECIMAL
    # What to add to the row's own parameters to list the items behind a cell. None: no link.
    link_params: dict[str, str] | None = None
    # Words for people, where the value is a name for programs.
    wording: Callable[[Figures], str] | None = None

    # A number that tells a row from its neighbours, as texts do.
    is_level: bool = False

    @property
    def is_interval(self) -> bool:
        return self.path.rpartition(".")[2] == "ci"

    def value(self, row: Figures) -> Any:
        value: Any = row
        for step in self.path.split("."):
            value = None if value is None else value[step]
        return value

    def text(self, row: Figures) -> str:
        if self.is_interval and (ci := self.value(row)):
            return written_interval(ci, self.kind)
        return written(self.wording(row) if self.wording else self.value(row), self.kind)


@dataclass(frozen=True)
class Table:
    columns: Sequence[Column]
    rows: Sequence[Figures]
    link_params: Callable[[Figures], dict[str, str]]

    def texts(self) -> list[list[str]]:
        """The heading and the rows, each cell on one line."""
        lines = [[column.caption for column in self.columns]]
        lines += [[column.text(row) for column in self.columns] for row in self.rows]
        return [[one_line(cell) for cell in line] for line in lines]

    def fields(self) -> list[str]:
        """The heading of a file for programs, in which an interval takes two columns."""
        ends = {True: ("_low", "_high"), False: ("",)}
        names = [
            column.path.replace(".", "_") + end for column in self.columns for end in ends[column.is_interval]
        ]
        return names + self._marks()

    def values(self) -> Iterator[list[object]]:
        for row in self.rows:
            cells = [(column.value(row), column.is_interval) for column in self.columns]
            values = [
                part
                for value, interval in cells
                for part in ((value or (None, None)) if interval else [value])
            ]
            yield values + [row[mark] for mark in self._marks()]

    def _marks(self) -> list[str]:
        """What the other forms say in a rater's caption."""
        return [mark for mark in ("kind", "complete", "mixed") if self.rows and mark in self.rows[0]]


def written(value: Any, kind: CellFormat = CellFormat.DECIMAL) -> str:
    if value is None:
        return ABSENT
    if kind is CellFormat.TEXT:
        return str(value)
    return format(value, _FORMS[kind]).replace("-", "−")


def written_interval(ci: Sequence[float], kind: CellFormat) -> str:
    return _SCALES[kind].written(ci, _FORMS[kind]).replace("-", "−")


def as_text(table: Table) -> str:
    lines = table.texts()
    widths = [max(map(len, cells)) for cells in zip(*lines, strict=True)]
    forms = [
        f"{'<' if column.kind is CellFormat.TEXT else '>'}{width}"
        for column, width in zip(table.columns, widths, strict=True)
    ]
    return "\n".join("  ".join(map(format, line, forms)).rstrip() for line in lines)


def as_markdown(table: Table, caption: str) -> str:
    heading, *body = [[_markdown(cell) for cell in line] for line in table.texts()]
    rule = [":--" if column.kind is CellFormat.TEXT else "--:" for column in table.columns]
    lines = [f"| {' | '.join(line)} |" for line in (heading, rule, *body)]
    return "\n".join([*lines, "", f"Table: {_markdown(one_line(caption))}", ""])


def one_line(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _markdown(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~$@]", r"\\\g<0>", text)
