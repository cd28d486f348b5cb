"""Opens a table, telling its format from its content."""

import os
from dataclasses import replace
from itertools import islice
from typing import IO

from simulation.errors import InputError
from simulation.tables import delimited, documents, encodings, limits
from simulation.tables.table import Layout, Table

_NOT_TABLES = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Excel workbook",
    b"\x1f\x8b": "compressed with gzip",
    b"PAR1": "a Parquet file",
    b"%PDF": "a PDF",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"SQLite format": "a database",
    b"version https://git-lfs": "a Git LFS pointer in place of the data",
}


def read(file: IO[bytes], layout: Layout) -> Table:
    """The file must be able to seek, and stay open while the rows are read."""
    limits.check_size(file.seek(0, os.SEEK_END), limits.FILE_BYTES, "file")
    file.seek(0)
    start = file.read(40)
    for signature, description in _NOT_TABLES.items():
        if start.startswith(signature):
            raise InputError(f"The file is {description}. Save it as CSV, TSV, JSON, JSON Lines or xlsx.")
    if start.startswith(b"PK\x03\x04"):
        from simulation.tables import workbooks

        return workbooks.read(file, layout)
    return _read_text(file, layout)


def _read_text(file: IO[bytes], layout: Layout) -> Table:
    encoding = encodings.detect(file, layout.encoding)
    start = "".join(line[:200] for line in islice(filter(str.strip, encodings.lines(file, encoding)), 5))
    table = (documents if documents.is_json(start) else delimited).read(file, encoding, layout)
    if not layout.encoding and not encoding.startswith("utf"):
        table.notes.append(f"The file is not UTF-8 and was read as {encoding}. Check its accents and quotes.")
        return replace(table, guessed_encoding=encoding)
    return table
