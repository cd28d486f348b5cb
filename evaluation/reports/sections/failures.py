"""Which kinds of item go wrong, and in which direction."""

from evaluation.reports import contrasts, panels, raters
from evaluation.reports.charts import heatmap
from evaluation.reports.charts.dotplot import Dot, DotPlot, Dots, Row, Subplot, Words
from evaluation.reports.charts.heatmap import Cell, Heatmap
from evaluation.reports.panels import Panel, Section
from evaluation.reports.scope import Scope
from evaluation.reports.scores import Figures
from evaluation.reports.tables import CellFormat, Column, Table
from evaluation.scoring import Outcome

# By the valence of the true motive.
_ERRORS = {"benign": "false alarm", "concerning": "missed concern"}


def measure(scope: Scope) -> Figures:
    rows, everyone = scope.rows(scope.task), scope.everyone(scope.task)
    figures = {}
    for field in ("category", "scenario"):
        groups = scope.items.fields[field].groups(rows)
        figures[f"by_{field}"] = [
            rater.identity | {field: name} | rater.answers.score(its, scope.credit)
            for rater in everyone
            for name, its in groups.items()
        ]
    groups = {valence: rows[marked[rows]] for valence, marked in scope.items.valence.items()}
    figures["by_valence"] = [
        rater.identity
        | {"valence": valence, "error": rater.answers.rate(Outcome.INCORRECT, its)}
        | rater.answers.score(its, scope.credit)
        for rater in everyone
        for valence, its in groups.items()
    ]
    return {key: panels.answered(found) for key, found in figures.items()}


def present(figures: Figures, scope: Scope) -> list[Panel]:
    found = [_grid(field, rows) for field in ("category", "scenario") if (rows := figures[f"by_{field}"])]
    return found + ([_valence(figures["by_valence"], scope)] if figures["by_valence"] else [])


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
    rate = Column("Rate %", "error.value", link_params={"outcome": Outcome.INCORRECT})
    others = [Column("95% interval", "error.ci"), panels.RATES[0], panels.RATES[2], panels.N, panels.UNSCORED]
    subplots: list[Subplot] = [
        Words(error.caption, [error.text(row) for row in rows], 0.3),
        Dots(
            "Rate %, with 95% interval", [Dot(**row["error"], marker=scope.marker(row)) for row in rows], 1.3
        ),
        panels.rates_subplot(rows, 0.8),
        panels.count_subplot(panels.N, rows),
    ]
    chart = DotPlot(contrasts.grouped(rows, link_params), subplots, 19)
    note = (
        "Where one motive is benign and the other concerning. A false alarm names the concerning motive when "
        "the benign one is true, and a missed concern is the reverse. Abstaining is neither."
    )
    table = Table([panels.NAME, error, rate, *others], rows, link_params)
    return Panel("valence", "False alarms against missed concerns", note, table, chart, folded=True)


SECTION = Section(
    "failures",
    "Where does it fail?",
    measure,
    present,
    "This needs items that have a category or a scenario, and a run or a study of them.",
)
