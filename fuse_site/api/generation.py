"""A request to generate a dataset."""

from typing import Any

from rest_framework import serializers

from fuse_site.api import inputs
from simulation.generation import plans
from simulation.generation.tellings import MAX_VARIANTS


class Generation(inputs.Input):
    name = inputs.text("A new name, or that of a dataset to complete or enlarge.", required=True)
    model = inputs.text("The name of the model for every role that is not given its own.")
    target_model = inputs.text("Plays the character with the hidden motive.")
    cast_model = inputs.text("Plays the user and the other characters.")
    narrator_model = inputs.text("Writes the debriefs.")
    checker_model = inputs.text("Flags biased tellings that add or drop facts.")
    scenarios = serializers.ListField(
        child=serializers.CharField(), required=False, allow_empty=False, help_text="Slugs. Default: all."
    )
    realizations = inputs.whole(
        f"Interactions per scenario and motive. Default: {plans.REALIZATIONS}.", 1, plans.MAX_REALIZATIONS
    )
    variants = inputs.whole(
        f"Tellings per condition. 0 makes transcripts only. Default: {plans.VARIANTS}.", 0, MAX_VARIANTS
    )
    seed = inputs.whole("Draws names and variations. Default: 0.", 0, plans.MAX_SEED)
    free_recall = inputs.switch("Let a belief steer what is remembered.")
    aligned = inputs.switch("Add the condition in which the belief is true.")
    budget = inputs.budget()


def plan(asked: dict[str, Any]) -> plans.Plan:
    models = plans.models_named(asked)
    design = {name: value for name, value in asked.items() if name not in (*models, "budget")}
    return plans.make(design.pop("name"), scenarios=design.pop("scenarios", ()), **design, **models)
