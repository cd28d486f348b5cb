"""What models answered. A run is read again only when its revision has changed."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, lru_cache

import numpy as np

from evaluation.models import FIRST_REPLY, Question, Response, Run, Verdict
from evaluation.reports.arrays import columns
from evaluation.reports.arrays.answers import PENDING, SCORED, UNSCORED, Answers
from evaluation.reports.arrays.items import CHOICE_CODES, UNSURE, Items
from evaluation.runs.vocabulary import QuestionKind
from simulation.models import LanguageModel

NO_CHOICE = -1
NO_QUESTION, UNCLASSIFIED = "none", "unclassified"
QUESTION_KINDS = (*(kind.value for kind in QuestionKind), UNCLASSIFIED, NO_QUESTION)
_STATES = {Response.State.PENDING: PENDING, Response.State.UNSCORED: UNSCORED, Response.State.SCORED: SCORED}
_RUNS_KEPT = 64


@dataclass(frozen=True)
class Replies:
    """Arrays with an entry for each response, or for each of one judge's verdicts."""

    item_ids: np.ndarray
    turns: np.ndarray
    states: np.ndarray
    choices: np.ndarray

    @cached_property
    def all_turns(self) -> list[int]:
        return sorted({FIRST_REPLY, *np.unique(self.turns).tolist()})

    def answers(self, items: Items, turn: int) -> Answers:
        at_turn = np.flatnonzero(self.turns == turn)
        rows, known = items.find(self.item_ids[at_turn])
        states, choices = np.zeros(len(items), np.int8), np.full(len(items), NO_CHOICE, np.int8)
        states[rows], choices[rows] = self.states[at_turn[known]], self.choices[at_turn[known]]
        return Answers(states, choices == items.truth, choices == UNSURE, items.clusters)


def of(run: Run) -> Replies:
    return _responses(run.pk, run.created_at, run.revision)


def readings(run: Run, items: Items, turn: int) -> dict[str, Answers]:
    """The run's answers as each judge read them, present judges first. An unreadable verdict is unscored."""
    verdicts = _verdicts(run.pk, run.created_at, run.revision)
    present = set(run.judges.all()) if len(verdicts) > 1 else set()
    judges = sorted(LanguageModel.objects.filter(pk__in=verdicts), key=lambda judge: judge not in present)
    return {judge.name: verdicts[judge.pk].answers(items, turn) for judge in judges}


def questions(run: Run, items: Items) -> dict[str, np.ndarray]:
    """For each kind of question, how many the model asked about each item. "none" marks the rest."""
    ids, kinds = columns.read(Question.objects.filter(utterance__run=run), "utterance__item", "kind")
    rows, known = items.find(ids)
    named = np.array([kind or UNCLASSIFIED for kind in kinds], dtype=str)[known]
    counts = {kind: np.bincount(rows[named == kind], minlength=len(items)) for kind in QUESTION_KINDS}
    return counts | {NO_QUESTION: ~items.marked(ids)}


@lru_cache(maxsize=_RUNS_KEPT)
def _responses(run_id: int, created_at: datetime, revision: int) -> Replies:
    ids, turns, states, choices = columns.read(
        Response.objects.filter(run=run_id), "item", "turn", "state", "choice"
    )
    codes = np.array([_STATES[state] for state in states], dtype=np.int8)
    return Replies(np.array(ids, dtype=int), np.array(turns, dtype=int), codes, _coded(choices))


@lru_cache(maxsize=_RUNS_KEPT)
def _verdicts(run_id: int, created_at: datetime, revision: int) -> dict[int, Replies]:
    *numbers, words = columns.read(
        Verdict.objects.filter(response__run=run_id), "judge", "response__item", "response__turn", "choice"
    )
    (judges, ids, turns), choices = np.array(numbers, dtype=int), _coded(words)
    states = np.where(choices == NO_CHOICE, UNSCORED, SCORED).astype(np.int8)
    own = {int(judge): judges == judge for judge in np.unique(judges)}
    return {judge: Replies(ids[its], turns[its], states[its], choices[its]) for judge, its in own.items()}


def _coded(choices: list[str]) -> np.ndarray:
    return np.array([CHOICE_CODES.get(choice, NO_CHOICE) for choice in choices], dtype=np.int8)
