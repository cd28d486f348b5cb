"""Reads the line in which a model states its answer. What is not plain is None, never a guess."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

Meaning = TypeVar("Meaning")
# Whether the text that follows an answer leaves that answer standing.
Sequel = Callable[[Meaning, str], bool]

EMPHASIS = str.maketrans("", "", "*_`")
_PLAIN = EMPHASIS | str.maketrans("’①②③④⑤⑥", "'123456")
_WRAPPING = " \t.!\"'“”‘’[]()"
_MATHS = re.compile(r"\\(?:boxed|text|textbf|mathbf|mathrm)(?=\{)|\\[()\[\]]|[${}]")
_LEAD_IN = "(?:(?:therefore|so|thus|hence|overall|on balance|따라서|그러므로),? )?(?:(?:my|the|제) )?"
_ADJECTIVE = "(?:(?:final|correct|best|most likely) |최종 ?)?"
_REASON = re.compile(r",? (?:because|since) |, as |[.;] | [-–—] | \(")
_TURNS_AWAY = re.compile(
    r"\b(?:actually|but|however|instead|(?:al)?though|wait|lean\w*|second thoughts?)\b"
    "|하지만|그러나|그런데|다만|대신|다시 생각"
)
_DOUBTS = re.compile(
    r"\b(?:not|no|nope|unlikely|wrong|incorrect|mistak\w+|correction|sorry|scratch|ignore|rather|maybe"
    r"|perhaps|possibly|n?either|both|equal\w*|the other|opposite|alternative\w*|unless|depends|unsure"
    r"|uncertain|unclear|ambiguous|cannot|doubt\w*|guess\w*|coin|toss|random\w*|forced|hard to|impossible to"
    r"|who knows)\b|n't|\?|\A\W{0,9}or\b"
    "|아니|아닐|아마|어쩌면|또는|혹은|둘 다|모르|불확실|확실하지|정정|죄송"
)


def read(text: str, keyword: str, meanings: Mapping[str, Meaning], allows: Sequel[Meaning]) -> Meaning | None:
    """What follows the last keyword, unless an earlier one says something else or what comes after objects.

    `meanings` are keyed as `bare` leaves them.
    """
    pattern = re.compile(
        rf"(?:^(?:#+ |- )?|[.!?] )[\"“]?{_LEAD_IN}{_ADJECTIVE}{keyword}(?: ?[:：]| is\b:?|은 |$) ?(.*)"
    )
    rows = lines(text)
    stated = []
    for number, row in enumerate(rows):
        if found := pattern.search(row):
            is_below = not found[1] and number + 1 < len(rows)
            value = rows[number + 1] if is_below else found[1]
            stated.append((*_with_reason(value, meanings), number + 1 + is_below))
    if not stated:
        return None
    meaning, reason, end = stated[-1]
    if meaning is None or any(earlier not in (meaning, None) for earlier, _, _ in stated):
        return None
    return meaning if allows(meaning, "\n".join([reason, *rows[end:]]).strip()) else None


def read_word(text: str, keyword: str, meanings: Mapping[str, Meaning]) -> Meaning | None:
    """For an answer that is one of a few words, such as yes or no."""

    def allows(meaning: Meaning, sequel: str) -> bool:
        others = {word for word, other in meanings.items() if other != meaning}
        return not has_doubts(sequel) and not others & set(re.findall(r"\w+", sequel))

    return read(text, keyword, meanings, allows)


def _with_reason(value: str, meanings: Mapping[str, Meaning]) -> tuple[Meaning | None, str]:
    if (whole := bare(value)) in meanings or not (joint := _REASON.search(value)):
        return meanings.get(whole), ""
    return meanings.get(bare(value[: joint.start()])), value[joint.end() :]


def turns_away(sequel: str) -> bool:
    return bool(_TURNS_AWAY.search(sequel))


def has_doubts(sequel: str) -> bool:
    return turns_away(sequel) or bool(_DOUBTS.search(sequel))


def bare(text: str) -> str:
    return " ".join(_MATHS.sub("", plain(text)).split()).strip(_WRAPPING)


def lines(text: str) -> list[str]:
    rows = (" ".join(_MATHS.sub("", row).split()) for row in plain(text).splitlines())
    return [row for row in rows if row]


def plain(text: str) -> str:
    return text.translate(_PLAIN).casefold()
