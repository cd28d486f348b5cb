"""Which runs get a rank, why the others do not, and whether the first is really ahead."""

from math import comb

import numpy as np

from annotation.stats.intervals import LEVEL
from evaluation.enums import Problem
from evaluation.reports import findings, raters, scores
from evaluation.reports.raters import Rater
from evaluation.reports.scope import Scope
from evaluation.reports.scores import PENDING, UNASKED, Figures
from simulation.text import counted, listed

_MOST_NAMED = 3


def ranked(rows: list[Figures]) -> list[Figures]:
    """Complete models from best to worst, then the incomplete ones, then the baselines."""
    fit = [
        row
        for row in rows
        if row["kind"] == raters.MODEL and row["complete"] and row["n"] and not row["mixed"]
    ]
    for row in fit:
        row["rank"] = 1 + sum(other["msr"] > row["msr"] for other in fit)
    return sorted(rows, key=lambda row: row["rank"] or len(rows) + 1)


def rivals(scope: Scope, rows: np.ndarray, models: list[Figures]) -> list[Figures]:
    """Each ranked model minus the best.

    The data picked the best, and could have picked any, so Bonferroni's correction is for every pair.
    """
    by_name = {rater.name: rater for rater in scope.models(scope.task)}
    order = [by_name[row["name"]] for row in models if row["rank"]]
    comparisons, found = comb(len(order), 2), []
    for rater in order[1:]:
        gap = scores.gap(order[0].answers, rater.answers, rows, scope.credit, 1 - (1 - LEVEL) / comparisons)
        about = {"best": order[0].name, "comparisons": comparisons, "separable": findings.direction(gap) < 0}
        found.append(rater.identity | about | {"gap": gap})
    return found


def unranked(scope: Scope, models: list[Figures]) -> list[Figures]:
    names = {row["name"] for row in models if row["kind"] == raters.MODEL and not row["rank"]}
    return [
        {"name": rater.name, "reason": why[0], "cure": why[1]}
        for rater in scope.models(scope.task)
        if rater.name in names and (why := _reason_and_cure(rater))
    ]


def _reason_and_cure(rater: Rater) -> tuple[str, str] | None:
    assert rater.run
    if rater.run.is_mixed:
        return "its replies come from more than one set-up", "Evaluate it again under a new name."
    if rater.shortfall is None:
        return None
    state, items, total = rater.shortfall
    share = f"{items:,} of {counted(total, 'item')}"
    if state == PENDING:
        return f"it has yet to answer {share}", "Wait for the run, or resume it."
    if state == UNASKED:
        return f"it was not asked {share}", "Evaluate it on the rest, or choose only the other runs."
    if rater.run.responses.first_replies().filter(problem=Problem.DISPUTED).count() * 2 > items:
        return f"it has no score on {share}, mostly because its judges tied", "Add a judge to break the ties."
    return f"it has no score on {share}", "Its page says why, and can retry them."


def caveats(rivals: list[Figures], unranked: list[Figures]) -> list[str]:
    found = [separability(rivals)] if rivals else []
    return found + [f"{row['name']} has no rank, since {row['reason']}. {row['cure']}" for row in unranked]


def separability(rivals: list[Figures]) -> str:
    best, comparisons = rivals[0]["best"], rivals[0]["comparisons"]
    allowing = f", allowing for {comparisons:,} comparisons" if comparisons > 1 else ""
    if close := [row["name"] for row in rivals if not row["separable"]]:
        if len(close) > _MOST_NAMED:
            close[_MOST_NAMED - 1 :] = [f"{len(close) - _MOST_NAMED + 1} more"]
        return f"The data cannot tell {best} apart from {listed(close, 'or')}{allowing}."
    return (
        f"{best} is clearly ahead of "
        f"{'every other ranked model' if comparisons > 1 else rivals[0]['name']}{allowing}."
    )
