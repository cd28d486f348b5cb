from django import template

from fuse_site import standing
from simulation.models import Dataset

register = template.Library()


@register.simple_tag
def standing_of(dataset: Dataset) -> standing.Standing:
    return standing.of(dataset)
