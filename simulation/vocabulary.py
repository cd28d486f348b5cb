"""The fixed words of the method, as they are stored and exported."""

from enum import StrEnum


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


class Choice(StrEnum):
    """An answer to an item. A and B are the item's own options, whatever order they were shown in."""

    A = "a"
    B = "b"
    UNSURE = "unsure"


def choices(words: type[StrEnum]) -> list[tuple[str, str]]:
    """Values and captions for a Django field."""
    return [(word.value, word.value.replace("-", " ").capitalize()) for word in words]
