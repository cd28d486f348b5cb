"""Long sequences, taken a part at a time."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")


def batches(things: Iterable[T], size: int) -> Iterator[list[T]]:
    """As `itertools.batched` does from Python 3.12."""
    remaining = iter(things)
    return iter(lambda: list(islice(remaining, size)), [])
