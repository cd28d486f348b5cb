"""These forms turn text into values. Whether the values make a study is for `studies` to say."""

import hashlib
from typing import Any

from django import forms
from django.conf import settings

from annotation import studies, texts
from annotation.models import Ask, Ending, Study
from annotation.platforms import PLATFORMS
from simulation.enums import TASK_CHOICES
from simulation.errors import InputError
from simulation.models import Dataset, Item
from simulation.text import MAX_NAME_LENGTH

_LABELS_HELP = "Different people on each item. If left out: 3, or 1 in an expert study."


class _Text(forms.CharField):
    def to_python(self, value: Any) -> str:
        # Browsers send CRLF, which would make an untouched text look edited.
        return (super().to_python(value) or "").replace("\r\n", "\n")


def _field(name: str, **options: Any) -> forms.Field:
    """The form field for one of a study's own. No ModelForm is used, since `studies` does the saving."""
    if limits := Study.range_of(name):
        options["min_value"], options["max_value"] = limits
    model_field: Any = Study._meta.get_field(name)
    return model_field.formfield(**options)


def _text(name: str, rows: int, **options: Any) -> forms.Field:
    return _field(name, form_class=_Text, widget=forms.Textarea({"rows": rows}), **options)


def _digest(name: str, value: object) -> str:
    text = "" if value is None else str(value).strip()
    return hashlib.sha256(f"{name}={text}".encode()).hexdigest()[:12]


class _Terms(forms.Form):
    items_per_annotator = _field("items_per_annotator")
    people_planned = _field("people_planned")
    currency = forms.ChoiceField(choices=lambda: [(name, name) for name in settings.FUSE_HOURLY_PAY])
    reward = _field("reward")
    asks = forms.MultipleChoiceField(
        label="Also ask for", choices=Ask.choices, required=False, widget=forms.CheckboxSelectMultiple
    )
    count_copying = _field("count_copying")
    demographics = _field("demographics")


class NewStudyForm(_Terms):
    name = forms.CharField(max_length=MAX_NAME_LENGTH, help_text="Annotators do not see it.")
    task = forms.ChoiceField(
        choices=TASK_CHOICES,
        help_text="Debriefs (the first-message task) give the score that models are compared with. "
        "Transcripts show whether the motives can be seen at all.",
    )
    sample = forms.IntegerField(
        label="Items in the sample",
        help_text="Empty: every item. A sample is balanced.",
        min_value=1,
        required=False,
    )
    seed = _field("seed")
    labels_per_item = _field("labels_per_item", required=False, initial=None, help_text=_LABELS_HELP)
    stop_early = _field("stop_early")
    bare = _field("bare")
    expert = _field("expert")
    language = _field("language", required=False, initial=None)
    category = forms.CharField(label="Only items of this category", required=False, max_length=200)
    tag = forms.CharField(label="Only items with this tag", required=False, max_length=200)
    items = _Text(
        label="Only these items",
        required=False,
        widget=forms.Textarea({"rows": 3, "spellcheck": "false"}),
        help_text="Their ids, one to a line.",
    )

    def __init__(self, data: Any, dataset: Dataset, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        self.dataset = dataset

    def further_fields(self) -> list[forms.BoundField]:
        return [
            self[name]
            for name in (
                "asks",
                "count_copying",
                "demographics",
                "language",
                "category",
                "tag",
                "items",
                "expert",
                "bare",
            )
        ]

    def has_further(self) -> bool:
        return any(field.value() or field.errors for field in self.further_fields())

    def clean_items(self) -> list[Item] | None:
        try:
            return studies.items_named(self.dataset, self.cleaned_data["items"].splitlines()) or None
        except InputError as error:
            raise forms.ValidationError(str(error)) from None


class SettingsForm(_Terms):
    consent = _text("consent", 14, required=True)
    instructions = _text("instructions", 10, required=True)
    comprehension = _text("comprehension", 12)
    attention_checks = _field("attention_checks")
    attention_text = _text("attention_text", 5)
    lease_minutes = _field("lease_minutes")
    id_parameter = _field(
        "id_parameter",
        help_text=", ".join(f"{each.id_parameter} for {each.name}" for each in PLATFORMS) + ".",
    )
    return_url = _field("return_url")
    screen_out_url = _field("screen_out_url")

    _GROUPS = {
        "What people read": ["consent", "instructions", "comprehension", "attention_text"],
        "Work": ["items_per_annotator", "attention_checks", "lease_minutes"],
        "Further questions": ["asks", "count_copying", "demographics"],
        "Pay": ["people_planned", "currency", "reward"],
        "Platform": ["id_parameter", "return_url", "screen_out_url"],
        "Codes": Ending.values,
    }

    def __init__(self, data: Any, study: Study) -> None:
        super().__init__(
            data, initial={field: getattr(study, field) for field in self.base_fields} | study.codes
        )
        self.fields["items_per_annotator"].help_text = "Fixed once the first person has come."
        self.initial["attention_text"] = study.attention_text or str(texts.ATTENTION_CHECK)
        editable = studies.editable(study)
        if "codes" in editable:
            self.fields |= {ending.value: forms.CharField(label=ending.label) for ending in Ending}
        # The page that was sent may have offered a field that has been fixed since.
        fixed = [name for name in self.base_fields if name not in editable]
        was_offered = self.is_bound and "items_per_annotator" in self.data
        self.too_late = [
            name for name in fixed if was_offered and name in studies.TERMS and self._is_edited(name)
        ]
        for name in fixed:
            del self.fields[name]
        # What the page first showed, which tells an edit from a value that has gone stale in an open tab.
        self.initial["shown"] = " ".join(_digest(name, self.initial[name]) for name in self.fields)
        self.fields["shown"] = forms.CharField(widget=forms.HiddenInput, required=False)

    def _is_edited(self, name: str) -> bool:
        return self[name].field.has_changed(self.initial[name] or None, self[name].data or None)

    def clean(self) -> None:
        if self.too_late:
            raise forms.ValidationError(
                "Someone has entered the study meanwhile, so what it asks of people can no longer change. "
                "Nothing is saved yet: save again to keep your other changes."
            )

    def groups(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [
            (title, [self[field] for field in fields if field in self.fields])
            for title, fields in self._GROUPS.items()
        ]

    def stale(self) -> list[str]:
        """The fields that were left alone on this page, and have been changed elsewhere since."""
        shown = self.cleaned_data["shown"].split()
        return [name for name in self.changed_data if _digest(name, self.cleaned_data[name]) in shown]

    def changes(self) -> dict[str, Any]:
        """A field that was left alone keeps what is stored now, whoever saved that."""
        changes = self.cleaned_data | {name: self.initial[name] for name in self.stale()}
        del changes["shown"]
        if Ending.COMPLETED in changes:
            changes["codes"] = {ending: changes.pop(ending) for ending in Ending.values}
        return changes
