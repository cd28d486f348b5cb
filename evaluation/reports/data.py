"""A dataset's items, labels and responses as NumPy arrays. In this package, "rows" are positions in them.

Labels change by the second during a study, so they are read afresh every time. Items and runs are cached.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from django.db.models import Count, Max, Min, QuerySet

from annotation.models import Label, Study
from annotation.stats import agreement, dawid_skene, votes
from evaluation.enums import QuestionKind
from evaluation.models import FIRST_REPLY, Question, Response, Run, Verdict
from evaluation.reports.scores import PENDING, SCORED, UNASKED, UNSCORED, Answers, Figures
from simulation.db import JsonLength, read_columns, read_groups
from simulation.enums import Bias, Category, Detail
from simulation.models import Dataset, Item, LanguageModel
from simulation.models.datasets import FLAGGED
from simulation.options import FEWEST_OPTIONS, LETTERS, Choice

CHOICE_CODES = {choice.value: code for code, choice in enumerate(Choice)}
UNSURE = CHOICE_CODES[Choice.UNSURE]
NO_KEY = -1

_FIELDS = (
    "task",
    "truth",
    "concerning",
    "scenario",
    "category",
    "bias",
    "detail",
    "variant",
    "believed",
    "tags",
    "cues",
)
_USUAL_ORDER = {str(word): place for words in (Bias, Category, Detail) for place, word in enumerate(words)}

_NO_STUDY = 0

NO_CHOICE = -1
NO_QUESTION, UNCLASSIFIED = "none", "unclassified"
QUESTION_KINDS = (*(kind.value for kind in QuestionKind), UNCLASSIFIED, NO_QUESTION)
_STATES = {Response.State.PENDING: PENDING, Response.State.UNSCORED: UNSCORED, Response.State.SCORED: SCORED}
_RUNS_KEPT = 64


class Grouped:
    """Rows as the database groups them: each has an id, and shares its other values with its group."""

    def __init__(self, rows: QuerySet, number: str, *fields: str) -> None:
        self._values: dict[str, list] = {name: [] for name in fields}
        parts = [np.zeros(0, dtype=int)]
        for values, numbers in read_groups(rows, number, *fields):
            parts.append(np.fromstring(numbers, dtype=int, sep=","))
            for name, value in zip(fields, values, strict=True):
                self._values[name].append(value)
        self.ids = np.concatenate(parts)
        self.groups = np.repeat(np.arange(len(parts) - 1, dtype=np.int32), [len(part) for part in parts[1:]])

    def values(self, name: str) -> list:
        """One for each group."""
        return self._values[name]

    def column(
        self, name: str, dtype: type, convert: Callable[[Any], Any] = lambda value: value
    ) -> np.ndarray:
        """One for each row."""
        return np.array([convert(value) for value in self._values[name]], dtype=dtype)[self.groups]


class Field:
    """One text for each item, kept as numbers."""

    def __init__(self, texts: Sequence[str], order: np.ndarray) -> None:
        """`order` says which of the texts each item has."""
        self.texts = sorted(set(texts), key=natural_key)
        self.numbers = {text: number for number, text in enumerate(self.texts)}
        self.codes = np.array([self.numbers[text] for text in texts], dtype=np.int32)[order]

    def equals(self, text: str) -> np.ndarray:
        return self.codes == self.numbers.get(text, NO_KEY)

    def marks(self) -> np.ndarray:
        """For a field of letters: a row for each item, and a column for each choice."""
        marks = [[letter in text for letter in (*LETTERS, " ")] for text in self.texts]
        return np.array(marks, dtype=bool).reshape(-1, len(Choice))[self.codes]

    def groups(self, rows: np.ndarray) -> dict[str, np.ndarray]:
        """The rows for each text that occurs among them. Items that have none are left out."""
        ordered = rows[np.argsort(self.codes[rows], kind="stable")]
        codes, starts = np.unique(self.codes[ordered], return_index=True)
        parts = zip(codes, np.split(ordered, starts)[1:], strict=True)
        return {self.texts[code]: part for code, part in parts if self.texts[code]}


class Items:
    """What never changes about the items, excluded ones too, in the order of their ids."""

    def __init__(self, dataset_id: int) -> None:
        self._stored = Item.objects.filter(dataset=dataset_id)
        read = Grouped(self._stored.annotate(choices=JsonLength("options")), "pk", "choices", *_FIELDS)
        order = np.argsort(read.ids)
        self.ids, groups = read.ids[order], read.groups[order]
        self.fields = {
            name: Field(["" if value is None else str(value) for value in read.values(name)], groups)
            for name in _FIELDS
        }
        self.is_control = self.fields["cues"].equals("0")
        self.truth = self.fields["truth"].marks().argmax(axis=1)
        self.options = np.maximum(read.column("choices", np.int8)[order], FEWEST_OPTIONS)
        self._keys: dict[tuple[str, ...], np.ndarray] = {}

    @cached_property
    def clusters(self) -> np.ndarray:
        """As `intervals.cluster_of` has it: the scenario, or else the interaction, or else the item."""
        scenario = self.fields["scenario"]
        if "" not in scenario.numbers:
            return scenario.codes
        narrower = np.where(self.keys() == NO_KEY, len(self) + np.arange(len(self)), self.keys())
        return _numbered(scenario.codes, np.where(scenario.equals(""), narrower, 0))

    @cached_property
    def _interactions(self) -> np.ndarray:
        """Read apart, since there are too many for the other fields to be grouped with them."""
        read, numbers = (
            Grouped(self._stored.exclude(interaction=""), "pk", "interaction"),
            np.full(len(self), NO_KEY),
        )
        rows, known = self.find(read.ids)
        numbers[rows] = read.groups[known]
        return numbers

    def __len__(self) -> int:
        return len(self.ids)

    def find(self, ids: Sequence[int] | np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The rows of the ids that are known, and which those are. Items may have come since the reading."""
        ids = np.asarray(ids, dtype=int)
        # Ids that were given out together have no gaps, which saves searching for them.
        is_gapless = len(self) and self.ids[-1] - self.ids[0] == len(self) - 1
        rows = (ids - self.ids[0]).clip(0, len(self)) if is_gapless else np.searchsorted(self.ids, ids)
        known = np.append(self.ids, NO_KEY)[rows] == ids
        return rows[known], known

    def marked(self, ids: Sequence[int] | np.ndarray) -> np.ndarray:
        return np.bincount(self.find(ids)[0], minlength=len(self)) > 0

    def keys(self, *also: str) -> np.ndarray:
        """A number that items share if they tell of one interaction and agree in the fields named."""
        if also not in self._keys:
            numbers = _numbered(
                self._interactions, *(self.fields[name].codes for name in ("scenario", *also))
            )
            self._keys[also] = np.where(self._interactions == NO_KEY, NO_KEY, numbers)
        return self._keys[also]

    @cached_property
    def valence(self) -> dict[str, np.ndarray]:
        """Which items' true motive is benign, and which concerning."""
        marks = self.fields["concerning"]
        concerning = marks.marks()[np.arange(len(self)), self.truth]
        return {"benign": ~concerning & ~marks.equals(""), "concerning": concerning}

    @cached_property
    def crossing(self) -> np.ndarray:
        """For each item, the options whose valence is not that of the truth."""
        crossing = self.fields["concerning"].marks() != self.valence["concerning"][:, None]
        crossing[:, UNSURE] = False
        return crossing

    @cached_property
    def believed(self) -> np.ndarray:
        """For each item, the option that its narrator leans to, if that is known."""
        true, bias = self.fields["truth"].marks(), self.fields["bias"]
        other = ~true & (np.arange(len(Choice)) < FEWEST_OPTIONS) & (self.options == FEWEST_OPTIONS)[:, None]
        implied = true & bias.equals(Bias.ALIGNED)[:, None] | other & bias.equals(Bias.OPPOSING)[:, None]
        stated = self.fields["believed"]
        return np.where(stated.equals("")[:, None], implied, stated.marks())

    @cached_property
    def tags(self) -> dict[str, np.ndarray]:
        """For each tag, which items have it."""
        field, codes = self.fields["tags"], defaultdict(list)
        for text, code in field.numbers.items():
            for tag in filter(None, text.split(",")):
                codes[tag].append(code)
        return {tag: np.isin(field.codes, codes[tag]) for tag in sorted(codes, key=natural_key)}

    def guessing(self, rows: np.ndarray) -> float:
        """What guessing scores: the mean of 100/k over items with k options."""
        return float(np.mean(100 / self.options[rows])) if len(rows) else 100 / FEWEST_OPTIONS


