"""What a check found."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True)
class Problem:
    # A field or section of the sheet, or empty for the scenario as a whole.
    field: str
    message: str
    # An error stops publishing. A warning is left to the curator.
    is_error: bool = True


def quote(text: str) -> str:
    shown = text if len(text) <= 70 else text[:67] + "…"
    return f"'{shown}'" if shown.isprintable() else repr(shown)


def suggest(word: str, known: Iterable[str], pattern: str = "{}") -> str:
    """A sentence that names the likeliest of the known words, or else all of them."""
    known = list(known)
    if close := get_close_matches(word[:100].lower(), known, n=1):
        return f"Did you mean {pattern.format(close[0])}?"
    return f"Use one of: {', '.join(map(pattern.format, known))}." if known else ""
