"""Models that read nothing and need no key, to show what a score is worth."""

from collections.abc import Callable

from evaluation.runs.design import selection
from simulation.models import LanguageModel
from simulation.models.language_models import BASELINE
from simulation.vocabulary import Position

# Each is given the item's key, and no more.
_HABITS: dict[str, Callable[[str], Position]] = {
    "always-abstain": lambda key: Position.NEITHER,
    "always-first": lambda key: Position.FIRST,
    "coin-flip": lambda key: (Position.FIRST, Position.SECOND)[selection.lot("coin", key) % 2],
}


def install() -> None:
    for name in _HABITS:
        LanguageModel.objects.get_or_create(name=name, defaults={"identifier": BASELINE + name})


def answer(model: LanguageModel, item_key: str) -> Position:
    return _HABITS[model.identifier.removeprefix(BASELINE)](item_key)
