"""A model's settings. The Models page and `fuse model` both go through this form."""

import hashlib
import json
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator

from simulation.enums import PEOPLE
from simulation.errors import InputError
from simulation.jobs.worker import MAX_CONCURRENCY
from simulation.llm import providers
from simulation.llm.types import Endpoint
from simulation.models import Call, LanguageModel
from simulation.text import check_name, storable

RANGES = {
    "concurrency": (1, MAX_CONCURRENCY),
    "requests_per_minute": (1, 1_000_000),
    "timeout": (1, 86_400),
    "input_price": (0, 10_000),
    "output_price": (0, 10_000),
}
EXAMPLES = ", ".join(f"{provider.name}:{provider.example}" for provider in providers.PROVIDERS.values())


class ParametersField(forms.JSONField):
    def prepare_value(self, value: Any) -> str:
        # JSON can spell a lone surrogate, which no page can hold.
        return storable(super().prepare_value(value or {}))


class HeadersField(forms.CharField):
    def prepare_value(self, value: Any) -> Any:
        return "\n".join(map("=".join, value.items())) if isinstance(value, dict) else value


class LanguageModelForm(forms.ModelForm):
    headers = HeadersField(
        label="Extra headers",
        required=False,
        widget=forms.Textarea({"rows": 2, "spellcheck": "false"}),
        help_text="One to a line, as X-Team=TEAM_ID: the header, and the environment variable that holds it.",
    )
    # A digest of the settings that the page showed. Commands send none, since they start from what is saved.
    seen = forms.CharField(required=False, widget=forms.HiddenInput)

    class Meta:
        model = LanguageModel
        fields = [
            "name",
            "identifier",
            "base_url",
            "api_key_env",
            "headers",
            "family",
            "concurrency",
            "requests_per_minute",
            "timeout",
            "parameters",
            "input_price",
            "output_price",
            "offline",
        ]
        labels = {
            "identifier": "Id",
            "base_url": "Base URL",
            "api_key_env": "Key variable",
            "timeout": "Time-out in seconds",
            "offline": "Offline: calls go through batch files",
        }
        help_texts = {
            "name": "What pages and reports call it.",
            "identifier": f"PROVIDER:MODEL, as in {EXAMPLES}.",
            "base_url": "For openai-compatible, such as http://localhost:11434/v1.",
            "api_key_env": "The name of an environment variable, not the key itself. If empty, the "
            "provider's usual one is read, such as OPENAI_API_KEY, and a base URL gets no key. Set it in the "
            "terminal before you start Fuse.",
            "offline": "You write and read those files in a terminal, with “fuse batch”.",
            "family": "Such as gpt or llama. Models of one family can favour each other.",
            "concurrency": "Calls at once, across all workers.",
            "requests_per_minute": "Across all workers. Empty means no limit.",
            "parameters": 'As JSON, such as {"max_tokens": 800}. Only these are sent.',
            "input_price": "US dollars per million tokens. Empty means the list price.",
            "output_price": "US dollars per million tokens.",
        }
        field_classes = {"parameters": ParametersField}
        widgets = {"parameters": forms.Textarea({"rows": 2, "spellcheck": "false"})}
        error_messages = {
            "name": {"unique": "Another model has this name. `fuse model set` changes a model."}
        }

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        saved = json.dumps(self.initial, sort_keys=True, default=str)
        self.initial["seen"] = hashlib.sha256(saved.encode()).hexdigest()
        for name, (lowest, highest) in RANGES.items():
            self.fields[name].validators += [MinValueValidator(lowest), MaxValueValidator(highest)]
            self.fields[name].widget.attrs |= {"min": lowest, "max": highest}

    def clean_name(self) -> str:
        try:
            name = check_name(self.cleaned_data["name"], "model")
        except InputError as error:
            raise forms.ValidationError(str(error)) from None
        if name in PEOPLE:
            raise forms.ValidationError("Reports use this name for people. Choose another.")
        return name

    def clean_family(self) -> str:
        if not self.cleaned_data["family"].isprintable():
            raise forms.ValidationError("Give a name on one line, such as llama.")
        return self.cleaned_data["family"]

    def clean_identifier(self) -> str:
        identifier, model = self.cleaned_data["identifier"], self.instance
        if (
            model.pk
            and identifier != model.identifier
            and Call.objects.filter(job__model=model, cause="").exists()
        ):
            raise forms.ValidationError(
                f"'{model}' has already answered as {model.identifier}, and one name must mean one model. "
                "Add the other under a new name."
            )
        return identifier

    def clean_parameters(self) -> dict[str, Any]:
        parameters = self.cleaned_data["parameters"] or {}
        if not isinstance(parameters, dict):
            raise forms.ValidationError('Give a JSON object, such as {"max_tokens": 800}.')
        return parameters

    def clean_headers(self) -> dict[str, str]:
        lines = [line.partition("=") for line in self.cleaned_data["headers"].splitlines() if line.strip()]
        return {name.strip(): variable.strip() for name, _, variable in lines}

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        data = self.cleaned_data
        if data["seen"] not in ("", self.initial["seen"]):
            raise forms.ValidationError(
                "This model has changed since you opened this page, and saving would undo that. "
                "Open it again from Models."
            )
        if (data["input_price"] is None) != (data["output_price"] is None):
            raise forms.ValidationError("Give both the input price and the output price, or neither.")
        names = ("identifier", "base_url", "api_key_env", "parameters", "headers")
        endpoint = Endpoint(**{name: data[name] for name in names})
        try:
            providers.check(endpoint, offline=data["offline"])
        except InputError as error:
            raise forms.ValidationError(str(error)) from None
        self._check_budgets(data)

    def _check_budgets(self, data: dict[str, Any]) -> None:
        priced = LanguageModel(**{name: data[name] for name in ("identifier", "input_price", "output_price")})
        if self.instance.pk and priced.price is None:
            for work in self.instance.works.exclude(budget=None).exclude(state="finished"):
                raise forms.ValidationError(f"'{work}' has a budget, which needs this model's prices.")

    def save(self, commit: bool = True) -> LanguageModel:
        # The new settings may have fixed what the back-off was waiting for.
        self.instance.next_call_at, self.instance.failing_since, self.instance.failing_calls = None, None, 0
        return super().save(commit)
