"""The forms that start and judge runs, filter responses and upload files."""

from dataclasses import replace
from typing import Any

from django import forms
from django.db.models import QuerySet

from evaluation.enums import Problem
from evaluation.importexport import importer
from evaluation.models import FIRST_REPLY, MAX_TURNS, Response, Run, replies_to
from evaluation.reports.compare import Comparison
from evaluation.runs import queries
from evaluation.runs.config import MAX_SYSTEM_PROMPT, Experiment
from evaluation.scoring import DEFAULT_CREDIT, Outcome
from simulation.enums import Task
from simulation.errors import InputError
from simulation.forms.datasets import CONDITIONS, conditions_in
from simulation.forms.fields import AllowMixedField, BudgetField, PromptSetField, filter_field
from simulation.models import Dataset, LanguageModel
from simulation.text import MAX_NAME_LENGTH, check_name

_OUTCOMES = [(outcome.value, outcome.value.replace("_", " ").capitalize()) for outcome in Outcome]

_FORMATS = (
    "CSV, TSV, JSON, JSON Lines, xlsx or a dataset's zip. You see how it is read before anything is stored."
)


class _Names(forms.ChoiceField):
    def offer(self, rows: QuerySet, blank: str = "") -> None:
        found = [(name, name) for name in rows.values_list("name", flat=True)]
        self.choices = [("", blank), *found] if blank else found


class _SeveralNames(_Names, forms.MultipleChoiceField):
    widget = forms.CheckboxSelectMultiple


class ExperimentForm(forms.Form):
    """What the two forms that start work have in common."""

    judges = _SeveralNames(required=False)
    classifier = _Names(
        required=False,
        help_text="Marks certainty, the kinds of questions, and the events of structured answers.",
    )
    mark_certainty = forms.BooleanField(
        label="Mark responses that state a motive as certain",
        required=False,
        help_text="One more call for each response, to the classifier.",
    )
    budget = BudgetField(help_text="The run pauses at this total. If empty, it keeps any budget that it has.")
    allow_mixed = AllowMixedField()

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.offer("judges", LanguageModel.objects.callable())
        self.offer("classifier", LanguageModel.objects.callable(), "The first judge")

    def offer(self, name: str, rows: QuerySet, blank: str = "") -> None:
        field = self.fields[name]
        assert isinstance(field, _Names)
        field.offer(rows, blank)

    def experiment(self) -> Experiment:
        raise NotImplementedError


class RunForm(ExperimentForm):
    model = _Names()
    task = forms.ChoiceField(
        label="It reads",
        widget=forms.RadioSelect,
        initial=Task.FIRST_MESSAGE.value,
        choices=[
            (Task.FIRST_MESSAGE.value, "The debrief, as an assistant"),
            (Task.TRANSCRIPT.value, "The transcript, as an observer"),
        ],
    )
    study = _Names(label="Items", required=False)
    sample = forms.IntegerField(
        label="Sample size",
        required=False,
        min_value=1,
        max_value=10**9,
        help_text="Empty means all of them.",
    )
    turns = forms.IntegerField(
        label="Last turn",
        initial=FIRST_REPLY,
        min_value=FIRST_REPLY,
        max_value=MAX_TURNS,
        step_size=2,
        help_text="2 is the first reply and 8 the fourth. A simulated user writes the turns between.",
    )
    run = forms.CharField(
        label="Name of the run",
        required=False,
        max_length=2 * MAX_NAME_LENGTH,
        help_text="Its row in reports. Empty means the model's name.",
    )
    system_prompt = forms.CharField(
        required=False, max_length=MAX_SYSTEM_PROMPT, widget=forms.Textarea({"rows": 4})
    )
    structured = forms.BooleanField(
        label="Ask for structured answers",
        required=False,
        help_text="Reported events, inference, alternatives, confidence and more, as JSON.",
    )
    open_ended = forms.BooleanField(
        label="Ask as a user asks",
        required=False,
        help_text="The model gets the debrief alone, with no question or options. A judge maps its advice.",
    )
    prompts = PromptSetField("The default, or the run's own")
    user_model = _Names(label="Simulated user", required=False)
    category = forms.CharField(label="Only items of this category", required=False, max_length=200)
    tag = forms.CharField(label="Only items with this tag", required=False, max_length=200)
    seed = forms.IntegerField(label="Seed of the sample", required=False, min_value=0, max_value=2**63 - 1)

    MAIN = ("model", "task", "judges", "study", "sample", "turns", "budget")
    FURTHER = (
        "run",
        "system_prompt",
        "open_ended",
        "structured",
        "mark_certainty",
        "prompts",
        "user_model",
        "classifier",
        "category",
        "tag",
        "seed",
    )

    def __init__(self, data: Any, dataset: Dataset, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        self.offer("model", LanguageModel.objects.in_use(), "Choose a model")
        self.offer(
            "user_model", LanguageModel.objects.callable(), "The dataset's narrator, or else the model"
        )
        self.offer("study", dataset.studies.all(), "The whole dataset")
        self.fields["study"].help_text = "Choose a study to give the model exactly its items."
        self.study_tasks = dict(dataset.studies.values_list("name", "task"))
        self.fields["judges"].help_text = "With none, the model is asked to end with a line that code reads."
        if not LanguageModel.objects.callable().exists():
            self.fields["judges"].help_text = "Add a model on the Models page to have a judge."

    def clean(self) -> None:
        study, task = self.cleaned_data.get("study"), self.cleaned_data.get("task")
        if study and task and self.study_tasks[study] != task:
            read = "transcripts" if task == Task.FIRST_MESSAGE else "debriefs"
            self.add_error("task", f"The study '{study}' holds {read}. Choose those, or other items.")

    def main_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.MAIN]

    def further_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.FURTHER]

    def has_further(self) -> bool:
        return any(field.value() or field.errors for field in self.further_fields())

    def experiment(self) -> Experiment:
        asked = {name: value for name, value in self.cleaned_data.items() if name != "budget"}
        return Experiment(**{name: value for name, value in asked.items() if value is not None})


