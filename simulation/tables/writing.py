"""Writes a table piece by piece, so that its size does not matter, with cells that no spreadsheet runs."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from tempfile import TemporaryFile

from more_itertools import chunked

from simulation.errors import InputError

CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "tsv": "text/tab-separated-values; charset=utf-8",
    "json": "application/json",
    "jsonl": "application/jsonl",
}
FORMATS = tuple(CONTENT_TYPES)
_BATCH = 200
Rows = Iterable[Sequence[object]]

# Text that already looks guarded gets one more apostrophe, or it would lose its own on the way back.
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@＝＋－＠])")
_NUMBER = re.compile(r"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")


def chunks(columns: Sequence[str], rows: Rows, form: str = "csv") -> Iterator[bytes]:
    """Values are text, numbers, booleans or None. Any refusal comes before the first byte."""
    if form not in FORMATS:
        raise InputError(f"{form!r} is not a format. Choose from {', '.join(FORMATS)}.")
    if form == "xlsx":
        return _workbook(columns, rows)
    if form in {"csv", "tsv"}:
        return _delimited(columns, rows, "," if form == "csv" else "\t")
    return _json(columns, rows) if form == "json" else _json_lines(columns, rows)


def _delimited(columns: Sequence[str], rows: Rows, separator: str) -> Iterator[bytes]:
    # Without the byte-order mark, Excel takes the file for the local code page.
    yield "\ufeff".encode()
    for batch in chunked(chain([columns], rows), _BATCH):
        buffer = io.StringIO()
        csv.writer(buffer, delimiter=separator).writerows(map(_cell, row) for row in batch)
        yield buffer.getvalue().encode()


def _cell(value: object) -> object:
    if isinstance(value, str):
        return escape_formula(value)
    return str(value).lower() if isinstance(value, bool) else value


def _object(columns: Sequence[str], row: Sequence[object]) -> str:
    text = json.dumps(dict(zip(columns, row, strict=True)), ensure_ascii=False, default=str)
    # Many readers split lines at these too.
    return text.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029").replace("\x85", "\\u0085")


def _json_lines(columns: Sequence[str], rows: Rows) -> Iterator[bytes]:
    for batch in chunked(rows, _BATCH):
        yield "".join(_object(columns, row) + "\n" for row in batch).encode()


def _json(columns: Sequence[str], rows: Rows) -> Iterator[bytes]:
    yield b"["
    for index, batch in enumerate(chunked(rows, _BATCH)):
        yield ((",\n" if index else "\n") + ",\n".join(_object(columns, row) for row in batch)).encode()
    yield b"\n]\n"


def _workbook(columns: Sequence[str], rows: Rows) -> Iterator[bytes]:
    from simulation.tables import workbooks

    def pieces() -> Iterator[bytes]:
        with TemporaryFile() as file:
            workbooks.write(file, columns, rows)
            file.seek(0)
            yield from iter(lambda: file.read(1 << 16), b"")

    return prefetch_first(pieces())


def prefetch_first(pieces: Iterator[bytes]) -> Iterator[bytes]:
    """Makes the first piece now, while an error can still be shown in place of a download."""
    return chain([next(pieces)], pieces)


def escape_formula(text: str) -> str:
    # Nearly every cell starts with a letter or digit, which is quicker to see than a pattern.
    return "'" + text if not text[:1].isalnum() and _is_risky(text) else text


def unescape_formula(text: str) -> str:
    return text[1:] if text.startswith("'") and _is_risky(text[1:]) else text


def _is_risky(text: str) -> bool:
    return bool(_FORMULA.match(text)) and not _NUMBER.fullmatch(text.lstrip("'"))
