"""What Fuse assumes about text in each language. Plain Python."""

import re
from dataclasses import dataclass

ENGLISH = "en"
# A tag such as ko or pt-br.
TAG = r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}"
# The languages in which checks that match words can find a thought, a refusal or a confession.
_CHECKED = (ENGLISH, "ko")

# Chinese, Japanese and Thai put no space between words.
_UNSPACED = re.compile("[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]")
_OTHER_SCRIPT = re.compile(r"[^\W\x00-\u024f\u1e00-\u1eff]")


@dataclass(frozen=True)
class Pace:
    # How many words say what one English word does.
    words: float = 1
    # In careful reading. These are rough, so the manual asks for a pilot.
    characters_per_minute: int = 1100
    # How many tokens say what one of English does.
    tokens: float = 1


_PACES = {
    ENGLISH: Pace(),
    "ko": Pace(words=0.7, characters_per_minute=550, tokens=1.5),
    "ja": Pace(characters_per_minute=450, tokens=1.5),
    "zh": Pace(words=0.8, characters_per_minute=330, tokens=1.2),
}


def base(language: str) -> str:
    """An item that states no language is taken to be in English."""
    return language.partition("-")[0] or ENGLISH


def name(language: str) -> str:
    """Models know every language by its code, which also names the region or script."""
    return "Korean" if base(language) == "ko" else f"the language whose code is {language}"


def is_checked(language: str) -> bool:
    return base(language) in _CHECKED


def is_in_another_script(text: str) -> bool:
    """Whether most of its letters are not Latin ones. English may still hold a name or two that are not."""
    return 2 * len(_OTHER_SCRIPT.findall(text)) > sum(map(str.isalpha, text))


def pace(language: str) -> Pace:
    return _PACES.get(base(language), Pace(tokens=1.3))


def count_words(text: str) -> int:
    """Where there are no spaces, two characters count as a word."""
    spaced, characters = _UNSPACED.subn(" ", text)
    return characters // 2 + sum(not characters or any(map(str.isalnum, word)) for word in spaced.split())
