"""Finds a motive's wording in text that others than the target read.

It compares words, so it catches what was copied or lightly reworded. A hint in other words needs a reader.
"""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from simulation import korean
from simulation.scenario_spec import TARGET
from simulation.scenarios.form_data import Problem, ScenarioData, column_of
from simulation.text import excerpt

_SHARED = {"title", "question", "premise", "values", "about", "private", "setting"}
_FILLERS = {"a", "an", "the", "to", "of", "that", "is", "are", "be", "s", "has", "have", "and", "at", "in"}
# This many words in a row, fillers aside, do not recur by chance.
_COPIED_RUN = 6
# How many words may be slipped into an option, as in "secretly wants", for it still to count as stated.
_SLACK = 3


class _Wording(NamedTuple):
    key: str
    claim: list[str]
    runs: set[tuple[str, ...]]


def review(data: ScenarioData) -> Iterator[Problem]:
    motives = [_wording(data, row) for row in data.rows("motives")]
    target = data.row_with_key("cast", TARGET)
    for field in data.fields():
        if column_of(field) in _SHARED and field != f"{target}.private":
            found = [(motive, hit) for motive in motives if (hit := _find(motive, data[field]))]
            # Text that lays out every motive favours none.
            if 0 < len(found) < len(motives):
                yield _problem(field, *found[0], describes_target=field == f"{target}.about")


def _problem(field: str, motive: _Wording, sentence: str, describes_target: bool) -> Problem:
    """Only a warning if the sentence may be about somebody else, or may leave the matter open."""
    is_open = sentence.endswith("?") or re.search(
        r"(?i)\b(whether|if)\b|[는은인을]지\b|[을일할]까\b", sentence
    )
    is_stated = (describes_target or f"{{{TARGET}}}" in sentence) and not is_open and len(motive.claim) > 1
    text, key = excerpt(sentence), excerpt(motive.key)
    if is_stated or motive.runs & _runs_in(_words(sentence)):
        return Problem(field, f"{text} gives away the motive {key}. Keep that to its brief.")
    return Problem(field, f"{text} raises only the motive {key}, which can tilt the answers.", is_error=False)


def _wording(data: ScenarioData, motive: str) -> _Wording:
    label = _words(data[f"{motive}.label"])
    # Shared text may well call the target "she" or "your brother".
    claim = label[1:] if label[:1] == _words(f"{{{TARGET}}}") and len(label) > 3 else label
    others = (_runs(data, row) for row in data.rows("motives") if row != motive)
    return _Wording(data[f"{motive}.key"], claim, _runs(data, motive).difference(*others))


def _find(motive: _Wording, text: str) -> str | None:
    for sentence in re.split(r"(?<=[.!?])\s+|\n", text):
        words = _words(sentence)
        if _states(words, motive.claim) or motive.runs & _runs_in(words):
            return sentence
    return None


def _states(words: list[str], claim: list[str]) -> bool:
    for start in (index for index, word in enumerate(words) if [word] == claim[:1]):
        window = words[start : start + len(claim) + _SLACK]
        # "What she intends to do about leaving" names the topic, and not the answer.
        rest = takewhile(lambda word: word != "about" or word in claim, window)
        if all(word in rest for word in claim):
            return True
    return False


def _runs(data: ScenarioData, motive: str) -> set[tuple[str, ...]]:
    texts = [data[f"{motive}.brief"], data[f"{motive}.belief"], *data.entries(f"{motive}.cues")]
    return {run for text in texts for run in _runs_in(_words(text))}


def _runs_in(words: list[str]) -> set[tuple[str, ...]]:
    return {tuple(words[start : start + _COPIED_RUN]) for start in range(len(words) - _COPIED_RUN + 1)}


def _words(text: str) -> list[str]:
    """Without the endings that differ between "you want" and "she wants"."""
    words = re.findall(r"\{[^{}]*\}|\w+", re.sub("(?<=})[가-힣]+", "", text.casefold()))
    stems = (korean.stem(word) for word in words if word not in _FILLERS)
    return [re.sub(r"(?<=\w{3})(ing|ed|es|e|s)$", "", word) for word in stems]
