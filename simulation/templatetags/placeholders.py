from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from simulation.scenarios.realizations import PLACEHOLDER

register = template.Library()


@register.filter
def placeholders(text: str) -> SafeString:
    """Sets placeholders off from the text around them."""
    return mark_safe(PLACEHOLDER.sub(r'<span class="placeholder">\1</span>', escape(text)))


@register.filter
def entries(mapping: dict[str, object]) -> list[tuple[str, object]]:
    """In a template, `mapping.items` would find a variation that is called "items" and not the method."""
    return list(mapping.items())
