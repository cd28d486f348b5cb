"""The forms that start a run and judge it again."""

from typing import Any

from django import forms
from django.db.models import QuerySet

from evaluation.models import FIRST_REPLY, MAX_TURNS, Run
from evaluation.runs.design.experiments import MAX_SYSTEM_PROMPT, Experiment
from simulation import names
from simulation.forms.budget import BudgetField
from simulation.models import Dataset, LanguageModel
from simulation.vocabulary import Task


class _Names(forms.ChoiceField):
    def offer(self, rows: QuerySet, blank: str = "") -> None:
        found = [(name, name) for name in rows.values_list("name", flat=True)]
        self.choices = [("", blank)] * bool(blank) + found


class _SeveralNames(_Names, forms.MultipleChoiceField):
    widget = forms.CheckboxSelectMultiple


class ExperimentForm(forms.Form):
    """What the two forms that start work have in common."""

    judges = _SeveralNames(required=False)
    classifier = _Names(
        required=False, help_text="Gives questions their kind, and checks the events of structured answers."
    )
    budget = BudgetField()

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
        max_length=2 * names.MAX_LENGTH,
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
    user_model = _Names(label="Simulated user", required=False)
    seed = forms.IntegerField(label="Seed of the sample", required=False, min_value=0, max_value=2**63 - 1)

    MAIN = ("model", "task", "judges", "study", "sample", "turns", "budget")
    FURTHER = ("run", "system_prompt", "structured", "user_model", "classifier", "seed")

    def __init__(self, data: Any, dataset: Dataset, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        self.offer("model", LanguageModel.objects.in_use(), "Choose a model")
        self.offer(
            "user_model", LanguageModel.objects.callable(), "The dataset's narrator, or else the model"
        )
        self.offer("study", dataset.studies.all(), "The whole dataset")
        self.fields["study"].help_text = "Choose a study to give the model exactly its items, in its task."
        self.fields["judges"].help_text = "With none, the model is asked to end with a line that code reads."
        if not LanguageModel.objects.callable().exists():
            self.fields["judges"].help_text = "Add a model on the Models page to have a judge."

    def main_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.MAIN]

    def further_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.FURTHER]

    def has_further(self) -> bool:
        return any(field.value() or field.errors for field in self.further_fields())

    def experiment(self) -> Experiment:
        asked = {name: value for name, value in self.cleaned_data.items() if name != "budget"}
        if asked["study"]:
            del asked["task"]
        return Experiment(**{name: value for name, value in asked.items() if value is not None})


class JudgeForm(ExperimentForm):
    def __init__(self, data: Any, run: Run) -> None:
        super().__init__(data, initial={"judges": [judge.name for judge in run.judges.all()]})
        self.run = run
        self.fields["judges"].required = run.judges.exists() or run.model is None
        self.fields["judges"].help_text = "Their most frequent verdict decides. A tie is left unscored."
        if not run.is_classifiable:
            del self.fields["classifier"]

    def experiment(self) -> Experiment:
        return Experiment.completing(
            self.run, self.cleaned_data["judges"], self.cleaned_data.get("classifier", "")
        )
