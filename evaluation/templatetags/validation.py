"""Lets the pages of scenarios and interactions show what people made of their transcripts."""

from django import template

from evaluation.reports import validation
from simulation.models import Dataset

register = template.Library()


@register.inclusion_tag("evaluation/reports/_scenario_validation.html")
def scenario_validation(slug: str) -> dict[str, object]:
    return {"slug": slug, "rows": validation.of_scenario(slug)}


@register.inclusion_tag("evaluation/reports/_interaction_validation.html")
def interaction_validation(dataset: Dataset, interaction: str) -> dict[str, object]:
    return {"validated": validation.of_interaction(dataset, interaction)}
