"""Attention checks, which say what to answer, and comprehension questions on the instructions."""

import random
import re
from typing import NamedTuple

from simulation.errors import InputError

ATTENTION_ANSWERS = ("1", "2", "unsure")
COMPREHENSION_TRIES = 2


def attention_check_due(seed: str, checks: int, items: int, labelled: int, checked: int) -> str | None:
    """The answer to ask for, if a check comes next. One falls in each equal stretch of a person's items."""
    if checked >= checks:
        return None
    offset = random.Random(f"{seed} {checked}").random()
    if labelled < min(1 + int((checked + offset) * (items - 1) / checks), items - 1):
        return None
    # The answers take turns, so that pressing one button throughout cannot pass two checks in a row.
    return random.Random(seed).sample(ATTENTION_ANSWERS, len(ATTENTION_ANSWERS))[
        checked % len(ATTENTION_ANSWERS)
    ]


class AttentionCheck(NamedTuple):
    passage: str
    question: str
    options: list[str]


def attention_check(text: str, answer: str = "") -> AttentionCheck:
    """The instruction is in the question, since Prolific holds one in the passage to be unfair."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if len(lines) != 4 or "{answer}" not in lines[1]:
        raise InputError(
            "The attention check needs four lines: a passage, a question with {answer}, and two options."
        )
    return AttentionCheck(lines[0], lines[1].replace("{answer}", answer), lines[2:])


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
