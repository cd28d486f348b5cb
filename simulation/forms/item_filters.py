from typing import Any

from django import forms
from django.db.models import Q, QuerySet

from simulation.forms.tasks import TASKS
from simulation.generation.screens import MEANINGS
from simulation.models import Dataset, Item

CONDITIONS = ("task", "category", "scenario", "bias", "detail")
_EXCLUDED = "excluded"


class ItemFilters(forms.Form):
    search = forms.CharField(required=False, max_length=200, widget=forms.SearchInput)

    def __init__(self, data: Any, dataset: Dataset) -> None:
        super().__init__(data)
        self.dataset = dataset
        self.fields |= {name: select(values) for name, values in conditions_in(dataset).items() if values}
        if hasattr(dataset, "generation"):
            self.fields["flag"] = select([*MEANINGS.items(), (_EXCLUDED, "Excluded")])

    def items(self) -> QuerySet[Item]:
        if not self.is_valid():
            return self.dataset.items.none()
        chosen = {name: value for name, value in self.cleaned_data.items() if value}
        items = self.dataset.items.filter(**{name: chosen[name] for name in CONDITIONS if name in chosen})
        if search := chosen.get("search"):
            items = items.filter(Q(text__icontains=search) | Q(key__icontains=search))
        if (flag := chosen.get("flag")) == _EXCLUDED:
            return items.filter(excluded=True)
        if flag:
            return items.filter(Q(played__flags__icontains=flag) | Q(debrief__flags__icontains=flag))
        return items


def conditions_in(dataset: Dataset) -> dict[str, list[tuple[str, str]]]:
    """For each condition, the values that the dataset's items have, as choices."""
    present = list(dataset.items.values_list(*CONDITIONS).distinct())
    values = {name: sorted({row[index] for row in present} - {""}) for index, name in enumerate(CONDITIONS)}
    choices = {name: [(value, value) for value in found] for name, found in values.items()}
    return choices | {"task": [(task, dict(TASKS)[task]) for task in values["task"]]}


def select(choices: list[Any], label: str | None = None) -> forms.ChoiceField:
    return forms.ChoiceField(choices=[("", "Any"), *choices], required=False, label=label)
