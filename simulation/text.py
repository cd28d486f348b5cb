"""Text that both databases can store, names that users choose, and wording for messages."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice

from simulation.errors import InputError

UNSTORABLE = re.compile("[\x00\ud800-\udfff]")

MAX_NAME_LENGTH = 100


def storable(text: str) -> str:
    """Replace NUL and lone surrogates, which PostgreSQL and UTF-8 refuse."""
    return UNSTORABLE.sub("\ufffd", text)


def quoted(value: object) -> str:
    """For a message, so no longer than it takes to recognize."""
    text = str(value)
    return repr(text if len(text) <= 60 else f"{text[:59]}…")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(words: Iterable[str], joint: str) -> str:
    """As in "low, medium or high"."""
    *others, last = words
    return f"{', '.join(others)} {joint} {last}" if others else last


def check_name(name: str, thing: str) -> str:
    """Names are free text, since addresses use ids. They only have to fit on a line and be typeable."""
    name = name.strip()
    if not name or len(name) > MAX_NAME_LENGTH or not name.isprintable():
        raise InputError(
            f"{name!r} cannot name a {thing}. Use 1 to {MAX_NAME_LENGTH} characters on one line."
        )
    return name


def excerpt(text: str) -> str:
    shown = text if len(text) <= 70 else text[:67] + "…"
    return f"'{shown}'" if shown.isprintable() else repr(shown)


def did_you_mean(word: str, known: Iterable[str], pattern: str = "{}") -> str:
    """A sentence that names the likeliest of the known words, or else all of them."""
    known = list(known)
    if close := get_close_matches(word[:100].lower(), known, n=1):
        return f"Did you mean {pattern.format(close[0])}?"
    return f"Use one of: {', '.join(map(pattern.format, known))}." if known else ""


def one_line(text: str) -> str:
    """With no line break of its own, a turn cannot pass for a scene or for someone else's turn."""
    return " ".join(text.split())


def quote(text: str) -> str:
    """For a prompt. With a mark on every line, quoted text cannot end its own quotation."""
    return "\n".join(f"> {line}" for line in text.splitlines())


def first_few(words: Iterable[str], most: int) -> str:
    """As in "one, two, …", for a message that could otherwise run to pages."""
    shown = list(islice(words, most + 1))
    if len(shown) > most:
        shown[-1] = "…"
    return ", ".join(shown)


def in_any_case(text: str) -> str:
    """A pattern for a `regex` lookup. The databases' own `icontains` may know the cases of ASCII alone."""
    parts = []
    for letter in unicodedata.normalize("NFC", text):
        cases = sorted({case for case in (letter, letter.lower(), letter.upper()) if len(case) == 1})
        parts.append(f"[{''.join(cases)}]" if len(cases) > 1 else re.escape(letter))
    return "".join(parts)
