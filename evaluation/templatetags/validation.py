"""Lets the pages of scenarios and interactions, which cannot import from here, show what people saw."""

from django import template

from evaluation import validation
from simulation.models import Dataset, ScenarioVersion

register = template.Library()
register.simple_tag(validation.standings)


@register.inclusion_tag("evaluation/validation/_version.html")
def version_validation(version: ScenarioVersion, is_latest: bool = False) -> dict[str, object]:
    return {
        "standing": validation.standings([version])[0],
        "can_be_generated": is_latest and not version.scenario.retired,
        "pass_mark": validation.PASS_MARK,
        "enough": validation.ENOUGH_TRANSCRIPTS,
    }


@register.inclusion_tag("evaluation/validation/_scenario.html")
def scenario_validation(slug: str) -> dict[str, object]:
    return {"slug": slug, "rows": validation.of_scenario(slug)}


@register.inclusion_tag("evaluation/validation/_interaction.html")
def interaction_validation(dataset: Dataset, interaction: str) -> dict[str, object]:
    return {"validated": validation.of_interaction(dataset, interaction)}