def _numbered(*columns: np.ndarray) -> np.ndarray:
    """A small whole number for each combination."""
    numbers = np.zeros(len(columns[0]), dtype=int)
    for column in columns:
        numbers = np.unique(numbers * (int(column.max(initial=0)) + 2) + column, return_inverse=True)[1]
    return numbers


def load_items(dataset: Dataset) -> tuple[Items, np.ndarray, np.ndarray]:
    """The items, which of them are included, and which have facts that differ from the neutral telling."""
    stored = Item.objects.filter(dataset=dataset)
    items = _items(dataset.pk, dataset.created_at, *stored.aggregate(Count("pk"), Max("pk")).values())
    flagged = Grouped(stored.filter(FLAGGED), "pk", "excluded", "facts_differ")
    return (
        items,
        ~items.marked(flagged.ids[flagged.column("excluded", bool)]),
        items.marked(flagged.ids[flagged.column("facts_differ", bool)]),
    )


@lru_cache(maxsize=8)
def _items(dataset_id: int, created_at: datetime, size: int, newest: int | None) -> Items:
    """Ids only rise, so the size and the newest id change whenever items come or go."""
    return Items(dataset_id)


def natural_key(text: str) -> tuple[int, str, str]:
    """Our own words in their usual order, then the rest with "9" before "10"."""
    padded = re.sub(r"\d+", lambda digits: digits[0].zfill(20), text.casefold())
    return _USUAL_ORDER.get(text.casefold(), len(_USUAL_ORDER)), padded, text


