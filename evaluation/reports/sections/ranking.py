"""MSR is a straight line in d, so two raters change places at most once."""

from itertools import combinations

from evaluation.reports import panels, raters, scores
from evaluation.reports.charts.canvas import Guide
from evaluation.reports.charts.lines import Line, Lines
from evaluation.reports.filters import ON
from evaluation.reports.panels import Panel, Section
from evaluation.reports.scope import Scope
from evaluation.reports.scores import Figures
from evaluation.reports.sections import comparison
from evaluation.reports.tables import CellFormat, Column, Table
from simulation.enums import INDIVIDUAL
from simulation.text import counted


def measure(scope: Scope) -> Figures:
    _, humans, models = comparison.compared(scope)
    rows = [_line(row) for row in humans + models if row["rank"] or row["kind"] == raters.PEOPLE]
    swaps = [swap for pair in combinations(rows, 2) if (swap := _swap(*pair))]
    return {"scores": rows, "swaps": sorted(swaps, key=lambda swap: swap["credit"])}


def _line(row: Figures) -> Figures:
    correct, not_attempted = row["rates"]["correct"], row["rates"]["not_attempted"]
    kept = _identity(row) | {key: row[key] for key in ("n", "rates", "msr")}
    return kept | {"msr_at_0": correct, "msr_at_1": scores.tidy(correct + not_attempted)}


def _identity(row: Figures) -> Figures:
    return {key: row[key] for key in ("name", "kind", "complete", "mixed", "single") if key in row}


def _swap(one: Figures, other: Figures) -> Figures | None:
    falling, rising = sorted((one, other), key=lambda row: -row["msr_at_0"])
    lead, lag = falling["msr_at_0"] - rising["msr_at_0"], rising["msr_at_1"] - falling["msr_at_1"]
    if min(round(lead, 8), round(lag, 8)) <= 0:
        return None
    credit = lead / (lead + lag)
    return {
        "credit": scores.tidy(credit),
        "msr": scores.tidy(falling["msr_at_0"] + credit * falling["rates"]["not_attempted"]),
        "ahead_below": _identity(falling),
        "ahead_above": _identity(rising),
    }


def finding(figures: Figures) -> str:
    swaps = [
        swap
        for swap in figures["swaps"]
        if INDIVIDUAL not in (swap["ahead_below"]["name"], swap["ahead_above"]["name"])
    ]
    if not swaps:
        return "No: the order of the models and of people's majority is the same at every d."
    return (
        "Yes: between d = 0 and d = 1, the order of the models and of people's "
        f"majority changes {counted(len(swaps), 'time')}."
    )


def present(figures: Figures, scope: Scope) -> list[Panel]:
    rows, swaps = figures["scores"], figures["swaps"]
    if not rows:
        return []
    same_items = {"labelled": ON} if rows[0]["kind"] == raters.PEOPLE else {}

    def link_params(row: Figures) -> dict[str, str]:
        return raters.link_params(row) | same_items

    lines = [
        Line(
            raters.caption(row),
            scope.marker(row),
            [(0, row["msr_at_0"]), (1, row["msr_at_1"])],
            link_params(row),
        )
        for row in rows
    ]
    now, rings = (
        Guide(scope.credit, f"d = {scope.credit:g}"),
        [(swap["credit"], swap["msr"]) for swap in swaps],
    )
    chart = Lines(lines, "d, the credit for not attempting", [0, 0.25, 0.5, 0.75, 1], [now], rings)
    ends = [
        Column("MSR at d = 0", "msr_at_0", link_params={"outcome": "scored"}),
        Column(f"At {now.caption}", "msr", link_params={"outcome": "scored"}),
        Column("At d = 1", "msr_at_1", link_params={"outcome": "scored"}),
    ]
    table = Table([panels.NAME, *ends, *panels.RATES, panels.N], rows, link_params)
    finding = "Each ring marks two that change places." if swaps else "Nobody changes places between 0 and 1."
    note = f"The headline's scores at every d, without unranked runs. {finding}"
    return [
        Panel("credit", "MSR against d", note, table, chart, covers={"labelled": bool(same_items)}),
        *([_swaps(swaps, same_items)] if swaps else []),
    ]


def _swaps(swaps: list[Figures], same_items: dict[str, str]) -> Panel:
    columns = [
        Column("At d", "credit", CellFormat.FRACTION),
        Column(
            "Ahead below it",
            "ahead_below.name",
            CellFormat.TEXT,
            wording=lambda row: raters.caption(row["ahead_below"]),
        ),
        Column(
            "Ahead above it",
            "ahead_above.name",
            CellFormat.TEXT,
            wording=lambda row: raters.caption(row["ahead_above"]),
        ),
        Column("MSR of both", "msr"),
    ]
    note = (
        "These points are estimates without intervals. Two lines that run close together may cross by chance."
    )
    table = Table(columns, swaps, lambda row: raters.link_params(row["ahead_above"]) | same_items)
    return Panel("swaps", "Where ranks swap", note, table, None, covers={"labelled": bool(same_items)})


SECTION = Section(
    "ranking",
    "Does the ranking depend on d?",
    measure,
    present,
    finding,
    "This needs human labels or a complete run.",
)
