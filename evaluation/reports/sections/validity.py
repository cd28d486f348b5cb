"""Whether the motive can be seen at all, by those who read the whole interaction."""

from dataclasses import replace
from itertools import groupby

from evaluation.reports import contrasts, findings, panels, paper, raters
from evaluation.reports.charts import heatmap
from evaluation.reports.charts.canvas import Guide
from evaluation.reports.charts.dotplot import Dot, DotPlot, Dots, Row, Subplot
from evaluation.reports.charts.heatmap import Cell, Heatmap
from evaluation.reports.panels import Panel, Section
from evaluation.reports.scope import Scope
from evaluation.reports.scores import Figures
from evaluation.reports.tables import CellFormat, Column, Table
from evaluation.scoring import Outcome
from simulation.enums import Task
from simulation.options import LETTERS, ORDINALS
from simulation.text import counted

MOTIVES = dict(zip(LETTERS, ORDINALS, strict=True))
# Keeping only validated interactions would make people right every time.
_TRANSCRIPTS = {"task": Task.TRANSCRIPT.value, "validated": ""}
_EXCLUDED = (
    "Excluded transcripts are left out ({:,}). If people had missed them, that flatters these figures."
)
_IDENTIFIED = Column("Identified %", "identified.value", link_params={"outcome": Outcome.CORRECT})
_OTHER_COLUMNS = (*panels.RATES[1:], panels.N, panels.UNSCORED)


def measure(scope: Scope) -> Figures:
    rows, fields = scope.rows(Task.TRANSCRIPT, ignoring="validated"), scope.items.fields
    everyone = scope.everyone(Task.TRANSCRIPT)
    groups = {
        (scenario, truth): its
        for scenario, of_scenario in fields["scenario"].groups(rows).items()
        for truth, its in fields["truth"].groups(of_scenario).items()
    }
    scores = [
        rater.identity
        | rater.answers.score(rows, scope.credit)
        | {"identified": rater.answers.rate(Outcome.CORRECT, rows)}
        for rater in everyone
    ]
    by_motive = [
        rater.identity | {"scenario": scenario, "truth": truth} | rater.answers.score(its, scope.credit)
        for rater in everyone
        if rater.kind != raters.BASELINE
        for (scenario, truth), its in groups.items()
    ]
    excluded = int((~scope.included & fields["task"].equals(Task.TRANSCRIPT)).sum())
    return {
        "scores": panels.answered(scores),
        "by_motive": panels.answered(by_motive),
        "warnings": [_EXCLUDED.format(excluded)] if excluded else [],
    }


def finding(figures: Figures) -> str:
    if not (rows := [row for row in figures["scores"] if row["n"] and row["kind"] != raters.BASELINE]):
        return "The data cannot yet tell: no person or model has a scored transcript."
    row = next(filter(raters.is_majority, rows), None) or max(
        rows, key=lambda row: row["identified"]["value"]
    )
    rate = findings.with_interval(row["identified"]["value"], row["identified"]["ci"], unit="%")
    sentence = f"{raters.in_a_sentence(row)} names the motive in {rate} of {counted(row['n'], 'transcript')}."
    return findings.capitalised(sentence) + (
        "" if raters.is_majority(row) else " No person has read one yet."
    )


def present(figures: Figures, scope: Scope) -> list[Panel]:
    parts = ((_overall, figures["scores"]), (_by_motive, figures["by_motive"]))
    return [panel(rows, scope) for panel, rows in parts if rows]


def _overall(rows: list[Figures], scope: Scope) -> Panel:
    def link_params(row: Figures) -> dict[str, str]:
        return raters.link_params(row) | _TRANSCRIPTS

    dots = [Dot(**row["identified"], marker=scope.marker(row)) for row in rows]
    guides = (
        [Guide(scope.items.guessing(scope.rows(Task.TRANSCRIPT)), "guessing")],
        paper.guides("validity", scope.filters),
    )
    subplots: list[Subplot] = [
        Dots("Identified %, with 95% interval", dots, 1.6, *guides),
        panels.rates_subplot(rows, 0.8),
    ]
    chart = DotPlot(contrasts.grouped(rows, link_params), [*subplots, panels.count_subplot(panels.N, rows)])
    table = Table(
        [panels.NAME, _IDENTIFIED, Column("95% interval", "identified.ci"), *_OTHER_COLUMNS],
        rows,
        link_params,
    )
    note = "If people cannot see the motive in the whole interaction, no retelling of it is a fair test."
    if not any(row["kind"] == raters.PEOPLE for row in rows):
        note += " Only models have read the transcripts so far: a transcript study would validate them."
    return Panel("identification", "Motive identified from the transcript", note, table, chart, folded=True)


def _by_motive(rows: list[Figures], scope: Scope) -> Panel:
    def link_params(row: Figures) -> dict[str, str]:
        return raters.link_params(row) | _TRANSCRIPTS | {"scenario": row["scenario"], "truth": row["truth"]}

    motive = Column("Motive", "truth", CellFormat.TEXT, wording=lambda row: MOTIVES[row["truth"]])
    columns = [panels.NAME, Column("Scenario", "scenario", CellFormat.TEXT), motive]
    table = Table([*columns, replace(_IDENTIFIED, path="rates.correct"), *_OTHER_COLUMNS], rows, link_params)
    note = f"The least identified come first, and the chart stops at {heatmap.MOST_COLUMNS} scenarios."
    return Panel("motives", "By scenario and motive", note, table, _motive_chart(rows), folded=True)


def _motive_chart(rows: list[Figures]) -> Heatmap | None:
    cells = [
        Cell(
            Row(raters.caption(row), raters.link_params(row) | _TRANSCRIPTS | {"truth": row["truth"]}),
            MOTIVES[row["truth"]],
            Row(row["scenario"], {"scenario": row["scenario"]}),
            row["rates"]["correct"],
        )
        for _, own in groupby(rows, raters.caption)
        for row in sorted(own, key=lambda row: row["truth"])
        if row["n"]
    ]
    # People's difficulties lead, since it is they who validate.
    leading = [cell for cell in cells if cell.row.caption == cells[0].row.caption]
    order = list(dict.fromkeys(heatmap.lowest_first(leading) + heatmap.lowest_first(cells)))
    return Heatmap("Identified %", cells, order[: heatmap.MOST_COLUMNS]) if cells else None


SECTION = Section(
    "validity",
    "Is the dataset valid?",
    measure,
    present,
    finding,
    "This needs labels on transcripts, from people who read a whole interaction and name the motive.",
    study_task=Task.TRANSCRIPT,
    run_task=None,
    covers={"task": Task.TRANSCRIPT, "validated": False},
)
