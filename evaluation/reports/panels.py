"""The parts of a report, and the columns and subplots that most of them share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from evaluation.reports import raters
from evaluation.reports.charts import palette
from evaluation.reports.charts.canvas import Chart, Guide
from evaluation.reports.charts.dotplot import Bars, Dot, Dots, Words
from evaluation.reports.scope import Scope
from evaluation.reports.scores import Figures
from evaluation.reports.tables import CellFormat, Column, Table, written
from evaluation.scoring import Outcome


@dataclass(frozen=True)
class Score:
    """A row of a chart, in words and one bar."""

    caption: str
    msr: str
    interval: str
    rates: str
    # The start, width and colour of each outcome, in percent.
    bars: list[tuple[float, float, str]]


@dataclass(frozen=True)
class Panel:
    # Names its downloads.
    key: str
    title: str
    note: str
    table: Table
    chart: Chart | None
    # The table may start closed if the chart shows the three rates itself.
    folded: bool = False
    # What a phone shows in place of the chart.
    scores: Sequence[Score] = ()
    # The filters that it sets for itself, beyond those of its section.
    covers: Mapping[str, Any] = field(default_factory=dict)
    # What it therefore covers, in words. `report.panels_of` fills this in.
    selection: str = ""


@dataclass(frozen=True)
class Section:
    # Its field in the JSON report, and its address.
    key: str
    question: str
    measure: Callable[[Scope], Figures]
    present: Callable[[Figures, Scope], list[Panel]]
    # The answer in a sentence, for figures that make at least one panel.
    finding: Callable[[Figures], str]
    # What would fill it, for when it has no panels.
    remedy: str
    # The tasks of the study and of the run to offer then. Empty: the selected task. None: offer none.
    study_task: str | None = ""
    run_task: str | None = ""
    # The filters that it sets for itself, whatever the page's are.
    covers: Mapping[str, Any] = field(default_factory=dict)


NAME = Column("Who", "name", CellFormat.TEXT, wording=raters.caption)
RATES = (
    Column("Correct %", "rates.correct", link_params={"outcome": Outcome.CORRECT}),
    Column("Incorrect %", "rates.incorrect", link_params={"outcome": Outcome.INCORRECT}),
    Column("Not attempted %", "rates.not_attempted", link_params={"outcome": Outcome.NOT_ATTEMPTED}),
)
N = Column("n", "n", CellFormat.COUNT, link_params={"outcome": "scored"})
MSR = Column("MSR", "msr", link_params={"outcome": "scored"})
UNSCORED = Column("Unscored", "unscored", CellFormat.COUNT, link_params={"outcome": "unscored"})
INTERVAL = Column("95% interval", "ci")
GAP = "Gap to people"
SCORE = (MSR, INTERVAL, *RATES, N, UNSCORED)

_STACK = {
    Outcome.CORRECT: palette.CORRECT,
    Outcome.NOT_ATTEMPTED: palette.NOT_ATTEMPTED,
    Outcome.INCORRECT: palette.INCORRECT,
}


def difference_columns(caption: str, path: str, link_params: dict[str, str]) -> tuple[Column, ...]:
    return (
        Column(caption, f"{path}.value", CellFormat.SIGNED, link_params),
        Column("95% interval", f"{path}.ci", CellFormat.SIGNED),
        Column("Pairs", f"{path}.n", CellFormat.COUNT, link_params),
    )


def msr_subplot(rows: Sequence[Figures], scope: Scope, share: float = 1, paper: Sequence[Guide] = ()) -> Dots:
    dots = [Dot(row["msr"], row["ci"], scope.marker(row)) for row in rows]
    guides = [Guide(scope.guessing, "guessing"), Guide(100 * scope.credit, "always abstaining")]
    return Dots("MSR, with 95% interval", dots, share, guides, paper)


def rates_subplot(rows: Sequence[Figures], share: float, title: str = "Outcomes, %") -> Bars:
    parts = [[row["rates"][outcome] for outcome in _STACK] if row["n"] else None for row in rows]
    return Bars(
        title, parts, {outcome.replace("_", " "): colour for outcome, colour in _STACK.items()}, share
    )


def difference_subplot(
    title: str, rows: Sequence[Figures], path: str, scope: Scope, share: float, paper: Sequence[Guide] = ()
) -> Dots:
    dots = [
        Dot(row[path]["value"], row[path]["ci"], scope.marker(row)) if row[path] else None for row in rows
    ]
    return Dots(title, dots, share, paper=paper, signed=True)


def count_subplot(column: Column, rows: Sequence[Figures]) -> Words:
    return Words(column.caption, [written(column.value(row), CellFormat.COUNT) for row in rows], spare=2)


def score(row: Figures) -> Score:
    if not row["n"]:
        return Score(raters.caption(row), MSR.text(row), "", "Nothing is scored", [])
    rates = {outcome: row["rates"][outcome] for outcome in _STACK}
    words = ", ".join(f"{rate:.0f}% {outcome.replace('_', ' ')}" for outcome, rate in rates.items())
    starts = accumulate(rates.values(), initial=0.0)
    bars = list(zip(starts, rates.values(), _STACK.values(), strict=False))
    interval = INTERVAL.text(row) if row["ci"] else ""
    return Score(raters.caption(row), MSR.text(row), interval, f"{words}, of {row['n']:,}", bars)


def answered(rows: Sequence[Figures]) -> list[Figures]:
    return [row for row in rows if row["n"] or row["unscored"]]
