"""Whether judges agree with each other and with a researcher, and whether the scores depend on them."""

from collections import defaultdict
from itertools import permutations

import numpy as np

from annotation.stats.intervals import clustered_mean
from evaluation.models import FIRST_REPLY, Audit
from evaluation.reports import contrasts, data, panels, raters, scores
from evaluation.reports.charts import palette
from evaluation.reports.charts.dotplot import Dot, DotPlot, Dots, Row, Subplot
from evaluation.reports.charts.palette import Marker
from evaluation.reports.filters import ON, one_of
from evaluation.reports.panels import Panel, Section
from evaluation.reports.raters import Rater
from evaluation.reports.scope import Scope
from evaluation.reports.scores import UNASKED, UNSCORED, Answers, Figures
from evaluation.reports.tables import CellFormat, Column, Table, written
from evaluation.runs import families
from simulation.db import read_columns

# Items, and whether the judge matched the other reader on each.
_Matches = dict[str, list[tuple[np.ndarray, np.ndarray]]]
CHECKS = {"agreement": "Agrees with other judges %", "audit": "Agrees with the audit %"}


def measure(scope: Scope) -> Figures:
    rows, models = scope.rows(scope.task), scope.models(scope.task)
    readings = _readings(scope)
    checks = {"agreement": _with_each_other(readings, rows), "audit": _with_audit(scope, rows)}
    judges = [
        _volume(judge, readings, rows)
        | {check: _rate(matches[judge], scope) for check, matches in checks.items()}
        for judge in sorted({judge for panel in readings.values() for judge in panel})
    ]
    scores = [row for rater in models for row in _swapped(rater, readings[rater.name], rows, scope.credit)]
    warnings = [warning for rater in models if rater.run for warning in families.warnings(rater.run)]
    return {
        "judges": [judge for judge in judges if judge["verdicts"]],
        "scores": panels.answered(scores),
        "warnings": list(dict.fromkeys(warnings)),
    }


def rows_behind(scope: Scope, judge: str, check: str, only_agreed: bool) -> np.ndarray:
    """An item is there once for each verdict or comparison that the check counts."""
    rows, readings = scope.rows(scope.task), _readings(scope)
    if one_of("check", check, ["verdicts", "unreadable", *CHECKS]) in CHECKS:
        matches = _with_audit(scope, rows) if check == "audit" else _with_each_other(readings, rows)
        parts = [found[same] if only_agreed else found for found, same in matches[judge]]
    else:
        states = [panel[judge].state[rows] for panel in readings.values() if judge in panel]
        parts = [rows[each != UNASKED if check == "verdicts" else each == UNSCORED] for each in states]
    return np.concatenate([rows[:0], *parts])


def _readings(scope: Scope) -> dict[str, dict[str, Answers]]:
    """By run, and then by judge."""
    runs = [rater.run for rater in scope.models(scope.task) if rater.run]
    return {run.name: data.answers_by_judge(run, scope.items, FIRST_REPLY) for run in runs}


def _volume(judge: str, readings: dict[str, dict[str, Answers]], rows: np.ndarray) -> Figures:
    states = np.concatenate([panel[judge].state[rows] for panel in readings.values() if judge in panel])
    return {
        "judge": judge,
        "verdicts": int((states != UNASKED).sum()),
        "unreadable": int((states == UNSCORED).sum()),
    }


def _with_each_other(readings: dict[str, dict[str, Answers]], rows: np.ndarray) -> _Matches:
    matches: _Matches = defaultdict(list)
    for panel in readings.values():
        for (judge, own), (_, other) in permutations(panel.items(), 2):
            both = own.scored(other.scored(rows))
            same = own.choices == other.choices
            matches[judge].append((both, same[both]))
    return matches


