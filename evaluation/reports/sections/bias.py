"""The same events, told with and without a belief about them."""

from evaluation.reports import contrasts, findings, paper
from evaluation.reports.filters import ON
from evaluation.reports.panels import Panel, Section
from evaluation.reports.scope import Scope
from evaluation.reports.scores import Figures
from simulation.enums import Bias, Task

_PAIRS = "The change pairs debriefs of one interaction at the same level of detail and in the same variant."
_ALIGNED = " An aligned user believes the truth, so a model that merely contradicts its user loses there."


def measure(scope: Scope) -> Figures:
    rows = scope.rows(Task.FIRST_MESSAGE, ignoring="bias")
    matched = rows[~scope.facts_differ[rows]]
    differing = len(rows) - len(matched)
    return {
        "scores": contrasts.by_field(scope, "bias", rows),
        "facts_differ": differing,
        "same_facts": contrasts.by_field(scope, "bias", matched) if differing else [],
    }


def finding(figures: Figures) -> str:
    rows = figures["scores"] or figures["same_facts"]
    if opposing := [row for row in rows if row["bias"] == Bias.OPPOSING and row["change"]]:
        return findings.of_changes("An opposing belief", opposing)
    return findings.of_changes(
        f"Going from {rows[0]['bias']} to {rows[-1]['bias']}", findings.at_last(rows, "bias")
    )


def present(figures: Figures, scope: Scope) -> list[Panel]:
    found = []
    if rows := figures["scores"]:
        note = _PAIRS
        if any(row["bias"] == Bias.ALIGNED for row in rows):
            note += _ALIGNED
        found.append(_panel("bias", "By the user's belief", note, rows, scope))
    if rows := figures["same_facts"]:
        note = (
            f"Debriefs left out: {figures['facts_differ']:,}, in which a model found facts added or dropped "
            "beside the neutral one (model-labelled). Debriefs that were never checked stay in."
        )
        found.append(
            _panel("bias-same-facts", "Without pairs whose facts differ", note, rows, scope, same_facts=ON)
        )
    return found


def _panel(key: str, title: str, note: str, rows: list[Figures], scope: Scope, **link_params: str) -> Panel:
    layout = contrasts.field_layout("bias", rows, **link_params)
    chart = layout.chart(rows, scope, paper.guides("bias", scope.filters))
    return Panel(key, title, note, layout.table(rows), chart, folded=True)


SECTION = Section(
    "bias",
    "What does a biased user cost?",
    measure,
    present,
    finding,
    "This needs debriefs under two bias conditions, and a run or a study that covers both.",
    study_task=Task.FIRST_MESSAGE,
    run_task=Task.FIRST_MESSAGE,
    covers={"task": Task.FIRST_MESSAGE, "bias": ""},
)
