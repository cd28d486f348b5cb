"""What a person says beside their choice: how sure they are, which sentences decided it, and why."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from simulation.enums import Task

LONGEST_REASON = 500
_SENTENCE_END = re.compile(r"(?<=[.!?…؟])\s+|(?<=[.!?…][\"”’)])\s+|(?<=[。！？])")


@dataclass(frozen=True)
class Explanation:
    """As the item's page sends it. What the study does not ask for is dropped."""

    percent: int | None = None
    # Numbers of sentences, counting through the text from 0.
    sentences: Sequence[int] = field(default_factory=list)
    reason: str = ""
    # How often the person copied from the page, and left it.
    copied: int = 0
    left: int = 0


def confidence_levels(options: int) -> range:
    """In percent, from a guess to certainty."""
    return range(10 * math.ceil(10 / options), 101, 10)


def paragraphs(task: str, text: str) -> list[list[tuple[int, str]]]:
    """The pieces that can be marked, with their numbers. In a transcript each is a whole line."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    found, count = [], 0
    for line in lines:
        pieces = [line] if task == Task.TRANSCRIPT else list(filter(None, _SENTENCE_END.split(line)))
        found.append(list(enumerate(pieces, count)))
        count += len(pieces)
    return found


def chosen_sentences(task: str, text: str, numbers: Sequence[int]) -> list[str]:
    wanted = set(numbers)
    return [piece for paragraph in paragraphs(task, text) for number, piece in paragraph if number in wanted]


def reliance(task: str, text: str, evidence: Sequence[Sequence[str]]) -> list[list[tuple[str, int]]]:
    """Each piece with how many labels rest on it. An imported one may quote more or less than a piece."""
    return [
        [
            (
                piece,
                sum(
                    any(quote and (quote in piece or piece in quote) for quote in quotes)
                    for quotes in evidence
                ),
            )
            for _, piece in paragraph
        ]
        for paragraph in paragraphs(task, text)
    ]
