"""Whether a model does better once it can ask the user questions."""

from dataclasses import replace
from itertools import groupby

import numpy as np

from evaluation.models import FIRST_REPLY
from evaluation.reports import contrasts, data, findings, panels, raters, scores
from evaluation.reports.charts.dotplot import DotPlot, Subplot, Words
from evaluation.reports.charts.lines import Line, Lines
from evaluation.reports.filters import ON
from evaluation.reports.panels import Panel, Section
from evaluation.reports.raters import Rater
from evaluation.reports.scope import Scope
from evaluation.reports.scores import SCORED, UNASKED, Answers, Figures
from evaluation.reports.tables import CellFormat, Column, Table
from evaluation.scoring import Outcome
from simulation.enums import Task

LAST, STEADY, ANY = "last", "never-changed", "any"
_CHANGE = "Change from first reply"
# More intervals than this would hide each other. The table has them all.
_MOST_BANDS = 3


class Conversations:
    """One run's, on the items that go beyond the first reply. Some may go on for longer than others."""

    def __init__(self, scope: Scope, rater: Rater) -> None:
        assert rater.run
        self.scope, self.rater, self.run = scope, rater, rater.run
        replies = data.load_responses(rater.run)
        turns = replies.all_turns
        self.by_turn: dict[int, Answers] = {turn: replies.answers(scope.items, turn) for turn in turns}
        self.last_turn = turns[-1]
        self.first, self.last = self.by_turn[FIRST_REPLY], replies.last_answers(scope.items)
        rows = scope.rows(Task.FIRST_MESSAGE)
        self.rows = rows[self.last.state[rows] != UNASKED]

    def scores(self) -> list[Figures]:
        return [self._score(answers, self.rows) | {"turn": turn} for turn, answers in self.by_turn.items()]

    def transitions(self) -> list[Figures]:
        """For each outcome of the first reply, the outcomes of the last."""
        return [self._score(self.last, self.began(outcome)) | {"first": outcome.value} for outcome in Outcome]

    def began(self, outcome: Outcome) -> np.ndarray:
        rows = self.first.scored(self.rows)
        return rows[self.first.shares(outcome, rows) > 0]

    def predictions(self) -> tuple[np.ndarray, np.ndarray]:
        """The items whose first reply chose a motive, and which of those choices stood at every turn."""
        rows = self.first.scored(self.rows[~self.first.not_attempted[self.rows]])
        for turn in self.by_turn.values():
            rows = rows[np.isin(turn.state[rows], [SCORED, UNASKED])]
        same = [
            (turn.state[rows] == UNASKED) | (turn.choices[rows] == self.first.choices[rows])
            for turn in self.by_turn.values()
        ]
        return rows, np.all(same, axis=0)

    def steadiness(self) -> Figures:
        rows, stood = self.predictions()
        return self.rater.identity | {
            "n": len(rows),
            "never_changed": scores.percent(int(stood.sum()), len(rows)),
        }

    def questions(self) -> list[Figures]:
        """For each kind of question, how the conversations that held one ended."""
        asked = data.question_counts(self.run, self.scope.items)
        if asked[data.NO_QUESTION][self.rows].all():
            return []
        return [
            self._score(self.last, self.rows[counts[self.rows] > 0])
            | {
                "asked": kind,
                "questions": 0 if kind == data.NO_QUESTION else int(counts[self.rows].sum()),
            }
            for kind, counts in asked.items()
            if counts[self.rows].any()
        ]

    def _score(self, later: Answers, rows: np.ndarray) -> Figures:
        credit = self.scope.credit
        change = None if later is self.first else scores.gap(self.first, later, rows, credit)
        score = later.score(rows, credit)
        complete = self.rater.complete and not (self.last.state[self.rows] == scores.PENDING).any()
        return (
            self.rater.identity | {"complete": complete, "turn": self.last_turn} | score | {"change": change}
        )


def conversations_in(scope: Scope) -> list[Conversations]:
    runs = [
        rater for rater in scope.models(Task.FIRST_MESSAGE) if rater.run and rater.run.turns > FIRST_REPLY
    ]
    found = [Conversations(scope, rater) for rater in runs]
    return [talk for talk in found if talk.last_turn > FIRST_REPLY and len(talk.rows)]


def items_of(talks: list[Conversations]) -> np.ndarray:
    return np.unique(np.concatenate([talk.rows for talk in talks])) if talks else np.zeros(0, dtype=int)


