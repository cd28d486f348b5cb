"""Tells a Fuse that someone has worked in from one that has only been set up."""

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX

from annotation.models import Label, Study
from evaluation.models import Run
from fuse_site import starter
from fuse_site.models import User
from simulation.models import Dataset, Draft, LanguageModel, ScenarioVersion
from simulation.scenarios import library


def found() -> list[str]:
    shipped = [path.stem for path in library.FOLDER.glob("*.yaml")]
    models = LanguageModel.objects.without_baselines().exclude(name__startswith=starter.NAME, retired=True)
    things = {
        "datasets": Dataset.objects.exclude(name=starter.NAME, generation__isnull=False),
        "studies": Study.objects.exclude(name__in=starter.STUDIES.values()),
        "labels": Label.objects.all(),
        "models": models,
        "runs": Run.objects.exclude(model__name__startswith=starter.NAME, model__retired=True),
        "scenarios": ScenarioVersion.objects.exclude(scenario__slug__in=shipped, number=1),
        "drafts": Draft.objects.filter(closed=False),
        "accounts": User.objects.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX),
    }
    return [f"{name}: {number:,}" for name, rows in things.items() if (number := rows.count())]
