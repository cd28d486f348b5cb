"""Questions on the instructions: a question, its right answer and its wrong ones, each on a line."""

import random
import re
from typing import NamedTuple

from simulation.errors import InputError

TRIES = 2


class Question(NamedTuple):
    text: str
    answers: list[str]
    right: str


def read(text: str, seed: str = "") -> list[Question]:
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
