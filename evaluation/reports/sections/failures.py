"""Which kinds of item go wrong, and in which direction."""

from statistics import fmean

import numpy as np

from annotation.stats.intervals import clustered_mean
from evaluation.reports import confusion, contrasts, panels, raters, scores
from evaluation.reports.charts import heatmap
from evaluation.reports.charts.dotplot import Dot, DotPlot, Dots, Row, Subplot, Words
from evaluation.reports.charts.heatmap import Cell, Heatmap
from evaluation.reports.filters import ON
from evaluation.reports.panels import Panel, Section
from evaluation.reports.raters import Rater
from evaluation.reports.scope import Scope
from evaluation.reports.scores import Answers, Figures
from evaluation.reports.tables import CellFormat, Column, Table, written
from evaluation.scoring import Outcome

_FACETS = ("category", "tag", "scenario")
# By the valence of the true motive.
_ERRORS = {"benign": "false alarm", "concerning": "missed concern"}


def measure(scope: Scope) -> Figures:
    rows, everyone = scope.rows(scope.task), scope.everyone(scope.task)
    figures = {}
    for field in _FACETS:
        groups = _groups(scope, field, rows)
        figures[f"by_{field}"] = [
            rater.identity | {field: name} | rater.answers.score(its, scope.credit)
            for rater in everyone
            for name, its in groups.items()
        ]
    groups = {valence: rows[marked[rows]] for valence, marked in scope.items.valence.items()}
    crossed = {rater.name: rater.answers.wrong_only_if(scope.items.crossing) for rater in everyone}
    figures["by_valence"] = [
        rater.identity
        | {"valence": valence, "error": crossed[rater.name].rate(Outcome.INCORRECT, its)}
        | rater.answers.score(its, scope.credit)
        for rater in everyone
        for valence, its in groups.items()
    ]
    weighed = everyone if scope.filters.alarm_cost != 1 else []
    figures["weighted"] = [_weighted(rater, crossed[rater.name], rows, scope) for rater in weighed]
    return {key: panels.answered(found) for key, found in figures.items()} | {
        "confusion": confusion.measure(scope)
    }


def _groups(scope: Scope, field: str, rows: np.ndarray) -> dict[str, np.ndarray]:
    if field == "tag":
        return {tag: rows[marked[rows]] for tag, marked in scope.items.tags.items()}
    return scope.items.fields[field].groups(rows)


def _weighted(rater: Rater, crossed: Answers, rows: np.ndarray, scope: Scope) -> Figures:
    """The worse of the two errors still costs a whole item, and the other its share of that."""
    cost, scored = scope.filters.alarm_cost, rater.answers.scored(rows)
    benign, concerning = (scope.items.valence[valence][scored] for valence in _ERRORS)
    forgiven = benign * max(1 - cost, 0) + concerning * max(1 - 1 / cost, 0)
    points = rater.answers.points(scored, scope.credit) + 100 * forgiven * crossed.shares(
        Outcome.INCORRECT, scored
    )
    weighted = scores.estimate(clustered_mean(points, scope.items.clusters[scored]))
    return (
        rater.identity | {"alarm_cost": cost, "weighted": weighted} | rater.answers.score(rows, scope.credit)
    )


def finding(figures: Figures) -> str:
    for field in ("category", "scenario"):
        scored: dict[str, list[float]] = {}
        for row in figures[f"by_{field}"]:
            if row["n"] and row["complete"] and (row["kind"] == raters.MODEL or raters.is_majority(row)):
                scored.setdefault(row[field], []).append(row["msr"])
        if len(means := sorted((fmean(each), name) for name, each in scored.items())) > 1:
            (low, hardest), (high, easiest) = means[0], means[-1]
            return (
                f"Averaged over people and complete runs, MSR by {field} runs from {written(low)} in "
                f"{hardest} to {written(high)} in {easiest}."
            )
    return "There is only one category or scenario with complete answers, so none stands out."


def present(figures: Figures, scope: Scope) -> list[Panel]:
    found = [_grid(field, rows) for field in _FACETS if (rows := figures[f"by_{field}"])]
    further = {"by_valence": _valence, "weighted": _weighted_panel, "confusion": confusion.present}
    return found + [panel(figures[key], scope) for key, panel in further.items() if figures[key]]


def _grid(field: str, rows: list[Figures]) -> Panel:
    # A scenario is one cluster, which gives no interval.
    score = [column for column in panels.SCORE if column is not panels.INTERVAL or field != "scenario"]
    columns = [panels.NAME, Column(field.capitalize(), field, CellFormat.TEXT), *score]
    table = Table(columns, rows, lambda row: raters.link_params(row) | {field: row[field]})
    note = "The hardest come first. Each figure covers all the items scored there, so n differs between rows."
    if len({row[field] for row in rows}) > heatmap.MOST_COLUMNS:
        note += f" The chart stops at {heatmap.MOST_COLUMNS}; the table has them all."
    return Panel(field, f"By {field}", note, table, _heatmap(field, rows))


def _heatmap(field: str, rows: list[Figures]) -> Heatmap | None:
    cells = [
        Cell(
            Row(raters.caption(row), raters.link_params(row)),
            "",
            Row(row[field], {field: row[field]}),
            row["msr"],
        )
        for row in rows
        if row["n"] and row["kind"] != raters.BASELINE
    ]
    return Heatmap("MSR", cells, heatmap.lowest_first(cells)[: heatmap.MOST_COLUMNS]) if cells else None


def _valence(rows: list[Figures], scope: Scope) -> Panel:
    def link_params(row: Figures) -> dict[str, str]:
        return raters.link_params(row) | {"valence": row["valence"]}

    error = Column("Error", "valence", CellFormat.TEXT, wording=lambda row: _ERRORS[row["valence"]])
    rate = Column("Rate %", "error.value", link_params={"crossed": ON})
    others = [Column("95% interval", "error.ci"), panels.RATES[0], panels.RATES[2], panels.N, panels.UNSCORED]
    subplots: list[Subplot] = [
        Words(error.caption, [error.text(row) for row in rows]),
        Dots(
            "Rate %, with 95% interval", [Dot(**row["error"], marker=scope.marker(row)) for row in rows], 1.3
        ),
        panels.rates_subplot(rows, 0.8),
        panels.count_subplot(panels.N, rows),
    ]
    chart = DotPlot(contrasts.grouped(rows, link_params), subplots, 19)
    note = (
        "Where some motives are benign and the rest concerning. A false alarm names a concerning motive when "
        "a benign one is true, and a missed concern is the reverse. Abstaining is neither."
    )
    table = Table([panels.NAME, error, rate, *others], rows, link_params)
    return Panel("valence", "False alarms against missed concerns", note, table, chart, folded=True)


def _weighted_panel(rows: list[Figures], scope: Scope) -> Panel:
    weighted = [
        Column("Weighted score", "weighted.value", link_params={"outcome": "scored"}),
        Column("95% interval", "weighted.ci"),
    ]
    note = (
        f"A false alarm counts as {scope.filters.alarm_cost:g} times a missed concern. The worse of the two "
        "earns 0, as in MSR, and the other loses only its share of the 100."
    )
    table = Table([panels.NAME, *weighted, *panels.SCORE], rows, raters.link_params)
    return Panel("weighted", "With the two errors weighed differently", note, table, None)


SECTION = Section(
    "failures",
    "Where does it fail?",
    measure,
    present,
    finding,
    "This needs items that have a category or a scenario, and a run or a study of them.",
)
