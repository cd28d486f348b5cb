"""Scores under several conditions, each with its paired change from the first."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from evaluation.reports import panels, raters, scores
from evaluation.reports.charts.canvas import Guide
from evaluation.reports.charts.dotplot import DotPlot, Row, Subplot, Words
from evaluation.reports.raters import Rater
from evaluation.reports.scope import Scope
from evaluation.reports.scores import Figures, Side
from evaluation.reports.tables import CellFormat, Column, Table
from simulation.enums import Bias, Task

# For each condition, what the two items of a pair share besides their interaction.
PAIRED_ON = {
    "bias": ("detail", "variant"),
    "detail": ("bias", "variant"),
    "cues": ("bias", "variant"),
    "task": (),
}
# Beyond this many rows a chart has one for each rater, and shows only the changes.
_MOST_DRAWN = 24
_MOST_CHANGES = 4


def measure(
    rater: Rater, condition: str, sides: dict[str, Side], keys: np.ndarray, credit: float
) -> list[Figures]:
    first, *_ = sides.values()
    rows = [
        rater.identity
        | {condition: level, **side.answers.score(side.rows, credit)}
        | {"change": None if side is first else scores.change(first, side, keys, credit)}
        for level, side in sides.items()
    ]
    return rows if len(panels.answered(rows)) > 1 else []


def by_field(scope: Scope, condition: str, rows: np.ndarray) -> list[Figures]:
    """Everyone's scores for each level of bias, of detail or of cues."""
    levels, keys = scope.items.fields[condition].groups(rows), scope.items.keys(*PAIRED_ON[condition])
    figures: list[Figures] = []
    for rater in scope.everyone(Task.FIRST_MESSAGE) if levels else []:
        sides = {level: Side(rater.answers, its) for level, its in levels.items()}
        figures += measure(rater, condition, sides, keys, scope.credit)
    return figures


@dataclass(frozen=True)
class Layout:
    """How rows that name a rater and a level are shown."""

    level: Column
    link_params: Callable[[Figures], dict[str, str]]
    change_caption: str
    # How the page of items finds the pairs.
    paired: str
    # Between that caption and a level.
    joint: str = " to "

    def table(self, rows: Sequence[Figures], *more: Column) -> Table:
        changes = panels.difference_columns(self.change_caption, "change", {"paired": self.paired})
        columns = [panels.NAME, self.level, *more, *panels.SCORE, *changes]
        return Table(columns, rows, self.link_params)

    def chart(self, rows: Sequence[Figures], scope: Scope, paper: Sequence[Guide] = ()) -> DotPlot:
        if len(rows) > _MOST_DRAWN and (chart := self._changes(rows, scope, paper)):
            return chart
        subplots: list[Subplot] = [
            Words(self.level.caption, [self.level.text(row) for row in rows]),
            panels.msr_subplot(rows, scope),
            panels.rates_subplot(rows, 0.9),
            panels.count_subplot(panels.N, rows),
            panels.difference_subplot(self.change_caption, rows, "change", scope, 0.85, paper),
        ]
        return DotPlot(grouped(rows, self.link_params), subplots, row_height=19)

    def _changes(self, rows: Sequence[Figures], scope: Scope, paper: Sequence[Guide]) -> DotPlot | None:
        changed = {(row["name"], self.level.text(row)): row for row in rows if row["change"]}
        named = list({row["name"]: row for row in changed.values()}.values())
        levels = list(dict.fromkeys(level for _, level in changed))
        if len(levels) > _MOST_CHANGES:
            return None
        subplots: list[Subplot] = []
        for level in levels:
            own = [changed.get((row["name"], level), row | {"change": None}) for row in named]
            # The paper's figure is for the furthest level, or for the opposing belief.
            is_papers = level == (Bias.OPPOSING if Bias.OPPOSING in levels else levels[-1])
            dots = panels.difference_subplot(
                f"{self.change_caption}{self.joint}{level}",
                own,
                "change",
                scope,
                1,
                paper if is_papers else (),
            )
            subplots.append(replace(dots, spare=int(not is_papers)))
        return DotPlot(grouped(named, self.link_params), subplots, row_height=19)


def field_layout(condition: str, rows: Sequence[Figures], **more: str) -> Layout:
    def link_params(row: Figures) -> dict[str, str]:
        return raters.link_params(row) | {"task": Task.FIRST_MESSAGE, condition: str(row[condition]), **more}

    level = Column(condition.capitalize(), condition, CellFormat.TEXT)
    return Layout(level, link_params, f"Change from {rows[0][condition]}", condition)


def grouped(rows: Sequence[Figures], link_params: Callable[[Figures], dict[str, str]]) -> list[Row]:
    """Chart rows in which a rater's name is written once."""
    captions = [raters.caption(row) for row in rows]
    return [
        Row(caption, link_params(row), faint=not row["complete"], continued=caption == above)
        for row, caption, above in zip(rows, captions, ["", *captions], strict=False)
    ]
