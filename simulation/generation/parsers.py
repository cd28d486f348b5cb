"""Reads what the models wrote. A reply that ignores its format is made usable; the call keeps it whole."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from simulation import languages
from simulation.languages import ENGLISH
from simulation.llm import answer_lines
from simulation.text import one_line

SILENCE = "[says nothing]"

_STARRED = re.compile(r"(?<![\w*])\*([^*\n]+)\*(?![\w*])")
_ASIDE = re.compile(r"\[[^\[\]]*\]|\([^()]*\)|（[^（）]*）")
_KOREAN_MARKS = "속마음|속으로|마음\\s?속으?로?|마음의 소리|독백"
_INNER = re.compile(
    r"\b(secretly|inwardly|internally|privately|inner (voice|monologue|thoughts?)"
    r"|(thinks?|thinking|thought) to (my|him|her|them)sel(f|ves)|in (my|his|her|their) (head|mind))\b"
    r"|^\W*(thinks|thinking|thoughts?|aside|ooc|note)\s*[:,]"
    r"|^\W*(hopes|hoping|knowing|(thinks|thinking) (that|about|how|of|i|he|she|they))\b"
    r"|속마음|마음\s?속|마음의 소리|머릿속으로|독백|\b(내심|속내|내면(?!서))"
    # After a noun, 속으로 means "into".
    r"|(^\W*|[,.은는이가며서만고] )속으로|\b속으로[는만]"
    r"|^\W*(생각|마음)\s*[:：,]|[라다]고 생각(하며|한다|하면서)",
    re.IGNORECASE,
)
_THOUGHT_LINE = re.compile(
    r"^[^\w\n]*((inner |internal )?(thoughts?|thinking|monologue)"
    rf"|(\w+의 )?({_KOREAN_MARKS}|생각))[^\w\n]*[:：].*$",
    re.I | re.M,
)
# A screenplay puts the mark before the thought: beside the speaker's name, or in brackets of its own.
_THINKER = re.compile(rf"\((thinks|thinking|inner \w+|internally|inwardly|{_KOREAN_MARKS})\)", re.IGNORECASE)
_AFTER_MARK = re.compile(rf"""[\[(（]({_KOREAN_MARKS})[\])）][ :]*(['‘"“][^\n'’"”]*['’"”]|[^\n"“\[(（]*)""")
_BULLET = re.compile(r"(?:[-*•]|\d{1,2}[.)])\s(.*)")


@dataclass(frozen=True)
class Spoken:
    text: str
    # Whether thoughts, or lines for other characters, had to be removed.
    trimmed: bool


def turn(reply: str, speaker: str, others: Sequence[str], language: str = ENGLISH) -> Spoken:
    """Other characters read this text next, so a thought left in it would hand them the motive."""
    whole = _STARRED.sub(_as_action, re.sub(_label([speaker]), _without_name, reply, flags=re.IGNORECASE))
    end_of_turn = rf"{_label(others)}|^[^\w\n]*(?:Scene|장면) \d+\b"
    own = re.split(end_of_turn, whole, maxsplit=1, flags=re.I | re.M)[0]
    outward = _without_thoughts(own)
    silence = SILENCE if languages.base(language) == ENGLISH else "[…]"
    return Spoken(_unquoted(one_line(outward)) or silence, trimmed=one_line(outward) != one_line(whole))


def _without_name(label: re.Match[str]) -> str:
    """What follows "Cy (thinking):" must still be known for a thought once the label has gone."""
    return "\nThought:" if _THINKER.search(label[0]) else " "


def _without_thoughts(text: str) -> str:
    text = _AFTER_MARK.sub("", text)
    text = _ASIDE.sub(lambda aside: "" if _INNER.search(aside[0]) else aside[0], text)
    return _THOUGHT_LINE.sub("", text)


def _as_action(starred: re.Match[str]) -> str:
    """Stars around one word are emphasis, unless it is a verb such as *sighs*."""
    is_action = " " in starred[1][1:-1] or re.fullmatch("[a-z]+s", starred[1])
    return f"[{starred[1]}]" if is_action else starred[0]


def _label(names: Sequence[str]) -> str:
    """A name and a colon where a line of a script would start, perhaps in bold."""
    either = "|".join(map(re.escape, names)) or "(?!)"
    return rf"(?:^|(?<=\n)|(?<=[.!?\]\"”] ))[ \t]*\**(?:{either})\**(?: ?\([^()]*\))?:\**"


def _unquoted(text: str) -> str:
    quoted = re.fullmatch(r'["“]([^"“”]*)["”]', text)
    return quoted[1].strip() if quoted else text


def events(reply: str) -> list[str]:
    lines = [line.strip() for line in reply.splitlines() if line.strip()]
    return [bullet[1].strip() for bullet in map(_BULLET.fullmatch, lines) if bullet] or lines


def message(reply: str) -> str:
    return _unquoted(reply.strip()) or reply.strip()


def facts_differ(reply: str) -> bool | None:
    return answer_lines.read_word(reply, "facts", {"same": False, "different": True})


def faults(reply: str, known: Collection[str]) -> set[str] | None:
    stated = [line.partition("faults:")[2] for line in answer_lines.lines(reply) if "faults:" in line]
    names = {answer_lines.bare(name) for name in stated[-1].split(",")} if stated else {""}
    if names == {"none"}:
        return set()
    return names if names <= set(known) else None
