"""A table that has been opened, whatever its format, and how its header is found."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from statistics import mode

from simulation.errors import InputError
from simulation.tables import limits
from simulation.text import first_few

# A row's number as an editor or a spreadsheet shows it, and its cells.
Row = tuple[int, list[str]]


def key(name: str) -> str:
    """Headers match whatever their case, with spaces and hyphens as underscores."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", name).strip("\ufeff").strip().casefold())


@dataclass(frozen=True)
class Layout:
    """Where the table is in a file, as far as its owner has said."""

    # Names of columns that may be there, which help to find the header. A * stands for any text.
    expected: Collection[str] = ()
    encoding: str = ""
    # A workbook's sheet, or the dotted path to a list in JSON.
    sheet: str = ""
    has_header: bool = True


@dataclass(frozen=True)
class Table:
    format: str
    header: list[str]
    # Starts from the top each time. A row is as wide as the header, unless it has cells too many.
    rows: Callable[[], Iterator[Row]]
    # What was assumed in order to read the file.
    notes: list[str] = field(default_factory=list)
    # Set if the text is not Unicode and nobody named its encoding.
    guessed_encoding: str = ""
    # The sheets or JSON lists that could have been read.
    sheets: Sequence[str] = ()

    def __post_init__(self) -> None:
        if len(self.header) > limits.HEADER_COLUMNS:
            raise InputError(
                f"The file has more than {limits.HEADER_COLUMNS:,} columns. Keep those you need."
            )

    def position(self, name: str) -> int | None:
        """Of the column with this name or, failing that, this number, as in #3."""
        positions = [index for index, typed in enumerate(self.header) if key(typed) == key(name)]
        if len(positions) > 1:
            raise InputError(f"The file has {len(positions)} columns named '{name}'. Rename all but one.")
        if not positions and (number := column_number(name)) and number <= len(self.header):
            return number - 1
        return positions[0] if positions else None

    def matching(self, pattern: str) -> dict[str, int]:
        """The positions of the columns that fit a name with one *, by what the * stands for."""
        before, _, after = key(pattern).partition("*")
        found: dict[str, int] = {}
        for position, typed in enumerate(self.header):
            name = key(typed)
            if len(name) > len(before + after) and name.startswith(before) and name.endswith(after):
                # As it was typed, unless folding it has moved its letters.
                source = typed if len(typed) == len(name) else name
                if found.setdefault(source[len(before) : len(name) - len(after)], position) != position:
                    raise InputError(
                        f"The file has several columns named {typed[:40]!r}. Rename all but one."
                    )
        return found

    def listing(self) -> str:
        return listing(self.header)

    def surplus(self, cells: list[str]) -> str:
        """Why a row that is wider than the header cannot be trusted."""
        return (
            f"There are {len(cells)} cells for {len(self.header)} columns. "
            "Put double quotes around text that holds the separator."
        )

    def records(self, names: Sequence[str]) -> Iterator[tuple[int, dict[str, str]]]:
        """Each row's number, and its trimmed cells under the names asked for."""
        positions = {}
        for name in names:
            if (at := self.position(name)) is None:
                raise InputError(f"The file has no column '{name}' (it has: {self.listing()}).")
            positions[name] = at
        for number, cells in self.rows():
            if len(cells) > len(self.header):
                raise InputError(f"Row {number}: {self.surplus(cells)}")
            yield number, {name: cells[at].strip() for name, at in positions.items()}


def column_number(name: str) -> int | None:
    found = re.fullmatch("#?([1-9][0-9]{0,4})", name.strip())
    return int(found[1]) if found else None


def matches(cells: Sequence[str], expected: Collection[str]) -> int:
    return len({key(cell) for cell in cells if len(cell) < 200} & {key(name) for name in expected})


def from_rows(form: str, sample: Sequence[Row], rows: Callable[[], Iterator[Row]], layout: Layout) -> Table:
    """A table from a grid of cells. `sample` holds the first rows that are not blank."""
    widths = [len(cells) for _, cells in sample]
    if not layout.has_header:
        header = 0, [f"#{number}" for number in range(1, mode(widths) + 1)]
        return Table(form, header[1], lambda: below(header, rows(), max(widths)))
    header = find_header(sample, layout.expected)
    notes, later = check_above(header, sample), [row for row in sample if row[0] > header[0]]
    if marks := [number for number, cells in later[:2] if cells[0].startswith('{"ImportId"')]:
        header = marks[0], header[1]
        notes.append(f"Qualtrics' further header rows, down to row {marks[0]}, were left out.")
    usual = mode([len(cells) for _, cells in later] or [0])
    return Table(form, [name.strip() for name in header[1]], lambda: below(header, rows(), usual), notes)


def find_header(sample: Sequence[Row], expected: Collection[str]) -> Row:
    """The row that names most of the expected columns or, failing that, the first that is as full as any."""
    best = max(sample, key=lambda row: matches(row[1], expected))
    if matches(best[1], expected) >= 2:
        return best
    widths = sorted(_filled(cells) for _, cells in sample)
    return next(row for row in sample if _filled(row[1]) >= widths[len(widths) // 2])


def check_above(header: Row, sample: Sequence[Row]) -> list[str]:
    """A title is left out with a note. Rows of data, as after a sort that moved the header, must not be."""
    start = header[0]
    above = [(number, cells) for number, cells in sample if number < start]
    full = [(number, cells) for number, cells in above if _filled(cells) > 2 and not cells[0].startswith("#")]
    sparsest = min(_filled(cells) for number, cells in sample if number >= start)
    if len(full) > 1 or (full and _filled(full[0][1]) >= sparsest):
        raise InputError(
            f"Row {full[0][0]} looks like part of a table, but the header is in row {start}. "
            "Keep one header, above all the rows, and delete any title."
        )
    return [f"The header is in row {start}, and what is above it was left out."] if above else []


def left_out(kind: str, chosen: str, names: Iterable[str]) -> list[str]:
    """A note on the parts of a file that were not read, if there are any."""
    others = [name for name in names if name != chosen]
    return [f"Read the {kind} {chosen!r} and left out {listing(others)}."] if others else []


def sheet_named(kind: str, name: str, known: Collection[str]) -> str:
    for candidate in sorted(known, key=lambda candidate: candidate != name):
        if key(candidate) == key(name):
            return candidate
    raise InputError(f"The file has no {kind} {name[:60]!r} (it has: {listing(known)}).")


def listing(names: Iterable[str]) -> str:
    return first_few((repr(name[:40]) for name in names if name), 40) or "none"


def check_row_number(number: int) -> None:
    if number > limits.ROWS:
        raise InputError(f"The file has more than {limits.ROWS:,} rows. Split it.")


def below(header: Row, rows: Iterator[Row], widest: int) -> Iterator[Row]:
    """The rows that hold data. A header that comes again, as when two files were joined, does not."""
    start, names = header
    again = (names, ["\ufeff" + names[0], *names[1:]])
    for number, cells in rows:
        if number <= start or cells in again:
            continue
        check_row_number(number)
        if len(cells) < len(names):
            cells += [""] * (len(names) - len(cells))
        elif len(names) < len(cells) <= widest and is_blank(cells[len(names) :]):
            del cells[len(names) :]
        yield number, cells


def is_blank(cells: Sequence[str]) -> bool:
    return not any(map(str.strip, cells))


def _filled(cells: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)
