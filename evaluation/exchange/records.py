"""A file's rows as values under our column names, with every bad cell noted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from evaluation.exchange import cells, mapping
from evaluation.exchange.findings import Findings
from evaluation.exchange.mapping import Column, Mapping
from simulation.errors import InputError
from simulation.tables import formulas
from simulation.tables.table import Table
from simulation.text import quoted

Record = dict[str, Any]
_SAMPLE = 5
_MOST_UNKNOWN = 20


@dataclass
class Records:
    table: Table
    columns: Sequence[Column]
    mapping: Mapping
    findings: Findings

    def __post_init__(self) -> None:
        self.positions = mapping.positions(self.table, self.columns, self.mapping)
        self.exported = mapping.is_export(self.table, self.columns)
        self._spellings: dict[tuple[str, str], str] = {}
        self._spelled: set[tuple[str, str]] = set()

    def has(self, name: str) -> bool:
        return name in self.positions or name in self.mapping.constants

    def ignored(self) -> list[str]:
        used = set(self.positions.values())
        return [name for position, name in enumerate(self.table.header) if name and position not in used]

    def __iter__(self) -> Iterator[tuple[int, Record]]:
        """The rows in which every cell could be read."""
        blanks = {column.name: column.blank for column in self.columns}
        sources = [
            (column, self.positions.get(column.name), self.mapping.translation(column.name))
            for column in self.columns
            if self.has(column.name)
        ]
        for number, row in self._rows():
            record, before = blanks.copy(), len(self.findings.problems)
            for column, position, translation in sources:
                text = self.mapping.constants[column.name] if position is None else row[position]
                self._fill(
                    record, number, column, translation.get(cells.fold(text), text) if translation else text
                )
            if len(self.findings.sample) < _SAMPLE:
                self.findings.sample.append((number, record))
            if len(self.findings.problems) == before:
                yield number, record

    def _rows(self) -> Iterator[tuple[int, list[str]]]:
        guarded = self.exported and self.table.format in {"csv", "tsv"}
        for number, row in self.table.rows():
            if self.findings.gave_up:
                return
            if len(row) > len(self.table.header):
                self.findings.refuse(number, "", self.table.surplus(row))
            else:
                yield number, list(map(formulas.unguard, row)) if guarded else row

    def _fill(self, record: Record, number: int, column: Column, text: str) -> None:
        if text and not text.isspace():
            try:
                record[column.name] = column.parse(text)
            except InputError as error:
                self.refuse(number, column.name, error, text)
        elif column.required:
            self.refuse(number, column.name, "The cell is empty.")

    def refuse(self, number: int, name: str, reason: object, value: str = "") -> None:
        """The problem names the column as the file does."""
        theirs = self.table.header[self.positions[name]] if name in self.positions else name
        self.findings.refuse(number, theirs, str(reason))
        if isinstance(reason, cells.UnknownValueError):
            self.offer(name, value)

    def offer(self, name: str, value: str) -> None:
        """Notes a value that the page can offer to map."""
        if len(self.findings.unknown[name]) < _MOST_UNKNOWN and len(value) <= 200 and value.isprintable():
            self.findings.unknown[name][value.strip()] = None

    def answer(self, number: int, record: Record, name: str, options: Sequence[str]) -> bool:
        """Replaces the cell by a, b or unsure. False if it is none of them."""
        try:
            mapped = record[name] in self.mapping.values.get(name, {}).values()
            record[name] = cells.answer(record[name], *options, letters_first=self.exported or mapped)
        except InputError as error:
            self.refuse(number, name, error, record[name])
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
