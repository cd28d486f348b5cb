"""Reads CSV and TSV."""

import csv
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from typing import IO

from simulation.errors import InputError
from simulation.tables import encodings, limits, table
from simulation.tables.table import Layout, Row, Table

SEPARATORS = ",;\t|"


@dataclass(frozen=True)
class _Dialect:
    separator: str
    # Tab-separated files are often written with no quoting at all.
    quoted: bool = True
    strict: bool = True
    # Spaces may follow a closing quote.
    spaced: bool = False
    # Spaces around the header's names show that those around cells are layout, too.
    padded: bool = False


def read(file: IO[bytes], encoding: str, layout: Layout) -> Table:
    if layout.sheet:
        raise InputError(f"The file is plain text, so it has no sheet {layout.sheet[:60]!r}.")
    csv.field_size_limit(limits.CELL_CHARACTERS)
    samples = {
        separator: _sample(file, encoding, _Dialect(separator, strict=False)) for separator in SEPARATORS
    }
    separator = max(samples, key=lambda candidate: _fit(samples[candidate], layout.expected))
    sample = samples[separator] or list(islice(_rows(file, encoding, _Dialect(separator)), 1))
    if not sample:
        raise InputError("The file is empty.")
    dialect = _refine(file, encoding, separator, table.find_header(sample, layout.expected)[1])
    sample = _sample(file, encoding, dialect) or sample
    found = table.from_rows(
        "tsv" if separator == "\t" else "csv", sample, lambda: _rows(file, encoding, dialect), layout
    )
    if not dialect.quoted:
        found.notes.append("Double quotes were read as part of the text.")
    return found


def _fit(sample: list[Row], expected: Collection[str]) -> tuple[int, float, int]:
    """The right separator brings out the expected names, or else gives rows of one width."""
    if not sample:
        return (0, 0, 0)
    start, header = table.find_header(sample, expected)
    widths = [len(cells) for number, cells in sample if number >= start]
    evenness = widths.count(len(header)) / len(widths) if len(header) > 1 else 0
    return (table.matches(header, expected) if len(header) > 1 else 0, evenness, len(header))


def _refine(file: IO[bytes], encoding: str, separator: str, header: list[str]) -> _Dialect:
    padded = len(header) > 1 and all(name != name.strip(" ") for name in header[1:] if name)
    dialect = _Dialect(separator, padded=padded and any(header[1:]), spaced=header[-1].endswith(" "))
    if separator == "\t":
        try:
            for _ in _rows(file, encoding, dialect):
                pass
        except InputError:
            bare = replace(dialect, quoted=False)
            # Doubled quotes show that the file does use quoting, and is damaged.
            cells = (cell for _, row in _sample(file, encoding, bare) for cell in row)
            return dialect if any(cell.startswith('"') and '""' in cell for cell in cells) else bare
    return dialect


def _sample(file: IO[bytes], encoding: str, dialect: _Dialect) -> list[Row]:
    """As many of the first rows as can be read. What stops it is reported when the rows are wanted."""
    sample: list[Row] = []
    with suppress(InputError):
        for row in islice(_rows(file, encoding, dialect), limits.SAMPLE_ROWS):
            sample.append(row)
    return sample


def _rows(file: IO[bytes], encoding: str, dialect: _Dialect) -> Iterator[Row]:
    lines = encodings.lines(file, encoding)
    if dialect.spaced and dialect.quoted:
        after_quote = re.compile(rf'(?<!")((?:"")*") +(?=[{dialect.separator}\r\n]|$)')
        lines = (after_quote.sub(r"\1", line) for line in lines)
    reader = csv.reader(
        lines,
        delimiter=dialect.separator,
        quoting=csv.QUOTE_MINIMAL if dialect.quoted else csv.QUOTE_NONE,
        skipinitialspace=dialect.padded,
        strict=dialect.strict,
    )
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if not table.is_blank(cells) and not (number == 1 and re.fullmatch("sep=.?", cells[0])):
                yield number, [cell.rstrip(" ") for cell in cells] if dialect.padded else cells
    except csv.Error as error:
        raise InputError(f"Row {number + 1}: {_explain(error)}") from None


def _explain(error: csv.Error) -> str:
    if "field limit" in str(error):
        return f"A cell has more than {limits.CELL_CHARACTERS:,} characters, or a double quote is not closed."
    return (
        "A cell opens with a double quote but does not end with one. Is the file cut short? "
        'A quote inside quoted text is written twice ("").'
    )
