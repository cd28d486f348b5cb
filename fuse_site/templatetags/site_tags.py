from collections.abc import Iterable

from django import template

from annotation.models import Study
from fuse_site import dataset_status, starter
from fuse_site.models import User
from simulation.models import Dataset, LanguageModel

register = template.Library()


@register.simple_tag
def status_of(dataset: Dataset) -> dataset_status.DatasetStatus:
    return dataset_status.for_dataset(dataset)


@register.filter
def invites(study: Study, user: User) -> bool:
    return dataset_status.invites(study, user.get_username())


@register.filter
def without_starters(models: Iterable[LanguageModel]) -> list[LanguageModel]:
    """The starter's models only record how it was made, which its own pages tell."""
    prefix = f"{starter.NAME}-"
    return [model for model in models if not model.name.startswith(prefix)]
