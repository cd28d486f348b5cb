"""The headline: people and models on the same items."""

import numpy as np

from evaluation.reports import panels, paper, raters, wording
from evaluation.reports.arrays import answers
from evaluation.reports.arrays.answers import Figures
from evaluation.reports.charts.rows import Pane, Row, Rows
from evaluation.reports.panels import Panel, Section
from evaluation.reports.raters import Rater
from evaluation.reports.scope import Scope
from evaluation.reports.selection import ON
from evaluation.reports.tables import Column, Kind, Table
from evaluation.scoring import Tally
from simulation.scales import NO_SPREAD, has_width
from simulation.vocabulary import Task

_GAP = "Gap to human majority"


def measure(scope: Scope) -> Figures:
    labelled = scope.labelled(scope.task)
    rows = labelled if len(labelled) else scope.rows(scope.task)
    humans = [_row(scope, rater, rows, paired=False) for rater in scope.people] if len(labelled) else []
    models = _ranked([_row(scope, rater, rows, paired=bool(humans)) for rater in scope.models(scope.task)])
    clusters = len(np.unique(scope.items.clusters[rows]))
    return {
        "sentence": wording.sentence(humans + models),
        "items": len(rows),
        "clusters": clusters,
        "labelled": _labelled(scope, labelled) if len(labelled) else None,
        "agreement": scope.labels.agreement(labelled),
        "guessing": 50,
        "always_abstaining": answers.tidy(100 * scope.credit),
        "scores": humans + models,
    }


def _row(scope: Scope, rater: Rater, rows: np.ndarray, paired: bool) -> Figures:
    gaps = {
        key: answers.gap(humans.answers, rater.answers, rows, scope.credit) if paired else None
        for key, humans in zip(("gap", "gap_to_individual"), scope.people, strict=True)
    }
    return rater.identity | {"rank": None} | rater.answers.score(rows, scope.credit) | gaps


def _ranked(rows: list[Figures]) -> list[Figures]:
    """Complete models from best to worst, then the incomplete ones, then the baselines."""
    ranked = [row for row in rows if row["kind"] == raters.MODEL and row["complete"] and row["n"]]
    for row in ranked:
        row["rank"] = 1 + sum(other["msr"] > row["msr"] for other in ranked)
    return sorted(rows, key=lambda row: row["rank"] or len(rows) + 1)


def _labelled(scope: Scope, rows: np.ndarray) -> Figures:
    labels = scope.labels
    ties, tally = int(labels.tied[rows].sum()), labels.majority.tally(rows)
    halved = Tally(tally.correct + ties / 2, tally.incorrect + ties / 2, tally.not_attempted - ties)
    short = labels.totals < scope.targets
    return {
        "labels": int(labels.totals[rows].sum()),
        "ties": ties,
        "msr_ties_half": answers.tidy(halved.msr(scope.credit)),
        "short_of_target": int(short[scope.rows(scope.task, ignoring="labelled")].sum()),
    }


def present(figures: Figures, scope: Scope) -> list[Panel]:
    rows = figures["scores"]
    if not rows:
        return []
    same_items = {"labelled": ON} if figures["labelled"] else {}
    gaps = any(row["gap"] for row in rows)

    def behind(row: Figures) -> dict[str, str]:
        return raters.behind(row) | same_items

    columns = [Column("Rank", "rank", Kind.COUNT), panels.NAME, *panels.SCORE]
    columns += panels.difference_columns(_GAP, "gap", {"outcome": "scored"})[:2] if gaps else ()
    names = [
        Row(raters.caption(row), behind(row), str(row["rank"] or ""), not row["complete"]) for row in rows
    ]
    chart = Rows(names, _panes(rows, scope, gaps), 22 if len(rows) > 8 else 30)
    table, scores = Table(columns, rows, behind), [panels.score(row) for row in rows]
    return [Panel("headline", "People and models", _note(figures), table, chart, scores=scores)]


def _panes(rows: list[Figures], scope: Scope, gaps: bool) -> list[Pane]:
    reference = paper.guides("comparison", scope.selection) if scope.task == Task.FIRST_MESSAGE else []
    return [
        panels.msr_pane(rows, scope, 1.25, reference),
        panels.rates_pane(rows, 0.7),
        panels.count_pane(panels.N, rows),
        panels.count_pane(panels.UNSCORED, rows, 0.24),
        *([panels.difference_pane(_GAP, rows, "gap", scope, 0.8)] if gaps else []),
    ]


def _note(figures: Figures) -> str:
    where = "that people labelled" if figures["labelled"] else "that it has scored"
    notes = [f"Each row covers the items {where}.", wording.baselines(figures)]
    if not all(row["complete"] for row in figures["scores"]):
        notes.append(
            "An incomplete run has answers still to come, missing or often unscored, so it has no rank."
        )
    if figures["clusters"] == 1:
        notes.append("The items form one cluster, such as one scenario, which gives no interval.")
    if 1 < figures["clusters"] < 10:
        notes.append(
            f"The intervals rest on only {figures['clusters']} clusters of items, so they are rough, "
            "and are shown no further than the edge of the scale."
        )
    intervals = [part["ci"] for row in figures["scores"] for part in (row, row["gap"]) if part and part["ci"]]
    if not all(map(has_width, intervals)):
        notes.append(f"With “{NO_SPREAD}”, every cluster scored alike, which leaves the uncertainty unknown.")
    return " ".join([*notes, wording.crowd(figures)] if figures["labelled"] else notes)


SECTION = Section(
    "comparison",
    "How do models compare with people?",
    measure,
    present,
    "This needs people's labels from a study, or a model's answers from a run.",
)
