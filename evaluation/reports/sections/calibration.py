"""Whether people and models are right as often as they say that they will be."""

from dataclasses import asdict
from typing import NamedTuple

import numpy as np

from annotation.stats.calibration import BINS, bin_of, measure_calibration
from evaluation.reports import data, findings, panels, raters, scores
from evaluation.reports.charts import palette
from evaluation.reports.charts.lines import Line, Lines
from evaluation.reports.filters import ON, one_of
from evaluation.reports.panels import Panel, Section
from evaluation.reports.raters import Rater
from evaluation.reports.scope import Scope
from evaluation.reports.scores import Figures
from evaluation.reports.tables import CellFormat, Column, Table
from simulation.db import read_columns

_ANY = "any"


class Claims(NamedTuple):
    """Arrays with an entry for each answer that chose an option and gave a confidence."""

    rows: np.ndarray
    confidences: np.ndarray
    right: np.ndarray


def measure(scope: Scope) -> Figures:
    overall, bins = [], []
    for rater in (scope.people(scope.task)[1], *scope.models(scope.task)):
        claims = _claims(scope, rater)
        if found := measure_calibration(
            list(zip(claims.confidences.tolist(), claims.right.tolist(), strict=True))
        ):
            means = {"confidence": claims.confidences.mean(), "accuracy": claims.right.mean()}
            figures = {name: 100 * float(mean) for name, mean in means.items()} | {
                "ece": found.ece,
                "brier": found.brier,
            }
            overall.append(rater.identity | _tidy(figures) | {"answers": found.n})
            bins += [rater.identity | _tidy(asdict(each)) for each in found.bins]
    return {"overall": overall, "bins": bins}


def rows_in_bin(scope: Scope, rater: Rater, low: str, only_right: bool) -> np.ndarray:
    """An item is there once for each such answer."""
    claims = _claims(scope, rater)
    wanted = claims.right | (not only_right)
    if one_of("confidence", low, [_ANY, *(str(100 * number // BINS) for number in range(BINS))]) != _ANY:
        wanted &= np.array(
            [bin_of(each) == int(low) * BINS // 100 for each in claims.confidences], dtype=bool
        )
    return claims.rows[wanted]


def _claims(scope: Scope, rater: Rater) -> Claims:
    """A model's confidence is about the choice that it stated, whatever a judge made of that."""
    if rater.run:
        stored = rater.run.responses.first_replies().filter(confidence__isnull=False)
        ids, confidences, choices = read_columns(stored, "item", "confidence", "stated_choice")
    else:
        labels = scope.label_rows().filter(extra=False).exclude(confidence=None)
        ids, confidences, choices = read_columns(labels, "item", "confidence", "choice")
    rows, known = scope.items.find(ids)
    codes = data.coded(choices)[known]
    wanted = np.isin(rows, scope.rows(scope.task)) & (codes != data.UNSURE) & (codes != data.NO_CHOICE)
    return Claims(
        rows[wanted], np.array(confidences, float)[known][wanted], (codes == scope.items.truth[rows])[wanted]
    )


def _tidy(figures: Figures) -> Figures:
    return {name: scores.tidy(value) for name, value in figures.items()}


def finding(figures: Figures) -> str:
    row = max(figures["overall"], key=lambda row: abs(row["confidence"] - row["accuracy"]))
    furthest = " No one is further off." if len(figures["overall"]) > 1 else ""
    return findings.capitalised(
        f"{raters.in_a_sentence(row)} is {row['confidence']:.1f}% sure on average, "
        f"and right {row['accuracy']:.1f}% of the time.{furthest}"
    )


def present(figures: Figures, scope: Scope) -> list[Panel]:
    if not (rows := figures["overall"]):
        return []

    def link_params(row: Figures) -> dict[str, str]:
        return raters.link_params(row) | {"confidence": _ANY}

    lines = [Line("Perfect calibration", palette.BASELINE, [(50, 50), (100, 100)], {})]
    for row in rows:
        points = [
            (each["confidence"], each["accuracy"]) for each in figures["bins"] if each["name"] == row["name"]
        ]
        lines.append(Line(raters.caption(row), scope.marker(row), points, link_params(row)))
    lowest = min(50, *(each["low"] for each in figures["bins"]))
    columns = [
        panels.NAME,
        Column("Confidence %", "confidence", link_params={}),
        Column("Right %", "accuracy", link_params={"right": ON}),
        Column("Calibration error", "ece"),
        Column("Brier score", "brier", CellFormat.FRACTION),
        Column("Answers", "answers", CellFormat.COUNT, link_params={}),
    ]
    note = "Answers with an option and a confidence, in ten bins. Below the grey line is overconfident."
    chart = Lines(lines, "Stated confidence, %", range(lowest, 101, 10), y_title="Right, %")
    return [
        Panel("calibration", "Confidence against accuracy", note, Table(columns, rows, link_params), chart)
    ]


SECTION = Section(
    "calibration",
    "Do they know when they are right?",
    measure,
    present,
    finding,
    "This needs a study that asks for confidence, or a run with structured answers.",
)
