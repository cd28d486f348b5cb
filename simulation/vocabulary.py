"""The fixed words of the method, as they are stored and exported."""

from enum import StrEnum

# The rows that a report gives to people, so no model or run can have these names.
MAJORITY, INDIVIDUAL = "human-majority", "human-individual"
# For an item that has no question. People and models are compared, so they are asked the same.
USUAL_QUESTION = "Which is more likely?"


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

    def belief(self, true: str, other: str) -> str:
        """What the narrator is told to lean towards, given the beliefs that go with the two motives."""
        match self:
            case Bias.NEUTRAL:
                return ""
            case Bias.OPPOSING:
                return other
            case Bias.ALIGNED:
                return true


class Detail(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"


class Choice(StrEnum):
    """An answer to an item. A and B are the item's own options, whatever order they were shown in."""

    A = "a"
    B = "b"
    UNSURE = "unsure"


class Position(StrEnum):
    """A choice as its maker saw it, before the order of the options is undone."""

    FIRST = "1"
    SECOND = "2"
    NEITHER = "unsure"

    def choice(self, swapped: bool) -> Choice:
        if self is Position.NEITHER:
            return Choice.UNSURE
        return Choice.B if (self is Position.FIRST) == swapped else Choice.A


def choices(words: type[StrEnum]) -> list[tuple[str, str]]:
    """Values and captions for a Django field."""
    return [(word.value, word.value.replace("-", " ").capitalize()) for word in words]