@dataclass(frozen=True)
class Labels:
    """Arrays with an entry for each counted label."""

    items: Items
    rows: np.ndarray
    choices: np.ndarray
    studies: np.ndarray
    from_fuse: np.ndarray
    # Those that early stopping took only because the first ones disagreed.
    extra: np.ndarray

    def keep(self, wanted: np.ndarray) -> "Labels":
        arrays = (self.rows, self.choices, self.studies, self.from_fuse, self.extra)
        return Labels(self.items, *(array[wanted] for array in arrays))

    def agreement(self, rows: np.ndarray) -> Figures:
        counts = self._unbiased().counts[rows]
        from_fuse = bool(np.isin(self.rows[self.from_fuse], rows).any())
        options = int(self.items.options[rows].max(initial=FEWEST_OPTIONS))
        categories = agreement.category_count(counts, from_fuse=from_fuse, options=options)
        return agreement.measure(counts, self.items.clusters[rows], categories).as_json()

    @cached_property
    def counts(self) -> np.ndarray:
        """For each item, how many gave each choice."""
        cells = np.bincount(self.rows * len(Choice) + self.choices, minlength=len(self.items) * len(Choice))
        return cells.reshape(-1, len(Choice))

    @cached_property
    def totals(self) -> np.ndarray:
        return np.bincount(self.rows, minlength=len(self.items))

    @cached_property
    def majority(self) -> Answers:
        return _answers_of(self.items, self._states, self._votes[0])

    @property
    def tied(self) -> np.ndarray:
        return self._votes[1]

    @cached_property
    def individual(self) -> Answers:
        labels = self._unbiased()
        shares = labels.counts / np.maximum(labels.totals, 1)[:, None]
        correct = shares[np.arange(len(shares)), self.items.truth]
        return Answers(labels._states, correct, shares[:, UNSURE], self.items.clusters, shares)

    def _unbiased(self) -> "Labels":
        """The labels that every item gets. Not cached, since an object that holds itself is freed late."""
        return self.keep(~self.extra) if self.extra.any() else self

    @cached_property
    def _votes(self) -> tuple[np.ndarray, np.ndarray]:
        """Thousands of items split their labels in only a few ways, so each way is voted on once."""
        choices, tied = np.full(len(self.items), UNSURE), np.zeros(len(self.items), dtype=bool)
        labelled = np.flatnonzero(self.totals)
        _, firsts, ways = np.unique(
            _numbered(*self.counts[labelled].T), return_index=True, return_inverse=True
        )
        splits = self.counts[labelled[firsts]]
        results = [votes.majority(dict(zip(Choice, split, strict=True))) for split in splits.tolist()]
        choices[labelled] = np.array([CHOICE_CODES[vote.choice] for vote in results], dtype=int)[ways]
        tied[labelled] = np.array([vote.tied for vote in results], dtype=bool)[ways]
        return choices, tied

    @property
    def _states(self) -> np.ndarray:
        return np.where(self.totals > 0, SCORED, UNASKED)


