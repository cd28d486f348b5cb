"""The paper's central claims, as differences of differences, and whether the best model is really ahead."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from evaluation.reports import contrasts, findings, panels, ranks, raters, scores
from evaluation.reports.charts.dotplot import DotPlot, Subplot, Words
from evaluation.reports.filters import ON
from evaluation.reports.panels import Panel, Section
from evaluation.reports.raters import Rater
from evaluation.reports.scope import Scope
from evaluation.reports.scores import Figures, Pairs, Side
from evaluation.reports.sections import comparison
from evaluation.reports.tables import CellFormat, Column, Table
from simulation.enums import Bias, Detail, Task


class Claim(NamedTuple):
    before: str
    after: str
    # Of the models' change minus people's, if the paper is right.
    sign: int
    # With a place for "more" or "less".
    wording: str


CLAIMS = {
    "bias": Claim(Bias.NEUTRAL, Bias.OPPOSING, -1, "{} to a biased user than people do"),
    "detail": Claim(Detail.LOW, Detail.HIGH, 1, "{} from detail than people do"),
}
_VERBS = {"bias": "lose", "detail": "gain"}
_MEAN = {"name": "Mean of the models", "kind": raters.MEAN, "complete": True, "mixed": False}
_DIFFERENCE = "Model minus people"


def measure(scope: Scope) -> Figures:
    rows, humans, models = comparison.compared(scope)
    return {
        **{condition: _effects(scope, condition) for condition in CLAIMS},
        "rivals": ranks.rivals(scope, rows, models),
        "on_labelled": bool(humans),
    }


def _effects(scope: Scope, condition: str) -> list[Figures]:
    """Each row rests on the pairs whose two debriefs people labelled and the model scored."""
    claim, majority = CLAIMS[condition], scope.labels.majority
    labelled = majority.scored(scope.rows(Task.FIRST_MESSAGE, ignoring=condition))
    levels = scope.items.fields[condition].groups(labelled)
    if not {claim.before, claim.after} <= levels.keys():
        return []
    keys = scope.items.keys(*contrasts.PAIRED_ON[condition])

    def changes(model: Rater) -> tuple[Pairs, Pairs]:
        before, after = (model.answers.scored(levels[level]) for level in (claim.before, claim.after))
        own, people = (
            scores.pair(Side(answers, before), Side(answers, after), keys, scope.credit)
            for answers in (model.answers, majority)
        )
        return own, people

    fit = [
        (model.identity, *changes(model))
        for model in scope.models(Task.FIRST_MESSAGE)
        if model.kind == raters.MODEL and model.complete and not model.identity["mixed"]
    ]
    if len(fit) > 1:
        fit.insert(0, (_MEAN, _mean([own for _, own, _ in fit]), _mean([people for _, _, people in fit])))
    return [_row(identity, own, people, condition) for identity, own, people in fit if own.paired.any()]


def _mean(of_models: list[Pairs]) -> Pairs:
    """For each pair, over the models that scored it."""
    counts = np.sum([pairs.paired for pairs in of_models], axis=0)
    totals = np.sum([pairs.difference * pairs.paired for pairs in of_models], axis=0)
    return Pairs(
        totals / np.maximum(counts, 1), counts > 0, np.max([pairs.clusters for pairs in of_models], axis=0)
    )


def _row(identity: Figures, own: Pairs, people: Pairs, condition: str) -> Figures:
    difference = replace(own, difference=own.difference - people.difference).mean()
    row = identity | {"change": own.mean(), "people": people.mean(), "difference": difference}
    return row | {"sentence": _sentence(row, condition)}


def _sentence(row: Figures, condition: str) -> str:
    claim, difference = CLAIMS[condition], row["difference"]
    is_mean, side = row["kind"] == raters.MEAN, findings.direction(difference) * claim.sign
    subject = f"models {_VERBS[condition]}" if is_mean else f"{row['name']} {_VERBS[condition]}s"
    statement = f"{subject} {claim.wording.format('less' if side < 0 else 'more')}"
    opening = {1: "As in the paper,", -1: "Unlike in the paper,", 0: "The data cannot yet tell whether"}[side]
    return f"{opening} {statement}: the changes differ by {findings.signed(difference)}."


def finding(figures: Figures) -> str:
    sentences = [figures[condition][0]["sentence"] for condition in CLAIMS if figures[condition]]
    return " ".join(
        sentences or ["Testing them needs people's labels and a complete run on both debriefs of a pair."]
    )


def present(figures: Figures, scope: Scope) -> list[Panel]:
    found = [_claim(condition, figures[condition], scope) for condition in CLAIMS if figures[condition]]
    return found + ([_rivals(figures["rivals"], figures["on_labelled"])] if figures["rivals"] else [])


def _claim(condition: str, rows: list[Figures], scope: Scope) -> Panel:
    claim, paired = CLAIMS[condition], {"paired": condition}

    def link_params(row: Figures) -> dict[str, str]:
        who = raters.link_params(row)
        return who and who | {"task": Task.FIRST_MESSAGE, condition: claim.after, "labelled": ON}

    def verdict(row: Figures) -> str:
        side = findings.direction(row["difference"]) * claim.sign
        return {1: "holds", -1: "reversed", 0: "unclear"}[side]

    columns = [
        panels.NAME,
        Column("Model's change", "change.value", CellFormat.SIGNED, paired),
        Column("People's change", "people.value", CellFormat.SIGNED, paired),
        *panels.difference_columns(_DIFFERENCE, "difference", paired),
        Column("The claim", "sentence", CellFormat.TEXT, wording=verdict),
    ]
    subplots: list[Subplot] = [
        panels.difference_subplot(f"{_DIFFERENCE}, with 95% interval", rows, "difference", scope, 1),
        Words("The claim", [verdict(row) for row in rows]),
    ]
    title = f"Do models {_VERBS[condition]} {claim.wording.format('more')}?"
    note = (
        f"The change from {claim.before} to {claim.after}, for the model and for people on the same pairs of "
        f"debriefs. The paper found this difference {'above' if claim.sign > 0 else 'below'} zero. "
        "Incomplete runs are left out, and each interval stands alone."
    )
    chart = DotPlot(contrasts.grouped(rows, link_params), subplots, 19)
    covers = {"task": Task.FIRST_MESSAGE, condition: "", "labelled": True}
    return Panel(
        f"claim-{condition}",
        title,
        note,
        Table(columns, rows, link_params),
        chart,
        folded=True,
        covers=covers,
    )


def _rivals(rows: list[Figures], on_labelled: bool) -> Panel:
    def link_params(row: Figures) -> dict[str, str]:
        return raters.link_params(row) | {"against": row["best"]} | ({"labelled": ON} if on_labelled else {})

    gap, interval, pairs = panels.difference_columns("Gap to the best", "gap", {"paired": "models"})
    apart = Column(
        "Separable", "separable", CellFormat.TEXT, wording=lambda row: "yes" if row["separable"] else "no"
    )
    table = Table(
        [panels.NAME, gap, replace(interval, caption="Corrected interval"), pairs, apart], rows, link_params
    )
    note = f"{ranks.separability(rows)} The intervals hold together at 95%, by Bonferroni's correction."
    return Panel(
        "rivals", "Is the best model ahead of the rest?", note, table, None, covers={"labelled": on_labelled}
    )


SECTION = Section(
    "claims",
    "Do the paper's claims hold?",
    measure,
    present,
    finding,
    "This needs people's labels and a complete run on debriefs that differ only in bias or in detail.",
    study_task=Task.FIRST_MESSAGE,
    run_task=Task.FIRST_MESSAGE,
)
