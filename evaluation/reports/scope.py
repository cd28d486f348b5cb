"""A dataset as one report sees it."""

from functools import cached_property

import numpy as np
from django.db.models import Q, QuerySet

from annotation.models import Label, Study
from evaluation.models import FIRST_REPLY, Run
from evaluation.reports import data, raters
from evaluation.reports.charts import palette
from evaluation.reports.data import Labels
from evaluation.reports.filters import FIELD_FILTERS, OF_DEBRIEFS, ReportFilters, one_of
from evaluation.reports.raters import Rater, Shortfall
from evaluation.reports.scores import PENDING, SCORED, UNASKED, UNSCORED, Answers, Figures
from simulation.enums import CONTROL, EXPERTS, INDIVIDUAL, MAJORITY, WEIGHTED, Task
from simulation.models import Dataset, LanguageModel

# A run that failed on more of the compared items than this may have been left with the easy ones.
MOST_UNSCORED = 0.05


class Scope:
    def __init__(self, dataset: Dataset, filters: ReportFilters) -> None:
        self.dataset, self.filters = dataset, filters
        self.task, self.credit = filters.task, filters.credit
        self.items, self.included, self.facts_differ = data.load_items(dataset)
        self.studies = list(Study.objects.filter(dataset=dataset, expert=False).order_by("name"))
        self._raters: dict[str, list[Rater]] = {}
        for name in filters.active.keys() & {*FIELD_FILTERS, "tag", "study"}:
            one_of(name, getattr(filters, name), self.options[name])
        for name in filters.run:
            one_of("run", name, self.run_names)
        self.study = next((study for study in self.studies if study.name == filters.study), None)

    @cached_property
    def options(self) -> dict[str, list[str]]:
        """The values that each filter can take."""
        fields = {name: list(filter(None, self.items.fields[name].texts)) for name in FIELD_FILTERS}
        # The evidence control is outside every score, and a transcript's cues are not what is filtered.
        debriefs = np.flatnonzero(self._of_task(Task.FIRST_MESSAGE) & ~self.items.is_control)
        fields["cues"] = list(self.items.fields["cues"].groups(debriefs))
        if self.items.is_control.any():
            fields["detail"] = [name for name in fields["detail"] if name != CONTROL]
        return fields | {"tag": list(self.items.tags), "study": [study.name for study in self.studies]}

    @cached_property
    def labels(self) -> Labels:
        """A chosen study stands in for all labels of its own task, and leaves the other task's alone."""
        labels = self._all_labels
        if self.study is None:
            return labels
        return labels.keep((labels.studies == self.study.pk) | ~self._of_task(self.study.task)[labels.rows])

    def label_rows(self) -> QuerySet[Label]:
        """The task's labels that `labels` holds, for what it does not load."""
        labels = Label.objects.counted().filter(item__dataset=self.dataset, item__task=self.task)
        return labels.filter(study=self.study) if self.study and self.study.task == self.task else labels

    @cached_property
    def weighted_vote(self) -> Rater:
        return Rater(WEIGHTED, raters.PEOPLE, data.weighted_vote(self.label_rows(), self.items))

    @cached_property
    def experts(self) -> Rater:
        return Rater(EXPERTS, raters.PEOPLE, data.load_labels(self.items, expert=True).majority)

    @cached_property
    def targets(self) -> np.ndarray:
        """How many labels each item is meant to get."""
        studies = Study.objects.wanting_labels().filter(dataset=self.dataset)
        if self.study:
            studies = studies.filter(Q(pk=self.study.pk) | ~Q(task=self.study.task))
        return data.load_targets(studies, self._all_labels)

    @cached_property
    def runs(self) -> list[Run]:
        return [run for run in self._all_runs if run.name in (self.filters.run or [run.name])]

    @property
    def run_names(self) -> list[str]:
        """Those that can be chosen."""
        return sorted({run.name for run in self._all_runs}, key=data.natural_key)

    @cached_property
    def _all_runs(self) -> list[Run]:
        return list(
            self.dataset.runs.shown()
            .select_related("model", "work")
            .prefetch_related("work__language_models")
            .order_by("pk")
        )

    def rows(self, task: str, ignoring: str = "", *, control: bool = False) -> np.ndarray:
        """The task's items that pass every filter, but for the one that a section is itself about.

        The evidence control is left out unless it is asked for, and then it is all that is given.
        """
        ignored = ("detail", "cues", ignoring) if control else (ignoring,)
        active = {name: value for name, value in self.filters.active.items() if name not in ignored}
        wanted = self.included & self._of_task(task) & (self.items.is_control == control)
        for name in active.keys() & FIELD_FILTERS:
            if task == Task.FIRST_MESSAGE or name not in OF_DEBRIEFS:
                wanted &= self.items.fields[name].equals(str(active[name]))
        if "tag" in active:
            wanted &= self.items.tags[self.filters.tag]
        if "validated" in active:
            wanted &= self._validated
        if self.study and self.study.task == task:
            wanted &= (self.labels.totals > 0) | (self.targets > 0)
        if "labelled" in active:
            wanted &= self.labels.totals > 0
        return np.flatnonzero(wanted)

    @cached_property
    def guessing(self) -> float:
        return self.items.guessing(self.rows(self.task))

    def labelled(self, task: str) -> np.ndarray:
        return self.labels.majority.scored(self.rows(task))

    def people(self, task: str) -> list[Rater]:
        """The majority, and then the single annotator."""
        single = bool(self.labels.totals[self._of_task(task)].max(initial=0) == 1)
        return [
            Rater(MAJORITY, raters.PEOPLE, self.labels.majority, single=single),
            Rater(INDIVIDUAL, raters.PEOPLE, self.labels.individual, single=single),
        ]

    def models(self, task: str) -> list[Rater]:
        """Every run of the task by name, with the baselines last."""
        if task not in self._raters:
            runs = [run for run in self.runs if run.task == task]
            runs.sort(key=lambda run: (self._kind(run) == raters.BASELINE, data.natural_key(run.name)))
            answers = {run: data.load_responses(run).answers(self.items, FIRST_REPLY) for run in runs}
            rows, compared = self.rows(task), self._compared(task, answers)
            self._raters[task] = [
                Rater(run.name, self._kind(run), its, run, _shortfall(its, rows, compared))
                for run, its in answers.items()
            ]
        return self._raters[task]

    def everyone(self, task: str) -> list[Rater]:
        return self.people(task) + self.models(task)

    def marker(self, row: Figures) -> palette.Marker:
        """A model keeps its colour in every chart, whatever the filters and whichever runs come later."""
        if row["kind"] == raters.PEOPLE:
            return palette.MAJORITY if raters.is_majority(row) else palette.INDIVIDUAL
        if row["kind"] == raters.MEAN:
            return palette.MAJORITY
        if row["kind"] == raters.BASELINE:
            return palette.BASELINE
        return palette.model_marker(self._model_names.index(row["name"]))

    def _compared(self, task: str, answers: dict[Run, Answers]) -> np.ndarray:
        """The items that people labelled or, failing those, that any model was asked about."""
        if len(labelled := self.labelled(task)):
            return labelled
        rows = self.rows(task)
        asked = [
            its.state[rows] != UNASKED for run, its in answers.items() if self._kind(run) == raters.MODEL
        ]
        return rows[np.any(asked, axis=0)] if asked else rows[:0]

    def _of_task(self, task: str) -> np.ndarray:
        return self.items.fields["task"].equals(task)

    def _kind(self, run: Run) -> str:
        imported_baseline = run.model is None and run.name in self._baseline_names
        return raters.BASELINE if run.is_baseline or imported_baseline else raters.MODEL

    @cached_property
    def _all_labels(self) -> Labels:
        return data.load_labels(self.items)

    @cached_property
    def _validated(self) -> np.ndarray:
        majority, keys = self._all_labels.majority, self.items.keys()
        identified = self.included & self._of_task(Task.TRANSCRIPT) & (majority.state == SCORED)
        identified &= majority.correct
        return identified | np.isin(keys, keys[identified & (keys != data.NO_KEY)])

    @cached_property
    def _baseline_names(self) -> set[str]:
        baselines = LanguageModel.objects.exclude(pk__in=LanguageModel.objects.without_baselines())
        return set(baselines.values_list("name", flat=True))

    @cached_property
    def _model_names(self) -> list[str]:
        return list(dict.fromkeys(run.name for run in self._all_runs if self._kind(run) == raters.MODEL))


def _shortfall(answers: Answers, rows: np.ndarray, compared: np.ndarray) -> Shortfall | None:
    states = np.bincount(answers.state[compared], minlength=SCORED + 1).tolist()
    if waiting := int((answers.state[rows] == PENDING).sum()):
        return Shortfall(PENDING, waiting, len(rows))
    if states[UNASKED]:
        return Shortfall(UNASKED, states[UNASKED], len(compared))
    if states[UNSCORED] > MOST_UNSCORED * len(compared):
        return Shortfall(UNSCORED, states[UNSCORED], len(compared))
    return None
