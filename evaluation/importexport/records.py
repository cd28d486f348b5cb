"""A file's rows as values under Fuse's column names, with every problem that checking them found."""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from evaluation.importexport import cells, columns, selection
from evaluation.importexport.columns import Column, Mapping
from evaluation.importexport.selection import Fold
from simulation.errors import InputError
from simulation.models import Dataset
from simulation.options import stated_order
from simulation.tables import writing
from simulation.tables.table import Table, is_blank
from simulation.text import counted, quoted

# A file that is wrong throughout is refused without reading the rest.
MOST_PROBLEMS = 1000
_LISTED = 100

Record = dict[str, Any]
_SAMPLE = 5
_MOST_UNKNOWN = 20


class Problem(NamedTuple):
    row: int
    column: str
    reason: str

    def __str__(self) -> str:
        return f"row {self.row}" + (f", column {self.column}" if self.column else "") + f": {self.reason}"


@dataclass
class Findings:
    new: int = 0
    # Rows that are stored already, or that the file has twice.
    present: int = 0
    import_id: int | None = None
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # Remarks on some of the rows, with how many each applies to.
    remarks: Counter[str] = field(default_factory=Counter)
    # By column, the values that mean nothing to Fuse and could be mapped.
    unknown: dict[str, dict[str, None]] = field(default_factory=lambda: defaultdict(dict))
    # The first rows, as Fuse reads them.
    sample: list[tuple[int, dict[str, object]]] = field(default_factory=list)

    def refuse(self, row: int, column: str, reason: str) -> None:
        self.problems.append(Problem(row, column, reason))

    @property
    def gave_up(self) -> bool:
        return len(self.problems) >= MOST_PROBLEMS

    @property
    def messages(self) -> list[str]:
        return self.notes + [f"{counted(rows, 'row')}: {text}" for text, rows in self.remarks.items() if rows]


class FileError(InputError):
    """A file with problems in its rows. Nothing was stored."""

    def __init__(self, findings: Findings) -> None:
        self.findings = findings
        total = len(findings.problems)
        amount = ("at least " if findings.gave_up else "") + counted(total, "problem")
        lines = [f"Nothing was stored, because the file has {amount}."]
        lines += [f"  {problem}" for problem in findings.problems[:_LISTED]]
        lines += [f"  and {total - _LISTED:,} more."] if total > _LISTED else []
        super().__init__("\n".join(lines))


