"""What pages call tasks, items and models."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from simulation.forms.tasks import NOUNS
from simulation.models import Item, LanguageModel

register = template.Library()


@register.filter
def noun(task: str) -> str:
    return NOUNS[task]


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
        item.detail and f"{item.detail} detail",
        item.variant not in ("", "1") and f"variant {item.variant}",
    ]
    return " · ".join(part for part in parts if part)


@register.filter
def source(model: LanguageModel) -> SafeString:
    """An offline model's provider only names the format of its files."""
    if model.offline:
        return format_html("<code>{}</code>, through batch files", model.identifier.partition(":")[2])
    return format_html("<code>{}</code>", model.identifier)
