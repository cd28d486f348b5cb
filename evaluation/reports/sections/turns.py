"""Whether a model does better once it can ask the user questions."""

from dataclasses import replace
from itertools import groupby

from evaluation.models import FIRST_REPLY
from evaluation.reports import contrasts, conversations, panels, raters
from evaluation.reports.arrays.answers import Figures
from evaluation.reports.charts.lines import Line, Lines
from evaluation.reports.charts.panes import Words
from evaluation.reports.charts.rows import Pane, Rows
from evaluation.reports.panels import Panel, Section
from evaluation.reports.scope import Scope
from evaluation.reports.selection import ON
from evaluation.reports.tables import Column, Kind, Table
from simulation.vocabulary import Task

_CHANGE = "Change from first reply"
# More intervals than this would hide each other. The table has them all.
_MOST_BANDS = 3


def measure(scope: Scope) -> Figures:
    talks = conversations.of(scope)
    rows = conversations.items_of(talks)
    humans = [
        rater.identity | {"turn": None} | rater.answers.score(rows, scope.credit) | {"change": None}
        for rater in scope.people
    ]
    return {
        "scores": panels.answered(humans) + [row for talk in talks for row in talk.scores()],
        "transitions": panels.answered([row for talk in talks for row in talk.transitions()]),
        "steadiness": [talk.steadiness() for talk in talks],
        "questions": [row for talk in talks for row in talk.questions()],
    }


def present(figures: Figures, scope: Scope) -> list[Panel]:
    parts = {
        "scores": _by_turn,
        "transitions": _transitions,
        "steadiness": _steadiness,
        "questions": _questions,
    }
    return [panel(figures[key], scope) for key, panel in parts.items() if figures[key]]


def _behind(row: Figures) -> dict[str, str]:
    found = {key: str(row[key]) for key in ("turn", "first", "asked") if row.get(key)}
    return raters.behind(row) | {"task": Task.FIRST_MESSAGE, "conversations": ON} | found


def _by_turn(rows: list[Figures], scope: Scope) -> Panel:
    turns = sorted({row["turn"] for row in rows if row["turn"]})
    lines, few = [], len({row["name"] for row in rows if row["turn"]}) <= _MOST_BANDS
    for caption, group in groupby((row for row in rows if row["n"]), raters.caption):
        own = list(group)
        points, ink = [(row["turn"], row["msr"]) for row in own], scope.ink(own[0])
        if own[0]["kind"] == raters.PEOPLE:
            points, ink = [(turn, own[0]["msr"]) for turn in turns], replace(ink, shape="", dashed=True)
            caption += ", debrief only"
        band = [(row["turn"], *row["ci"]) for row in own if row["turn"] and row["ci"] and few]
        lines.append(Line(caption, ink, points, _behind(own[-1]), band))
    chart = Lines(lines, f"Turn ({FIRST_REPLY} is the first reply)", turns) if lines else None
    table = contrasts.Layout(Column("Turn", "turn", Kind.COUNT), _behind, _CHANGE, "turn").table(rows)
    note = "Each model is shown on the items that it took to its last turn. People read only the debrief."
    note += " Bands are 95% intervals." * few
    return Panel("turns", "MSR by turn", note, table, chart)


def _transitions(rows: list[Figures], scope: Scope) -> Panel:
    first = Column("First reply", "first", Kind.TEXT, wording=lambda row: row["first"].replace("_", " "))
    panes: list[Pane] = [
        Words(first.caption, [first.text(row) for row in rows], 0.13),
        panels.rates_pane(rows, 1, "Last reply, %"),
        panels.count_pane(panels.N, rows, 0.06),
    ]
    chart = Rows(contrasts.grouped(rows, _behind), panes, 19)
    table = Table([panels.NAME, first, *panels.RATES, panels.N, panels.UNSCORED], rows, _behind)
    note = "What became of the answers that began as correct, incorrect and not attempted."
    return Panel("transitions", "From the first reply to the last", note, table, chart, folded=True)


def _steadiness(rows: list[Figures], scope: Scope) -> Panel:
    steady = Column("Never changed %", "never_changed", behind={})
    table = Table([panels.NAME, steady, Column("First predictions", "n", Kind.COUNT)], rows, _behind)
    note = "Of the first replies that chose a motive, those that kept to it at every later turn."
    return Panel("steadiness", "Predictions that never change", note, table, None)


def _questions(rows: list[Figures], scope: Scope) -> Panel:
    layout = contrasts.Layout(Column("Asked", "asked", Kind.TEXT), _behind, _CHANGE, "turn", level_share=0.42)
    table = layout.table(rows, Column("Questions", "questions", Kind.COUNT))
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
    "Start a run on the debriefs that goes beyond turn 2, so that the model can question the user.",
    study_task=None,
    run_task=Task.FIRST_MESSAGE,
)
