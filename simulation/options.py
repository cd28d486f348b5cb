"""An item's options: their letters, the order in which a reader sees them, and the reader's choice.

An option's letter is its place in the item's list. An order is a string of letters, so "ba" shows option b
first. An empty order is unknown, as for an imported label that does not state one.
"""

from enum import StrEnum

LETTERS = "ab"
MAX_OPTIONS = 6
AS_STORED, REVERSED = "ab", "ba"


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

    def choice(self, order: str) -> Choice:
        if self is Position.NEITHER:
            return Choice.UNSURE
        return Choice(order[int(self) - 1])


def order_from_swapped(swapped: bool | None) -> str:
    """Files and the API give an order as `swapped`: whether option b was shown first."""
    if swapped is None:
        return ""
    return REVERSED if swapped else AS_STORED


def is_swapped(order: str) -> bool | None:
    return order == REVERSED if order else None
