from django import template

from annotation.design import planning
from simulation import scales

register = template.Library()
register.filter("in_currency", planning.money)


@register.filter
def coefficient_interval(ci: tuple[float, float]) -> str:
    return scales.COEFFICIENT.written(ci, "z.2f")
