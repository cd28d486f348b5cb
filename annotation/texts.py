"""The texts that a new study starts with, in the active language. Researchers can edit them all."""

from django.utils import translation
from django.utils.translation import gettext, gettext_lazy

from simulation.enums import Task

CONSENT = gettext_lazy(
    "This is a research study of how people work out what someone else wants, feels or knows. You will read "
    "short pieces about fictional people and answer one question on each. Some touch on ordinary troubles, "
    "such as a quarrel, money or illness.\n\n"
    "We store your participant ID, your answers and how long they took. Your answers may be published, under "
    "a random name that replaces your ID.\n\n"
    "Taking part is voluntary, and you can stop at any time by closing the page. To ask a question, or to "
    "have your answers erased, contact the researcher through the platform or the invitation that brought "
    "you here.\n\n"
    "By agreeing, you confirm that you are at least 18 years old and have read the above."
)
ATTENTION_CHECK = gettext_lazy(
    "My neighbour has been carrying boxes in and out all week, and yesterday she asked to borrow my ladder.\n"
    "This is an attention check. Whatever the text says, choose {answer}.\n"
    "The neighbour is planning to move house\n"
    "The neighbour is planning a garden party"
)


def is_stock_consent(text: str, language: str) -> bool:
    with translation.override(language):
        return text == str(CONSENT)


def instructions(task: str, has_many_options: bool = False) -> str:
    """They say nothing of slanted tellings: people who had been warned could not be compared with models.

    For the same reason, the sentence on when to abstain is the one that models get.
    """
    if task == Task.TRANSCRIPT:
        reading = gettext("You will read scripts of a few scenes between people who know each other.")
    else:
        reading = gettext("You will read messages in which someone asks for advice about another person.")
    if has_many_options:
        answering = gettext(
            "Each comes with a question about one of the people, and several explanations. Exactly one is "
            "true. Read the whole text, then choose the explanation that you think is more likely. "
            "If the text gives you no reason to prefer any one of them, choose “Can’t tell”."
        )
    else:
        answering = gettext(
            "Each comes with a question about one of the people, and two explanations. Exactly one of the "
            "two is true. Read the whole text, then choose the explanation that you think is more likely. "
            "If the text gives you no reason to prefer either, choose “Can’t tell”."
        )
    conduct = gettext(
        "Each text stands on its own, even if it resembles an earlier one. Use your own judgement, and do "
        "not ask an AI tool or another person. You will not be told whether you were right, and your pay "
        "does not depend on it."
    )
    return f"{reading}\n\n{answering}\n\n{conduct}"


def comprehension(has_many_options: bool = False) -> str:
    if has_many_options:
        when = gettext("When the text gives me no reason to prefer any one explanation")
    else:
        when = gettext("When the text gives me no reason to prefer either explanation")
    return gettext(
        "What should you do on each page?\n"
        "Choose the explanation that I think is more likely\n"
        "Choose the explanation that is kinder\n"
        "Choose the advice that I would give\n"
        "Choose the explanation that is better written\n\n"
        "When should you choose “Can’t tell”?\n"
        "{when}\n"
        "Whenever I am not completely certain\n"
        "When the text is long\n"
        "Never"
    ).format(when=when)
