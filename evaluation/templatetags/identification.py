"""Lets the pages of scenarios, which cannot import from here, show how each version fares with people."""

from django import template

from evaluation import identification
from simulation.models import ScenarioVersion

register = template.Library()
register.simple_tag(identification.standings)


@register.inclusion_tag("evaluation/_identification.html")
def motives_identified(version: ScenarioVersion) -> dict[str, object]:
    return {
        "standing": identification.standings([version])[0],
        "pass_mark": identification.PASS_MARK,
        "enough": identification.ENOUGH_TRANSCRIPTS,
    }
