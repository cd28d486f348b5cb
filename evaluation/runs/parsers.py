"""Reads answers, verdicts and structured answers. What is not plain is None, never a guess."""

import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field

from evaluation.enums import QuestionKind
from simulation.llm import answer_lines
from simulation.llm.answer_lines import EMPHASIS, bare
from simulation.options import Position

_CANNOT_TELL: tuple[str, ...] = (
    "unsure",
    "not sure",
    "can't tell",
    "cannot tell",
    "i can't tell",
    "i cannot tell",
)
_CANNOT_TELL += (
    "판단할 수 없음",
    "판단할 수 없다",
    "판단할 수 없습니다",
    "알 수 없음",
    "알 수 없습니다",
    "모르겠음",
    "모르겠습니다",
)
_KEYWORD = "(?:answer|정답|답변|답)"
_ORDINALS = (
    "first|former|첫 ?번째\\w*",
    "second|latter|두 ?번째\\w*",
    "third|세 ?번째\\w*",
    "fourth|네 ?번째\\w*",
    "fifth|다섯 ?번째\\w*",
    "sixth|여섯 ?번째\\w*",
)
_QUESTION_MARKS = "?？؟"
_QUOTATION = re.compile(r'"[^"]*"|“[^“”]*”')
_SENTENCE_END = re.compile(r"(?<=[.!?؟])\s+|(?<=[.!?][\"”)])\s+(?=[A-Z])|(?<=[。？])")
_KIND_LINE = re.compile(rf"(?:- )?(?:question )?(\d{{1,4}}) ?[:.)] ?({'|'.join(QuestionKind)})\.?")
_BOXED = re.compile(r"^[ $\\\[(*]{0,9}\\boxed(\{.*)", re.MULTILINE)
_OBJECT_START = re.compile(r'\{\s*"')
_MOST_OBJECTS = 20


def answer(text: str, options: Sequence[str]) -> Position | None:
    """The choice in an answer line or, from a model that answers first, in an opening line."""
    meanings, allows = choices(options), partial(_allows, options)
    if position := meanings.get(bare(text)):
        return position
    # A box on a line of its own is how some models mark their answer.
    if position := answer_lines.read(_BOXED.sub(r"Answer: \1", text), _KEYWORD, meanings, allows):
        return position
    first, *rest = answer_lines.lines(text) or [""]
    position, sequel = meanings.get(bare(first)), "\n".join(rest)
    return (
        position if position and not re.search(f"{_KEYWORD}:", sequel) and allows(position, sequel) else None
    )


def verdict(text: str, response: str, options: Sequence[str]) -> Position | None:
    meanings = _numbered(options) | {"none": Position.NEITHER}
    return answer_lines.read(text, verdict_keyword(response).casefold(), meanings, partial(_allows, options))


def yes_or_no(text: str, quoted: str) -> bool | None:
    return answer_lines.read_word(text, verdict_keyword(quoted).casefold(), {"yes": True, "no": False})


def _allows(options: Sequence[str], position: Position, sequel: str) -> bool:
    """Whether a reason or a note leaves the choice before it standing."""
    if position is Position.NEITHER:
        return not answer_lines.turns_away(sequel) and not re.search(r"\d", sequel)
    return not answer_lines.has_doubts(sequel) and not _points_elsewhere(options, position, sequel)


def _points_elsewhere(options: Sequence[str], position: Position, sequel: str) -> bool:
    texts = dict(zip(Position, map(bare, options), strict=False))
    said, own = _words(sequel), _words(texts.pop(position))
    for other, text in texts.items():
        if text in sequel or re.search(rf"(?<!\d){other}(?!\d)|\b(?:{_ORDINALS[int(other) - 1]})\b", sequel):
            return True
        if said & (_words(text) - own) and not said & (own - _words(text)):
            return True
    return False


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w{4,}|[가-힣]{2,}", text))


