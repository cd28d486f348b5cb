from typing import Any

from django import forms
from django.db.models import Q, QuerySet

from simulation.generation.screens import MEANINGS
from simulation.models import Dataset, Item

_BY_VALUE = ("task", "category", "scenario", "bias", "detail")
_EXCLUDED = "excluded"


class ItemFilters(forms.Form):
    search = forms.CharField(required=False, max_length=200, widget=forms.SearchInput)

    def __init__(self, data: Any, dataset: Dataset) -> None:
        super().__init__(data)
        self.dataset = dataset
        present = list(dataset.items.values_list(*_BY_VALUE).distinct())
        for index, name in enumerate(_BY_VALUE):
            values = sorted({row[index] for row in present} - {""})
            if values:
                self.fields[name] = _select([(value, value) for value in values])
        if hasattr(dataset, "generation"):
            self.fields["flag"] = _select([*MEANINGS.items(), (_EXCLUDED, "Excluded")])

    def items(self) -> QuerySet[Item]:
        if not self.is_valid():
            return self.dataset.items.none()
        chosen = {name: value for name, value in self.cleaned_data.items() if value}
        items = self.dataset.items.filter(**{name: chosen[name] for name in _BY_VALUE if name in chosen})
        if search := chosen.get("search"):
            items = items.filter(Q(text__icontains=search) | Q(key__icontains=search))
        if (flag := chosen.get("flag")) == _EXCLUDED:
            return items.filter(excluded=True)
        if flag:
            return items.filter(Q(played__flags__icontains=flag) | Q(debrief__flags__icontains=flag))
        return items


def _select(choices: list[tuple[str, str]]) -> forms.ChoiceField:
    return forms.ChoiceField(choices=[("", "Any"), *choices], required=False)
