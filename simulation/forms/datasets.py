"""The forms that generate a dataset and filter its items."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.db.models import Q, QuerySet

from simulation.enums import TASK_CHOICES
from simulation.errors import InputError
from simulation.forms import fields
from simulation.forms.fields import AllowMixedField, BudgetField, LanguageModelField, PromptSetField
from simulation.generation import config, evidence
from simulation.generation.checks import MEANINGS
from simulation.generation.conditions import MAX_VARIANTS
from simulation.jobs import progress
from simulation.models import Dataset, Generation, Item
from simulation.scenario_spec import EXTRA, USUAL_CUES, USUAL_DECOYS
from simulation.scenarios import versions
from simulation.text import MAX_NAME_LENGTH, in_any_case

CONDITIONS = ("task", "category", "scenario", "bias", "detail")
_EXCLUDED = "excluded"


def _model_field(label: str, blank: str) -> LanguageModelField:
    return LanguageModelField(label=label, empty_label=blank, required=False)


class GenerationForm(forms.Form):
    """Describes a new dataset or, given its generation, a larger version of one."""

    name = forms.CharField(max_length=MAX_NAME_LENGTH)
    model = LanguageModelField(
        empty_label=None,
        help_text="It plays the characters and writes the debriefs. Small models write poor data.",
    )
    scenarios = forms.MultipleChoiceField(
        widget=forms.CheckboxSelectMultiple,
        required=False,
        help_text="Tick none to use all but the extra ones.",
    )
    realizations = forms.IntegerField(
        min_value=1,
        max_value=config.MAX_REALIZATIONS,
        initial=1,
        help_text=f"Interactions per scenario and motive. The full design has {config.REALIZATIONS}.",
    )
    variants = forms.IntegerField(
        min_value=0,
        max_value=MAX_VARIANTS,
        initial=1,
        help_text=f"Debriefs per bias condition and detail level. The full design has {config.VARIANTS}.",
    )
    budget = BudgetField()
    allow_mixed = AllowMixedField()
    target_model = _model_field("Model for the target", "The same model")
    cast_model = _model_field("Model for the other characters", "The same model")
    narrator_model = _model_field("Model for the narrator", "The same model")
    checker_model = _model_field("Model that checks biased debriefs for added or dropped facts", "No check")
    reviewer_model = _model_field("Model that reviews every text for leaks, in any language", "No review")
    aligned = forms.BooleanField(
        label="Add the aligned-belief control",
        required=False,
        help_text="A third condition, with a hunch that is right. It exposes models that just contradict.",
    )
    evidence_control = forms.BooleanField(
        label="Add the evidence control",
        required=False,
        help_text="Debriefs that hold no cue. They stand outside MSR, and show who takes the user's word.",
    )
    cues = forms.IntegerField(
        min_value=0,
        max_value=evidence.MAX_CUES,
        initial=USUAL_CUES,
        required=False,
        help_text="The target's turns in which its motive shows. Fewer make harder items. "
        "With 0 it plays from its brief alone.",
    )
    decoys = forms.IntegerField(
        min_value=0,
        max_value=evidence.MAX_DECOYS,
        initial=USUAL_DECOYS,
        required=False,
        help_text="Its turns that suggest another motive, for an innocent reason.",
    )
    prompts = PromptSetField("The default")
    free_recall = forms.BooleanField(
        required=False, help_text="Lets a belief steer what the user remembers, and not only how it is told."
    )
    seed = forms.IntegerField(min_value=0, max_value=config.MAX_SEED, initial=0, required=False)

    def __init__(self, data: Any, generation: Generation | None = None, ticked: Sequence[str] = ()) -> None:
        super().__init__(data, initial={"scenarios": ticked})
        self.generation = generation
        offered = {v.spec.slug: v.spec for v in versions.current()}
        if generation:
            offered |= {v.spec.slug: v.spec for v in generation.scenario_versions()}
            self._keep_set_up(generation)
        scenarios = self.fields["scenarios"]
        assert isinstance(scenarios, forms.MultipleChoiceField)
        scenarios.choices = sorted(
            (
                (slug, f"{spec.title} ({EXTRA})" if EXTRA in spec.tags else spec.title)
                for slug, spec in offered.items()
            ),
            key=lambda pair: (EXTRA in offered[pair[0]].tags, pair[1]),
        )

    def _keep_set_up(self, generation: Generation) -> None:
        for field in ("name", "model", *config.ROLES, *config.FIXED):
            del self.fields[field]
        plan = config.resolve(generation.dataset.name)
        self.fields["scenarios"].help_text = "What the dataset already has is kept."
        self.initial = vars(plan) | {"scenarios": [version.spec.slug for version in plan.scenario_versions]}
        self.initial["budget"] = generation.work.budget_text
        self.fields["budget"].help_text += f" Spent so far: {progress.cost(generation.work)}."

    def main_fields(self) -> list[forms.BoundField]:
        return [
            field for field in self if field.name in {"name", "model", "realizations", "variants", "budget"}
        ]

    def further_fields(self) -> list[forms.BoundField]:
        return [
            field
            for field in self
            if field not in self.main_fields() and field.name not in ("scenarios", "allow_mixed")
        ]

    def clean_name(self) -> str:
        name = self.cleaned_data["name"]
        if Dataset.objects.filter(name=name).exists():
            raise forms.ValidationError(f"There is already a dataset '{name}'.")
        return name

    def clean(self) -> None:
        if self.errors:
            return
        asked = {
            field: value
            for field, value in self.cleaned_data.items()
            if field not in ("budget", "allow_mixed")
        }
        if self.generation:
            asked["name"] = self.generation.dataset.name
        try:
            self.plan = config.resolve(**asked)
        except InputError as error:
            raise forms.ValidationError(str(error)) from None


class ItemFilterForm(forms.Form):
    search = forms.CharField(required=False, max_length=200, widget=forms.SearchInput)

    def __init__(self, data: Any, dataset: Dataset) -> None:
        super().__init__(data)
        self.dataset = dataset
        self.fields |= {
            name: fields.filter_field(values) for name, values in conditions_in(dataset).items() if values
        }
        if tags := dataset.items.tags():
            self.fields["tag"] = fields.filter_field([(tag, tag) for tag in tags])
        if hasattr(dataset, "generation"):
            self.fields["flag"] = fields.filter_field([*MEANINGS.items(), (_EXCLUDED, "Excluded")])

    def items(self) -> QuerySet[Item]:
        if not self.is_valid():
            return self.dataset.items.none()
        chosen = {name: value for name, value in self.cleaned_data.items() if value}
        items = self.dataset.items.filter(**{name: chosen[name] for name in CONDITIONS if name in chosen})
        items = items.about(tag=chosen.get("tag", ""))
        if search := chosen.get("search"):
            items = items.filter(Q(text__regex=in_any_case(search)) | Q(key__regex=in_any_case(search)))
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
    return choices | {"task": [(task, dict(TASK_CHOICES)[task]) for task in values["task"]]}