@dataclass
class Records:
    table: Table
    columns: Sequence[Column]
    mapping: Mapping
    findings: Findings

    def __post_init__(self) -> None:
        self.positions = columns.positions(self.table, self.columns, self.mapping)
        self.exported = columns.is_export(self.table, self.columns)
        self.conditions = selection.conditions(self.table, self.mapping)
        names = [*self.mapping.columns.values(), *(condition.column for condition in self.conditions)]
        self.folds = selection.folds(self.table, names)
        # A column of ours that the file lacks, and that gets the name of each fold's column.
        self.named_by_fold = ""
        self._fold: Fold | None = None
        self._spellings: dict[tuple[str, str], str] = {}
        self._spelled: set[tuple[str, str]] = set()

    def has(self, name: str) -> bool:
        return name in self.positions or name in self.mapping.constants or name == self.named_by_fold

    def ignored(self) -> list[str]:
        used = {*self.positions.values(), *(condition.position for condition in self.conditions)}
        used |= {position for fold in self.folds for position in fold.positions.values()}
        return [name for position, name in enumerate(self.table.header) if name and position not in used]

    def __iter__(self) -> Iterator[tuple[int, Record]]:
        """The records in which every cell could be read, each with the number of its row."""
        present = [column for column in self.columns if self.has(column.name)]
        translations = {column.name: self.mapping.translation(column.name) for column in present}
        blanks = {column.name: column.blank for column in self.columns}
        skipping = [column.name for column in present if column.skips_blank]
        for number, texts in self._texts([column.name for column in present]):
            for name, translation in translations.items():
                if translation:
                    text = texts[name]
                    texts[name] = translation.get(
                        cells.fold(text), translation.get(cells.comparable(text), text)
                    )
            if blank := [name for name in skipping if not texts[name].strip()]:
                self.skip(blank[0])
                continue
            record, before = blanks.copy(), len(self.findings.problems)
            for column in present:
                self._fill(record, number, column, texts[column.name])
            if len(self.findings.sample) < _SAMPLE:
                self.findings.sample.append((number, record))
            if len(self.findings.problems) == before:
                yield number, record

    def skip(self, name: str) -> None:
        self.findings.remarks[f"skipped, since the {name} is blank or NA."] += 1

    def _texts(self, names: list[str]) -> Iterator[tuple[int, dict[str, str]]]:
        """The cells of each wanted record, under our names."""
        folds: list[Fold | None] = [*self.folds] or [None]
        places = [[(name, self._position(name, fold)) for name in names] for fold in folds]
        constants = [self._constants(fold) for fold in folds]
        id_start = self.mapping.constants.get("item", "")
        passed = 0
        for count, (number, row) in enumerate(self._rows(), 1):
            for fold, positions, given in zip(folds, places, constants, strict=True):
                self._fold = fold
                if fold and is_blank([row[at] for at in fold.positions.values()]):
                    continue
                if self.conditions and not all(each.holds(row, fold) for each in self.conditions):
                    self.findings.remarks["left out by the conditions on rows."] += 1
                    continue
                texts = {name: given.get(name, "") if at is None else row[at] for name, at in positions}
                if id_start.endswith("#"):
                    texts["item"] = f"{texts['item'][:-1]}{count}"
                passed += 1
                yield number, texts
        if self.conditions and not passed and not self.findings.problems:
            raise InputError(f"No row has {' and '.join(self.mapping.where)}. Check the value.")

    def _position(self, name: str, fold: Fold | None) -> int | None:
        pattern = self.mapping.columns.get(name, "")
        if fold and name in self.positions and pattern in self._patterns:
            return fold.positions.get(pattern)
        return self.positions.get(name)

    @cached_property
    def _patterns(self) -> set[str]:
        return {pattern for fold in self.folds for pattern in fold.positions}

    def _constants(self, fold: Fold | None) -> dict[str, str]:
        if fold is None:
            return self.mapping.constants
        filled = {name: text.replace("*", fold.part) for name, text in self.mapping.constants.items()}
        return filled | {self.named_by_fold: fold.column}

    def _rows(self) -> Iterator[tuple[int, list[str]]]:
        guarded = self.exported and self.table.format in {"csv", "tsv"}
        for number, row in self.table.rows():
            if self.findings.gave_up:
                return
            if len(row) > len(self.table.header):
                self.findings.refuse(number, "", self.table.surplus(row))
            else:
                yield number, list(map(writing.unescape_formula, row)) if guarded else row

    def _fill(self, record: Record, number: int, column: Column, text: str) -> None:
        if text and not text.isspace():
            try:
                if text in cells.SPREADSHEET_ERRORS and not self.exported:
                    raise InputError(f"The cell holds the spreadsheet error {text}. Correct its formula.")
                record[column.name] = column.parse(text)
            except InputError as error:
                self.refuse(number, column.name, error, text)
        elif column.required:
            self.refuse(number, column.name, "The cell is empty.")

    def refuse(self, number: int, name: str, reason: object, value: str = "") -> None:
        """The problem names the column as the file does."""
        position = self._position(name, self._fold)
        theirs = name if position is None else self.table.header[position]
        self.findings.refuse(number, theirs, str(reason))
        if isinstance(reason, cells.UnknownValueError):
            self.offer(name, value)

    def offer(self, name: str, value: str) -> None:
        """Notes a value that the page can offer to map."""
        if len(self.findings.unknown[name]) < _MOST_UNKNOWN and len(value) <= 200 and value.isprintable():
            self.findings.unknown[name][value.strip()] = None

    def answer(self, number: int, record: Record, name: str, options: Sequence[str]) -> bool:
        """Replaces the cell by a letter or unsure. False if it is none of them."""
        try:
            mapped = record[name] in self.mapping.values.get(name, {}).values()
            record[name] = cells.answer(record[name], options, letters_first=self.exported or mapped)
        except InputError as error:
            self.refuse(number, name, error, record[name])
            return False
        return True

    def order(self, number: int, record: Record, options: Sequence[str]) -> bool:
        """Works out `option_order`, if the row gives it in either way. False if it does not fit the item."""
        try:
            record["option_order"] = stated_order(len(options), record["option_order"], record["swapped"])
        except InputError as error:
            self.refuse(number, "option_order" if record["option_order"] else "swapped", error)
            return False
        return True

    def watch_spelling(self, name: str, value: str) -> None:
        """Ids stay as typed, so "Ann" and "ann" are two people. That is more often a slip than meant."""
        if value and (name, value) not in self._spelled:
            self._spelled.add((name, value))
            first = self._spellings.setdefault((name, cells.fold(value)), value)
            if first != value and len(self.findings.notes) < 10:
                self.findings.notes.append(
                    f"{quoted(first)} and {quoted(value)} count as two values of {name}."
                )


class Found(NamedTuple):
    pk: int
    task: str
    options: tuple[str, ...]


class ItemLookup:
    def __init__(self, dataset: Dataset, records: Records) -> None:
        self.dataset, self.records = dataset, records
        rows = dataset.items.values_list("key", "pk", "task", "options").iterator()
        self.items = {
            key: Found(pk, sys.intern(task), tuple(map(sys.intern, options)))
            for key, pk, task, options in rows
        }
        if not self.items:
            raise InputError(f"The dataset '{dataset}' has no items. Import its items first.")

    def find(self, number: int, key: str) -> Found | None:
        if key not in self.items and key.endswith(".0") and cells.comparable(key) in self.items:
            return self.items[cells.comparable(key)]
        if key not in self.items:
            similar = self._by_likeness.get(_likeness(key))
            advice = f"Did a spreadsheet change {quoted(similar)}?" if similar else "Import it first."
            self.records.refuse(number, "item", f"'{self.dataset}' has no item {quoted(key)}. {advice}")
        return self.items.get(key)

    @cached_property
    def _by_likeness(self) -> dict[str, str]:
        return {_likeness(key): key for key in self.items}


def _likeness(key: str) -> str:
    return re.sub(r"^0+|\.0$", "", cells.fold(key))
