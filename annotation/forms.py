"""These forms turn text into values. Whether the values make a study is for `studies` to say."""

from typing import Any

from django import forms
from django.conf import settings

from annotation import studies
from annotation.crowd.platforms import PLATFORMS
from annotation.design import rules
from annotation.models import Ending, Study
from simulation import names
from simulation.forms.tasks import TASKS


def _number(field: str, label: str, help_text: str = "", **options: Any) -> forms.IntegerField:
    lowest, highest = rules.RANGES[field]
    return forms.IntegerField(
        label=label, help_text=help_text, min_value=lowest, max_value=highest, **options
    )


def _text(label: str, help_text: str, rows: int, **options: Any) -> forms.CharField:
    return _Text(label=label, help_text=help_text, widget=forms.Textarea({"rows": rows}), **options)


class _Text(forms.CharField):
    def to_python(self, value: Any) -> str:
        # Browsers send CRLF, which would make an untouched text look edited.
        return (super().to_python(value) or "").replace("\r\n", "\n")


class _Terms(forms.Form):
    items_per_annotator = _number(
        "items_per_annotator",
        "Items per annotator",
        "Empty: 20 debriefs or 5 transcripts, and no limit in a bare study.",
        required=False,
    )
    people_planned = _number(
        "people_planned", "People you plan to recruit", "Optional. Fuse warns if too few.", required=False
    )
    currency = forms.ChoiceField(choices=lambda: [(name, name) for name in settings.FUSE_HOURLY_PAY])
    reward = forms.DecimalField(
        label="Reward per person",
        help_text="Empty: the recommended hourly pay for the estimated time.",
        min_value=0,
        max_digits=7,
        decimal_places=2,
        required=False,
    )


class NewStudyForm(_Terms):
    name = forms.CharField(max_length=names.MAX_LENGTH, help_text="Annotators do not see it.")
    task = forms.ChoiceField(
        choices=TASKS,
        help_text="Debriefs (the first-message task) give the score that models are compared with. "
        "Transcripts show whether the motives can be seen at all.",
    )
    sample = forms.IntegerField(
        label="Items in the sample",
        help_text="Empty: every item. A sample is balanced.",
        min_value=1,
        required=False,
    )
    seed = _number("seed", "Seed", "The same seed draws the same sample.", initial=0)
    labels_per_item = _number("labels_per_item", "Labels per item", "An odd number avoids ties.", initial=3)
    bare = forms.BooleanField(
        label="Bare: no consent page, instructions or checks",
        help_text="For a lab that briefs people in person.",
        required=False,
    )


class SettingsForm(_Terms):
    consent = _text("Consent", "Say who runs the study, how to reach them, and who approved it.", 14)
    instructions = _text("Instructions", "Plain text. An empty line starts a paragraph.", 10)
    comprehension = _text(
        "Comprehension check",
        "A question, then its right answer, then its wrong ones, each on a line. An empty line separates "
        "questions. Answers are shuffled.",
        12,
        required=False,
    )
    attention_checks = _number("attention_checks", "Attention checks", "Pages that say which answer to give.")
    lease_minutes = _number("lease_minutes", "Minutes before an unanswered item goes to someone else")
    id_parameter = forms.CharField(
        label="ID parameter",
        help_text=", ".join(f"{each.id_parameter} for {each.name}" for each in PLATFORMS) + ".",
    )
    return_url = forms.CharField(
        label="Return address",
        help_text="Fuse fills in {code} and {id}. Empty: people only see their code.",
        required=False,
    )
    screen_out_url = forms.CharField(
        label="Return address for those who did no work",
        help_text="Only if your platform has a second one.",
        required=False,
    )
    _GROUPS = {
        "What people read": ["consent", "instructions", "comprehension"],
        "Work": ["items_per_annotator", "attention_checks", "lease_minutes"],
        "Pay": ["people_planned", "currency", "reward"],
        "Platform": ["id_parameter", "return_url", "screen_out_url"],
        "Codes": Ending.values,
    }

    def __init__(self, data: Any, study: Study) -> None:
        super().__init__(
            data, initial={field: getattr(study, field) for field in self.base_fields} | study.codes
        )
        self.fields["items_per_annotator"].help_text = "Fixed once the first person has come."
        for field in self.fields.keys() - studies.editable(study):
            del self.fields[field]
        self.fields |= {ending.value: forms.CharField(label=ending.label) for ending in Ending}

    def groups(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [
            (title, [self[field] for field in fields if field in self.fields])
            for title, fields in self._GROUPS.items()
        ]

    def changes(self) -> dict[str, Any]:
        changes = dict(self.cleaned_data)
        changes["codes"] = {ending: changes.pop(ending) for ending in Ending.values}
        return changes
