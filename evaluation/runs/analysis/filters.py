"""The form that narrows a dataset's responses."""

from typing import Any

from django import forms
from django.db.models import QuerySet

from evaluation.models import FIRST_REPLY, Response, replies_to
from evaluation.runs.analysis import browsing
from evaluation.runs.vocabulary import Problem
from evaluation.scoring import Outcome
from simulation.forms.item_filters import CONDITIONS, conditions_in, select
from simulation.models import Dataset

_OUTCOMES = [(outcome.value, outcome.value.replace("_", " ").capitalize()) for outcome in Outcome]


class ResponseFilters(forms.Form):
    def __init__(self, data: Any, dataset: Dataset) -> None:
        super().__init__(data)
        self.dataset = dataset
        runs = list(dataset.runs.order_by("name", "task"))
        self._add("run", [(run.pk, run.caption) for run in runs])
        unscored = [("unscored", "Unscored"), (Problem.DISPUTED.value, "Disputed: judges tie")]
        self._add(
            "outcome", [*_OUTCOMES, *unscored, (browsing.SPLIT, "Judges differ"), ("pending", "Pending")]
        )
        self._add("people", _OUTCOMES, label="Human majority")
        last_turn = max((run.turns for run in runs), default=FIRST_REPLY)
        self._add("turn", [(turn, str(turn)) for turn in replies_to(last_turn)])
        for name, values in conditions_in(dataset).items():
            self._add(name, values)

    def _add(self, name: str, choices: list[Any], label: str | None = None) -> None:
        if len(choices) > 1 or self.data.get(name):
            self.fields[name] = select(choices, label)

    def responses(self) -> QuerySet[Response]:
        if not self.is_valid():
            return Response.objects.none()
        chosen = {name: value for name, value in self.cleaned_data.items() if value}
        found = browsing.of_dataset(self.dataset, chosen.get("run"))
        found = found.filter(**{f"item__{name}": chosen[name] for name in CONDITIONS if name in chosen})
        if "turn" in chosen:
            found = found.filter(turn=chosen["turn"])
        if "people" in chosen:
            found = browsing.where_people_were(found, self.dataset, chosen["people"])
        return browsing.with_outcome(found, chosen["outcome"]) if "outcome" in chosen else found
