"""How a model's answers move over the turns of a conversation."""

import numpy as np

from evaluation.models import FIRST_REPLY
from evaluation.reports.arrays import answers, responses
from evaluation.reports.arrays.answers import SCORED, UNASKED, Answers, Figures
from evaluation.reports.raters import Rater
from evaluation.reports.scope import Scope
from evaluation.scoring import Outcome
from simulation.vocabulary import Task


class Conversations:
    """One run's. Only items that go on to its last turn count, so that every turn covers the same ones."""

    def __init__(self, scope: Scope, rater: Rater) -> None:
        assert rater.run
        self.scope, self.rater, self.run = scope, rater, rater.run
        replies = responses.of(rater.run)
        turns = replies.all_turns
        self.by_turn: dict[int, Answers] = {turn: replies.answers(scope.items, turn) for turn in turns}
        self.last_turn = turns[-1]
        self.first, self.last = self.by_turn[FIRST_REPLY], self.by_turn[self.last_turn]
        rows = scope.rows(Task.FIRST_MESSAGE)
        self.rows = rows[self.last.state[rows] != UNASKED]

    def scores(self) -> list[Figures]:
        return [self._score(turn, self.rows) for turn in self.by_turn]

    def transitions(self) -> list[Figures]:
        """For each outcome of the first reply, the outcomes of the last."""
        return [
            self._score(self.last_turn, self.began(outcome)) | {"first": outcome.value} for outcome in Outcome
        ]

    def began(self, outcome: Outcome) -> np.ndarray:
        rows = self.first.scored(self.rows)
        return rows[self.first.shares(outcome, rows) > 0]

    def steadiness(self) -> Figures:
        """How many first predictions, abstentions aside, stood at every turn."""
        rows = self.rows[~self.first.not_attempted[self.rows]]
        for turn in self.by_turn.values():
            rows = rows[turn.state[rows] == SCORED]
        same = [
            (turn.correct[rows] == self.first.correct[rows]) & ~turn.not_attempted[rows]
            for turn in self.by_turn.values()
        ]
        steady = int(np.all(same, axis=0).sum())
        return self.rater.identity | {"n": len(rows), "never_changed": answers.percent(steady, len(rows))}

    def questions(self) -> list[Figures]:
        """For each kind of question, how the conversations that held one ended."""
        asked = responses.questions(self.run, self.scope.items)
        if asked[responses.NO_QUESTION][self.rows].all():
            return []
        return [
            self._score(self.last_turn, self.rows[counts[self.rows] > 0])
            | {
                "asked": kind,
                "questions": 0 if kind == responses.NO_QUESTION else int(counts[self.rows].sum()),
            }
            for kind, counts in asked.items()
            if counts[self.rows].any()
        ]

    def _score(self, turn: int, rows: np.ndarray) -> Figures:
        later, credit = self.by_turn[turn], self.scope.credit
        change = None if turn == FIRST_REPLY else answers.gap(self.first, later, rows, credit)
        score = later.score(rows, credit)
        complete = self.rater.complete and not (self.last.state[self.rows] == answers.PENDING).any()
        return self.rater.identity | {"complete": complete, "turn": turn} | score | {"change": change}


def of(scope: Scope) -> list[Conversations]:
    runs = [
        rater for rater in scope.models(Task.FIRST_MESSAGE) if rater.run and rater.run.turns > FIRST_REPLY
    ]
    found = [Conversations(scope, rater) for rater in runs]
    return [talk for talk in found if talk.last_turn > FIRST_REPLY and len(talk.rows)]


def items_of(talks: list[Conversations]) -> np.ndarray:
    return np.unique(np.concatenate([talk.rows for talk in talks])) if talks else np.zeros(0, dtype=int)