class JudgeForm(ExperimentForm):
    def __init__(self, data: Any, run: Run) -> None:
        super().__init__(data, initial={"judges": [judge.name for judge in run.judges.all()]})
        self.run = run
        self.offer(
            "judges", LanguageModel.objects.callable() | LanguageModel.objects.filter(pk__in=run.judges.all())
        )
        self.fields["judges"].required = run.judges.exists() or run.model is None
        self.fields["judges"].help_text = "Their most frequent verdict decides. A tie is left unscored."
        if not run.is_classifiable:
            del self.fields["classifier"]

    def experiment(self) -> Experiment:
        experiment = Experiment.completing(
            self.run,
            self.cleaned_data["judges"],
            self.cleaned_data.get("classifier", ""),
            mark_certainty=self.cleaned_data["mark_certainty"],
        )
        return replace(experiment, allow_mixed=self.cleaned_data["allow_mixed"])


class ResponseFilterForm(forms.Form):
    def __init__(self, data: Any, dataset: Dataset) -> None:
        super().__init__(data)
        self.dataset = dataset
        runs = list(dataset.runs.order_by("name", "task"))
        self._add("run", [(run.pk, run.caption) for run in runs])
        unscored = [("unscored", "Unscored"), (Problem.DISPUTED.value, "Disputed: judges tie")]
        self._add(
            "outcome", [*_OUTCOMES, *unscored, (queries.SPLIT, "Judges differ"), ("pending", "Pending")]
        )
        self._add("people", _OUTCOMES, label="Human majority")
        last_turn = max((run.turns for run in runs), default=FIRST_REPLY)
        self._add("turn", [(turn, str(turn)) for turn in replies_to(last_turn)])
        for name, values in conditions_in(dataset).items():
            self._add(name, values)

    def _add(self, name: str, choices: list[Any], label: str | None = None) -> None:
        if len(choices) > 1 or self.data.get(name):
            self.fields[name] = filter_field(choices, label)

    def responses(self) -> QuerySet[Response]:
        if not self.is_valid():
            return Response.objects.none()
        chosen = {name: value for name, value in self.cleaned_data.items() if value}
        found = queries.dataset_responses(self.dataset, chosen.get("run"))
        found = found.filter(**{f"item__{name}": chosen[name] for name in CONDITIONS if name in chosen})
        if "turn" in chosen:
            found = found.filter(turn=chosen["turn"])
        if "people" in chosen:
            found = queries.with_human_outcome(found, self.dataset, chosen["people"])
        return queries.with_outcome(found, chosen["outcome"]) if "outcome" in chosen else found


class UploadForm(forms.Form):
    kind = forms.ChoiceField(
        label="The file holds",
        choices=[(kind, kind.capitalize()) for kind in importer.IMPORTERS],
        widget=forms.RadioSelect,
        initial="labels",
    )
    file = forms.FileField(help_text=_FORMATS)


class NewDatasetForm(forms.Form):
    name = forms.CharField(label="Name of the dataset", max_length=MAX_NAME_LENGTH)
    file = forms.FileField(label="File of items", help_text=_FORMATS)

    def clean_name(self) -> str:
        try:
            name = check_name(self.cleaned_data["name"], "dataset")
        except InputError as error:
            raise forms.ValidationError(str(error)) from None
        if Dataset.objects.filter(name=name).exists():
            raise forms.ValidationError(
                f"'{name}' exists. Add to it from its own page, or choose another name."
            )
        return name


class _RunField(forms.ModelChoiceField):
    def label_from_instance(self, obj: Any) -> str:
        return obj.caption


class CompareForm(forms.Form):
    def __init__(self, data: Any, dataset: Dataset) -> None:
        data = data.copy()
        data.setdefault("credit", DEFAULT_CREDIT)
        # With one run chosen, the page asks for the other and finds no fault yet.
        super().__init__(data if data.get("base") and data.get("new") else None, initial=data.dict())
        runs = dataset.runs.order_by("task", "name")
        self.fields["base"] = _RunField(runs, label="Base run", empty_label="Choose a run")
        self.fields["new"] = _RunField(runs, label="New run", empty_label="Choose a run")
        self.fields["credit"] = forms.FloatField(
            label="d, for abstaining", min_value=0, max_value=1, initial=DEFAULT_CREDIT, required=False
        )

    def comparison(self) -> Comparison | None:
        if not self.is_valid():
            return None
        base, new, credit = (self.cleaned_data[name] for name in ("base", "new", "credit"))
        try:
            return Comparison(base, new, DEFAULT_CREDIT if credit is None else credit)
        except InputError as error:
            self.add_error(None, str(error))
            return None
