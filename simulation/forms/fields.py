"""Form fields that several apps use."""

from typing import Any

from django import forms

from simulation.errors import InputError
from simulation.jobs import setups
from simulation.models import LanguageModel, Work
from simulation.prompt_sets import store


class BudgetField(forms.DecimalField):
    def __init__(self, **options: Any) -> None:
        defaults: dict[str, Any] = {
            "label": "Budget in US dollars",
            "help_text": "The work pauses when it has spent this much in all. Empty means no limit.",
            "required": False,
        }
        super().__init__(**Work.BUDGET_LIMITS | defaults | options)


class BudgetForm(forms.Form):
    budget = BudgetField()


class LanguageModelField(forms.ModelChoiceField):
    """An offline model comes last and is marked, since work that is given to it waits for the terminal."""

    def __init__(self, **options: Any) -> None:
        super().__init__(LanguageModel.objects.callable().order_by("offline", "name"), **options)

    def label_from_instance(self, obj: Any) -> str:
        return f"{obj}, offline" if obj.offline else str(obj)


def filter_field(choices: list[Any], label: str | None = None) -> forms.ChoiceField:
    return forms.ChoiceField(choices=[("", "Any"), *choices], required=False, label=label)


class PromptSetField(forms.ChoiceField):
    def __init__(self, blank: str) -> None:
        super().__init__(
            label="Prompt set",
            required=False,
            choices=lambda: [("", blank), *((str(each), str(each)) for each in store.every())],
        )


class AllowMixedField(forms.BooleanField):
    """Shown only once a change of set-up has stopped the work."""

    def __init__(self) -> None:
        super().__init__(label="Go on all the same, and mark the results as mixed", required=False)


def show_error(form: forms.Form, error: InputError) -> None:
    """A change of set-up goes beside the box that lets the work go on."""
    if isinstance(error, setups.SetupChangedError):
        form.add_error("allow_mixed", f"{error.changes} Change it back, or start afresh under another name.")
    else:
        form.add_error(None, str(error))
