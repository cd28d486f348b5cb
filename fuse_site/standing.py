"""Where a dataset stands, from generated to evaluated, and what to do next."""

from dataclasses import dataclass

from django.db.models import Count, Exists, OuterRef, Q
from django.urls import reverse

from annotation.models import Label, Study
from fuse_site import starter
from simulation.models import Dataset, Work
from simulation.vocabulary import Task


@dataclass(frozen=True)
class Stage:
    name: str
    state: str
    is_reached: bool
    action: str
    url: str
    # Enters the researcher as an annotator. Only the starter offers it: their own studies are for people who
    # have not seen the truth.
    take_part_url: str = ""


@dataclass(frozen=True)
class Standing:
    dataset: Dataset
    stages: list[Stage]

    @property
    def validation(self) -> Stage:
        return self.stages[1]

    @property
    def labelling(self) -> Stage:
        return self.stages[2]

    @property
    def next_stage(self) -> Stage | None:
        """On the starter, the debriefs come before the transcripts: they are what the models answered."""
        generated, *later = self.stages
        if not generated.is_reached:
            return generated
        waiting = [stage for stage in later if not stage.is_reached and stage.url]
        return next((stage for stage in reversed(waiting) if stage.take_part_url), next(iter(waiting), None))


def of(dataset: Dataset) -> Standing:
    is_labelled = Q(Exists(Label.objects.counted().filter(item=OuterRef("pk"))))
    rows = (
        dataset.items.included().values_list("task").annotate(Count("pk"), labelled=Count("pk", is_labelled))
    )
    counts = {task: (total, labelled) for task, total, labelled in rows}
    transcripts, debriefs = (counts.get(task, (0, 0)) for task in (Task.TRANSCRIPT, Task.FIRST_MESSAGE))
    stages = [
        _generated(dataset, transcripts[0], debriefs[0]),
        _labelled(dataset, "Validated", Task.TRANSCRIPT, "transcripts", *transcripts),
        _labelled(dataset, "Labelled", Task.FIRST_MESSAGE, "debriefs", *debriefs),
        _evaluated(dataset),
    ]
    return Standing(dataset, stages)


def _generated(dataset: Dataset, transcripts: int, debriefs: int) -> Stage:
    state = f"{transcripts:,} transcripts, {debriefs:,} debriefs"
    overview = reverse("datasets:detail", args=[dataset.pk])
    work = Work.objects.filter(generation__dataset=dataset).first()
    if work is None:
        upload = reverse("files:of-dataset", args=[dataset.pk])
        return Stage("Imported", state, transcripts + debriefs > 0, "Import items", upload)
    if work.state != Work.State.FINISHED:
        return Stage("Generated", f"{work.get_state_display()}: {state}", False, "See the progress", overview)
    if work.jobs.filter(state="failed").exists():
        return Stage("Generated", f"Some calls failed: {state}", False, "Retry the failed calls", overview)
    return Stage("Generated", state, True, "Read the items", reverse("datasets:items", args=[dataset.pk]))


def _labelled(dataset: Dataset, name: str, task: Task, things: str, total: int, labelled: int) -> Stage:
    if not total:
        return Stage(name, f"No {things}", False, "", "")
    state = f"People have read {labelled:,} of {total:,} {things}"
    study = dataset.studies.filter(task=task).exclude(state=Study.State.IMPORTED).first()
    if study is None:
        plan = f"{reverse('studies:new', args=[dataset.pk])}?task={task}"
        return Stage(name, state, labelled > 0, f"Plan a study of the {things}", plan)
    action = "Finish setting up the study" if study.state == Study.State.DRAFT else "See the study"
    details = reverse("studies:detail", args=[study.pk])
    return Stage(name, state, labelled > 0, action, details, _take_part_url(dataset, task))


def _take_part_url(dataset: Dataset, task: Task) -> str:
    if dataset.name != starter.NAME:
        return ""
    study = dataset.studies.filter(name=starter.STUDIES[task], state=Study.State.OPEN).first()
    return reverse("studies:take-part", args=[study.pk]) if study else ""


def _evaluated(dataset: Dataset) -> Stage:
    if runs := dataset.runs.count():
        state = f"{runs:,} run{'s' * (runs > 1)}"
        return Stage("Evaluated", state, True, "See the runs", reverse("runs:of-dataset", args=[dataset.pk]))
    return Stage(
        "Evaluated", "No model yet", False, "Evaluate a model", reverse("runs:new", args=[dataset.pk])
    )
