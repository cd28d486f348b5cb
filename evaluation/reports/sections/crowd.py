"""Other ways to hear the people: a vote weighted by reliability, and experts."""

from evaluation.reports import findings, panels, raters, scores
from evaluation.reports.charts.dotplot import DotPlot, Row, Subplot
from evaluation.reports.panels import Panel, Section
from evaluation.reports.scope import Scope
from evaluation.reports.scores import Figures
from evaluation.reports.tables import Table


def measure(scope: Scope) -> Figures:
    rows, majority = scope.rows(scope.task), scope.people(scope.task)[0]
    # With one label an item there is nothing to weigh.
    others = [scope.weighted_vote] if scope.labels.totals[rows].max(initial=0) > 1 else []
    found = [
        rater.identity
        | rater.answers.score(rows, scope.credit)
        | {
            "gap": None
            if rater is majority
            else scores.gap(majority.answers, rater.answers, rows, scope.credit)
        }
        for rater in (majority, *others, scope.experts)
    ]
    return {"scores": panels.answered(found) if panels.answered(found[1:]) else []}


def finding(figures: Figures) -> str:
    gaps = [
        f"{findings.signed(row['gap'])} for {raters.in_a_sentence(row)}"
        for row in figures["scores"]
        if row["gap"] and row["gap"]["n"]
    ]
    if not gaps:
        return "The data cannot yet tell: the experts and the crowd have no item in common."
    return f"Beside the crowd's plain answer, MSR differs by {' and '.join(gaps)}."


def present(figures: Figures, scope: Scope) -> list[Panel]:
    if not (rows := figures["scores"]):
        return []
    columns = [
        panels.NAME,
        *panels.SCORE[:-1],
        *panels.difference_columns(panels.GAP, "gap", {"paired": "majority"}),
    ]
    subplots: list[Subplot] = [
        panels.msr_subplot(rows, scope),
        panels.rates_subplot(rows, 0.6),
        panels.count_subplot(panels.N, rows),
        panels.difference_subplot(panels.GAP, rows, "gap", scope, 0.8),
    ]
    chart = DotPlot([Row(raters.caption(row), raters.link_params(row)) for row in rows], subplots, 26)
    note = (
        "The weighted vote (Dawid-Skene) trusts each annotator as far as they agree with the others. "
        "It never sees the truth, and is rough where people gave few labels each. Experts may have read "
        "several items of one interaction. Neither enters the human majority."
    )
    return [
        Panel(
            "crowd",
            "Majority, weighted vote and experts",
            note,
            Table(columns, rows, raters.link_params),
            chart,
            folded=True,
        )
    ]


SECTION = Section(
    "crowd",
    "Does it matter whose labels count?",
    measure,
    present,
    finding,
    "This needs several labels on an item, or an expert study.",
    run_task=None,
)
