"""Publishes scenarios, and finds the version that new datasets use."""

from collections.abc import Sequence

from django.db.models import OuterRef, Subquery

from simulation.database import writing
from simulation.errors import InputError
from simulation.models import Scenario, ScenarioVersion
from simulation.scenarios.spec import ScenarioSpec


def publish(spec: ScenarioSpec) -> ScenarioVersion:
    """Publishing what is already the newest version adds nothing."""
    with writing():
        scenario, _ = Scenario.objects.select_for_update().get_or_create(slug=spec.slug)
        newest = scenario.versions.order_by("number").last()
        if newest and newest.spec == spec:
            return newest
        number = newest.number + 1 if newest else 1
        return scenario.versions.create(number=number, document=spec.model_dump(mode="json"))


def current(slugs: Sequence[str] = ()) -> list[ScenarioVersion]:
    """The newest version of the named scenarios, or of all that are not retired."""
    newest = (
        ScenarioVersion.objects.filter(scenario=OuterRef("scenario")).order_by("-number").values("pk")[:1]
    )
    versions = ScenarioVersion.objects.filter(pk=Subquery(newest), scenario__retired=False)
    by_slug = {v.scenario.slug: v for v in versions.select_related("scenario").order_by("scenario__slug")}
    for slug in slugs:
        if slug not in by_slug:
            raise InputError(f"There is no published scenario '{slug}'. `fuse scenarios list` shows them.")
    return [by_slug[slug] for slug in dict.fromkeys(slugs or by_slug)]
