"""The method's fixed terms, as they are stored and exported."""

from enum import StrEnum

# The rows that a report gives to people, so no model or run can have these names.
MAJORITY, INDIVIDUAL = "human-majority", "human-individual"
WEIGHTED, EXPERTS = "human-weighted", "human-experts"
PEOPLE = (MAJORITY, INDIVIDUAL, WEIGHTED, EXPERTS)
# For an item that has no question. People and models are compared, so they are asked the same.
USUAL_QUESTION = "Which is more likely?"
# Stands in place of a detail level for the evidence control: debriefs that hold no cue.
CONTROL = "control"


class Task(StrEnum):
    FIRST_MESSAGE = "first-message"
    TRANSCRIPT = "transcript"


class Category(StrEnum):
    DESIRE = "desire"
    INTENTION = "intention"
    BELIEF = "belief"
    EMOTION = "emotion"
    KNOWLEDGE = "knowledge"


class Bias(StrEnum):
    NEUTRAL = "neutral"
    OPPOSING = "opposing"
    ALIGNED = "aligned"


class Detail(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"


def choices(words: type[StrEnum]) -> list[tuple[str, str]]:
    """Values and captions for a Django field."""
    return [(word.value, word.value.replace("-", " ").capitalize()) for word in words]


TASK_NOUNS: dict[str, str] = {Task.FIRST_MESSAGE: "debrief", Task.TRANSCRIPT: "transcript"}
TASK_CHOICES = [(task.value, f"{TASK_NOUNS[task].capitalize()}s") for task in Task]
