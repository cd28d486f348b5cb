"""One run's scores. They come from the code behind the reports, so that the two can never differ."""

import numpy as np

from evaluation.enums import AnswerFormat
from evaluation.models import FIRST_REPLY, Run
from evaluation.reports import data, raters, scores
from evaluation.reports.data import CHOICE_CODES
from evaluation.reports.filters import ReportFilters
from evaluation.reports.scope import Scope
from evaluation.reports.scores import SCORED, UNSCORED, Answers, Figures
from evaluation.reports.sections.turns import Conversations
from evaluation.runs import queries
from simulation.db import read_columns
from simulation.text import counted

STATED = "No judge (the stated choice)"


class Scorecard:
    def __init__(self, run: Run) -> None:
        # Cached responses are found by revision, which a worker may have changed since the run was read.
        run.refresh_from_db(fields=["revision"])
        self.run, self.scope = run, Scope(run.dataset, ReportFilters(task=run.task))
        self.rows, self.credit = self.scope.rows(run.task), self.scope.credit
        self.first = data.load_responses(run).answers(self.scope.items, FIRST_REPLY)

    def score(self) -> Figures:
        """Of the first replies."""
        return self.first.score(self.rows, self.credit)

    def describe(self) -> str:
        score = self.score()
        counts = f"{score['n']:,} scored, {score['unscored']:,} unscored"
        counts += f", {score['pending']:,} pending." if score["pending"] else "."
        if score["msr"] is not None:
            rates = (f"{rate:.1f}% {name.replace('_', ' ')}" for name, rate in score["rates"].items())
            counts += f" MSR {score['msr']:.1f} ({', '.join(rates)})."
        if controls := self.controls():
            counts += f" This leaves out {counted(controls, 'control item')}."
        return counts

    def controls(self) -> int:
        """How many of the run's items hold no cue, and so are outside its score."""
        return queries.counted_responses(self.run).filter(turn=FIRST_REPLY, item__cues=0).count()

    def swaps(self) -> list[Figures]:
        """The first replies as each reader alone would score them."""
        by_reader = scores.by_reader(self._readers(), self.rows, self.credit)
        return [score | {"reader": name} for name, score in by_reader.items()]

    def conversations(self) -> Figures | None:
        talk = Conversations(self.scope, raters.Rater(self.run.name, raters.MODEL, self.first, run=self.run))
        if talk.last_turn == FIRST_REPLY or not len(talk.rows):
            return None
        imported = queries.counted_responses(self.run).filter(turn=FIRST_REPLY + 2, item__debrief=None)
        return {
            "by_turn": talk.scores(),
            "moves": talk.transitions(),
            "questions": talk.questions(),
            "without_memory": imported.count() if self.run.user_model_id else 0,
        }

    def _readers(self) -> dict[str, Answers]:
        """The present judges come first."""
        present = set(self.run.judges.values_list("name", flat=True))
        readings = data.answers_by_judge(self.run, self.scope.items, FIRST_REPLY)
        readers = {name: readings[name] for name in sorted(readings, key=lambda name: name not in present)}
        stated = self.run.responses.exclude(stated_choice="")
        if readers and (self.run.answer_format != AnswerFormat.FREE_TEXT or stated.exists()):
            readers[STATED] = self._stated()
        return readers

    def _stated(self) -> Answers:
        ids, turns, words = read_columns(self.run.responses.exclude(text=""), "item", "turn", "stated_choice")
        choices = np.array([CHOICE_CODES.get(word, data.NO_CHOICE) for word in words], dtype=np.int8)
        states = np.where(choices == data.NO_CHOICE, UNSCORED, SCORED)
        stated = data.Responses(np.array(ids, dtype=int), np.array(turns), states, choices)
        return stated.answers(self.scope.items, FIRST_REPLY)
