"""A whole report, as plain data."""

from evaluation.reports import paper, raters
from evaluation.reports.filters import ReportFilters
from evaluation.reports.panels import Panel, Section
from evaluation.reports.scope import Scope
from evaluation.reports.scores import Figures
from evaluation.reports.sections import (
    bias,
    calibration,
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


def build(dataset: Dataset, filters: ReportFilters) -> Figures:
    """Every figure of the dashboard. It holds no ids, so a copy of the dataset gives the same report."""
    scope = Scope(dataset, filters)
    sections = {key: section.measure(scope) for key, section in SECTIONS.items()}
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


def panels_of(section: Section, scope: Scope, figures: Figures | None = None) -> list[Panel]:
    """While no item has a second label, the single annotator's rows would only repeat the majority's."""
    figures = figures or section.measure(scope)
    if scope.labels.totals.max(initial=0) == 1 and section is not calibration.SECTION:
        figures = {key: raters.without_individual(value) for key, value in figures.items()}
    return section.present(figures, scope)
