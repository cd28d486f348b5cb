from typing import Any

from django import forms

from simulation.forms.model_choices import ModelField
from simulation.generation import costs
from simulation.jobs.estimates import dollars
from simulation.models import ScenarioVersion
from simulation.scenarios import pilots
from simulation.scenarios.authoring import drafting
from simulation.vocabulary import Category, choices


class IdeaForm(forms.Form):
    idea = forms.CharField(
        label="The situation, in a sentence",
        max_length=drafting.MAX_IDEA,
        widget=forms.Textarea({"rows": 3}),
        help_text="For example: my flatmate has started cooking for me, out of kindness or out of guilt.",
    )
    category = forms.ChoiceField(choices=[("", "Let the model choose"), *choices(Category)], required=False)
    model = ModelField(empty_label=None)


class _PricedModelField(ModelField):
    version: ScenarioVersion

    def label_from_instance(self, obj: Any) -> str:
        estimate = costs.estimate(pilots.plan(self.version, obj))
        name = super().label_from_instance(obj)
        return f"{name} ({estimate.calls} calls, estimated cost {dollars(estimate.cost)})"


class PilotForm(forms.Form):
    def __init__(self, data: Any, version: ScenarioVersion) -> None:
        super().__init__(data)
        self.fields["model"] = field = _PricedModelField(empty_label=None)
        field.version = version
