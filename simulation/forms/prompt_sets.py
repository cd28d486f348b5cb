from itertools import groupby
from typing import Any

from django import forms

from simulation.errors import InputError
from simulation.prompt_sets import store
from simulation.prompt_sets.slots import SLOTS
from simulation.prompt_sets.wording import Wording


class PromptSetForm(forms.Form):
    """Edits a copy of one version, which itself never changes."""

    name = forms.CharField(
        label="Save as",
        help_text="A new name, or this set's own for its next version. Use a-z, 0-9 and hyphens.",
    )

    def __init__(self, data: Any, base: Wording) -> None:
        name = "" if store.is_built_in(base.name) else base.name
        super().__init__(data, initial={**base.texts, "name": name})
        self.base = base
        for slot in SLOTS.values():
            known = " ".join(f"{{{placeholder}}}" for placeholder in slot.placeholders)
            self.fields[slot.name] = forms.CharField(
                label=slot.name,
                help_text=f"{slot.purpose} May use {known}." if known else slot.purpose,
                widget=forms.Textarea({"rows": min(2 + len(base.texts[slot.name]) // 80, 16)}),
            )

    def groups(self) -> list[tuple[str, list[forms.BoundField], bool]]:
        """By role, each with whether it holds an error or an edit, and so starts unfolded."""
        groups = []
        for role, slots in groupby(SLOTS.values(), lambda slot: slot.role):
            fields = [self[slot.name] for slot in slots]
            is_open = any(each.errors or store.tidy(each.value() or "") != each.initial for each in fields)
            groups.append((role, fields, is_open))
        return groups

    def clean_name(self) -> str:
        try:
            return store.check_name(self.cleaned_data["name"])
        except InputError as error:
            raise forms.ValidationError(str(error)) from None

    def clean(self) -> None:
        for slot in SLOTS.values():
            if slot.name in self.cleaned_data and (
                why := slot.problem(store.tidy(self.cleaned_data[slot.name]))
            ):
                self.add_error(slot.name, why)

    def wording(self) -> Wording:
        return Wording(
            self.cleaned_data["name"], 0, {name: store.tidy(self.cleaned_data[name]) for name in SLOTS}
        )

    def save(self, author: str) -> tuple[Wording, bool]:
        """Refuses to bury a version that the writer has not seen."""
        typed = self.wording()
        latest = store.latest(typed.name)
        if latest and latest != self.base and latest.texts != typed.texts:
            raise InputError(
                f"{latest} exists, and you began from {self.base}. Edit that, or choose another name."
            )
        return store.publish(typed.name, typed.texts, author)
