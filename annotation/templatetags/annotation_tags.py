from django import template

from annotation import estimates
from annotation.stats import intervals

register = template.Library()
register.filter("in_currency", estimates.money)


@register.filter
def coefficient_interval(ci: tuple[float, float]) -> str:
    return intervals.COEFFICIENT.written(ci, "z.2f")
