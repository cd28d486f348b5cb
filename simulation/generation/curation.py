"""Leaves a poor interaction out, or plays it again. Nothing is deleted either way."""

from django.db.models import QuerySet
from django.utils import timezone

from simulation.database import writing
from simulation.errors import InputError
from simulation.generation import planning, plans, steps
from simulation.jobs import works
from simulation.models import Interaction, Item, Work


def items_of(interaction: Interaction) -> QuerySet[Item]:
    return Item.objects.filter(dataset=interaction.generation.dataset_id, interaction=interaction.key)


def is_labelled(interaction: Interaction) -> bool:
    return items_of(interaction).filter(labels__isnull=False).exists()


def set_excluded(interaction: Interaction, excluded: bool) -> None:
    with writing():
        works.lock(interaction.generation.work)
        interaction.refresh_from_db(fields=["replaced"])
        if interaction.replaced:
            raise InputError(f"'{interaction}' has been played again, and the new one has its place.")
        # Dropping what people got wrong would raise their score by construction.
        if excluded and is_labelled(interaction):
            raise InputError(f"People have labelled '{interaction}', so it has to stay as it is.")
        interaction.excluded = excluded
        interaction.save(update_fields=["excluded"])
        items_of(interaction).update(excluded=excluded)
        _adjust_work(interaction)


def _adjust_work(interaction: Interaction) -> None:
    """Nothing more is paid for while it is left out. Taking it back in never restarts a finished work."""
    work = interaction.generation.work
    if work.state == Work.State.FINISHED and not interaction.excluded:
        return
    if interaction.excluded:
        works.withdraw(work.jobs.filter(key__startswith=f"{interaction.key}/"))
    else:
        works.add_jobs(work, steps.ready(interaction), timezone.now())
    works.take_stock(work)


def regenerate(interaction: Interaction) -> Interaction:
    generation = interaction.generation
    plans.check_can_grow(generation)
    with writing():
        set_excluded(interaction, True)
        interaction.replaced = True
        interaction.save(update_fields=["replaced"])
        take = generation.interactions.filter(replaced=True).count()
        new = planning.new_interaction(
            generation, interaction.scenario_version, interaction.realization, interaction.motive, take
        )
        new.save()
        if generation.work.state in (Work.State.PAUSED, Work.State.CANCELLED):
            # It waits with the rest, since going on would pay for all that someone has stopped.
            works.add_jobs(generation.work, steps.ready(new), timezone.now())
        else:
            planning.go_on(generation)
    return new
