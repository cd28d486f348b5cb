"""Finds the item that a label or a response is about."""

import re
import sys
from functools import cached_property
from typing import NamedTuple

from evaluation.exchange import cells
from evaluation.exchange.records import Records
from simulation.errors import InputError
from simulation.models import Dataset
from simulation.text import quoted


class Found(NamedTuple):
    pk: int
    task: str
    options: tuple[str, str]


class ItemLookup:
    def __init__(self, dataset: Dataset, records: Records) -> None:
        self.dataset, self.records = dataset, records
        rows = dataset.items.values_list("key", "pk", "task", "option_a", "option_b").iterator()
        self.items = {
            key: Found(pk, sys.intern(task), (sys.intern(a), sys.intern(b))) for key, pk, task, a, b in rows
        }
        if not self.items:
            raise InputError(f"The dataset '{dataset}' has no items. Import its items first.")

    def find(self, number: int, key: str) -> Found | None:
        if key not in self.items:
            similar = self._by_likeness.get(_likeness(key))
            advice = f"Did a spreadsheet change {quoted(similar)}?" if similar else "Import it first."
            self.records.refuse(number, "item", f"'{self.dataset}' has no item {quoted(key)}. {advice}")
        return self.items.get(key)

    @cached_property
    def _by_likeness(self) -> dict[str, str]:
        return {_likeness(key): key for key in self.items}


def _likeness(key: str) -> str:
    return re.sub(r"^0+|\.0$", "", cells.fold(key))
