"""Attention checks, which say what to answer, and comprehension questions on the instructions."""

import random
import re
from typing import NamedTuple

from simulation.errors import InputError

ATTENTION_ANSWERS = {"1": "the first option", "2": "the second option", "unsure": "“Can’t tell”"}
ATTENTION_QUESTION = "What is the neighbour most likely planning?"
ATTENTION_OPTIONS = ("The neighbour is planning to move house", "The neighbour is planning a garden party")

COMPREHENSION_TRIES = 2


def attention_check_due(seed: str, checks: int, items: int, labelled: int, checked: int) -> str | None:
    """The answer to ask for, if a check comes next. One falls in each equal stretch of a person's items."""
    if checked >= checks:
        return None
    offset = random.Random(f"{seed} {checked}").random()
    if labelled < min(1 + int((checked + offset) * (items - 1) / checks), items - 1):
        return None
    # The answers take turns, so that pressing one button throughout cannot pass two checks in a row.
    return random.Random(seed).sample(list(ATTENTION_ANSWERS), len(ATTENTION_ANSWERS))[
        checked % len(ATTENTION_ANSWERS)
    ]


def attention_text(answer: str) -> str:
    return (
        "My neighbour has been carrying boxes in and out all week, and yesterday she asked to borrow my "
        "ladder.\n\nThis page is an attention check. "
        f"To show that you read it, choose {ATTENTION_ANSWERS[answer]}."
    )


class Question(NamedTuple):
    text: str
    answers: list[str]
    right: str


def parse_questions(text: str, seed: str = "") -> list[Question]:
    """An empty line separates questions. The seed shuffles their answers."""
    chance = random.Random(seed)
    questions = []
    for block in filter(str.strip, re.split(r"\n\s*\n", text)):
        question, *answers = (line.strip() for line in block.strip().splitlines())
        if len(answers) < 2 or len(set(answers)) < len(answers):
            raise InputError(
                f"The comprehension question '{question}' needs at least two different answers on the lines "
                "below it, the right one first."
            )
        questions.append(Question(question, chance.sample(answers, len(answers)), answers[0]))
    return questions
