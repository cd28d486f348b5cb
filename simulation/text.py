"""Text as both databases can store it, and counts and lists as people read them."""

import re
from collections.abc import Iterable

UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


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
