"""Reads and writes xlsx."""

import re
import zipfile
import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice
from tempfile import TemporaryDirectory
from typing import IO

import xlsxwriter
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum
from xlsxwriter.worksheet import Worksheet

from simulation.errors import InputError
from simulation.tables import limits, table
from simulation.tables.table import Row, Table

EXCEL_CELL_CHARACTERS = 32_767
EXCEL_ROWS = 1_048_576
_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,9})"')
# A formula as a script writes it, with no result. One whose result is empty text has the type "str".
_UNCALCULATED = re.compile(rb'<c r="(\w+)"(?: s="\d+")?><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
_NEEDS_ESCAPE = re.compile("_(?=x[0-9a-fA-F]{4})|[\\x00-\\x08\\x0b-\\x1f\\ufffe\\uffff]")


class _Sheet(Worksheet):
    @staticmethod
    def _escape_control_characters(data: object) -> str:
        """XlsxWriter's own rule overlooks escapes that overlap, and so changes "_x005F_x0041_"."""
        return _NEEDS_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", str(data))


def read(file: IO[bytes], expected: Collection[str]) -> Table:
    sheets, visible = _sheets(file)
    samples = {name: list(islice(_rows(sheet), limits.SAMPLE_ROWS)) for name, sheet in sheets.items()}
    headers = {name: table.find_header(sample, expected) for name, sample in samples.items() if sample}
    if not headers:
        raise InputError("The workbook is empty.")
    # A hidden sheet is more often an old copy than the data.
    name = max(
        headers,
        key=lambda sheet: (
            sheet in visible,
            table.matches(headers[sheet][1], expected),
            len(headers[sheet][1]),
        ),
    )
    return Table(
        "xlsx",
        [cell.strip() for cell in headers[name][1]],
        lambda: table.below(headers[name], _rows(sheets[name]), 0),
        table.left_out("sheet", name, headers) + table.check_above(headers[name], samples[name]),
    )


def _sheets(file: IO[bytes]) -> tuple[dict[str, CalamineSheet], set[str]]:
    """Every sheet by its name, and the names of those that are not hidden."""
    try:
        _check_size(file)
        file.seek(0)
        workbook = CalamineWorkbook.from_filelike(file)
        visible = {
            sheet.name for sheet in workbook.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible
        }
        return {name: workbook.get_sheet_by_name(name) for name in workbook.sheet_names}, visible
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise InputError(
            "The file is a zip archive, but not a workbook that can be read. Unpack it, or save it as xlsx."
        ) from None


def _check_size(file: IO[bytes]) -> None:
    """A small archive can unpack to gigabytes, and one stray cell far out makes a sheet of billions."""
    with zipfile.ZipFile(file) as archive:
        limits.check_size(
            sum(part.file_size for part in archive.infolist()), limits.WHOLE_BYTES, "unpacked workbook"
        )
        for name in archive.namelist():
            if "worksheets/" in name:
                with archive.open(name) as part:
                    _check_cells(part)


def _check_cells(part: IO[bytes]) -> None:
    columns, rows = set(), 0
    while block := part.read(1 << 22):
        if b"<f>" in block and (formula := _UNCALCULATED.search(block)):
            raise InputError(
                f"Cell {formula[1].decode()} holds a formula with no result, or text that starts with = "
                "and was saved as one. Save it again from a spreadsheet, or write the table as CSV."
            )
        cells = _CELL.findall(block)
        columns |= {column for column, _ in cells}
        rows = int(cells[-1][1]) if cells else rows
    last = max(columns, key=lambda column: (len(column), column), default=b"A")
    width = sum((letter - 64) * 26**power for power, letter in enumerate(reversed(last)))
    if width * rows > limits.WORKBOOK_CELLS:
        raise InputError(
            f"A sheet reaches to {last.decode()}{rows}, which is more than {limits.WORKBOOK_CELLS:,} cells. "
            "Delete stray rows and columns, or save it as CSV."
        )


def _rows(sheet: CalamineSheet) -> Iterator[Row]:
    first_column = sheet.start[1] if sheet.start else 0
    # A cell that is merged downward shows its value in every row, but only the top one holds it.
    merged = {top_left: bottom for top_left, (bottom, _) in sheet.merged_cell_ranges or []}
    carried: dict[int, tuple[int, str]] = {}
    for index, values in enumerate(sheet.iter_rows() if sheet.height else []):
        cells = [value if isinstance(value, str) else _text(value) for value in values]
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
