"""How much room a text takes in a chart, and whether this machine can write it."""

import warnings
from collections.abc import Iterable
from contextlib import AbstractContextManager
from functools import cache, lru_cache

SIZE, SMALL, SMALLEST = 12.0, 10.5, 9.0
# Fonts that systems commonly have, for names that Matplotlib's own cannot write.
_OTHER_SCRIPTS = (
    *("NanumGothic", "Noto Sans CJK JP", "Noto Sans Devanagari", "Noto Sans Thai"),
    *("Apple SD Gothic Neo", "Arial Unicode MS"),
)


@cache
def set_up() -> None:
    import matplotlib

    # `missing` finds these letters, so that the file itself can say so.
    warnings.filterwarnings("ignore", "Glyph .* missing from font")
    matplotlib.rcdefaults()
    matplotlib.rc("font", size=SIZE, family="sans-serif")
    matplotlib.rc("text", parse_math=False, hinting="none")
    matplotlib.rc("svg", fonttype="none", hashsalt="fuse")


@cache
def _fallbacks() -> list[str]:
    from matplotlib.font_manager import get_font_names

    return [name for name in _OTHER_SCRIPTS if name in get_font_names()]


def families(words: str) -> list[str]:
    """Matplotlib looks up every family for every text, so plain ones are given only its own."""
    set_up()
    return ["sans-serif"] if words.isascii() else ["sans-serif", *_fallbacks()]


def embedding(words: str) -> AbstractContextManager[None]:
    """Publishers prefer a PDF's fonts as Type 42, which Matplotlib gets wrong for Noto's."""
    import matplotlib

    set_up()
    is_plain = all(_has(letter, "sans-serif") for letter in set(words))
    return matplotlib.rc_context({"pdf.fonttype": 42 if is_plain else 3})


def missing(words: str) -> str:
    """The letters that no font here has."""
    return "".join(
        letter
        for letter in dict.fromkeys(words)
        if not letter.isascii() and not _has(letter, *families(letter))
    )


@lru_cache(maxsize=4096)
def _has(letter: str, *names: str) -> bool:
    from matplotlib.font_manager import FontProperties, findfont, get_font

    paths = [findfont(FontProperties(family=[name])) for name in names]
    return any(get_font(path).get_char_index(ord(letter)) for path in paths)


def width_of(words: str, size: float = SIZE) -> float:
    return size * sum(map(_advance, printable(words)))


@lru_cache(maxsize=4096)
def _advance(letter: str) -> float:
    """Adding these up ignores kerning, which only ever leaves a little room to spare."""
    from matplotlib.font_manager import FontProperties
    from matplotlib.textpath import text_to_path

    font = FontProperties(family=families(letter), size=100)
    between, alone = (
        text_to_path.get_text_width_height_descent(text, font, False)[0] for text in (f"|{letter}|", "||")
    )
    return (between - alone) / 100


def names_fit(names: Iterable[str], most: float, size: float = SIZE) -> tuple[float, float]:
    """The room that the names take, and one size for them all."""
    widest = max([1, *(width_of(name, size) for name in names)])
    return min(widest, most), max(SMALLEST, min(size, size * most / widest))


def fit(words: str, room: float, size: float) -> tuple[str, float]:
    """Smaller if it must be, and without its middle if that is not enough."""
    size = max(SMALLEST, min(size, size * room / max(width_of(words, size), 1)))
    kept, shown = len(words), words
    while kept > 2 and width_of(shown, size) > room + 1:
        kept = min(kept - 1, int(kept * room / width_of(shown, size)))
        shown = words[: kept - kept // 2] + "…" + words[len(words) - kept // 2 :]
    return shown, round(size, 1)


def wrapped(words: str, room: float, size: float) -> list[str]:
    lines: list[str] = []
    for word in words.split():
        if lines and width_of(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def printable(words: str) -> str:
    # XML has no way to write most control characters.
    return "".join(letter if letter.isprintable() else " " for letter in words)
