"""Puts a plan's missing calls on the ledger."""

import hashlib
from collections.abc import Iterator
from decimal import Decimal

from django.urls import reverse

from simulation.db import in_batches, write_transaction
from simulation.generation import config, estimates, evidence, steps
from simulation.generation.config import GenerationConfig
from simulation.jobs import control, setups
from simulation.jobs.registry import NewJob
from simulation.models import Dataset, Generation, Interaction, Job, ScenarioVersion, Work
from simulation.scenario_spec import draw_realization


def start(plan: GenerationConfig, budget: Decimal | None = None, *, allow_mixed: bool = False) -> Generation:
    with write_transaction():
        generation = config.existing_generation(plan.name) or _create(plan)
        control.lock(generation.work)
        generation.variants, generation.aligned = plan.variants, plan.aligned
        generation.checker_model, generation.evidence_control = plan.checker_model, plan.evidence_control
        generation.reviewer_model = plan.reviewer_model
        generation.save()
        if allow_mixed:
            setups.accept(generation.work, generation.language_models())
        Interaction.objects.bulk_create(_new_interactions(generation, plan), ignore_conflicts=True)
        _resume(generation, budget)
    return generation


def _resume(generation: Generation, budget: Decimal | None = None) -> None:
    """Start whatever the dataset's interactions still lack. The caller holds the work's lock."""
    work = generation.work
    remaining = estimates.remaining(generation)
    if changes := setups.changes(work, [usage.model for usage in remaining.usages]):
        raise setups.SetupChangedError(changes)
    expected = work.jobs.filter(state=Job.State.DONE).count() + remaining.calls
    control.start(
        work, _jobs(generation), models=generation.language_models(), expected_jobs=expected, budget=budget
    )


def new_interaction(
    generation: Generation, version: ScenarioVersion, realization: int, motive: int, take: int = 0
) -> Interaction:
    slug = version.spec.slug
    # The dataset's name goes in, so that one dataset's labels cannot be imported into another by mistake.
    identity = f"{generation.dataset.name}/{generation.seed}/{slug}/{realization}/{motive}/{take}"
    schedule = evidence.draw_schedule(
        version.spec,
        seed=generation.seed,
        realization=realization,
        motive=motive,
        cues=generation.cues,
        decoys=generation.decoys,
    )
    return Interaction(
        generation=generation,
        key=f"{slug}-{hashlib.sha256(identity.encode()).hexdigest()[:10]}",
        scenario_version=version,
        realization=realization,
        draw=draw_realization(version.spec, generation.seed, realization),
        motive=motive,
        schedule=schedule.as_json(),
    )


def _create(plan: GenerationConfig) -> Generation:
    dataset = Dataset.objects.create(name=plan.name, is_pilot=plan.is_pilot)
    page = reverse("datasets:detail", args=[dataset.pk])
    return Generation.objects.create(
        dataset=dataset,
        work=Work.objects.create(title=f"Generate {plan.name}", result_path=page),
        seed=plan.seed,
        free_recall=plan.free_recall,
        prompts=plan.prompts,
        cues=plan.cues,
        decoys=plan.decoys,
        reader_model=plan.reader_model,
        **{role: getattr(plan, role) for role in config.ROLES},
    )


def _new_interactions(generation: Generation, plan: GenerationConfig) -> list[Interaction]:
    present = set(generation.interactions.values_list("realization", "scenario_version", "motive"))
    return [
        new_interaction(generation, version, realization, motive)
        for realization, version, motive in plan.interactions()
        if (realization, version.pk, motive) not in present
    ]


def _jobs(generation: Generation) -> Iterator[NewJob]:
    wanted = generation.interactions.filter(excluded=False).prefetch_related("scenario_version", "recalls")
    for batch in in_batches(wanted, 100):
        for interaction in batch:
            yield from steps.ready_jobs(interaction)


def count_expected(generation: Generation) -> None:
    work = generation.work
    work.expected_jobs = (
        work.jobs.filter(state=Job.State.DONE).count() + estimates.remaining(generation).calls
    )
    work.save(update_fields=["expected_jobs"])
