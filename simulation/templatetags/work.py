from typing import Any

from django import template

from simulation.jobs import progress
from simulation.models import Work

register = template.Library()


@register.inclusion_tag("simulation/work/_progress.html", takes_context=True)
def work_progress(context: template.Context, work: Work) -> dict[str, Any]:
    """Live progress with its controls. The page that holds it reloads when the work stops."""
    return {"work": work, "progress": progress.of(work), "back": context["request"].get_full_path()}
