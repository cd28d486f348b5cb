from typing import Any

from django import forms

from simulation.generation import costs
from simulation.jobs.estimates import dollars
from simulation.models import LanguageModel, ScenarioVersion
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
    model = forms.ModelChoiceField(LanguageModel.objects.callable(), empty_label=None)


class _PricedModelField(forms.ModelChoiceField):
    version: ScenarioVersion

    def label_from_instance(self, obj: Any) -> str:
        estimate = costs.estimate(pilots.plan(self.version, obj))
        return f"{obj} ({estimate.calls} calls, estimated cost {dollars(estimate.cost)})"


class PilotForm(forms.Form):
    def __init__(self, data: Any, version: ScenarioVersion) -> None:
        super().__init__(data)
        self.fields["model"] = field = _PricedModelField(LanguageModel.objects.callable(), empty_label=None)
        field.version = version
