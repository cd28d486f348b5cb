"""What people answered. Labels change by the second during a study, so they are read afresh every time."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from annotation.models import Label, Study
from annotation.results import agreement, votes
from evaluation.reports.arrays import columns
from evaluation.reports.arrays.answers import SCORED, UNASKED, Answers, Figures
from evaluation.reports.arrays.items import CHOICE_CODES, UNSURE, Items
from simulation.models import Dataset
from simulation.vocabulary import Choice

_NO_STUDY = 0


@dataclass(frozen=True)
class Labels:
    """Arrays with an entry for each counted label."""

    items: Items
    rows: np.ndarray
    choices: np.ndarray
    studies: np.ndarray
    # Labels made in Fuse carry their option order, also through an export.
    from_fuse: np.ndarray

    def keep(self, wanted: np.ndarray) -> "Labels":
        arrays = (self.rows, self.choices, self.studies, self.from_fuse)
        return Labels(self.items, *(array[wanted] for array in arrays))

    def agreement(self, rows: np.ndarray) -> Figures:
        counts = self.counts[rows]
        offered_three = np.isin(self.rows[self.from_fuse], rows).any()
        categories = len(Choice) if offered_three else int(counts.any(axis=0).sum())
        return agreement.measure(counts, self.items.clusters[rows], categories).as_json()

    @cached_property
    def counts(self) -> np.ndarray:
        """For each item, how many chose a, b and "can't tell"."""
        cells = np.bincount(self.rows * len(Choice) + self.choices, minlength=len(self.items) * len(Choice))
        return cells.reshape(-1, len(Choice))

    @cached_property
    def totals(self) -> np.ndarray:
        return np.bincount(self.rows, minlength=len(self.items))

    @cached_property
    def majority(self) -> Answers:
        choices = self._votes[0]
        return self._answers(choices == self.items.truth, choices == UNSURE)

    @property
    def tied(self) -> np.ndarray:
        return self._votes[1]

    @cached_property
    def individual(self) -> Answers:
        shares = self.counts / np.maximum(self.totals, 1)[:, None]
        return self._answers(shares[np.arange(len(shares)), self.items.truth], shares[:, UNSURE])

    @cached_property
    def _votes(self) -> tuple[np.ndarray, np.ndarray]:
        """Thousands of items split their labels in only a few ways, so each way is voted on once."""
        base = int(self.totals.max(initial=0)) + 1
        packed = self.counts @ base ** np.arange(len(Choice))
        _, examples, ways = np.unique(packed, return_index=True, return_inverse=True)
        results = [_vote(counts) for counts in self.counts[examples].tolist()]
        choices = np.array([CHOICE_CODES[vote.choice] for vote in results], dtype=int)
        return choices[ways], np.array([vote.tied for vote in results], dtype=bool)[ways]

    def _answers(self, correct: np.ndarray, not_attempted: np.ndarray) -> Answers:
        return Answers(
            np.where(self.totals > 0, SCORED, UNASKED), correct, not_attempted, self.items.clusters
        )


def load(dataset: Dataset, items: Items) -> Labels:
    ids, choices, studies, swapped = columns.read(
        Label.objects.counted().filter(item__dataset=dataset), "item", "choice", "study", "swapped"
    )
    rows, known = items.find(ids)
    codes = np.array([CHOICE_CODES[choice] for choice in choices], dtype=int)
    study_ids = np.array([study or _NO_STUDY for study in studies], dtype=int)
    from_fuse = np.array([order is not None for order in swapped], dtype=bool)
    return Labels(items, rows, codes[known], study_ids[known], from_fuse[known])


def targets(studies: Iterable[Study], items: Items) -> np.ndarray:
    """How many labels each item is meant to get."""
    wanted = np.zeros(len(items), dtype=int)
    for study in studies:
        (ids,) = columns.read(Study.items.through.objects.filter(study=study), "item")
        wanted = np.maximum(wanted, study.labels_per_item * items.marked(ids))
    return wanted


def _vote(counts: list[int]) -> votes.Vote:
    labels = [choice for choice, count in zip(Choice, counts, strict=True) for _ in range(count)]
    return votes.majority(labels) if labels else votes.Vote(Choice.UNSURE, tied=False)
