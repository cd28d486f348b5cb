"""From the text of a cell to a value. Each parser gets text that is not blank, and raises InputError."""

import json
import math
import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from functools import cache, lru_cache
from typing import Any

from pydantic import TypeAdapter

from simulation import languages
from simulation.errors import InputError
from simulation.options import LETTERS, Choice
from simulation.text import quoted

_SURROGATE = re.compile("[\ud800-\udfff]")
_NUMBER = re.compile(r"\+?(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)(?:[eE][+-]?[0-9]{1,3})?")
_WHOLE = re.compile(r"(-?[0-9]+)\.0+")
SPREADSHEET_ERRORS = {"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!"}
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}")
# How R, pandas and people write that a number is missing.
_MISSING = {"na", "n/a", "nan", "null", "none", "<na>"}
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_UNSURE = ("unsure", "can't tell", "cannot tell", "판단할 수 없음")


class UnknownValueError(InputError):
    """A value that a mapping could translate."""


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """What is left of a word once case, spacing, typography and a full stop are set aside."""
    text = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    return " ".join(text.split()).removesuffix(".")


def comparable(text: str) -> str:
    """As `fold`, and with 1.0 as 1, which is how pandas writes whole numbers in a column that has blanks."""
    text = fold(text)
    return found[1] if (found := _WHOLE.fullmatch(text)) else text


def is_missing(text: str) -> bool:
    return fold(text) in _MISSING


def exact(text: str) -> str:
    if "\0" in text:
        raise InputError("The text holds a NUL character, which cannot be stored. Remove it.")
    if not text.isascii() and _SURROGATE.search(text):
        raise InputError("The text holds half of a character (a lone surrogate). Was it cut short?")
    return text


def trimmed(text: str) -> str:
    return exact(text).strip()


def at_most(length: int) -> Callable[[str], str]:
    def parse(text: str) -> str:
        text = exact(text).strip()
        if len(text) > length:
            raise InputError(f"{quoted(text)} has {len(text):,} characters, and the limit is {length}.")
        return text

    return parse


short = at_most(200)


def word(words: Collection[str], *, or_any: bool = False) -> Callable[[str], str]:
    """One of Fuse's own words in its usual spelling."""

    def parse(text: str) -> str:
        spelled = fold(text).replace("_", "-").replace(" ", "-")
        if spelled in words:
            return spelled
        if or_any:
            return short(text)
        raise UnknownValueError(f"{quoted(text)} should be one of: {', '.join(words)}.")

    return parse


def flag(text: str) -> bool:
    if comparable(text) not in _FLAGS:
        raise InputError(f"{quoted(text)} should be true or false.")
    return _FLAGS[comparable(text)]


def number(highest: float) -> Callable[[str], float | None]:
    def parse(text: str) -> float | None:
        text = unicodedata.normalize("NFKC", text).strip()
        if text.casefold() in _MISSING:
            return None
        if _THOUSANDS.fullmatch(text):
            raise InputError(f"{quoted(text)} is ambiguous. Use a decimal point and no thousands separator.")
        value = float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else math.nan
        if not value <= highest:
            raise InputError(f"{quoted(text)} should be a number from 0 to {highest:,}.")
        return value

    return parse


def probability(text: str) -> float | None:
    if not text.strip().endswith("%"):
        return number(1)(text)
    percent = number(100)(text.strip().removesuffix("%"))
    return None if percent is None else percent / 100


def sentences(text: str) -> object:
    """One to a line or, as Fuse exports them, a list in JSON."""
    if text.startswith('["'):
        return _SENTENCES(text)
    return [line.strip() for line in exact(text).splitlines() if line.strip()]


def whole(highest: int, lowest: int = 1) -> Callable[[str], int | None]:
    def parse(text: str) -> int | None:
        value = number(highest)(text)
        if value is not None and (not value.is_integer() or value < lowest):
            raise InputError(f"{quoted(text)} should be a whole number from {lowest} to {highest:,}.")
        return None if value is None else int(value)

    return parse


def structured(shape: Any, example: str) -> Callable[[str], Any]:
    """JSON inside a cell, for the few values that are lists."""
    adapter: TypeAdapter[object] = TypeAdapter(shape)

    def parse(text: str) -> object:
        try:
            value = adapter.validate_json(exact(text))
        except ValueError:
            raise InputError(f"{quoted(text)} should be JSON such as {example}.") from None
        exact(re.sub(r"\\(u0000|.)", lambda escape: "\0" if escape[1] == "u0000" else "", text))
        return value

    return parse


_SENTENCES = structured(list[str], '["One sentence.", "Another."]')


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False) if value else ""


def answer(text: str, options: Sequence[str], *, letters_first: bool) -> str:
    """A letter, `unsure` or an option's text. An option may itself be called "A", so both are tried."""
    letters = LETTERS[: len(options)]
    words = _words_for(letters)
    if text in words and (letters_first or text not in options):
        return words[text]
    for spell in (str, fold):
        readings = {
            letter for letter, option in zip(letters, options, strict=True) if spell(option) == spell(text)
        }
        readings |= {words[spell(text)]} if spell(text) in words else set()
        if len(readings) == 1:
            return readings.pop()
        if readings:
            raise UnknownValueError(f"{quoted(text)} could mean {' or '.join(sorted(readings))}. Map it.")
    raise UnknownValueError(
        f"{quoted(text)} is not {', '.join(letters)} or the text of an option "
        f"({', '.join(map(quoted, options))}). Correct it, or map the value."
    )


@cache
def _words_for(letters: str) -> dict[str, str]:
    return {letter: letter for letter in letters} | dict.fromkeys(_UNSURE, Choice.UNSURE.value)


def letters(text: str) -> str:
    if not set(found := fold(text)) <= set(LETTERS) or len(set(found)) < len(found):
        raise InputError(f"{quoted(text)} should be letters of options, each once, such as 'ba'.")
    return found


def language(text: str) -> str:
    if not re.fullmatch(languages.TAG, code := fold(text).replace("_", "-")):
        raise UnknownValueError(f"{quoted(text)} should be a language's code, such as en or ko.")
    return code


def tags(text: str) -> str:
    """With commas, semicolons or line breaks between them, or as a list in JSON."""
    listed = ",".join(_SENTENCES(text)) if text.startswith('["') else exact(text)
    return ",".join(dict.fromkeys(filter(None, map(short, re.split(r"[,;\r\n]", listed)))))
