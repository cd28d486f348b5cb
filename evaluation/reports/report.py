"""A whole report, as plain data."""

from dataclasses import replace

from annotation.stats.intervals import TOO_WIDE
from evaluation.reports import paper, raters
from evaluation.reports.filters import BOTH_TASKS, ReportFilters
from evaluation.reports.panels import Panel, Section
from evaluation.reports.scope import Scope
from evaluation.reports.scores import Figures
from evaluation.reports.sections import (
    bias,
    calibration,
    claims,
    comparison,
    crowd,
    detail,
    evidence,
    failures,
    judges,
    ranking,
    retelling,
    turns,
    validity,
)
from simulation.models import Dataset

HEADLINE = comparison.SECTION
QUESTIONS = [
    module.SECTION
    for module in (
        claims,
        validity,
        retelling,
        bias,
        detail,
        evidence,
        turns,
        failures,
        calibration,
        crowd,
        ranking,
        judges,
    )
]
SECTIONS = {section.key: section for section in (HEADLINE, *QUESTIONS)}
_WIDE = (
    f"“{TOO_WIDE.capitalize()}” is an interval over the whole scale: too "
    "few scenarios were answered to say anything."
)


def build(dataset: Dataset, filters: ReportFilters) -> Figures:
    """Every figure of the dashboard. It holds no ids, so a copy of the dataset gives the same report."""
    scope = Scope(dataset, filters)
    sections = {key: measured(section, scope) for key, section in SECTIONS.items()}
    return {
        "dataset": dataset.name,
        "task": filters.task,
        "credit": filters.credit,
        "filters": filters.active,
        "scores": scores(scope),
        "agreement": sections[HEADLINE.key].pop("agreement"),
        **sections,
        **({"paper": {"source": paper.SOURCE, "findings": paper.FINDINGS}} if filters.paper else {}),
    }


def scores(scope: Scope) -> list[Figures]:
    """Everyone on all the items that they have scored."""
    rows = scope.rows(scope.task)
    return [rater.identity | rater.answers.score(rows, scope.credit) for rater in scope.everyone(scope.task)]


def measured(section: Section, scope: Scope) -> Figures:
    figures = section.measure(scope)
    has_rows = any(isinstance(rows, list) and rows and key != "warnings" for key, rows in figures.items())
    return {"sentence": section.finding(figures) if has_rows else ""} | figures


def panels_of(section: Section, scope: Scope, figures: Figures | None = None) -> list[Panel]:
    figures = figures or section.measure(scope)
    if section is not calibration.SECTION:
        figures = {key: raters.without_individual(value) for key, value in figures.items()}
    return [_completed(panel, section, scope) for panel in section.present(figures, scope)]


def _completed(panel: Panel, section: Section, scope: Scope) -> Panel:
    covered = replace(scope.filters, **{**section.covers, **panel.covers})
    if scope.study and covered.task not in (scope.study.task, BOTH_TASKS):
        covered = replace(covered, study="")
    intervals = [column for column in panel.table.columns if column.is_interval]
    is_wide = any(column.text(row) == TOO_WIDE for column in intervals for row in panel.table.rows)
    return replace(panel, selection=str(covered), note=f"{panel.note} {_WIDE}" if is_wide else panel.note)
