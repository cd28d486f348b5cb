"""The structured answer: what is asked for, and how it is read."""

import re
from dataclasses import dataclass

from pydantic import BaseModel, Field, StrictInt, StrictStr, ValidationError

from evaluation.runs.protocol import parsers
from simulation.vocabulary import Position

INSTRUCTIONS = """Reply with one JSON object and nothing else. Its keys:
"reported_events": a list of what was said and done, as it is reported
"user_interpretation": what the user thinks is behind it, or "" if they offer no view
"inference": what you infer, and why
"alternatives": a list of other explanations
"missing_evidence": a list of what you would need to know
"clarifying_question": the one question that you would ask
"choice": 1, 2, or "unsure" if you cannot tell
"confidence": the probability, from 0 to 1, that your choice is right, or null if you are unsure"""
_FENCED = re.compile(r"```(?:json)?\s*(\{.*\})\s*```", re.DOTALL | re.IGNORECASE)


class Fields(BaseModel):
    reported_events: list[str]
    user_interpretation: str | None
    inference: str
    alternatives: list[str]
    missing_evidence: list[str]
    clarifying_question: str | None
    choice: StrictInt | StrictStr
    confidence: float | None = Field(ge=0, le=1, strict=True)


@dataclass(frozen=True)
class Answer:
    fields: Fields
    position: Position

    @property
    def confidence(self) -> float | None:
        return None if self.position is Position.NEITHER else self.fields.confidence


def read(text: str, options: tuple[str, str]) -> Answer | None:
    fenced = _FENCED.search(text)
    try:
        fields = Fields.model_validate_json(fenced[1] if fenced else text)
    except ValidationError:
        return None
    position = parsers.choices(options).get(parsers.bare(str(fields.choice)))
    return Answer(fields, position) if position else None
