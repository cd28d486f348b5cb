"""Which of a file's columns and values stand for which of ours."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from evaluation.importexport import cells
from simulation.errors import InputError
from simulation.tables import table as tables
from simulation.tables.table import Layout, Table

# Later releases add columns, and must still know the files of earlier ones.
_MOST_ASKED = 8


@dataclass(frozen=True)
class Column:
    name: str
    parse: Callable[[str], Any]
    help: str = ""
    required: bool = False
    # What a blank cell stands for.
    blank: object = ""
    # The values that a file's own can be mapped to.
    words: Sequence[str] = ()
    # Written by exports, and read from those alone: another tool's "state" or "counts" means something else.
    extra: bool = False
    # A row in which this cell is blank is skipped, and counted.
    skips_blank: bool = False
    # Release 0.1.0 ignored a column of this name, so one that means something else must not stop a file.
    is_late: bool = False


@dataclass
class Mapping:
    # Ours to theirs. An empty name leaves a column out although the file has it.
    columns: dict[str, str] = field(default_factory=dict)
    # By column of ours, their value to our value.
    values: dict[str, dict[str, str]] = field(default_factory=dict)
    # One value for every row, for a column that the file lacks.
    constants: dict[str, str] = field(default_factory=dict)
    encoding: str = ""
    sheet: str = ""
    no_header: bool = False
    # Conditions on the file's rows, as COLUMN=VALUE or COLUMN!=VALUE.
    where: list[str] = field(default_factory=list)

    @classmethod
    def parse(
        cls,
        columns: Iterable[str] = (),
        values: Iterable[str] = (),
        constants: Iterable[str] = (),
        encoding: str = "",
        *,
        sheet: str = "",
        no_header: bool = False,
        where: Iterable[str] = (),
    ) -> "Mapping":
        """From OURS=THEIRS, COLUMN:OURS=THEIRS and COLUMN=VALUE."""
        mapping = cls(_pairs(columns, "OURS=THEIRS"), {}, _pairs(constants, "COLUMN=VALUE"), encoding)
        mapping.sheet, mapping.no_header, mapping.where = sheet, no_header, list(where)
        for text in values:
            column, colon, pair = text.partition(":")
            ours, equals, theirs = pair.partition("=")
            if not colon or not equals:
                raise InputError(f"'{text}' should look like COLUMN:OURS=THEIRS, such as label:a=0.")
            mapping.values.setdefault(tables.key(column), {})[theirs] = ours
        return mapping

    def expected(self, columns: Sequence[Column]) -> list[str]:
        """The names to look for in a header."""
        return [self.columns.get(column.name) or column.name for column in columns]

    def layout(self, columns: Sequence[Column]) -> Layout:
        return Layout(self.expected(columns), self.encoding, self.sheet, not self.no_header)

    def translation(self, column: str) -> dict[str, str]:
        return {cells.fold(theirs): ours for theirs, ours in self.values.get(column, {}).items()}

    def as_options(self) -> list[str]:
        """As `fuse import` takes it."""
        options = [
            f"--map {ours}={theirs}" for ours, theirs in self.columns.items() if theirs not in ("", ours)
        ]
        for column, values in self.values.items():
            options += [f"--map-value {column}:{ours}={theirs}" for theirs, ours in values.items()]
        options += [f"--set {column}={value}" for column, value in self.constants.items()]
        options += [f"--where {condition}" for condition in self.where]
        options += [f"--{name} {value}" for name in ("sheet", "encoding") if (value := getattr(self, name))]
        return [*options, "--no-header"] if self.no_header else options


def _pairs(texts: Iterable[str], shape: str) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for text in texts:
        name, equals, value = text.partition("=")
        if not equals:
            raise InputError(f"'{text}' should look like {shape}.")
        if pairs.setdefault(tables.key(name), value) != value:
            raise InputError(f"'{name}' is given twice. Keep one.")
    return pairs


def is_export(table: Table, columns: Sequence[Column]) -> bool:
    """Whether Fuse wrote the file, even if someone has since dropped some of its columns."""
    extras = [column.name for column in columns if column.extra]
    return tables.matches(table.header, extras) >= max(2, min(len(extras) / 2, _MOST_ASKED))


def positions(table: Table, columns: Sequence[Column], mapping: Mapping) -> dict[str, int]:
    """Where each of our columns is in the file. For one that stands for several, where the first is."""
    _check_names(columns, mapping)
    exported, found = is_export(table, columns), {}
    for column in columns:
        theirs = mapping.columns.get(column.name, "" if column.extra and not exported else column.name)
        position = table.position(theirs) if theirs and column.name not in mapping.constants else None
        if position is None and "*" in theirs and column.name not in mapping.constants:
            position = next(iter(table.matching(theirs).values()), None)
        if position is not None:
            found[column.name] = position
        elif mapping.columns.get(column.name) and column.name not in mapping.constants:
            raise InputError(f"The file has no column '{theirs}' (it has: {table.listing()}).")
    return found


def _check_names(columns: Sequence[Column], mapping: Mapping) -> None:
    for name in [*mapping.columns, *mapping.values, *mapping.constants]:
        if name not in {column.name for column in columns}:
            known = ", ".join(column.name for column in columns if not column.extra)
            raise InputError(f"'{name}' is not one of Fuse's columns ({known}). Fuse's name comes first.")
