"""Works out what a dataset should hold, from what was asked for and what it already has."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from django.db.models import Max

from simulation.errors import InputError
from simulation.generation import evidence
from simulation.generation.conditions import MAX_VARIANTS
from simulation.models import Dataset, Generation, LanguageModel, ScenarioVersion
from simulation.prompt_sets import store, wording
from simulation.scenario_spec import USUAL_CUES, USUAL_DECOYS
from simulation.scenarios import versions
from simulation.text import check_name

REALIZATIONS, MAX_REALIZATIONS = 20, 500
VARIANTS = 3
MAX_SEED = 2**31 - 1
ROLES = ("target_model", "cast_model", "narrator_model")
# These are optional, and can be added to a dataset that exists.
CHECKERS = ("checker_model", "reviewer_model")

# Settings that stay as they are once the dataset exists, and those that can be added to.
FIXED = ("seed", "free_recall", "prompts", "cues", "decoys")
DESIGN = (*FIXED, "realizations", "variants", "aligned", "evidence_control")


@dataclass(frozen=True)
class GenerationConfig:
    name: str
    scenario_versions: Sequence[ScenarioVersion]
    target_model: LanguageModel
    cast_model: LanguageModel
    narrator_model: LanguageModel
    checker_model: LanguageModel | None = None
    reviewer_model: LanguageModel | None = None
    realizations: int = REALIZATIONS
    variants: int = VARIANTS
    seed: int = 0
    free_recall: bool = False
    aligned: bool = False
    # NAME@VERSION.
    prompts: str = str(wording.default())
    cues: int = USUAL_CUES
    decoys: int = USUAL_DECOYS
    evidence_control: bool = False
    reader_model: LanguageModel | None = None
    is_pilot: bool = False

    def interactions(self) -> Iterator[tuple[int, ScenarioVersion, int]]:
        """Realization by realization, so that work that stops early has still covered every scenario."""
        for realization, version in product(range(1, self.realizations + 1), self.scenario_versions):
            for motive in range(len(version.spec.motives)):
                yield realization, version, motive


def resolve(
    name: str,
    model: LanguageModel | None = None,
    scenarios: Sequence[str] = (),
    **asked: Any,
) -> GenerationConfig:
    """`asked` holds fields of Plan. Whatever is left out, or None, stays as the dataset has it.

    So repeating a command never grows a pilot into the full design, and never mixes two set-ups.
    """
    name = check_name(name, "dataset")
    settings: dict[str, Any] = dict.fromkeys(ROLES, model) if model else {}
    settings |= {field: value for field, value in asked.items() if value is not None}
    generation = existing_generation(name)
    if reference := settings.pop("prompts", ""):
        settings["prompts"] = str(store.named(reference))
    if generation:
        settings = _continued(generation, settings)
    elif not settings.keys() >= set(ROLES):
        raise InputError(f"'{name}' is a new dataset, so it needs a model to write it.")
    plan = GenerationConfig(name, _scenario_versions(generation, scenarios), **settings)
    _check(plan)
    if plan.evidence_control:
        _check_control(plan)
    return plan


def models_named(asked: Mapping[str, Any]) -> dict[str, LanguageModel]:
    """The arguments of `make` that are models, from a request that gives them by name."""
    roles = (role for role in ("model", *ROLES, *CHECKERS) if asked.get(role) is not None)
    return {role: LanguageModel.objects.callable().named(asked[role]) for role in roles}


def existing_generation(name: str) -> Generation | None:
    generation = Generation.objects.filter(dataset__name=name).first()
    if generation is None and Dataset.objects.filter(name=name).exists():
        raise InputError(f"'{name}' holds imported items. Choose another name to generate a dataset.")
    return generation


def check_can_grow(generation: Generation) -> None:
    if not generation.can_grow:
        raise InputError(f"'{generation.dataset}' was written by a model that is retired, so it cannot grow.")


def _continued(generation: Generation, asked: dict[str, Any]) -> dict[str, Any]:
    if generation.dataset.is_pilot:
        raise InputError(f"'{generation.dataset}' is a pilot. Publish its scenario and start a new dataset.")
    check_can_grow(generation)
    fixed = [*ROLES, *FIXED]
    fixed += [role for role in CHECKERS if getattr(generation, role)]
    kept = {field: getattr(generation, field) for field in fixed}
    kept["prompts"] = str(store.recorded(generation.prompts))
    for field, value in kept.items():
        if asked.get(field, value) != value:
            raise InputError(
                f"'{generation.dataset}' was made with {field.replace('_', ' ')} '{value}', not "
                f"'{asked[field]}'. Keep that, or generate a new dataset under another name."
            )
    realizations = generation.interactions.aggregate(most=Max("realization"))["most"]
    grown = {
        "variants": max(generation.variants, asked.get("variants", 0)),
        "aligned": generation.aligned or asked.get("aligned", False),
        "evidence_control": generation.evidence_control or asked.get("evidence_control", False),
    }
    return {"realizations": realizations} | asked | kept | grown


def _scenario_versions(generation: Generation | None, slugs: Sequence[str]) -> list[ScenarioVersion]:
    """A dataset keeps the version of a scenario that it began with, even once that is revised or retired."""
    used = {version.spec.slug: version for version in generation.scenario_versions()} if generation else {}
    if not slugs:
        return list(used.values()) or versions.usual()
    new = [slug for slug in slugs if slug not in used]
    found = used | {version.spec.slug: version for version in (versions.current(new) if new else [])}
    return [found[slug] for slug in dict.fromkeys(slugs)]


def _check(plan: GenerationConfig) -> None:
    if not plan.scenario_versions:
        raise InputError("No scenario is published. Publish one, or add some with `fuse scenarios import`.")
    ranges = {"realizations": (1, MAX_REALIZATIONS), "variants": (0, MAX_VARIANTS), "seed": (0, MAX_SEED)}
    ranges |= {"cues": (0, evidence.MAX_CUES), "decoys": (0, evidence.MAX_DECOYS)}
    for field, (lowest, highest) in ranges.items():
        if not lowest <= getattr(plan, field) <= highest:
            raise InputError(f"'{getattr(plan, field)}' is out of range for {field}: {lowest} to {highest}.")


def _check_control(plan: GenerationConfig) -> None:
    if plan.free_recall:
        raise InputError("The evidence control needs code to pick what is remembered, so not free recall.")
    if not plan.cues or not any(version.spec.motives[0].cues for version in plan.scenario_versions):
        raise InputError("The evidence control needs cues, and this dataset is played without any.")
