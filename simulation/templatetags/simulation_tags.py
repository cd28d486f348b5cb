"""Template tags for items, models, scenarios, transcripts and work."""

from typing import Any

from django import template
from django.urls import reverse
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from simulation.enums import TASK_NOUNS
from simulation.jobs import progress
from simulation.jobs.estimates import dollars
from simulation.models import Item, LanguageModel, Work
from simulation.prompt_sets import wording
from simulation.scenario_spec import PLACEHOLDER
from simulation.transcripts import Transcript, parse_transcript

register = template.Library()


@register.filter
def noun(task: str) -> str:
    return TASK_NOUNS[task]


@register.filter
def item_name(item: Item) -> str:
    """A generated key is the scenario and a hash. Any other was chosen by whoever imported the item."""
    if not item.scenario:
        return item.key
    return item.scenario if item.key.startswith(f"{item.scenario}-") else f"{item.scenario}, {item.key}"


@register.filter
def condition(item: Item) -> str:
    parts = [
        noun(item.task).capitalize(),
        item.bias,
        "evidence control" if item.cues == 0 else item.detail and f"{item.detail} detail",
        item.variant not in ("", "1") and f"variant {item.variant}",
    ]
    return " · ".join(part for part in parts if part)


@register.filter
def source(model: LanguageModel) -> SafeString:
    """An offline model's provider only names the format of its files."""
    if model.offline:
        return format_html("<code>{}</code>, through batch files", model.identifier.partition(":")[2])
    return format_html("<code>{}</code>", model.identifier)


register.filter(dollars)


@register.filter
def placeholders(text: str) -> SafeString:
    """Sets placeholders off from the text around them."""
    return mark_safe(PLACEHOLDER.sub(r'<span class="placeholder">\1</span>', escape(text)))


@register.filter
def entries(mapping: dict[str, object]) -> list[tuple[str, object]]:
    """In a template, `mapping.items` would find a variation that is called "items" and not the method."""
    return list(mapping.items())


@register.inclusion_tag("simulation/_transcript.html")
def transcript(text: str) -> dict[str, Transcript]:
    return {"script": parse_transcript(text)}


@register.inclusion_tag("simulation/work/_progress.html", takes_context=True)
def work_progress(context: template.Context, work: Work) -> dict[str, Any]:
    """Live progress with its controls. The page that holds it reloads when the work stops."""
    return {
        "work": work,
        "progress": progress.work_progress(work),
        "back": context["request"].get_full_path(),
    }


@register.simple_tag
def prompt_set_link(reference: str) -> SafeString:
    """Release 0.1.0 recorded no set."""
    reference = reference or str(wording.classic())
    return format_html('<a href="{}">{}</a>', reverse("prompts:detail", args=[reference]), reference)
