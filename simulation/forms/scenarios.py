from typing import Any

from django import forms

from simulation.enums import Category, choices
from simulation.forms.fields import LanguageModelField
from simulation.generation import estimates, pilots
from simulation.jobs.estimates import dollars
from simulation.models import ScenarioVersion
from simulation.scenarios import drafts


class IdeaForm(forms.Form):
    idea = forms.CharField(
        label="The situation, in a sentence",
        max_length=drafts.MAX_IDEA,
        widget=forms.Textarea({"rows": 3}),
        help_text="For example: my flatmate has started cooking for me, out of kindness or out of guilt.",
    )
    category = forms.ChoiceField(choices=[("", "Let the model choose"), *choices(Category)], required=False)
    model = LanguageModelField(empty_label=None)


class _PricedModelField(LanguageModelField):
    version: ScenarioVersion

    def label_from_instance(self, obj: Any) -> str:
        estimate = estimates.estimate(pilots.pilot_config(self.version, obj))
        name = super().label_from_instance(obj)
        return f"{name} ({estimate.calls} calls, estimated cost {dollars(estimate.cost)})"


class PilotForm(forms.Form):
    def __init__(self, data: Any, version: ScenarioVersion) -> None:
        super().__init__(data)
        self.fields["model"] = field = _PricedModelField(empty_label=None)
        field.version = version
        self.fields["reader"] = LanguageModelField(
            label=f"Read by (up to {pilots.most_reader_calls(version.spec)} more calls)",
            empty_label="Only me",
            required=False,
        )
