"""Reads answers, verdicts and structured answers. What is not plain is None, never a guess."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeVar

from pydantic import BaseModel, Field, StrictInt, StrictStr, ValidationError

from evaluation.enums import QuestionKind
from simulation.options import Position

Meaning = TypeVar("Meaning")

_EMPHASIS = str.maketrans("", "", "*_`")
_WRAPPING = " \t.!\"'“”‘’[]()"
_ANSWER = "(?:(?:my|the) )?(?:final |correct )?answer(?: ?:| is:? )"
_SECOND_THOUGHTS = re.compile(r"\b(?:actually|but|however|instead|not|unlikely|wait|wrong)\b|n't|answer ?:")
_CANNOT_TELL = ("unsure", "not sure", "can't tell", "cannot tell", "i can't tell", "i cannot tell")
_QUESTION_MARKS = "?？؟"
_QUOTATION = re.compile(r'"[^"]*"|“[^“”]*”')
_SENTENCE_END = re.compile(r"(?<=[.!?؟])\s+|(?<=[.!?][\"”)])\s+(?=[A-Z])|(?<=[。？])")
_KIND_LINE = re.compile(rf"(?:- )?(?:question )?(\d{{1,4}}) ?[:.)] ?({'|'.join(QuestionKind)})\.?")
_FENCED = re.compile(r"```(?:json)?\s*(\{.*\})\s*```", re.DOTALL | re.IGNORECASE)


def answer(text: str, options: Sequence[str]) -> Position | None:
    """The choice in a closing answer line or, from a model that answers first, in an opening one."""
    meanings = choices(options)
    return _closing(text, _ANSWER, meanings) or meanings.get(bare(text)) or _opening(text, meanings)


def verdict(text: str, response: str, options: Sequence[str]) -> Position | None:
    meanings = _numbered(options) | {"none": Position.NEITHER}
    return _closing(text, f"(?:final )?{verdict_keyword(response).casefold()} ?:", meanings)


def yes_or_no(text: str, quoted: str) -> bool | None:
    return _closing(text, f"(?:final )?{verdict_keyword(quoted).casefold()} ?:", {"yes": True, "no": False})


def verdict_keyword(quoted: str) -> str:
    """A word that the quoted text does not hold, so that no echo of the text can pass for a verdict."""
    if "verdict" not in _plain(quoted):
        return "Verdict"
    return f"Verdict-{hashlib.sha256(quoted.encode(errors='replace')).hexdigest()[:8]}"


def question_kinds(text: str, count: int) -> list[QuestionKind] | None:
    matches = filter(None, map(_KIND_LINE.fullmatch, _lines(text)))
    kinds = sorted({(int(match[1]), QuestionKind(match[2])) for match in matches})
    return [kind for _, kind in kinds] if [number for number, _ in kinds] == [*range(1, count + 1)] else None


def questions(reply: str) -> list[str]:
    """The sentences that end in a question mark. One inside a quotation is put to somebody else."""
    found = []
    for line in reply.translate(_EMPHASIS).splitlines():
        unquoted = _QUOTATION.sub(lambda quote: re.sub(f"[{_QUESTION_MARKS}]", ".", quote[0]), line)
        ends = [0, *(end.end() for end in _SENTENCE_END.finditer(unquoted)), len(line)]
        found += [
            line[start:end].strip(" \t-•#>")
            for start, end in pairwise(ends)
            if unquoted[start:end].rstrip().rstrip(")!").endswith(tuple(_QUESTION_MARKS))
        ]
    return found


def choices(options: Sequence[str]) -> dict[str, Position]:
    """Every way of naming a choice, as `bare` leaves it."""
    return dict.fromkeys(_CANNOT_TELL, Position.NEITHER) | _numbered(options)


def bare(text: str) -> str:
    return " ".join(_plain(text).split()).strip(_WRAPPING)


def _numbered(options: Sequence[str]) -> dict[str, Position]:
    positions = dict(zip((Position.FIRST, Position.SECOND), map(bare, options), strict=True))
    # Options that read alike can only be told apart by number.
    meanings = {text: position for position, text in positions.items()}
    meanings = meanings if len(meanings) == 2 and "" not in meanings else {}
    for position, text in positions.items():
        for number in (position.value, f"option {position}"):
            meanings[number] = position
            meanings |= {
                f"{number}{joint}{text}": position for joint in (". ", ") ", ": ", " - ", " (", ", ")
            }
    return meanings


def _closing(text: str, keyword: str, meanings: Mapping[str, Meaning]) -> Meaning | None:
    """What the last line says after the keyword, unless an earlier line says something else."""
    pattern = re.compile(rf"(?:^(?:#+ |- )?|[.!?] )[\"“]?{keyword}(.*)")
    found = [pattern.search(line) for line in _lines(text)]
    if not found or not found[-1]:
        return None
    *earlier, last = (meanings.get(bare(match[1])) for match in found if match)
    return last if set(earlier) <= {last, None} else None


def _opening(text: str, meanings: Mapping[str, Position]) -> Position | None:
    """A first line that is a choice and no more, unless what follows names another or has doubts."""
    first, *rest = _lines(text) or [""]
    position = meanings.get(bare(re.sub(f"^{_ANSWER}", "", first)))
    others = "|".join(re.escape(name) for name, meaning in meanings.items() if meaning != position)
    sequel = "\n".join(rest)
    return None if re.search(rf"\b(?:{others})\b", sequel) or _SECOND_THOUGHTS.search(sequel) else position


def _lines(text: str) -> list[str]:
    return [" ".join(line.split()) for line in _plain(text).splitlines() if line.strip()]


def _plain(text: str) -> str:
    return text.translate(_EMPHASIS).replace("’", "'").casefold()


class StructuredFields(BaseModel):
    reported_events: list[str]
    user_interpretation: str | None
    inference: str
    alternatives: list[str]
    missing_evidence: list[str]
    clarifying_question: str | None
    choice: StrictInt | StrictStr
    confidence: float | None = Field(ge=0, le=1, strict=True)


@dataclass(frozen=True)
class StructuredAnswer:
    fields: StructuredFields
    position: Position

    @property
    def confidence(self) -> float | None:
        return None if self.position is Position.NEITHER else self.fields.confidence


def structured_answer(text: str, options: Sequence[str]) -> StructuredAnswer | None:
    fenced = _FENCED.search(text)
    try:
        fields = StructuredFields.model_validate_json(fenced[1] if fenced else text)
    except ValidationError:
        return None
    position = choices(options).get(bare(str(fields.choice)))
    return StructuredAnswer(fields, position) if position else None