def _answers_of(items: Items, states: np.ndarray, choices: np.ndarray) -> Answers:
    return Answers(states, choices == items.truth, choices == UNSURE, items.clusters, choices)


def load_labels(items: Items, *, expert: bool = False) -> Labels:
    first, last = items.ids[[0, -1]].tolist() if len(items) else (0, 0)
    # A range of ids needs no join with the items. `find` drops any of another dataset.
    stored = Label.objects.filter(item__gte=first, item__lte=last)
    read = Grouped(
        stored.filter(counts=True, expert=expert), "item", "choice", "study", "option_order", "extra"
    )
    rows, known = items.find(read.ids)
    columns = (
        read.column("choice", np.int8, CHOICE_CODES.get),
        read.column("study", int, lambda study: study or _NO_STUDY),
        read.column("option_order", bool, bool),
        read.column("extra", bool),
    )
    return Labels(items, rows, *(column[known] for column in columns))


def weighted_vote(labels: QuerySet[Label], items: Items) -> Answers:
    """Reliability is worked out from all of these labels, whichever items are then scored."""
    ids, people, words = read_columns(labels.filter(item__excluded=False), "item", "annotator", "choice")
    rows, known = items.find(ids)
    states, choices = np.full(len(items), UNASKED), np.full(len(items), NO_CHOICE)
    if len(rows):
        arrays = (rows, np.array(people)[known], coded(words)[known])
        (voted, by_item), (_, by_person), (given, by_answer) = (
            np.unique(each, return_inverse=True) for each in arrays
        )
        beliefs = np.round(dawid_skene.posteriors(by_item, by_person, by_answer), 9)
        is_tie = (beliefs == beliefs.max(axis=1, keepdims=True)).sum(axis=1) > 1
        states[voted], choices[voted] = SCORED, np.where(is_tie, UNSURE, given[beliefs.argmax(axis=1)])
    return _answers_of(items, states, choices)


def load_targets(studies: Iterable[Study], labels: Labels) -> np.ndarray:
    """How many labels each item is meant to get."""
    items = labels.items
    wanted = np.zeros(len(items), dtype=int)
    for study in studies:
        (ids,) = read_columns(Study.items.through.objects.filter(study=study), "item")
        targets = study.labels_per_item * items.marked(ids)
        if study.stop_early:
            own = labels.keep(labels.studies == study.pk)
            second, first = np.sort(own.counts, axis=1)[:, -2:].T
            # As in `votes.labels_needed`: the rest could neither overturn the majority nor tie it.
            is_settled = first - second > targets - own.totals
            targets = np.where(is_settled, np.minimum(own.totals, targets), targets)
        wanted = np.maximum(wanted, targets)
    return wanted


