"""Where a dataset stands, from generated to evaluated, and what to do next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.db.models import Count, Exists, OuterRef, Q
from django.urls import reverse

from annotation import platforms, progress
from annotation.models import Enrolment, Label, Study
from evaluation import validation
from fuse_site import starter
from simulation.enums import TASK_NOUNS, Task
from simulation.jobs import progress as work_progress
from simulation.models import Dataset, Generation, ScenarioVersion, Work
from simulation.scenarios import versions
from simulation.text import counted


@dataclass(frozen=True)
class Stage:
    name: str
    state: str
    # The stage is complete when these two are equal, and there is something to count.
    done: int
    total: int
    # Whether it waits for the researcher, or for work that they started. A sample can be enough.
    is_waiting: bool
    action: str
    url: str
    failing: Sequence[ScenarioVersion] = ()

    @property
    def is_complete(self) -> bool:
        return self.done >= self.total > 0


@dataclass(frozen=True)
class DatasetStatus:
    dataset: Dataset
    stages: list[Stage]

    @property
    def next_stage(self) -> Stage | None:
        return next((stage for stage in self.stages if stage.is_waiting), None)


@dataclass(frozen=True)
class Tour:
    """What the starter still offers one researcher."""

    debriefs: Study | None
    transcripts: Study | None
    has_own_study: bool


def for_dataset(dataset: Dataset) -> DatasetStatus:
    is_labelled = Q(Exists(Label.objects.counted().filter(item=OuterRef("pk"))))
    rows = (
        dataset.items.included().values_list("task").annotate(Count("pk"), labelled=Count("pk", is_labelled))
    )
    counts = {task: (total, labelled) for task, total, labelled in rows}
    transcripts, debriefs = (counts.get(task, (0, 0)) for task in (Task.TRANSCRIPT, Task.FIRST_MESSAGE))
    validated = _labelled(dataset, "Validated", Task.TRANSCRIPT, *transcripts)
    stages = [
        _generated(dataset, transcripts[0], debriefs[0]),
        _with_failures(validated, dataset) if validated.done else validated,
        _labelled(dataset, "Labelled", Task.FIRST_MESSAGE, *debriefs),
        _evaluated(dataset),
    ]
    return DatasetStatus(dataset, stages)


def tour(dataset: Dataset, username: str) -> Tour | None:
    if dataset.name != starter.NAME:
        return None
    offered = {study.task: study for study in dataset.studies.all() if invites(study, username)}
    own = Study.objects.exclude(dataset=dataset, name__in=starter.STUDIES.values())
    return Tour(offered.get(Task.FIRST_MESSAGE), offered.get(Task.TRANSCRIPT), own.exists())


def invites(study: Study, username: str) -> bool:
    """Only the starter's studies do: a researcher's own are for people who have not seen the truth."""
    if not _is_practice(study) or study.state != Study.State.OPEN:
        return False
    own = study.enrolments.filter(annotator__external_id=platforms.account_id(username))
    return not own.filter(stage=Enrolment.Stage.ENDED).exists()


def _is_practice(study: Study) -> bool:
    return study.name in starter.STUDIES.values() and study.dataset.name == starter.NAME


def _generated(dataset: Dataset, transcripts: int, debriefs: int) -> Stage:
    state = f"{counted(transcripts, 'transcript')}, {counted(debriefs, 'debrief')}"
    work = Work.objects.filter(generation__dataset=dataset).first()
    name = "Generated" if work else "Imported"
    if work and (work.state != Work.State.FINISHED or work.jobs.filter(state="failed").exists()):
        news, action = work.get_state_display(), "See the progress"
        if work.state == Work.State.FINISHED:
            news, action = "Some calls failed", "Retry the failed calls"
        calls, overview = work_progress.work_progress(work), reverse("datasets:detail", args=[dataset.pk])
        return Stage(
            name,
            f"{news}: {state}",
            done=calls.done,
            total=calls.total,
            is_waiting=True,
            action=action,
            url=overview,
        )
    if not work and not transcripts + debriefs:
        return Stage(
            name,
            state,
            done=0,
            total=1,
            is_waiting=True,
            action="Import items",
            url=reverse("files:of-dataset", args=[dataset.pk]),
        )
    return Stage(
        name,
        state,
        done=1,
        total=1,
        is_waiting=False,
        action="Read the items",
        url=reverse("datasets:items", args=[dataset.pk]),
    )


def _labelled(dataset: Dataset, name: str, task: Task, total: int, labelled: int) -> Stage:
    noun = TASK_NOUNS[task]
    if not total:
        return Stage(name, f"No {noun}s", done=0, total=0, is_waiting=False, action="", url="")
    coverage = f"{labelled:,} of {counted(total, noun)}"
    found = list(dataset.studies.filter(task=task).exclude(state=Study.State.IMPORTED))
    if studies := [study for study in found if not _is_practice(study)] or found:
        return _studied(name, studies, f"; {coverage} read" if labelled else "")
    plan = f"{reverse('studies:new', args=[dataset.pk])}?task={task}"
    action = f"Plan a study of the {noun}s"
    return Stage(
        name,
        f"People have read {coverage}",
        done=labelled,
        total=total,
        is_waiting=not labelled,
        action=action,
        url=plan,
    )


def _studied(name: str, studies: list[Study], coverage: str) -> Stage:
    """Counts labels against what the studies ask for, and leads to the newest one that is still short."""
    counts = {study: progress.study_progress(study) for study in studies}
    done, total = sum(each.labels for each in counts.values()), sum(each.target for each in counts.values())
    short = [study for study in studies if study.state != Study.State.CLOSED and counts[study].percent < 100]
    study = (short or studies)[0]
    action = "Finish setting up the study" if study.state == Study.State.DRAFT else "See the study"
    state = f"{done:,} of {counted(total, 'label')}{coverage}"
    is_waiting = bool(short or not done) and not _is_practice(study)
    return Stage(
        name,
        state,
        done=done,
        total=total,
        is_waiting=is_waiting,
        action=action,
        url=reverse("studies:detail", args=[study.pk]),
    )


def _with_failures(stage: Stage, dataset: Dataset) -> Stage:
    """A failing scenario waits to be revised or retired. After that it is only a fact about this dataset."""
    generation = Generation.objects.filter(dataset=dataset).first()
    results = validation.validate_versions(list(generation.scenario_versions())) if generation else []
    stage = replace(stage, failing=[result.version for result in results if result.fails])
    in_use = versions.current() if stage.failing else []
    if unrevised := next((version for version in stage.failing if version in in_use), None):
        page = reverse("scenarios:detail", args=[unrevised.spec.slug])
        return replace(stage, is_waiting=True, action="See the scenario that fails", url=page)
    return stage


def _evaluated(dataset: Dataset) -> Stage:
    states = list(dataset.runs.shown().values_list("work__state", flat=True))
    if not states:
        new = reverse("runs:new", args=[dataset.pk])
        return Stage(
            "Evaluated", "No model yet", done=0, total=1, is_waiting=True, action="Evaluate a model", url=new
        )
    # An imported run has no work.
    done = sum(state in (None, Work.State.FINISHED) for state in states)
    state = counted(len(states), "run")
    if done < len(states):
        state += f", {len(states) - done:,} unfinished"
    runs = reverse("runs:of-dataset", args=[dataset.pk])
    return Stage(
        "Evaluated", state, done=done, total=len(states), is_waiting=not done, action="See the runs", url=runs
    )
