"""Attention checks: pages that look like an item, and say which answer to give."""

import random

ANSWERS = {"1": "the first option", "2": "the second option", "unsure": "“Can’t tell”"}
QUESTION = "What is the neighbour most likely planning?"
OPTIONS = ("The neighbour is planning to move house", "The neighbour is planning a garden party")


def due(seed: str, checks: int, items: int, labelled: int, checked: int) -> str | None:
    """The answer to ask for, if a check comes next. One falls in each equal stretch of a person's items."""
    if checked >= checks:
        return None
    offset = random.Random(f"{seed} {checked}").random()
    if labelled < min(1 + int((checked + offset) * (items - 1) / checks), items - 1):
        return None
    # The answers take turns, so that pressing one button throughout cannot pass two checks in a row.
    return random.Random(seed).sample(list(ANSWERS), len(ANSWERS))[checked % len(ANSWERS)]


def text(answer: str) -> str:
    return (
        "My neighbour has been carrying boxes in and out all week, and yesterday she asked to borrow my "
        f"ladder.\n\nThis page is an attention check. To show that you read it, choose {ANSWERS[answer]}."
    )
