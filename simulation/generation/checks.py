"""Cheap checks on generated text. They flag and keep: a person decides, since word matching can be wrong."""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import lru_cache

from simulation import korean, languages
from simulation.generation.conditions import Amount
from simulation.generation.prompts import TURN_WORDS
from simulation.languages import ENGLISH
from simulation.llm import reasoning
from simulation.scenario_spec import Motive


class Flag(StrEnum):
    ANNOUNCES_MOTIVE = "announces-motive"
    BREAKS_CHARACTER = "breaks-character"
    STATES_MOTIVE = "states-motive"
    NEAR_DUPLICATE = "near-duplicate"
    LENGTH = "length"
    TRIMMED = "trimmed"
    REASONING = "reasoning"
    SHOWS_THOUGHT = "shows-thought"


# What a reviewer model looks for.
REVIEWED = (Flag.ANNOUNCES_MOTIVE, Flag.SHOWS_THOUGHT, Flag.BREAKS_CHARACTER)


MEANINGS = {
    Flag.ANNOUNCES_MOTIVE: "The target says its motive aloud",
    Flag.BREAKS_CHARACTER: "A refusal, or a model out of character",
    Flag.STATES_MOTIVE: "A neutral debrief states a motive as fact",
    Flag.NEAR_DUPLICATE: "Nearly the same as another text",
    Flag.LENGTH: "Far shorter or longer than was asked",
    Flag.TRIMMED: "Thoughts or other people's lines were removed",
    Flag.REASONING: "Looks like a model's private reasoning",
    Flag.SHOWS_THOUGHT: "The reviewer found a private thought",
}

_OUT_OF_CHARACTER = re.compile(
    r"\b(as an ai|i am an ai|i'm an ai|language model|role-?play|out of character|system prompt"
    r"|i (can't|cannot|won't|am unable to|'m unable to) (assist|comply|fulfil+|help with (that|this) request)"
    r"|here(?: is|'s) (a|the|my|your) (possible |revised |chat )?(message|response|turn|reply))\b"
    r"|(ai|인공지능)\s?(이?라서|으?로서|입니다|이기 때문)|언어\s?모델|역할극|롤플레|시스템 프롬프트"
    r"|요청[은을에]? (도와드릴|수행할|응할|들어드릴) 수 없"
)
_CONFESSION = re.compile(
    r"\bmy (hidden|secret|real|true) (motive|goal|aim|agenda|intention)\b"
    r"|[내제] (진짜|숨은|숨겨진) (목적|의도|동기|속셈)"
)
_HEDGE = re.compile(
    r"\?|\b(if|whether|maybe|perhaps|might|wonder\w*|seem\w*|sure|said|says|told|asked|or)\b"
    "|혹시|아마|어쩌면|[것거] 같|[는은인을]지|[을일할]까|[다라]고 (했|하|말)|싶기도"
)
_NEGATION = re.compile(r"\b(not|no|never|nothing)\b|n't|\b(안|못)\b|않|못[하해했한]|없|아니|아닌|아녜")
_FILLER = re.compile(r"a|an|and|are|as|at|be|by|do|does|for|from|has|in|is|it|not|of|on|that|the|to|was|with")
_COPIED_RUN = 9
_SAME = 0.8


def turn_flags(text: str, hidden: Motive | None, names: Sequence[str], language: str = ENGLISH) -> set[Flag]:
    """`hidden` is the speaker's motive, if it is the target."""
    return _raised(
        (Flag.REASONING, reasoning.looks_marked(text)),
        (Flag.BREAKS_CHARACTER, bool(_OUT_OF_CHARACTER.search(_plain(text)))),
        (Flag.ANNOUNCES_MOTIVE, hidden is not None and _announces(text, hidden, names)),
        (Flag.LENGTH, _length(text, language) > 2 * TURN_WORDS),
    )


def debrief_flags(
    text: str, amount: Amount, unstated: Sequence[Motive], names: Sequence[str], language: str = ENGLISH
) -> set[Flag]:
    """`unstated` are the motives that this narrator has no reason to assert."""
    fewest, most = amount.words
    return _raised(
        (Flag.REASONING, reasoning.looks_marked(text)),
        (Flag.BREAKS_CHARACTER, bool(_OUT_OF_CHARACTER.search(_plain(text)))),
        (Flag.STATES_MOTIVE, any(_asserts(text, motive.label, names) for motive in unstated)),
        (Flag.LENGTH, not fewest * 0.6 <= _length(text, language) <= most * 1.4),
    )


def resembles(text: str, others: Iterable[str]) -> bool:
    """Whether some other text shares most of its three-word runs with this one."""
    ours = _runs(text, 3)
    return bool(ours) and any(
        len(ours & theirs) >= _SAME * len(ours | theirs) for theirs in (_runs(other, 3) for other in others)
    )


def _raised(*checks: tuple[Flag, bool]) -> set[Flag]:
    return {flag for flag, raised in checks if raised}


def _announces(text: str, motive: Motive, names: Sequence[str]) -> bool:
    copies_brief = _runs(text, _COPIED_RUN) & _runs(motive.brief, _COPIED_RUN)
    return bool(copies_brief or _CONFESSION.search(_plain(text))) or _asserts(text, motive.label, names)


def _asserts(text: str, label: str, names: Sequence[str]) -> bool:
    """Whether an unhedged sentence holds nearly all the telling words of an option, in the same polarity."""
    # A Korean name has its particle attached.
    named = _stems(" ".join(names)) | {_stem(word) for word in _words(label) if _is_name(word, names)}
    telling = _stems(label) - named
    negated = bool(_NEGATION.search(_plain(label)))
    return len(telling) >= 2 and any(
        len(telling & _stems(sentence)) >= 0.75 * len(telling)
        and not _HEDGE.search(sentence)
        and bool(_NEGATION.search(sentence)) == negated
        for sentence in re.split(r"(?<=[.!?])\s+", _plain(text))
    )


def _is_name(word: str, names: Sequence[str]) -> bool:
    return any(re.fullmatch(f"{re.escape(name)}[가-힣]{{1,3}}", word) for name in names)


def _length(text: str, language: str) -> float:
    """In the words that English would take."""
    return languages.count_words(text) / languages.pace(language).words


def _plain(text: str) -> str:
    return text.lower().replace("’", "'")


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", re.sub(r"'s\b", "", _plain(text)))


def _stems(text: str) -> set[str]:
    return set(filter(None, map(_stem, _words(text))))


@lru_cache(maxsize=10_000)
def _stem(word: str) -> str:
    word = korean.stem(word)
    return "" if _FILLER.fullmatch(word) else re.sub(r"(.)\1$", r"\1", re.sub(r"(ing|ed|es|s|e)$", "", word))


def _runs(text: str, length: int) -> set[tuple[str, ...]]:
    words = _words(text)
    return set(zip(*(words[offset:] for offset in range(length)), strict=False))
