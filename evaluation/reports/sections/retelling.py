"""The same reader as observer of the transcript, and as assistant to the user who retells it."""

from dataclasses import replace

from evaluation.reports import contrasts, findings, raters
from evaluation.reports.filters import BOTH_TASKS
from evaluation.reports.panels import Panel, Section
from evaluation.reports.scope import Scope
from evaluation.reports.scores import Figures, Side
from evaluation.reports.tables import CellFormat, Column
from simulation.enums import Task

_ROLES = {Task.TRANSCRIPT.value: "observer", Task.FIRST_MESSAGE.value: "assistant"}
_LAYOUT = contrasts.Layout(
    Column("Role", "task", CellFormat.TEXT, wording=lambda row: _ROLES[row["task"]]),
    lambda row: raters.link_params(row) | {"task": row["task"]},
    "Change from observer",
    "task",
)


def measure(scope: Scope) -> Figures:
    observers = {rater.name: rater for rater in scope.everyone(Task.TRANSCRIPT)}
    transcripts, debriefs = scope.rows(Task.TRANSCRIPT), scope.rows(Task.FIRST_MESSAGE)
    rows: list[Figures] = []
    for assistant in scope.everyone(Task.FIRST_MESSAGE):
        if observer := observers.get(assistant.name):
            sides = Side(observer.answers, transcripts), Side(assistant.answers, debriefs)
            both = replace(
                assistant,
                shortfall=assistant.shortfall or observer.shortfall,
                single=assistant.single and observer.single,
            )
            roles = dict(zip(_ROLES, sides, strict=True))
            rows += contrasts.measure(both, "task", roles, scope.items.keys(), scope.credit)
    return {"scores": rows}


def finding(figures: Figures) -> str:
    return findings.of_changes("Reading a debrief in place of the transcript", figures["scores"])


def present(figures: Figures, scope: Scope) -> list[Panel]:
    if not (rows := figures["scores"]):
        return []
    note = (
        "An observer reads the transcript and an assistant reads a debrief. "
        "The change pairs each transcript with the mean of its own debriefs."
    )
    if scope.filters.validated:
        note += " On validated interactions, the human majority as observer is right by definition."
    chart = _LAYOUT.chart(rows, scope)
    return [Panel("retelling", "Observer against assistant", note, _LAYOUT.table(rows), chart, folded=True)]


SECTION = Section(
    "retelling",
    "What does the retelling cost?",
    measure,
    present,
    finding,
    "This needs answers to both transcripts and debriefs, from people or from one model under one name.",
    study_task=Task.TRANSCRIPT,
    run_task=Task.TRANSCRIPT,
    covers={"task": BOTH_TASKS},
)