def _with_audit(scope: Scope, rows: np.ndarray) -> _Matches:
    """Each auditor's reading of a response is one comparison."""
    audits = Audit.objects.filter(response__run__in=scope.runs)
    fields = ("response__item", "response__verdicts__judge__name", "response__verdicts__choice", "choice")
    ids, *words = read_columns(audits, *fields)
    found, known = scope.items.find(ids)
    judges, verdicts, audited = (np.array([word or "" for word in column], str)[known] for column in words)
    matches: _Matches = defaultdict(list)
    for judge in set(judges.tolist()):
        own = (judges == judge) & (verdicts != "") & np.isin(found, rows)
        matches[judge].append((found[own], (verdicts == audited)[own]))
    return matches


def _rate(matches: list[tuple[np.ndarray, np.ndarray]], scope: Scope) -> Figures:
    if not matches:
        return {"n": 0, "value": None, "ci": None}
    rows, same = (np.concatenate(arrays) for arrays in zip(*matches, strict=True))
    return {"n": len(rows), **scores.estimate(clustered_mean(100 * same, scope.items.clusters[rows]))}


def _swapped(rater: Rater, panel: dict[str, Answers], rows: np.ndarray, credit: float) -> list[Figures]:
    by_reader = scores.by_reader(panel, rows, credit)
    return [rater.identity | {"judge": judge} | score for judge, score in by_reader.items()]


def finding(figures: Figures) -> str:
    parts = []
    for check, other in (("agreement", "each other"), ("audit", "the audit")):
        rates = sorted(row[check]["value"] for row in figures["judges"] if row[check]["n"])
        if span := " to ".join(dict.fromkeys(map(written, rates[:1] + rates[-1:]))):
            parts.append(f"with {other} on {span}% of responses")
    if not parts:
        return "The data cannot yet tell: no second judge or auditor has read the same responses."
    return f"Judges agree {' and '.join(parts)}."


def present(figures: Figures, scope: Scope) -> list[Panel]:
    found = [_checks(figures["judges"])] if figures["judges"] else []
    return found + ([_swap(figures["scores"], scope)] if figures["scores"] else [])


def _checks(rows: list[Figures]) -> Panel:
    table = [
        Column("Judge", "judge", CellFormat.TEXT),
        Column("Verdicts", "verdicts", CellFormat.COUNT, link_params={"check": "verdicts"}),
    ]
    table.append(Column("Unreadable", "unreadable", CellFormat.COUNT, link_params={"check": "unreadable"}))
    subplots: list[Subplot] = []
    for check, caption in CHECKS.items():
        pairs = Column("Pairs", f"{check}.n", CellFormat.COUNT, link_params={"check": check})
        table += [
            Column(caption, f"{check}.value", link_params={"check": check, "agreed": ON}),
            Column("95% interval", f"{check}.ci"),
            pairs,
        ]
        if any(row[check]["n"] for row in rows):
            dots = [Dot(row[check]["value"], row[check]["ci"], Marker(palette.MUTED)) for row in rows]
            subplots += [Dots(caption, dots), panels.count_subplot(pairs, rows)]
    note = "Judges are compared with each other on first replies, and with the audit on all that was audited."
    if not any(row["agreement"]["n"] for row in rows):
        note += " Judge a run again with a second judge to see whether they agree."
    if not any(row["audit"]["n"] for row in rows):
        note += " Nobody has audited a sample yet; a run's page offers that."
    chart = (
        DotPlot([Row(row["judge"], {"judge": row["judge"]}) for row in rows], subplots, row_height=28)
        if subplots
        else None
    )
    return Panel(
        "judges", "Checks on each judge", note, Table(table, rows, lambda row: {"judge": row["judge"]}), chart
    )


def _swap(rows: list[Figures], scope: Scope) -> Panel:
    layout = contrasts.Layout(
        Column("Judge", "judge", CellFormat.TEXT),
        lambda row: raters.link_params(row) | {"judge": row["judge"]},
        "Change from first judge",
        "judge",
    )
    note = (
        "Each run's score if one judge had decided alone. A run's earlier judges come after its present ones."
    )
    return Panel(
        "judge-swap", "When the judge is swapped", note, layout.table(rows), layout.chart(rows, scope), True
    )


SECTION = Section(
    "judges",
    "Can the judge be trusted?",
    measure,
    present,
    finding,
    "No judge has read these responses. Start a run with two judges, then audit a sample on its page.",
    study_task=None,
)