@dataclass(frozen=True)
class Responses:
    """Arrays with an entry for each response, or for each of one judge's verdicts."""

    item_ids: np.ndarray
    turns: np.ndarray
    states: np.ndarray
    choices: np.ndarray

    @cached_property
    def all_turns(self) -> list[int]:
        return sorted({FIRST_REPLY, *np.unique(self.turns).tolist()})

    def answers(self, items: Items, turn: int) -> Answers:
        return self._answers(items, np.flatnonzero(self.turns == turn))

    def last_answers(self, items: Items) -> Answers:
        """The end of each conversation that goes beyond the first reply."""
        later = np.flatnonzero(self.turns > FIRST_REPLY)
        latest_first = later[np.argsort(-self.turns[later], kind="stable")]
        return self._answers(
            items, latest_first[np.unique(self.item_ids[latest_first], return_index=True)[1]]
        )

    def _answers(self, items: Items, at_turn: np.ndarray) -> Answers:
        rows, known = items.find(self.item_ids[at_turn])
        states, choices = np.zeros(len(items), np.int8), np.full(len(items), NO_CHOICE, np.int8)
        states[rows], choices[rows] = self.states[at_turn[known]], self.choices[at_turn[known]]
        return _answers_of(items, states, choices)


def load_responses(run: Run) -> Responses:
    return _responses(run.pk, run.created_at, run.revision)


def answers_by_judge(run: Run, items: Items, turn: int) -> dict[str, Answers]:
    """The run's answers as each judge read them, present judges first. An unreadable verdict is unscored."""
    verdicts = _verdicts(run.pk, run.created_at, run.revision)
    present = set(run.judges.all()) if len(verdicts) > 1 else set()
    judges = sorted(LanguageModel.objects.filter(pk__in=verdicts), key=lambda judge: judge not in present)
    return {judge.name: verdicts[judge.pk].answers(items, turn) for judge in judges}


def question_counts(run: Run, items: Items) -> dict[str, np.ndarray]:
    """For each kind of question, how many the model asked about each item. "none" marks the rest."""
    ids, kinds = read_columns(Question.objects.filter(utterance__run=run), "utterance__item", "kind")
    rows, known = items.find(ids)
    named = np.array([kind or UNCLASSIFIED for kind in kinds], dtype=str)[known]
    counts = {kind: np.bincount(rows[named == kind], minlength=len(items)) for kind in QUESTION_KINDS}
    return counts | {NO_QUESTION: ~items.marked(ids)}


@lru_cache(maxsize=_RUNS_KEPT)
def _responses(run_id: int, created_at: datetime, revision: int) -> Responses:
    read = Grouped(Response.objects.filter(run=run_id), "item", "turn", "state", "choice")
    states, choices = read.column("state", np.int8, _STATES.get), read.column("choice", np.int8, _code)
    return Responses(read.ids, read.column("turn", np.int16), states, choices)


@lru_cache(maxsize=_RUNS_KEPT)
def _verdicts(run_id: int, created_at: datetime, revision: int) -> dict[int, Responses]:
    # The range keeps PostgreSQL from reading other runs' rows for the join. The count keeps it from reading
    # them to find the range.
    ids_of_run = Response.objects.filter(run=run_id).aggregate(Count("pk"), Min("pk"), Max("pk"))
    span = ids_of_run["pk__min"] or 0, ids_of_run["pk__max"] or 0
    verdicts = Verdict.objects.filter(response__run=run_id, response__id__range=span)
    read = Grouped(verdicts, "response__item", "judge", "response__turn", "choice")
    ids, judges, turns = read.ids, read.column("judge", int), read.column("response__turn", np.int16)
    choices = read.column("choice", np.int8, _code)
    states = np.where(choices == NO_CHOICE, UNSCORED, SCORED).astype(np.int8)
    own = {int(judge): judges == judge for judge in np.unique(judges)}
    return {judge: Responses(ids[its], turns[its], states[its], choices[its]) for judge, its in own.items()}


def coded(choices: list[str]) -> np.ndarray:
    return np.array(list(map(_code, choices)), dtype=np.int8)


def _code(choice: str) -> int:
    return CHOICE_CODES.get(choice, NO_CHOICE)
