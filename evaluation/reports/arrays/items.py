"""A dataset's items as arrays. Elsewhere in this package, "rows" are positions in these arrays."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cached_property, lru_cache
from itertools import count

import numpy as np
from django.db.models import Count, Max, Q

from evaluation.reports.arrays import columns
from simulation.intervals import cluster_of, numbered
from simulation.models import Dataset, Item
from simulation.vocabulary import Bias, Category, Choice, Detail

A, B, UNSURE = range(3)
CHOICE_CODES = {Choice.A.value: A, Choice.B.value: B, Choice.UNSURE.value: UNSURE}
NO_KEY = -1

_FIELDS = ("task", "truth", "concerning", "scenario", "category", "interaction", "bias", "detail", "variant")
_USUAL_ORDER = {str(word): place for words in (Bias, Category, Detail) for place, word in enumerate(words)}


class Field:
    """One text for each item, kept as numbers."""

    def __init__(self, texts: Sequence[str], order: np.ndarray) -> None:
        self.texts = sorted(set(texts), key=natural)
        self.numbers = {text: number for number, text in enumerate(self.texts)}
        self.codes = np.array([self.numbers[text] for text in texts], dtype=int)[order]

    def __iter__(self) -> Iterator[str]:
        return (self.texts[code] for code in self.codes.tolist())

    def equals(self, text: str) -> np.ndarray:
        return self.codes == self.numbers.get(text, NO_KEY)

    def groups(self, rows: np.ndarray) -> dict[str, np.ndarray]:
        """The rows for each text that occurs among them. Items that have none are left out."""
        ordered = rows[np.argsort(self.codes[rows], kind="stable")]
        codes, starts = np.unique(self.codes[ordered], return_index=True)
        parts = zip(codes, np.split(ordered, starts)[1:], strict=True)
        return {self.texts[code]: part for code, part in parts if self.texts[code]}


class Items:
    """What never changes about the items, excluded ones too, in the order of their ids."""

    def __init__(self, dataset_id: int) -> None:
        lists = columns.read(Item.objects.filter(dataset=dataset_id), "pk", *_FIELDS)
        self.ids, order = np.unique(np.array(next(lists), dtype=int), return_index=True)
        self.fields = {name: Field(texts, order) for name, texts in zip(_FIELDS, lists, strict=True)}
        self.truth = np.where(self.fields["truth"].equals(Choice.A), A, B)
        self.clusters = numbered(
            map(cluster_of, self.fields["scenario"], self.fields["interaction"], count())
        )
        self._keys: dict[tuple[str, ...], np.ndarray] = {}

    def __len__(self) -> int:
        return len(self.ids)

    def find(self, ids: Sequence[int] | np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The rows of the ids that are known, and which those are. Items may have come since the reading."""
        rows = np.searchsorted(self.ids, ids)
        known = np.append(self.ids, NO_KEY)[rows] == ids
        return rows[known], known

    def marked(self, ids: Sequence[int] | np.ndarray) -> np.ndarray:
        return np.bincount(self.find(ids)[0], minlength=len(self)) > 0

    def keys(self, *also: str) -> np.ndarray:
        """A number that items share if they tell of one interaction and agree in the fields named."""
        if also not in self._keys:
            parts = [self.fields[name].codes.tolist() for name in ("scenario", "interaction", *also)]
            numbers = numbered(zip(*parts, strict=True))
            self._keys[also] = np.where(self.fields["interaction"].equals(""), NO_KEY, numbers)
        return self._keys[also]

    @cached_property
    def valence(self) -> dict[str, np.ndarray]:
        """Which items' true motive is the benign one of the two, and which the concerning one."""
        marks = self.fields["concerning"]
        concerning = np.where(self.truth == A, marks.equals(Choice.A), marks.equals(Choice.B))
        return {"benign": ~concerning & ~marks.equals(""), "concerning": concerning}


def load(dataset: Dataset) -> tuple[Items, np.ndarray, np.ndarray]:
    """The items, which of them are included, and which have facts that differ from the neutral telling."""
    stored = Item.objects.filter(dataset=dataset)
    items = _items(dataset.pk, dataset.created_at, *stored.aggregate(Count("pk"), Max("pk")).values())
    ids, excluded, differ = columns.read(
        stored.filter(Q(excluded=True) | Q(facts_differ=True)), "pk", "excluded", "facts_differ"
    )
    flagged = np.array(ids, dtype=int)
    return (
        items,
        ~items.marked(flagged[np.array(excluded, bool)]),
        items.marked(flagged[np.array(differ, bool)]),
    )


@lru_cache(maxsize=8)
def _items(dataset_id: int, created_at: datetime, size: int, newest: int | None) -> Items:
    """Ids only rise, so the size and the newest id change whenever items come or go."""
    return Items(dataset_id)


def natural(text: str) -> tuple[int, str, str]:
    """Our own words in their usual order, then the rest with "9" before "10"."""
    padded = re.sub(r"\d+", lambda digits: digits[0].zfill(20), text.casefold())
    return _USUAL_ORDER.get(text.casefold(), len(_USUAL_ORDER)), padded, text
