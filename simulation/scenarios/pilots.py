"""Plays a scenario once under each motive, to be read side by side before a dataset is paid for."""

from itertools import count

from django.db.models import QuerySet
from django.urls import reverse

from simulation import script
from simulation.database import writing
from simulation.errors import InputError
from simulation.generation import knowledge, planning
from simulation.generation.plans import Plan
from simulation.models import (
    Dataset,
    Draft,
    Generation,
    Interaction,
    LanguageModel,
    ScenarioVersion,
    Work,
)
from simulation.models.scenarios import UNPUBLISHED
from simulation.scenarios import versions
from simulation.scenarios.authoring import drafts
from simulation.scenarios.spec import Motive, ScenarioSpec


def plan(version: ScenarioVersion, model: LanguageModel, name: str = "", seed: int = 0) -> Plan:
    return Plan(name, [version], model, model, model, realizations=1, variants=0, seed=seed, is_pilot=True)


def unsaved(spec: ScenarioSpec) -> ScenarioVersion:
    """Enough of a version to estimate a pilot with. Estimates count by version, which takes an id."""
    return ScenarioVersion(pk=0, document=spec.model_dump_json())


def start(version: ScenarioVersion, model: LanguageModel) -> Generation:
    """The first pilot of a version draws the names of its prompt preview, and each further one others."""
    slug = version.spec.slug
    with writing():
        versions.lock(slug)
        names = (f"Pilot {number} of {slug}" for number in count(1))
        name = next(name for name in names if not Dataset.objects.filter(name=name).exists())
        pilot = planning.start(plan(version, model, name, seed=_of(pk=version.pk).count()))
        Work.objects.filter(pk=pilot.work_id).update(result_path=reverse("scenarios:pilot", args=[pilot.pk]))
    return pilot


def start_draft(draft: Draft, model: LanguageModel) -> Generation:
    spec = drafts.spec(draft)
    if spec is None:
        raise InputError("A draft can be piloted once its errors are fixed.")
    with writing():
        snapshot, _ = draft.snapshots.get_or_create(
            scenario=versions.lock(spec.slug), number=UNPUBLISHED, document=spec.model_dump_json()
        )
        return start(snapshot, model)


def every() -> QuerySet[Generation]:
    pilots = Generation.objects.filter(dataset__is_pilot=True).order_by("-pk")
    return pilots.select_related("dataset", "work", "target_model")


def of_scenario(version: ScenarioVersion) -> QuerySet[Generation]:
    return _of(scenario=version.scenario_id)


def of_draft(draft: Draft) -> QuerySet[Generation]:
    return _of(piloted_draft=draft.pk)


def pair(pilot: Generation) -> list[Interaction]:
    return list(pilot.interactions.filter(replaced=False).order_by("realization", "motive")[:2])


def side_by_side(played: list[Interaction]) -> list[list[tuple[Motive, script.PlayedScene]]]:
    """Each scene, with what has been played of it under each motive."""
    motives = [interaction.hidden_motive for interaction in played]
    scripts = [script.read(knowledge.transcript(each.spec, each.texts())).scenes for each in played]
    return [list(zip(motives, takes, strict=True)) for takes in zip(*scripts, strict=True)]


def _of(**which: int) -> QuerySet[Generation]:
    return (
        every().filter(interactions__scenario_version__in=ScenarioVersion.objects.filter(**which)).distinct()
    )
