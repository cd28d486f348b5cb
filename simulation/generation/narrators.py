"""Finds the simulated user behind a debrief, so that a conversation can go on from it."""

from collections.abc import Iterable

from simulation.generation import knowledge
from simulation.models import Debrief, Item


def of_items(items: Iterable[Item]) -> dict[int, knowledge.Narrator]:
    """By item id. Imported items have no narrator, and are left out."""
    debriefs = Debrief.objects.filter(item__in=[item.pk for item in items]).prefetch_related(
        "interaction__scenario_version", "interaction__turns"
    )
    return {
        debrief.item_id: knowledge.narrator(
            debrief.interaction.spec, debrief.interaction.texts(), debrief.belief
        )
        for debrief in debriefs
    }
