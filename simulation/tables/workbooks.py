"""Reads and writes xlsx."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from tempfile import TemporaryDirectory
from typing import IO

import xlsxwriter
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook
from xlsxwriter.worksheet import Worksheet

from simulation.errors import InputError
from simulation.tables import limits, table, workbook_survey
from simulation.tables.table import Layout, Row, Table

EXCEL_CELL_CHARACTERS = 32_767
EXCEL_ROWS = 1_048_576
_NEEDS_ESCAPE = re.compile("_(?=x[0-9a-fA-F]{4})|[\\x00-\\x08\\x0b-\\x1f\\ufffe\\uffff]")


class _Sheet(Worksheet):
    @staticmethod
    def _escape_control_characters(data: object) -> str:
        """XlsxWriter's own rule overlooks escapes that overlap, and so changes "_x005F_x0041_"."""
        return _NEEDS_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", str(data))


def read(file: IO[bytes], layout: Layout) -> Table:
    try:
        surveys = workbook_survey.survey(file)
        names = [table.sheet_named("sheet", layout.sheet, surveys)] if layout.sheet else list(surveys)
        workbook_survey.check({name: surveys[name] for name in names})
        file.seek(0)
        workbook = CalamineWorkbook.from_filelike(file)
        sheets = {name: workbook.get_sheet_by_name(name) for name in names}
    except (CalamineError, *workbook_survey.DAMAGE):
        raise InputError(
            "The file is a zip archive, but not a workbook that can be read. Unpack it, or save it as xlsx."
        ) from None
    rows = {name: partial(_rows, sheet, surveys[name].errors) for name, sheet in sheets.items()}
    samples = {name: sample for name in names if (sample := list(islice(rows[name](), limits.SAMPLE_ROWS)))}
    if not samples:
        raise InputError(f"The sheet {names[0]!r} is empty." if layout.sheet else "The workbook is empty.")

    def fit(name: str) -> tuple[bool, int, int]:
        # A hidden sheet is more often an old copy than the data.
        header = table.find_header(samples[name], layout.expected)[1]
        return surveys[name].is_visible, table.matches(header, layout.expected), len(header)

    chosen = max(samples, key=fit)
    found = table.from_rows("xlsx", samples[chosen], rows[chosen], layout)
    filled = [name for name, survey in surveys.items() if survey.filled]
    return replace(found, notes=table.left_out("sheet", chosen, samples) + found.notes, sheets=filled)


def _rows(sheet: CalamineSheet, errors: dict[int, dict[int, str]]) -> Iterator[Row]:
    first_column = sheet.start[1] if sheet.start else 0
    # A cell that is merged downward shows its value in every row, but only the top one holds it.
    merged = {top_left: bottom for top_left, (bottom, _) in sheet.merged_cell_ranges or []}
    carried: dict[int, tuple[int, str]] = {}
    for index, values in enumerate(sheet.iter_rows() if sheet.height else []):
        cells = [value if isinstance(value, str) else _text(value) for value in values]
        # The library gives a cell such as #N/A as a blank.
        for column, error in errors.get(index, {}).items():
            if 0 <= column - first_column < len(cells):
                cells[column - first_column] = error
        if table.is_blank(cells):
            continue
        for column in range(len(cells) if merged else 0):
            if bottom := merged.get((index, first_column + column)):
                carried[column] = (bottom, cells[column])
            elif column in carried and index <= carried[column][0]:
                cells[column] = carried[column][1]
        yield index + 1, cells


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        return str(int(value))
    return str(value)


def write(file: IO[bytes], columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with TemporaryDirectory() as folder:
        options = {"constant_memory": True, "tmpdir": folder, "use_zip64": True, "nan_inf_to_errors": True}
        with xlsxwriter.Workbook(file, options) as workbook:
            sheet = workbook.add_worksheet(worksheet_class=_Sheet)
            # Cells that are formatted as text stay text when someone edits them.
            sheet.set_column(0, len(columns) - 1, 18, workbook.add_format({"num_format": "@"}))
            sheet.freeze_panes(1, 0)
            number_format = workbook.add_format()
            for index, row in enumerate(chain([columns], rows)):
                _write_row(sheet, index, row, number_format)


def _write_row(sheet: Worksheet, index: int, row: Sequence[object], number_format: object) -> None:
    if index >= EXCEL_ROWS:
        raise InputError(f"Excel holds at most {EXCEL_ROWS:,} rows. Export as CSV or JSON Lines.")
    for column, value in enumerate(row):
        if isinstance(value, bool | int | float):
            sheet.write(index, column, value, number_format)
        elif value is not None and value != "":
            _write_text(sheet, index, column, str(value))


def _write_text(sheet: Worksheet, index: int, column: int, text: str) -> None:
    if len(text.encode("utf-16-le")) > 2 * EXCEL_CELL_CHARACTERS:
        raise InputError(
            f"Row {index + 1} has a text of {len(text):,} characters, and a cell in Excel holds "
            f"{EXCEL_CELL_CHARACTERS:,}. Export as CSV or JSON Lines."
        )
    sheet.write_string(index, column, text)
