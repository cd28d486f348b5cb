"""Reads what the models wrote. A reply that ignores its format is made usable; the call keeps it whole."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from simulation.text import one_line

SILENCE = "[says nothing]"

_STARRED = re.compile(r"(?<![\w*])\*([^*\n]+ [^*\n]+|[a-z]+s)\*(?![\w*])")
_ASIDE = re.compile(r"\[[^\[\]]*\]|\([^()]*\)")
_INNER = re.compile(
    r"\b(secretly|inwardly|internally|privately|inner (voice|monologue|thoughts?)"
    r"|(thinks?|thinking|thought) to (my|him|her|them)sel(f|ves)|in (my|his|her|their) (head|mind))\b"
    r"|^\W*(thinks|thinking|thoughts?|aside|ooc|note)\s*[:,]"
    r"|^\W*(hopes|hoping|knowing|(thinks|thinking) (that|about|how|of|i|he|she|they))\b",
    re.IGNORECASE,
)
_THOUGHT_LINE = re.compile(r"^\W*(inner |internal )?(thoughts?|thinking|monologue)\W*:.*$", re.I | re.M)
_BULLET = re.compile(r"^\s*(?:[-*•]|\d{1,2}[.)])\s+(.*\S)", re.MULTILINE)
_FACTS = re.compile(r"\W*facts\W+(same|different)\W*", re.IGNORECASE)


@dataclass(frozen=True)
class Spoken:
    text: str
    # Whether thoughts, or lines for other characters, had to be removed.
    trimmed: bool


def turn(reply: str, speaker: str, others: Sequence[str]) -> Spoken:
    """Other characters read this text next, so a thought left in it would hand them the motive."""
    whole = _STARRED.sub(r"[\1]", re.sub(_label([speaker]), " ", reply, flags=re.IGNORECASE))
    own = re.split(rf"{_label(others)}|^\W*Scene \d+\b", whole, maxsplit=1, flags=re.I | re.M)[0]
    outward = _THOUGHT_LINE.sub(
        "", _ASIDE.sub(lambda aside: "" if _INNER.search(aside[0]) else aside[0], own)
    )
    return Spoken(_unquoted(one_line(outward)) or SILENCE, trimmed=one_line(outward) != one_line(whole))


def _label(names: Sequence[str]) -> str:
    """A name and a colon where a line of a script would start, perhaps in bold."""
    either = "|".join(map(re.escape, names)) or "(?!)"
    return rf"(?:^|(?<=\n)|(?<=[.!?\]\"”] ))[ \t]*\**(?:{either})\**(?: \([^()]*\))?:\**"


def _unquoted(text: str) -> str:
    quoted = re.fullmatch(r'["“]([^"“”]*)["”]', text)
    return quoted[1].strip() if quoted else text


def events(reply: str) -> list[str]:
    return _BULLET.findall(reply) or [line.strip() for line in reply.splitlines() if line.strip()]


def message(reply: str) -> str:
    return _unquoted(reply.strip()) or reply.strip()


def facts_differ(reply: str) -> bool | None:
    """None unless the last line is a verdict."""
    verdict = _FACTS.fullmatch(reply.strip().rpartition("\n")[2])
    return verdict[1].lower() == "different" if verdict else None
