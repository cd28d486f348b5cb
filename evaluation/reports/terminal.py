"""The headline as plain text."""

import textwrap

from evaluation.reports import panels, paper, raters, report, tables
from evaluation.reports.scope import Scope
from evaluation.reports.tables import Table

_WIDTH = 100


def headline(scope: Scope) -> str:
    figures = report.HEADLINE.measure(scope)
    parts = [f"{scope.dataset.name}: {scope.selection}", _wrapped(figures["sentence"])]
    for panel in report.panels_of(report.HEADLINE, scope, figures):
        parts += [tables.as_text(panel.table), _wrapped(panel.note)]
    shown = {row["name"]: row["n"] for row in figures["scores"]}
    if wider := [row for row in report.scores(scope) if row["n"] > shown.get(row["name"], 0)]:
        table = Table([panels.NAME, *panels.SCORE], wider, raters.behind)
        parts += ["On all the items that each model has scored:", tables.as_text(table)]
    if scope.selection.paper:
        parts.append(_wrapped(f"The paper, on other scenarios: {paper.FINDINGS[report.HEADLINE.key]}"))
    if not figures["scores"]:
        parts.append("Collect labels with `fuse study create`, and a model's answers with `fuse evaluate`.")
    return "\n\n".join(parts)


def _wrapped(text: str) -> str:
    return textwrap.fill(text, _WIDTH, break_on_hyphens=False, break_long_words=False)
