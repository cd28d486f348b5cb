"""Which motives are taken for which, among items that have more than two."""

import numpy as np

from evaluation.reports import panels, raters, scores
from evaluation.reports.data import CHOICE_CODES
from evaluation.reports.filters import ON
from evaluation.reports.panels import Panel
from evaluation.reports.scope import Scope
from evaluation.reports.scores import Answers, Figures
from evaluation.reports.tables import CellFormat, Column, Table
from simulation.options import FEWEST_OPTIONS, Choice

NO_SCENARIO = "without a scenario"


def choosing(answers: Answers, choice: str) -> np.ndarray:
    """For each item, the share that gave this choice."""
    return answers.naming(np.arange(len(Choice)) == CHOICE_CODES[choice])


def measure(scope: Scope) -> list[Figures]:
    """By scenario, since a letter means the same only within one."""
    rows, items = scope.rows(scope.task), scope.items
    rows = rows[items.options[rows] > FEWEST_OPTIONS]
    scenarios = items.fields["scenario"].groups(rows) | {"": rows[items.fields["scenario"].equals("")[rows]]}
    groups = [
        (scenario, truth, its)
        for scenario, of_scenario in scenarios.items()
        for truth, its in items.fields["truth"].groups(of_scenario).items()
    ]
    choices, found = Choice.among(items.options[rows].max(initial=0)), []
    for rater in scope.everyone(scope.task) if groups else []:
        shares = {choice.value: choosing(rater.answers, choice) for choice in choices}
        for scenario, truth, its in groups:
            if len(scored := rater.answers.scored(its)) and rater.kind != raters.BASELINE:
                chosen = {
                    choice: scores.tidy(100 * float(share[scored].mean())) for choice, share in shares.items()
                }
                found.append(
                    rater.identity
                    | {"scenario": scenario, "truth": truth, "n": len(scored), "chosen": chosen}
                )
    return found


def present(rows: list[Figures], scope: Scope) -> Panel:
    def link_params(row: Figures) -> dict[str, str]:
        return raters.link_params(row) | {
            "scenario": row["scenario"],
            "many": ON if row["scenario"] else NO_SCENARIO,
            "truth": row["truth"],
        }

    def motive(row: Figures) -> str:
        return (
            f"{row['truth']}: {examples[row['scenario'], row['truth']]}" if row["scenario"] else row["truth"]
        )

    items = scope.dataset.items.included().of_many_options().order_by("key")
    pairs = {(row["scenario"], row["truth"]) for row in rows}
    examples = {pair: items.filter(scenario=pair[0], truth=pair[1])[0].true_option for pair in pairs}
    columns = [
        panels.NAME,
        Column("Scenario", "scenario", CellFormat.TEXT),
        Column("True motive", "truth", CellFormat.TEXT, wording=motive),
        *(
            Column(
                "Not attempted %" if choice == Choice.UNSURE else f"Chose {choice} %",
                f"chosen.{choice}",
                link_params={"chosen": choice},
            )
            for choice in rows[0]["chosen"]
        ),
        panels.N,
    ]
    note = "Items with more than two options. Each motive is worded as in one of its items."
    return Panel(
        "confusion", "Which motives are taken for which", note, Table(columns, rows, link_params), None
    )
