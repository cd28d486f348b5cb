from django import template

from simulation import script

register = template.Library()


@register.inclusion_tag("simulation/_script.html")
def transcript(text: str) -> dict[str, script.Script]:
    return {"script": script.read(text)}