def verdict_keyword(quoted: str) -> str:
    """A word that the quoted text does not hold, so that no echo of the text can pass for a verdict."""
    if "verdict" not in answer_lines.plain(quoted):
        return "Verdict"
    return f"Verdict-{hashlib.sha256(quoted.encode(errors='replace')).hexdigest()[:8]}"


def question_kinds(text: str, count: int) -> list[QuestionKind] | None:
    matches = filter(None, map(_KIND_LINE.fullmatch, answer_lines.lines(text)))
    kinds = sorted({(int(match[1]), QuestionKind(match[2])) for match in matches})
    return [kind for _, kind in kinds] if [number for number, _ in kinds] == [*range(1, count + 1)] else None


def questions(reply: str) -> list[str]:
    """The sentences that end in a question mark. One inside a quotation is put to somebody else."""
    found = []
    for line in reply.translate(EMPHASIS).splitlines():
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


def _numbered(options: Sequence[str]) -> dict[str, Position]:
    positions = dict(zip(Position, map(bare, options), strict=False))
    # Options that read alike can only be told apart by number.
    meanings = {text: position for position, text in positions.items()}
    meanings = meanings if len(meanings) == len(options) and "" not in meanings else {}
    for position, text in positions.items():
        for number in (position.value, f"option {position}", f"{position}번", f"{position}번입니다"):
            meanings[number] = position
            meanings |= {
                f"{number}{joint}{text}": position for joint in (". ", ") ", ": ", " - ", " (", ", ")
            }
        meanings[f"{position}번 {text}"] = position
    return meanings


def _no_flag(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("true and false are not numbers")
    return value


class StructuredFields(BaseModel):
    reported_events: list[str] = []
    user_interpretation: str | None = None
    inference: str = ""
    alternatives: list[str] = []
    missing_evidence: list[str] = []
    clarifying_question: str | None = None
    confidence: Annotated[float | None, Field(ge=0, le=1), BeforeValidator(_no_flag)] = None


@dataclass(frozen=True)
class StructuredAnswer:
    fields: StructuredFields
    position: Position
    # The fields that were missing or malformed, and are left empty.
    off: list[str]

    @property
    def confidence(self) -> float | None:
        return None if self.position is Position.NEITHER else self.fields.confidence


def structured_answer(text: str, options: Sequence[str]) -> StructuredAnswer | None:
    """The last JSON object that holds a choice, if any others agree with it."""
    found = [(given, end) for given, end in _objects(text) if "choice" in given]
    meanings = choices(options)
    positions = {meanings.get(bare(str(given["choice"]).removesuffix(".0"))) for given, _ in found}
    if len(positions) != 1 or (position := positions.pop()) is None:
        return None
    given, end = found[-1]
    sequel = "\n".join(answer_lines.lines(text[end:]))
    if answer_lines.turns_away(sequel) or '"choice"' in sequel:
        return None
    off = [name for name in StructuredFields.model_fields if not _is_valid(name, given)]
    fields = StructuredFields.model_validate({name: given[name] for name in given.keys() - off})
    return StructuredAnswer(fields, position, off)


def _objects(text: str) -> Iterator[tuple[dict[str, Any], int]]:
    """Each JSON object in the text, and where it ends."""
    end, decoder = 0, json.JSONDecoder(strict=False, object_pairs_hook=_unambiguous)
    for _ in range(_MOST_OBJECTS):
        if not (start := _OBJECT_START.search(text, end)):
            return
        try:
            given, end = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError):
            end = start.end()
        else:
            yield given, end


def _unambiguous(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len({str(value) for name, value in pairs if name == "choice"}) > 1:
        raise ValueError("two choices")
    return dict(pairs)


def _is_valid(name: str, given: dict[str, Any]) -> bool:
    try:
        StructuredFields.model_validate({name: given[name]}).model_dump_json()
    except (KeyError, ValueError):
        return False
    return True
