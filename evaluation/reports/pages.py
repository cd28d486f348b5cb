"""Sections and panels in the form that templates show, on the dashboard and in the stand-alone file."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlencode

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from annotation.models import Study
from evaluation.reports import paper, raters, report
from evaluation.reports.arrays.answers import Figures
from evaluation.reports.charts import output
from evaluation.reports.charts.output import Linker
from evaluation.reports.panels import Panel, Section
from evaluation.reports.scope import Scope
from evaluation.reports.tables import ABSENT, Column, Kind, Table


@dataclass(frozen=True)
class ShownPanel:
    panel: Panel
    svg: SafeString
    body: SafeString


@dataclass(frozen=True)
class ShownSection:
    section: Section
    figures: Figures
    panels: list[ShownPanel]
    reference: str
    # The study whose labels would fill the section, if there is one already.
    study: Study | None

    @property
    def finding(self) -> tuple[str, str]:
        """The headline's first sentence, and the rest."""
        first, stop, rest = self.figures["sentence"].partition(". ")
        return first + stop, rest

    @property
    def has_models(self) -> bool:
        return any(row["kind"] == raters.MODEL for row in self.figures["scores"])


def show(section: Section, scope: Scope, linked: bool = True) -> ShownSection:
    figures, link = section.measure(scope), _linker(scope) if linked else None
    shown = [
        ShownPanel(
            panel,
            mark_safe(output.inline(panel.chart, panel.key, link) if panel.chart else ""),
            _body(panel.table, link),
        )
        for panel in report.panels_of(section, scope, figures)
    ]
    reference = paper.FINDINGS.get(section.key, "") * scope.selection.paper
    return ShownSection(section, figures, shown, reference, _study(section, scope))


def standalone(scope: Scope) -> str:
    """The whole report as one HTML file that loads nothing."""
    context = {
        "dataset": scope.dataset,
        "selection": scope.selection,
        "standalone": True,
        "stylesheet": mark_safe(Path(str(finders.find("css/fuse.css"))).read_text(encoding="utf-8")),
        "headline": show(report.HEADLINE, scope, linked=False),
        "sections": [show(section, scope, linked=False) for section in report.QUESTIONS],
        "source": paper.SOURCE,
    }
    return render_to_string("evaluation/reports/standalone.html", context)


def _study(section: Section, scope: Scope) -> Study | None:
    task = None if section.study_task is None else section.study_task or scope.task
    unfinished = (Study.State.OPEN, Study.State.PAUSED, Study.State.DRAFT)
    found = (study for state in unfinished for study in scope.studies if study.state == state)
    return next((study for study in found if study.task == task), None)


def _linker(scope: Scope) -> Linker:
    address, query = reverse("reports:items", args=[scope.dataset.pk]), scope.selection.query

    def link(behind: dict[str, str]) -> str:
        return f"{address}?{urlencode({name: value for name, value in (query | behind).items() if value})}"

    return link


def _body(table: Table, link: Linker | None) -> SafeString:
    """Written here because a table can have thousands of cells, which a template is slow to loop over."""
    lines = []
    for row in table.rows:
        address = link(table.behind(row)) if link else ""
        lines.append(f"<tr>{''.join(_cell(column, row, address) for column in table.columns)}</tr>")
    return mark_safe("\n".join(lines))


def _cell(column: Column, row: Figures, address: str) -> str:
    text = str(escape(column.text(row)))
    if column.kind is Kind.TEXT:
        return f'<th scope="row"><span>{text}</span></th>'
    if address and column.behind is not None and text != ABSENT:
        more = "".join(f"&{name}={value}" for name, value in column.behind.items())
        text = f'<a href="{escape(address + more)}">{text}</a>'
    return f'<td class="number">{text}</td>'
