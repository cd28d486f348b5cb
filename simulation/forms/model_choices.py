from typing import Any

from django import forms

from simulation.models import LanguageModel


class ModelField(forms.ModelChoiceField):
    """An offline model comes last and is marked, since work that is given to it waits for the terminal."""

    def __init__(self, **options: Any) -> None:
        super().__init__(LanguageModel.objects.callable().order_by("offline", "name"), **options)

    def label_from_instance(self, obj: Any) -> str:
        return f"{obj}, offline" if obj.offline else str(obj)
