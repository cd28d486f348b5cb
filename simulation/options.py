"""An item's options: their letters, the order in which a reader sees them, and the reader's choice.

An option's letter is its place in the item's list. An order is a string of letters, so "ba" shows option b
first. An empty order is unknown, as for an imported label that does not state one.
"""

from collections.abc import Sequence
from enum import StrEnum

from simulation.errors import InputError

LETTERS = "abcdef"
FEWEST_OPTIONS, MAX_OPTIONS = 2, len(LETTERS)
AS_STORED, REVERSED = "ab", "ba"
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


class Choice(StrEnum):
    """An answer to an item. The letters are the item's own options, whatever order they were shown in."""

    A = "a"
    B = "b"
    C = "c"
    D = "d"
    E = "e"
    F = "f"
    UNSURE = "unsure"

    @classmethod
    def among(cls, options: int) -> list["Choice"]:
        return [*list(cls)[:options], cls.UNSURE]


class Position(StrEnum):
    """A choice as its maker saw it, before the order of the options is undone."""

    FIRST = "1"
    SECOND = "2"
    THIRD = "3"
    FOURTH = "4"
    FIFTH = "5"
    SIXTH = "6"
    NEITHER = "unsure"

    @classmethod
    def among(cls, options: int) -> list["Position"]:
        return [*list(cls)[:options], cls.NEITHER]

    def choice(self, order: str) -> Choice:
        if self is Position.NEITHER:
            return Choice.UNSURE
        if int(self) > len(order):
            raise InputError(f"There is no option {self}, only {len(order)}.")
        return Choice(order[int(self) - 1])


def balanced_order(options: int, lot: int, step: int = 0) -> str:
    """Over as many steps as there are options, each stands once in every position.

    The lot decides where that starts and which way round it goes, so no option always follows another.
    """
    backwards = options > FEWEST_OPTIONS and lot // options % 2
    letters, turn = LETTERS[:options][:: -1 if backwards else 1], (lot + step) % options
    return letters[turn:] + letters[:turn]


def in_order(options: Sequence[str], order: str) -> list[str]:
    return [options[LETTERS.index(letter)] for letter in order]


def stated_order(options: int, order: str, swapped: bool | None) -> str:
    """Files give the order of two options as `swapped`: whether option b was shown first."""
    if order and sorted(order) != list(LETTERS[:options]):
        raise InputError(
            f"'{order}' is no order of {options} options. Use each of '{LETTERS[:options]}' once."
        )
    if order or swapped is None:
        return order
    if swapped and options > FEWEST_OPTIONS:
        raise InputError(f"'swapped' cannot give the order of {options} options. Use 'option_order'.")
    return LETTERS[:options][:: -1 if swapped else 1]


def is_swapped(order: str) -> bool | None:
    return order == REVERSED if len(order) == FEWEST_OPTIONS else None
