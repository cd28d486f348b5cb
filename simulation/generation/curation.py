"""Leaves a poor interaction out, or plays it again. Nothing is deleted either way."""

from django.db.models import QuerySet

from simulation.database import writing
from simulation.errors import InputError
from simulation.generation import planning, plans
from simulation.jobs import works
from simulation.models import Interaction, Item, Job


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


def regenerate(interaction: Interaction) -> Interaction:
    generation = interaction.generation
    plans.check_can_grow(generation)
    with writing():
        set_excluded(interaction, True)
        interaction.replaced = True
        interaction.save(update_fields=["replaced"])
        # Closed and not deleted, since a failed job may hold replies that were paid for.
        unfinished = generation.work.jobs.filter(state__in=[Job.State.WAITING, Job.State.FAILED])
        unfinished.filter(key__startswith=f"{interaction.key}/").update(state=Job.State.DONE)
        take = generation.interactions.filter(replaced=True).count()
        new = planning.new_interaction(
            generation, interaction.scenario_version, interaction.realization, interaction.motive, take
        )
        new.save()
        planning.go_on(generation)
    return new
