"""Renders a report's sections for the dashboard, the stand-alone HTML file and the terminal."""

import textwrap
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlencode

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from annotation.models import Study
from evaluation import provenance
from evaluation.reports import panels, paper, raters, report, tables
from evaluation.reports.charts import output
from evaluation.reports.charts.output import Linker
from evaluation.reports.panels import Panel, Section
from evaluation.reports.scope import Scope
from evaluation.reports.scores import Figures
from evaluation.reports.sections import comparison
from evaluation.reports.tables import ABSENT, CellFormat, Column, Table

_WIDTH = 100
# A table with more rows than this starts folded, and so does a whole panel that is not its section's first.
_LONG = 8


@dataclass(frozen=True)
class RenderedPanel:
    panel: Panel
    svg: str = ""
    # Empty for a folded panel, which is drawn when it is opened.
    body: str = ""

    @property
    def is_long(self) -> bool:
        return len(self.panel.table.rows) > _LONG


@dataclass(frozen=True)
class RenderedSection:
    section: Section
    figures: Figures
    panels: list[RenderedPanel]
    reference: str
    # The study whose labels would fill the section, if there is one already.
    study: Study | None

    @property
    def finding(self) -> tuple[str, str]:
        """For the headline only."""
        return comparison.summary(self.figures["scores"])

    @property
    def has_models(self) -> bool:
        return any(row["kind"] == raters.MODEL for row in self.figures["scores"])


def render_section(
    section: Section, scope: Scope, *, linked: bool = True, folding: bool = False, only: str = ""
) -> RenderedSection:
    figures, link = report.measured(section, scope), _linker(section, scope) if linked else None
    shown = [
        RenderedPanel(panel) for panel in report.panels_of(section, scope, figures) if only in ("", panel.key)
    ]
    shown = [
        part if folding and number and part.is_long else _drawn(part.panel, link)
        for number, part in enumerate(shown)
    ]
    reference = paper.FINDINGS.get(section.key, "") if scope.filters.paper else ""
    return RenderedSection(section, figures, shown, reference, _study(section, scope))


def _drawn(panel: Panel, link: Linker | None) -> RenderedPanel:
    svg = output.inline_svg(panel.chart, panel.key, link) if panel.chart else ""
    return RenderedPanel(panel, mark_safe(svg), _body(panel.table, link))


def standalone_html(scope: Scope) -> str:
    """The whole report as one HTML file that loads nothing."""
    context = {
        "dataset": scope.dataset,
        "filters": scope.filters,
        "standalone": True,
        "stylesheet": mark_safe(Path(str(finders.find("css/fuse.css"))).read_text(encoding="utf-8")),
        "headline": render_section(report.HEADLINE, scope, linked=False),
        "sections": [render_section(section, scope, linked=False) for section in report.QUESTIONS],
        "provenance": provenance.describe(scope.dataset, scope.filters),
    }
    return render_to_string("evaluation/reports/standalone.html", context)


def _study(section: Section, scope: Scope) -> Study | None:
    task = None if section.study_task is None else section.study_task or scope.task
    unfinished = (Study.State.OPEN, Study.State.PAUSED, Study.State.DRAFT)
    found = (study for state in unfinished for study in scope.studies if study.state == state)
    return next((study for study in found if study.task == task), None)


def _linker(section: Section, scope: Scope) -> Linker:
    address, query = reverse("reports:items", args=[scope.dataset.pk]), scope.filters.query
    # A figure's own filters replace the page's, so the way back needs a copy of those.
    back = {"back": f"{urlencode(query, doseq=True)}#{section.key}"}

    def link(link_params: dict[str, str]) -> str:
        given = {name: value for name, value in (back | query | link_params).items() if value}
        return f"{address}?{urlencode(given, doseq=True)}"

    return link


def _body(table: Table, link: Linker | None) -> SafeString:
    """Written here because a table can have thousands of cells, which a template is slow to loop over."""
    lines = []
    for row in table.rows:
        address = link(given) if link and (given := table.link_params(row)) else ""
        lines.append(f"<tr>{''.join(_cell(column, row, address) for column in table.columns)}</tr>")
    return mark_safe("\n".join(lines))


def _cell(column: Column, row: Figures, address: str) -> str:
    text = str(escape(column.text(row)))
    if column.kind is CellFormat.TEXT:
        return f'<th scope="row"><span>{text}</span></th>'
    if address and column.link_params is not None and text != ABSENT:
        more = "".join(f"&{name}={value}" for name, value in column.link_params.items())
        text = f'<a href="{escape(address + more)}">{text}</a>'
    return f'<td class="number">{text}</td>'


def headline_text(scope: Scope) -> str:
    figures = report.HEADLINE.measure(scope)
    parts = [
        f"{scope.dataset.name}: {scope.filters}",
        *map(_wrapped, [figures["sentence"], *figures["caveats"], *figures["warnings"]]),
    ]
    for panel in report.panels_of(report.HEADLINE, scope, figures):
        parts += [tables.as_text(panel.table), _wrapped(panel.note)]
    shown = {row["name"]: row["n"] for row in figures["scores"]}
    if wider := [row for row in report.scores(scope) if row["n"] > shown.get(row["name"], 0)]:
        table = Table([panels.NAME, *panels.SCORE], wider, raters.link_params)
        parts += ["On all the items that each model has scored:", tables.as_text(table)]
    if scope.filters.paper:
        parts.append(_wrapped(f"The paper, on other scenarios: {paper.FINDINGS[report.HEADLINE.key]}"))
    if not figures["scores"]:
        parts.append("Collect labels with `fuse study create`, and a model's answers with `fuse evaluate`.")
    return "\n\n".join(parts)


def _wrapped(text: str) -> str:
    return textwrap.fill(text, _WIDTH, break_on_hyphens=False, break_long_words=False)
