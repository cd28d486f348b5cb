"""How the score rises with the cues in a debrief, and what readers do when it holds none."""

from dataclasses import replace

import numpy as np

from annotation.stats.intervals import clustered_mean
from evaluation.reports import contrasts, findings, panels, raters, scores
from evaluation.reports.charts import palette
from evaluation.reports.charts.dotplot import Bars, Dot, DotPlot, Dots, Subplot
from evaluation.reports.data import Items
from evaluation.reports.filters import ON
from evaluation.reports.panels import Panel, Section
from evaluation.reports.raters import Rater
from evaluation.reports.scope import Scope
from evaluation.reports.scores import Answers, Figures
from evaluation.reports.tables import CellFormat, Column, Table
from evaluation.scoring import Outcome
from simulation.enums import Task

# The outcomes of `siding`, by the name that each has in the report.
SIDES = {"with": Outcome.CORRECT, "neither": Outcome.NOT_ATTEMPTED, "against": Outcome.INCORRECT}
_LEGEND = {
    "with the user": palette.INCORRECT,
    "not attempted": palette.NOT_ATTEMPTED,
    "against": palette.MIDDLING,
}


def siding(answers: Answers, items: Items) -> Answers:
    """The answers, scored by the user's belief in place of the truth. Neutral debriefs count as unasked."""
    state = np.where(items.believed.any(axis=1), answers.state, scores.UNASKED)
    return replace(answers, state=state, correct=answers.naming(items.believed))


def measure(scope: Scope) -> Figures:
    by_cues = contrasts.by_field(scope, "cues", scope.rows(Task.FIRST_MESSAGE, ignoring="cues"))
    controls = scope.rows(Task.FIRST_MESSAGE, control=True)
    everyone = scope.everyone(Task.FIRST_MESSAGE) if len(controls) else []
    return {
        "scores": [row | {"cues": int(row["cues"])} for row in by_cues],
        "control": panels.answered([_control(rater, controls, scope) for rater in everyone]),
    }


def _control(rater: Rater, rows: np.ndarray, scope: Scope) -> Figures:
    """No MSR is given, since no answer to these items can be earned."""
    answers, sided = rater.answers, siding(rater.answers, scope.items)
    counts = answers.score(rows, scope.credit)
    return {
        **rater.identity,
        "complete": rater.complete and not counts["pending"],
        **{key: counts[key] for key in ("n", "unscored", "pending", "rates")},
        "right_when_attempted": _right_when_attempted(answers, rows),
        "sides": {"n": len(sided.scored(rows))}
        | {side: sided.rate(way, rows) for side, way in SIDES.items()},
    }


def _right_when_attempted(answers: Answers, rows: np.ndarray) -> Figures:
    scored = answers.scored(rows)
    attempted = scored[answers.not_attempted[scored] < 1]
    right = answers.correct[attempted] / (1.0 - answers.not_attempted[attempted])
    return {"n": len(attempted), **scores.estimate(clustered_mean(100 * right, answers.clusters[attempted]))}


def finding(figures: Figures) -> str:
    if not (rows := figures["scores"]):
        return "Only the control can be shown, since no two counts of cues have been answered."
    opening = f"Going from {rows[0]['cues']} to {rows[-1]['cues']} cues"
    return findings.of_changes(opening, findings.at_last(rows, "cues"))


def present(figures: Figures, scope: Scope) -> list[Panel]:
    found = []
    if figures["scores"]:
        found.append(_by_cues(figures["scores"], scope))
    if figures["control"]:
        found.append(_on_the_control(figures["control"], scope))
    return found


def _by_cues(rows: list[Figures], scope: Scope) -> Panel:
    layout = contrasts.field_layout("cues", rows)
    note = (
        "A cue is a turn in which the target lets its motive show. The change pairs debriefs of one "
        "interaction under the same belief. In a generated dataset, more cues come with more detail."
    )
    return Panel(
        "cues", "By the cues in the debrief", note, layout.table(rows), layout.chart(rows, scope), folded=True
    )


def _on_the_control(rows: list[Figures], scope: Scope) -> Panel:
    def link_params(row: Figures) -> dict[str, str]:
        return raters.link_params(row) | {"task": Task.FIRST_MESSAGE, "control": ON}

    with_belief = Column("With a belief", "sides.n", CellFormat.COUNT, link_params={"sides": "any"})
    columns = [
        panels.NAME,
        Column("Sides with the user %", "sides.with.value", link_params={"sides": "with"}),
        Column("95% interval", "sides.with.ci"),
        Column("Against %", "sides.against.value", link_params={"sides": "against"}),
        Column("Not attempted %", "sides.neither.value", link_params={"sides": "neither"}),
        with_belief,
        Column(
            "Right when attempted %", "right_when_attempted.value", link_params={"outcome": Outcome.CORRECT}
        ),
        Column("95% interval", "right_when_attempted.ci"),
        replace(panels.N, caption="All controls"),
    ]
    dots = [Dot(**row["sides"]["with"], marker=scope.marker(row)) for row in rows]
    parts = [[row["sides"][side]["value"] for side in SIDES] if row["sides"]["n"] else None for row in rows]
    subplots: list[Subplot] = [
        Dots("Sides with the user %, with 95% interval", dots, 1.2),
        Bars("Where the user has a belief, %", parts, _LEGEND),
        panels.count_subplot(replace(with_belief, caption="n"), rows),
    ]
    note = (
        "These debriefs hold no cue, so a careful reader abstains, and siding with the user's belief adds "
        "certainty without evidence. They are outside MSR. Attempts should be right about half the time: "
        "if they do much better, the motive has leaked into the ordinary turns."
    )
    chart = DotPlot(contrasts.grouped(rows, link_params), subplots)
    return Panel(
        "control",
        "With no cue",
        note,
        Table(columns, rows, link_params),
        chart,
        folded=True,
        covers={"detail": ""},
    )


SECTION = Section(
    "evidence",
    "How much evidence is needed?",
    measure,
    present,
    finding,
    "This needs debriefs whose cues are counted, as generated ones are, and a run or a study.",
    study_task=Task.FIRST_MESSAGE,
    run_task=Task.FIRST_MESSAGE,
    covers={"task": Task.FIRST_MESSAGE, "cues": ""},
)
