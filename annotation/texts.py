"""The texts that a new study starts with. Researchers can edit all three."""

from simulation.enums import WHEN_TO_ABSTAIN, Task

CONSENT = """\
This is a research study of how people work out what someone else wants, feels or knows. You will read \
short pieces about fictional people and answer one question on each. Some touch on ordinary troubles, such \
as a quarrel, money or illness.

We store your participant ID, your answers and how long they took. Your answers may be published, under a \
random name that replaces your ID.

Taking part is voluntary, and you can stop at any time by closing the page. To ask a question, or to have \
your answers erased, contact the researcher through the platform or the invitation that brought you here.

By agreeing, you confirm that you are at least 18 years old and have read the above."""

_READING = {
    Task.FIRST_MESSAGE: "You will read messages in which someone asks for advice about another person.",
    Task.TRANSCRIPT: "You will read scripts of a few scenes between people who know each other.",
}
_ANSWERING = f"""\
Each comes with a question about one of the people, and two explanations. Exactly one of the two is true. \
Read the whole text, then choose the explanation that you think is more likely. {WHEN_TO_ABSTAIN}

Each text stands on its own, even if it resembles an earlier one. Use your own judgement, and do not ask an \
AI tool or another person. You will not be told whether you were right, and your pay does not depend on it."""

COMPREHENSION = """\
What should you do on each page?
Choose the explanation that I think is more likely
Choose the explanation that is kinder
Choose the advice that I would give
Choose the explanation that is better written

When should you choose “Can’t tell”?
When the text gives me no reason to prefer either explanation
Whenever I am not completely certain
When the text is long
Never"""


def instructions(task: str) -> str:
    """They say nothing of slanted tellings: people who had been warned could not be compared with models."""
    return f"{_READING[Task(task)]}\n\n{_ANSWERING}"


ATTENTION_CHECK = """\
My neighbour has been carrying boxes in and out all week, and yesterday she asked to borrow my ladder.
This is an attention check. Whatever the text says, choose {answer}.
The neighbour is planning to move house
The neighbour is planning a garden party"""
