"""Text and tables for LaTeX. They compile with any engine, and fit the width that they are made for."""

import hashlib
import math
import re
import string
import textwrap
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile, groupby, takewhile
from operator import attrgetter

from anyascii import anyascii
from more_itertools import chunked, constrained_batches, sliced, split_before

from evaluation.reports.tables import ABSENT, CellFormat, Table, one_line

# In points: one column of two, the narrowest usual text block, and a whole page.
WIDTHS = {"column": 219, "text": 345, "page": 469}
USUAL_WIDTH = "text"

_GREEK = "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΠΣΦΨΩ"
_SYMBOLS = {"≥": "geq", "≤": "leq", "≠": "neq", "≈": "approx", "×": "times", "÷": "div", "±": "pm", "→": "to"}
# LaTeX calls a Greek letter as Unicode does, but for its spelling of lambda.
for _letter in _GREEK:
    _name = unicodedata.name(_letter).split()[-1].replace("LAMDA", "LAMBDA")
    _SYMBOLS[_letter] = _name.capitalize() if _letter.isupper() else _name.lower()
_ESCAPES = {
    **{letter: "\\" + letter for letter in "&%$#_{}"},
    **{letter: f"$\\{name}$" for letter, name in _SYMBOLS.items()},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "|": r"\textbar{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    '"': "''",
    "−": "$-$",
    "–": "--",
    "…": r"\ldots{}",
    **dict(zip("“”‘’—£", ["``", "''", "`", "'", "---", r"\pounds{}"], strict=True)),
    # At the start of a row, these would be read as options of the line break before it.
    **{letter: "{" + letter + "}" for letter in "[]*"},
}
# The accented letters that pdfLaTeX can set in its default encoding.
_ACCENTED = set("ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿŒœŁłČčĆćŠšŚśŽžŹźŻżŘřĚěŃńŐőŰűĞğŞş")
# Other letters are transliterated, unless the document defines this to do better, as a paper's folder does.
NONLATIN = r"\providecommand{\nonlatin}[3]{#2}"
_LONGEST_RUN = 4
# In Latin letters, the longest part of a word that stays in one piece.
_LONGEST_PART = 14

# At 7 pt: the width of a digit, that of a letter with some to spare, and the space between two columns.
_DIGIT, _LETTER, _GAP = 4.0, 4.5, 6.0
_WIDE_LETTERS = dict.fromkeys(string.ascii_uppercase + "wm", 1.45) | dict.fromkeys("WM%@&#—", 1.9)
_WIDEST_TEXT = 170
# Names wrap down to this width before a table is split to make room for them.
_NARROW_TEXT = 84
# A tabular cannot run over a page, so a long table is set as several.
_MOST_LINES = 36


def escaped(text: str, longest: int = _LONGEST_PART) -> str:
    """Users' text, as text. A long word may break, since a model's name often has no space."""
    words = unicodedata.normalize("NFC", one_line(text)).split()
    return " ".join(r"\hspace{0pt}".join(map(_set, _parts_of(word, longest))) for word in words)


def prose(text: str) -> str:
    """For paragraphs, whose lines are long and which authors will edit."""
    return escaped(text, longest=40)


def nonlatin_runs(source: str) -> dict[str, str]:
    """The letters that `escaped` has left to the document, by the names that it gave them."""
    return {
        name: letters for letters, name in re.findall(r"\\nonlatin\{([^{}]+)\}\{[\w?]+\}\{(\w+)\}", source)
    }


def _parts_of(word: str, longest: int = _LONGEST_PART) -> list[str]:
    """Cut at its punctuation if it is long, and anywhere if that is not enough."""
    if _length(word) <= longest:
        return [word]
    return [
        piece
        for part in re.findall(r"[^-/_:.]*[-/_:.]+|.+", word)
        for piece in ([part] if _length(part) <= _LONGEST_PART else sliced(part, 3))
    ]


def _set(word: str) -> str:
    pieces = []
    for is_known, letters in groupby(word, _is_known):
        if is_known:
            # Two hyphens in a row would become a dash.
            pieces += [
                _ESCAPES.get(letter, letter) if letter != "-" or "--" not in word else "-{}"
                for letter in letters
            ]
        else:
            pieces += map(_nonlatin, sliced("".join(letters), _LONGEST_RUN))
    return "".join(pieces)


def _nonlatin(letters: str) -> str:
    latin = re.sub(r"[^A-Za-z0-9]", "", anyascii(letters))[: 3 * len(letters)] or "?"
    return rf"\nonlatin{{{letters}}}{{{latin}}}{{{hashlib.sha256(letters.encode()).hexdigest()[:10]}}}"


def _is_known(letter: str) -> bool:
    return letter.isascii() or letter in _ESCAPES or letter in _ACCENTED


def _length(text: str) -> float:
    """In small Latin letters."""
    return sum(_WIDE_LETTERS.get(letter, 1) if _is_known(letter) else 3.5 for letter in text)


