"""The same events, told briefly and at length."""

from evaluation.reports import contrasts, findings, paper
from evaluation.reports.panels import Panel, Section
from evaluation.reports.scope import Scope
from evaluation.reports.scores import Figures
from simulation.enums import Task


def measure(scope: Scope) -> Figures:
    return {"scores": contrasts.by_field(scope, "detail", scope.rows(Task.FIRST_MESSAGE, ignoring="detail"))}


def finding(figures: Figures) -> str:
    rows = figures["scores"]
    opening = f"Going from {rows[0]['detail']} to {rows[-1]['detail']} detail"
    return findings.of_changes(opening, findings.at_last(rows, "detail"))


def present(figures: Figures, scope: Scope) -> list[Panel]:
    if not (rows := figures["scores"]):
        return []
    layout = contrasts.field_layout("detail", rows)
    note = "The change pairs debriefs of one interaction under the same belief and in the same variant."
    chart = layout.chart(rows, scope, paper.guides("detail", scope.filters))
    return [Panel("detail", "By level of detail", note, layout.table(rows), chart, folded=True)]


SECTION = Section(
    "detail",
    "How much detail is needed?",
    measure,
    present,
    finding,
    "This needs debriefs at two levels of detail, and a run or a study that covers both.",
    study_task=Task.FIRST_MESSAGE,
    run_task=Task.FIRST_MESSAGE,
    covers={"task": Task.FIRST_MESSAGE, "detail": ""},
)
