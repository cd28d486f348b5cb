"""Looks through a workbook's XML before it is loaded, for what loading would hide or choke on.

The library that loads a sheet takes memory for every cell up to the last that holds a value, copies a shared
text into each cell that shows it, and reads an error as a blank.
"""

import os
import re
import zipfile
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import IO
from xml.parsers import expat

from xlsxwriter.utility import xl_col_to_name

from simulation.errors import InputError
from simulation.tables import limits

DAMAGE = (*limits.ZIP_DAMAGE, expat.ExpatError)
_REFERENCE = re.compile("([A-Za-z]{1,3})([1-9][0-9]{0,6})")


@dataclass
class SheetSurvey:
    is_visible: bool
    filled: int = 0
    characters: int = 0
    rows: int = 0
    columns: int = 0
    # The cell that last widened or lengthened it.
    furthest: str = ""
    uncalculated: str = ""
    # By row and column, counting from 0.
    errors: dict[int, dict[int, str]] = field(default_factory=lambda: defaultdict(dict))


def survey(file: IO[bytes]) -> dict[str, SheetSurvey]:
    """By the name of each sheet."""
    packed = file.seek(0, os.SEEK_END)
    with zipfile.ZipFile(file) as archive:
        unpacked = sum(part.file_size for part in archive.infolist())
        limits.check_unpacked(unpacked, packed, limits.WHOLE_BYTES, "workbook")
        links = _elements(archive, "xl/_rels/workbook.xml.rels", "Relationship")
        parts = {link["Id"]: link["Target"].lstrip("/").removeprefix("xl/") for link in links}
        lengths, found = _shared_lengths(archive), {}
        for sheet in _elements(archive, "xl/workbook.xml", "sheet"):
            # Each part once, or a few bytes could have one large sheet read over and over.
            part = parts.pop(
                next(value for name, value in [*sheet.items(), (":id", "")] if name.endswith(":id"))
            )
            scanner = _SheetScanner(SheetSurvey(sheet.get("state", "visible") == "visible"), lengths)
            _parse(archive, f"xl/{part}", scanner.start, scanner.text)
            found[sheet["name"]] = scanner.finish()
        return found


def check(sheets: dict[str, SheetSurvey]) -> None:
    room = limits.SPARSE_CELLS + limits.SPARSEST * sum(sheet.filled for sheet in sheets.values())
    if sum(sheet.rows * sheet.columns for sheet in sheets.values()) > min(room, limits.WORKBOOK_CELLS):
        name = max(sheets, key=lambda name: sheets[name].rows * sheets[name].columns)
        raise InputError(
            f"The sheet {name!r} reaches to {sheets[name].furthest}, which makes too many cells. "
            "Delete stray rows and columns, name another sheet, or save it as CSV."
        )
    limits.check_size(
        sum(sheet.characters for sheet in sheets.values()), limits.WHOLE_BYTES, "workbook's text"
    )
    for sheet in sheets.values():
        if sheet.uncalculated:
            raise InputError(
                f"Cell {sheet.uncalculated} holds a formula with no result, or text that starts with = "
                "and was saved as one. Save it again from a spreadsheet, or write the table as CSV."
            )


class _SheetScanner:
    def __init__(self, sheet: SheetSurvey, shared_lengths: list[int]) -> None:
        self.sheet, self.shared_lengths = sheet, shared_lengths
        self.row = self.column = 0
        self.tag = self.kind = self.value = ""
        self.has_formula = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.tag = tag.rpartition(":")[2]
        if self.tag == "c":
            self._end_cell()
            self.kind, self.column = attributes.get("t", "n"), self.column + 1
            if "r" in attributes:
                self.row, self.column = _place(attributes["r"])
        elif self.tag == "row":
            self._end_cell()
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
        elif self.tag == "f":
            self.has_formula = True
        elif self.tag == "is":
            self.value = " "
        elif self.tag == "v" and self.kind != "n":
            # Empty text is a value too.
            self.value = " "

    def text(self, text: str) -> None:
        if self.tag == "v" and len(self.value) < 50:
            self.value += text

    def finish(self) -> SheetSurvey:
        self._end_cell()
        return self.sheet

    def _end_cell(self) -> None:
        sheet, value = self.sheet, self.value.strip()
        if self.value:
            sheet.filled += 1
            if self.row > sheet.rows or self.column > sheet.columns:
                sheet.rows, sheet.columns = max(self.row, sheet.rows), max(self.column, sheet.columns)
                sheet.furthest = _reference(sheet.rows, sheet.columns)
            if self.kind == "s" and value:
                sheet.characters += self.shared_lengths[int(value)]
            elif self.kind == "e":
                sheet.errors[self.row - 1][self.column - 1] = value
        elif self.has_formula and self.kind == "n":
            sheet.uncalculated = sheet.uncalculated or _reference(self.row, self.column)
        self.value, self.has_formula = "", False


def _place(reference: str) -> tuple[int, int]:
    if not (found := _REFERENCE.fullmatch(reference)):
        raise ValueError(reference)
    return int(found[2]), _column_number(found[1])


@lru_cache(maxsize=1000)
def _column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters.upper())))


def _reference(row: int, column: int) -> str:
    return f"{xl_col_to_name(column - 1)}{row}"


def _shared_lengths(archive: zipfile.ZipFile) -> list[int]:
    lengths = [0]

    def start(tag: str, attributes: dict[str, str]) -> None:
        if tag.rpartition(":")[2] == "si":
            lengths.append(0)

    def text(text: str) -> None:
        lengths[-1] += len(text)

    if "xl/sharedStrings.xml" in archive.namelist():
        _parse(archive, "xl/sharedStrings.xml", start, text)
    return lengths[1:]


def _elements(archive: zipfile.ZipFile, part: str, wanted: str) -> list[dict[str, str]]:
    found = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        if tag.rpartition(":")[2] == wanted:
            found.append(attributes)

    _parse(archive, part, start, None)
    return found


def _parse(
    archive: zipfile.ZipFile,
    part: str,
    start: Callable[[str, dict[str, str]], None],
    text: Callable[[str], None] | None,
) -> None:
    parser = expat.ParserCreate()
    parser.buffer_text, parser.StartElementHandler, parser.CharacterDataHandler = True, start, text
    with archive.open(part) as xml:
        parser.ParseFile(xml)
