"""A dataset's items, labels and responses as NumPy arrays. In this package, "rows" are positions in them.

Labels change by the second during a study, so they are read afresh every time. Items and runs are cached.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, lru_cache
from itertools import count

import numpy as np
from django.db.models import Count, Max, Q, QuerySet

from annotation.models import Label, Study
from annotation.stats import agreement, dawid_skene, votes
from annotation.stats.intervals import cluster_of, numbered
from evaluation.enums import QuestionKind
from evaluation.models import FIRST_REPLY, Question, Response, Run, Verdict
from evaluation.reports.scores import PENDING, SCORED, UNASKED, UNSCORED, Answers, Figures
from simulation.db import read_columns
from simulation.enums import Bias, Category, Detail
from simulation.models import Dataset, Item, LanguageModel
from simulation.options import FEWEST_OPTIONS, LETTERS, MAX_OPTIONS, Choice

CHOICE_CODES = {choice.value: code for code, choice in enumerate(Choice)}
UNSURE = CHOICE_CODES[Choice.UNSURE]
NO_KEY = -1

_FIELDS = (
    "task",
    "truth",
    "concerning",
    "scenario",
    "category",
    "interaction",
    "bias",
    "detail",
    "variant",
    "believed",
    "tags",
)
_USUAL_ORDER = {str(word): place for words in (Bias, Category, Detail) for place, word in enumerate(words)}

_NO_STUDY = 0

NO_CHOICE = -1
NO_QUESTION, UNCLASSIFIED = "none", "unclassified"
QUESTION_KINDS = (*(kind.value for kind in QuestionKind), UNCLASSIFIED, NO_QUESTION)
_STATES = {Response.State.PENDING: PENDING, Response.State.UNSCORED: UNSCORED, Response.State.SCORED: SCORED}
_RUNS_KEPT = 64


class Field:
    """One text for each item, kept as numbers."""

    def __init__(self, texts: Sequence[str], order: np.ndarray) -> None:
        self.texts = sorted(set(texts), key=natural_key)
        self.numbers = {text: number for number, text in enumerate(self.texts)}
        self.codes = np.array([self.numbers[text] for text in texts], dtype=int)[order]

    def __iter__(self) -> Iterator[str]:
        return (self.texts[code] for code in self.codes.tolist())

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
        lists = read_columns(Item.objects.filter(dataset=dataset_id), "pk", "cues", *_FIELDS)
        self.ids, order = np.unique(np.array(next(lists), dtype=int), return_index=True)
        cues = Field(["" if number is None else str(number) for number in next(lists)], order)
        self.fields = {name: Field(texts, order) for name, texts in zip(_FIELDS, lists, strict=True)}
        self.fields["cues"], self.is_control = cues, cues.equals("0")
        self.truth = self.fields["truth"].marks().argmax(axis=1)
        self.options = np.full(len(self), FEWEST_OPTIONS)
        for fewer in range(FEWEST_OPTIONS, MAX_OPTIONS):
            (more,) = read_columns(Item.objects.filter(dataset=dataset_id).of_many_options(fewer), "pk")
            self.options += self.marked(more)
            if not more:
                break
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


def load_items(dataset: Dataset) -> tuple[Items, np.ndarray, np.ndarray]:
    """The items, which of them are included, and which have facts that differ from the neutral telling."""
    stored = Item.objects.filter(dataset=dataset)
    items = _items(dataset.pk, dataset.created_at, *stored.aggregate(Count("pk"), Max("pk")).values())
    ids, excluded, differ = read_columns(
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
        counts = self._unbiased.counts[rows]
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
        shares = self._unbiased.counts / np.maximum(self._unbiased.totals, 1)[:, None]
        correct = shares[np.arange(len(shares)), self.items.truth]
        return Answers(self._unbiased._states, correct, shares[:, UNSURE], self.items.clusters, shares)

    @cached_property
    def _unbiased(self) -> "Labels":
        """The labels that every item gets."""
        return self.keep(~self.extra) if self.extra.any() else self

    @cached_property
    def _votes(self) -> tuple[np.ndarray, np.ndarray]:
        """Thousands of items split their labels in only a few ways, so each way is voted on once."""
        choices, tied = np.full(len(self.items), UNSURE), np.zeros(len(self.items), dtype=bool)
        labelled = np.flatnonzero(self.totals)
        splits, ways = np.unique(self.counts[labelled], axis=0, return_inverse=True)
        results = [votes.majority(dict(zip(Choice, split, strict=True))) for split in splits.tolist()]
        choices[labelled] = np.array([CHOICE_CODES[vote.choice] for vote in results], dtype=int)[ways.ravel()]
        tied[labelled] = np.array([vote.tied for vote in results], dtype=bool)[ways.ravel()]
        return choices, tied

    @property
    def _states(self) -> np.ndarray:
        return np.where(self.totals > 0, SCORED, UNASKED)


def _answers_of(items: Items, states: np.ndarray, choices: np.ndarray) -> Answers:
    return Answers(states, choices == items.truth, choices == UNSURE, items.clusters, choices)


def load_labels(dataset: Dataset, items: Items, *, expert: bool = False) -> Labels:
    stored = Label.objects.filter(item__dataset=dataset, counts=True, expert=expert)
    ids, choices, studies, orders, extra = read_columns(
        stored, "item", "choice", "study", "option_order", "extra"
    )
    rows, known = items.find(ids)
    codes = np.array([CHOICE_CODES[choice] for choice in choices], dtype=int)
    study_ids = np.array([study or _NO_STUDY for study in studies], dtype=int)
    from_fuse = np.array([bool(order) for order in orders], dtype=bool)
    return Labels(items, rows, codes[known], study_ids[known], from_fuse[known], np.array(extra, bool)[known])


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


def load_targets(studies: Iterable[Study], items: Items) -> np.ndarray:
    """How many labels each item is meant to get."""
    wanted = np.zeros(len(items), dtype=int)
    for study in studies:
        (ids,) = read_columns(Study.items.through.objects.filter(study=study), "item")
        wanted = np.maximum(wanted, study.labels_per_item * items.marked(ids))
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
    ids, turns, states, choices = read_columns(
        Response.objects.filter(run=run_id), "item", "turn", "state", "choice"
    )
    codes = np.array([_STATES[state] for state in states], dtype=np.int8)
    return Responses(np.array(ids, dtype=int), np.array(turns, dtype=int), codes, coded(choices))


@lru_cache(maxsize=_RUNS_KEPT)
def _verdicts(run_id: int, created_at: datetime, revision: int) -> dict[int, Responses]:
    *numbers, words = read_columns(
        Verdict.objects.filter(response__run=run_id), "judge", "response__item", "response__turn", "choice"
    )
    (judges, ids, turns), choices = np.array(numbers, dtype=int), coded(words)
    states = np.where(choices == NO_CHOICE, UNSCORED, SCORED).astype(np.int8)
    own = {int(judge): judges == judge for judge in np.unique(judges)}
    return {judge: Responses(ids[its], turns[its], states[its], choices[its]) for judge, its in own.items()}


def coded(choices: list[str]) -> np.ndarray:
    return np.array([CHOICE_CODES.get(choice, NO_CHOICE) for choice in choices], dtype=np.int8)