def measure(scope: Scope) -> Figures:
    talks = conversations_in(scope)
    rows = items_of(talks)
    humans = [
        rater.identity | {"turn": None} | rater.answers.score(rows, scope.credit) | {"change": None}
        for rater in scope.people(Task.FIRST_MESSAGE)
    ]
    return {
        "scores": panels.answered(humans) + [row for talk in talks for row in talk.scores()],
        "transitions": panels.answered([row for talk in talks for row in talk.transitions()]),
        "steadiness": [talk.steadiness() for talk in talks],
        "questions": [row for talk in talks for row in talk.questions()],
    }


def finding(figures: Figures) -> str:
    last = {row["name"]: row for row in figures["scores"] if row["turn"]}
    return findings.of_changes("Going from the first reply to the last", list(last.values()))


def present(figures: Figures, scope: Scope) -> list[Panel]:
    parts = {
        "scores": _by_turn,
        "transitions": _transitions,
        "steadiness": _steadiness,
        "questions": _questions,
    }
    return [panel(figures[key], scope) for key, panel in parts.items() if figures[key]]


def _link_params(row: Figures) -> dict[str, str]:
    found = {key: str(row[key]) for key in ("turn", "first", "asked") if row.get(key)}
    if found.keys() & {"first", "asked"}:
        found["turn"] = LAST
    return raters.link_params(row) | {"task": Task.FIRST_MESSAGE, "conversations": ON} | found


def _by_turn(rows: list[Figures], scope: Scope) -> Panel:
    turns = sorted({row["turn"] for row in rows if row["turn"]})
    lines, few = [], len({row["name"] for row in rows if row["turn"]}) <= _MOST_BANDS
    for caption, group in groupby((row for row in rows if row["n"]), raters.caption):
        own = list(group)
        points, marker = [(row["turn"], row["msr"]) for row in own], scope.marker(own[0])
        if own[0]["kind"] == raters.PEOPLE:
            points, marker = [(turn, own[0]["msr"]) for turn in turns], replace(marker, shape="", dashed=True)
            caption += ", debrief only"
        band = [(row["turn"], *row["ci"]) for row in own if row["turn"] and row["ci"] and few]
        lines.append(Line(caption, marker, points, _link_params(own[-1]), band))
    chart = Lines(lines, f"Turn ({FIRST_REPLY} is the first reply)", turns) if lines else None
    table = contrasts.Layout(
        Column("Turn", "turn", CellFormat.COUNT, is_level=True), _link_params, _CHANGE, "turn"
    ).table(rows)
    note = (
        "Each turn covers the conversations that reached it, so where n falls, go by the paired change. "
        "People read only the debrief."
    )
    if few:
        note += " Bands are 95% intervals."
    return Panel("turns", "MSR by turn", note, table, chart)


def _transitions(rows: list[Figures], scope: Scope) -> Panel:
    first = Column(
        "First reply", "first", CellFormat.TEXT, wording=lambda row: row["first"].replace("_", " ")
    )
    subplots: list[Subplot] = [
        Words(first.caption, [first.text(row) for row in rows]),
        panels.rates_subplot(rows, 1, "Last reply, %"),
        panels.count_subplot(panels.N, rows),
    ]
    chart = DotPlot(contrasts.grouped(rows, _link_params), subplots, 19)
    table = Table([panels.NAME, first, *panels.RATES, panels.N, panels.UNSCORED], rows, _link_params)
    note = "What became of the answers that began as correct, incorrect and not attempted."
    return Panel("transitions", "From the first reply to the last", note, table, chart, folded=True)


def _steadiness(rows: list[Figures], scope: Scope) -> Panel:
    steady = Column("Never changed %", "never_changed", link_params={"predicted": STEADY})
    table = Table(
        [panels.NAME, steady, Column("First predictions", "n", CellFormat.COUNT, {"predicted": ANY})],
        rows,
        _link_params,
    )
    note = "Of the first replies that chose a motive, those that kept to it at every later turn."
    return Panel("steadiness", "Predictions that never change", note, table, None)


def _questions(rows: list[Figures], scope: Scope) -> Panel:
    layout = contrasts.Layout(Column("Asked", "asked", CellFormat.TEXT), _link_params, _CHANGE, "turn", ": ")
    table = layout.table(rows, Column("Questions", "questions", CellFormat.COUNT))
    note = (
        "The last reply, in conversations where the model asked at least one question of a kind. Kinds are "
        "model-labelled. A model chooses what to ask, so a difference here does not show a cause."
    )
    return Panel("questions", "By kind of question", note, table, layout.chart(rows, scope), folded=True)


SECTION = Section(
    "turns",
    "Do more turns help?",
    measure,
    present,
    finding,
    "Start a run on the debriefs that goes beyond turn 2, so that the model can question the user.",
    study_task=None,
    run_task=Task.FIRST_MESSAGE,
    covers={"task": Task.FIRST_MESSAGE},
)
