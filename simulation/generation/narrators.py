"""Finds the simulated user behind a debrief, so that a conversation can go on from it."""

from simulation.generation import knowledge
from simulation.models import Debrief, Item


def of(item: Item) -> knowledge.Narrator | None:
    """An imported item has none."""
    debrief = Debrief.objects.select_related("interaction__scenario_version").filter(item=item.pk).first()
    if debrief is None:
        return None
    return knowledge.narrator(debrief.interaction.spec, debrief.interaction.texts(), debrief.belief)
