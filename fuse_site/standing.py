"""Where a dataset stands, from generated to evaluated, and what to do next."""

from dataclasses import dataclass

from django.db.models import Count, Exists, OuterRef, Q
from django.urls import reverse

from annotation import studies
from annotation.models import Label, Study
from simulation.models import Dataset, Work
from simulation.vocabulary import Task


@dataclass(frozen=True)
class Stage:
    name: str
    state: str
    is_reached: bool
    action: str
    url: str
    # Set where a study is open, for a researcher who wants to answer it in person.
    entry_link: str = ""


@dataclass(frozen=True)
class Standing:
    dataset: Dataset
    stages: list[Stage]

    @property
    def next_stage(self) -> Stage | None:
        """A study that is already open comes before one that has yet to be planned."""
        generated, *later = self.stages
        if not generated.is_reached:
            return generated
        waiting = [stage for stage in later if not stage.is_reached and stage.url]
        return next((stage for stage in reversed(waiting) if stage.entry_link), next(iter(waiting), None))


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
    link = studies.link(study) if study.state == Study.State.OPEN else ""
    return Stage(name, state, labelled > 0, "See the study", reverse("studies:detail", args=[study.pk]), link)


def _evaluated(dataset: Dataset) -> Stage:
    if runs := dataset.runs.count():
        state = f"{runs:,} run{'s' * (runs > 1)}"
        return Stage("Evaluated", state, True, "See the runs", reverse("runs:of-dataset", args=[dataset.pk]))
    return Stage(
        "Evaluated", "No model yet", False, "Evaluate a model", reverse("runs:new", args=[dataset.pk])
    )