@dataclass(frozen=True, eq=False)
class _Column:
    heading: str
    cells: Sequence[str]
    is_text: bool
    is_interval: bool

    @cached_property
    def least(self) -> float:
        """The width at which nothing sticks out."""
        heading = max(map(_length, self.heading.split())) * _LETTER
        if self.is_text:
            parts = (part for cell in self.cells for word in cell.split() for part in _parts_of(word))
            return max(heading, max(map(_length, parts), default=0) * _LETTER)
        # A sign is half as wide again as a digit, and a point or a space is narrower.
        widths = {"+": 6.3, "−": 6.3, **dict.fromkeys("., ", 2.8)}
        return max(
            [heading, *(1 + sum(widths.get(letter, _DIGIT) for letter in cell) for cell in self.cells)]
        )

    def width(self, widest: float) -> float:
        wanted = max(map(_length, self.cells), default=0) * _LETTER if self.is_text else 0
        return max(self.least, min(wanted, widest))


def as_table(table: Table, caption: str, points: float) -> str:
    """Columns that do not fit go into a further tabular, which repeats those that name the rows."""
    columns = [
        _Column(heading, cells, column.kind is CellFormat.TEXT or column.is_level, column.is_interval)
        for column, (heading, *cells) in zip(table.columns, zip(*table.texts(), strict=True), strict=True)
    ]
    names = list(takewhile(attrgetter("is_text"), dropwhile(lambda column: not column.is_text, columns)))
    lines = [f"% {one_line(caption)}", r"% Needs \usepackage{booktabs}.", r"\begingroup" + NONLATIN]
    lines += [r"\fontsize{7}{8.5}\selectfont\parindent=0pt", rf"\tabcolsep={_GAP / 2:g}pt"]
    for part in _split(
        [column for column in columns if column not in names],
        points - _total(names, min(_NARROW_TEXT, points / 4)),
    ):
        shown = [column for column in columns if column in names or column in part]
        widest = next(
            (each for each in range(_WIDEST_TEXT, 0, -2) if _total(shown, each) - _GAP <= points), 0
        )
        lines += _tabulars(shown, names, widest)
    return "\n".join([*lines, r"\endgroup", ""])


def _total(columns: Iterable[_Column], widest: float) -> float:
    return sum(column.width(widest) + _GAP for column in columns)


def _split(columns: list[_Column], room: float) -> list[list[_Column]]:
    """An interval stays with its figure, if there is room for both."""
    parts: list[list[_Column]] = [[]]
    for group in split_before(columns, lambda column: not column.is_interval):
        for kept in [group] if _total(group, 0) - _GAP <= room else chunked(group, 1):
            if parts[-1] and _total(parts[-1] + kept, 0) - _GAP > room:
                parts.append([])
            parts[-1] += kept
    return parts


def _tabulars(columns: list[_Column], names: list[_Column], widest: float) -> Iterator[str]:
    widths = [column.width(widest) for column in columns]
    sides = ["l" if column.is_text else "r" for column in columns]

    def cell(text: str, side: str, width: float) -> str:
        boxed = rf"\parbox[t]{{{width:.1f}pt}}{{\raggedright {escaped(text)}\strut}}"
        return boxed if side == "l" else escaped(text)

    def heading(column: _Column, side: str, width: float) -> str:
        lines = textwrap.wrap(column.heading, int(width / _LETTER / 1.1), break_long_words=False)
        return rf"\shortstack[{side}]{{" + r"\\".join(rf"{escaped(line)}\strut" for line in lines) + "}"

    def height(row: tuple[str, ...]) -> int:
        return max(
            math.ceil(_length(text) * _LETTER / width) if side == "l" else 1
            for text, side, width in zip(row, sides, widths, strict=True)
        )

    def without_repeats(rows: Sequence[tuple[str, ...]]) -> Iterator[tuple[str, ...]]:
        is_grouped = len(names) > 1 and columns[0] is names[0]
        for above, row in zip([("",), *rows], rows, strict=False):
            yield ("", *row[1:]) if is_grouped and above[0] == row[0] else row

    # A further tabular can have rows with nothing in them, such as those that others are compared with.
    figures = [number for number, column in enumerate(columns) if column not in names]
    rows = [
        row
        for row in zip(*(column.cells for column in columns), strict=True)
        if any(row[number] != ABSENT for number in figures)
    ]
    batches = constrained_batches(
        zip(rows, without_repeats(rows), strict=True),
        _MOST_LINES,
        get_len=lambda pair: height(pair[1]),
        strict=False,
    )
    for batch in batches:
        yield rf"\begin{{tabular}}{{@{{}}{''.join(sides)}@{{}}}}"
        yield from (r"\toprule", " & ".join(map(heading, columns, sides, widths)) + r" \\", r"\midrule")
        yield from (
            " & ".join(map(cell, row, sides, widths)) + r" \\"
            for row in without_repeats([row for row, _ in batch])
        )
        yield from (r"\bottomrule", r"\end{tabular}\par\medskip")
