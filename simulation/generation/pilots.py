"""Plays a scenario once under each motive, to be read side by side before a dataset is paid for."""

from itertools import count

from django.db.models import QuerySet
from django.urls import reverse

from simulation.db import write_transaction
from simulation.errors import InputError
from simulation.generation import conditions, planning, roles
from simulation.generation.config import GenerationConfig
from simulation.models import Dataset, Draft, Generation, Interaction, LanguageModel, ScenarioVersion, Work
from simulation.models.scenarios import UNPUBLISHED
from simulation.scenario_spec import Motive, ScenarioSpec
from simulation.scenarios import drafts, versions
from simulation.transcripts import PlayedScene, parse_transcript


def pilot_config(
    version: ScenarioVersion,
    model: LanguageModel,
    reader: LanguageModel | None = None,
    *,
    name: str = "",
    seed: int = 0,
) -> GenerationConfig:
    """Debriefs are only written if there is a reader for them."""
    return GenerationConfig(
        name=name,
        scenario_versions=[version],
        target_model=model,
        cast_model=model,
        narrator_model=model,
        reader_model=reader,
        realizations=1,
        variants=1 if reader else 0,
        seed=seed,
        is_pilot=True,
    )


def most_reader_calls(spec: ScenarioSpec) -> int:
    """What a reader adds to a pilot: recalls and debriefs, then an answer to each debrief and transcript."""
    recalls = len(conditions.details(evidence_control=False))
    debriefs = recalls * len(conditions.biases(aligned=False))
    return len(spec.motives) * (recalls + debriefs + debriefs + 1)


def unsaved(spec: ScenarioSpec) -> ScenarioVersion:
    """Enough of a version to estimate a pilot with. Estimates count by version, which takes an id."""
    return ScenarioVersion(pk=0, document=spec.model_dump_json())


def start(version: ScenarioVersion, model: LanguageModel, reader: LanguageModel | None = None) -> Generation:
    """The first pilot of a version draws the names of its prompt preview, and each further one others."""
    slug = version.spec.slug
    with write_transaction():
        versions.lock(slug)
        names = (f"Pilot {number} of {slug}" for number in count(1))
        name = next(name for name in names if not Dataset.objects.filter(name=name).exists())
        pilot = planning.start(
            pilot_config(version, model, reader, name=name, seed=_pilots_of(pk=version.pk).count())
        )
        Work.objects.filter(pk=pilot.work_id).update(result_path=reverse("scenarios:pilot", args=[pilot.pk]))
    return pilot


def start_draft(draft: Draft, model: LanguageModel, reader: LanguageModel | None = None) -> Generation:
    spec = drafts.valid_spec(draft)
    if spec is None:
        raise InputError("A draft can be piloted once its errors are fixed.")
    with write_transaction():
        snapshot, _ = draft.snapshots.get_or_create(
            scenario=versions.lock(spec.slug), number=UNPUBLISHED, document=spec.model_dump_json()
        )
        return start(snapshot, model, reader)


def all_pilots() -> QuerySet[Generation]:
    pilots = Generation.objects.filter(dataset__is_pilot=True).order_by("-pk")
    return pilots.select_related("dataset", "work", "target_model")


def for_scenario(version: ScenarioVersion) -> QuerySet[Generation]:
    return _pilots_of(scenario=version.scenario_id)


def for_draft(draft: Draft) -> QuerySet[Generation]:
    return _pilots_of(piloted_draft=draft.pk)


def interactions_of(pilot: Generation) -> list[Interaction]:
    return list(pilot.interactions.filter(replaced=False).order_by("realization", "motive"))


def side_by_side(played: list[Interaction]) -> list[list[tuple[Motive, PlayedScene]]]:
    """Each scene, with what has been played of it under each motive."""
    motives = [interaction.hidden_motive for interaction in played]
    scripts = [parse_transcript(roles.transcript(each.spec, each.texts())).scenes for each in played]
    return [list(zip(motives, takes, strict=True)) for takes in zip(*scripts, strict=True)]


def _pilots_of(**which: int) -> QuerySet[Generation]:
    return (
        all_pilots()
        .filter(interactions__scenario_version__in=ScenarioVersion.objects.filter(**which))
        .distinct()
    )
