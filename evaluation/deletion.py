"""Deletes a dataset or a run with everything that rests on it, once someone has seen what that is."""

from django.db.models import Q, QuerySet

from annotation.models import (
    Annotator,
    Assignment,
    Bonus,
    BonusPayment,
    Enrolment,
    Label,
    LogEntry,
    Place,
    Sighting,
    Study,
)
from evaluation.models import Audit, Question, Response, Run, Utterance, Verdict
from simulation.db import write_transaction
from simulation.errors import InputError
from simulation.jobs import progress
from simulation.models import (
    BatchRequest,
    Call,
    Dataset,
    Debrief,
    Generation,
    Interaction,
    Job,
    Recall,
    Turn,
    Work,
)
from simulation.text import counted, listed


def losses(dataset: Dataset) -> list[str]:
    """What would go, as in "1,200 labels"."""
    doomed = [
        ("item", "items", dataset.items.all()),
        ("label", "labels", Label.objects.filter(item__dataset=dataset)),
        ("study", "studies", dataset.studies.all()),
        (
            "annotator's record of work and pay",
            "annotators' records of work and pay",
            Enrolment.objects.filter(study__dataset=dataset),
        ),
        ("run", "runs", dataset.runs.all()),
        ("response", "responses", Response.objects.filter(run__dataset=dataset)),
        ("audit", "audits", Audit.objects.filter(response__run__dataset=dataset)),
        ("saved model call", "saved model calls", Call.objects.filter(job__work__in=_works(dataset))),
    ]
    counts = [(rows.count(), one, many) for one, many, rows in doomed]
    return [f"{number:,} {one if number == 1 else many}" for number, one, many in counts if number]


def obstacles(dataset: Dataset) -> list[str]:
    """While labels or replies are still coming in, nobody can know what they are agreeing to lose."""
    live = dataset.studies.filter(state__in=[Study.State.OPEN, Study.State.PAUSED])
    running = Work.objects.filter(pk__in=_works(dataset), state=Work.State.RUNNING)
    return [f"Close the study '{study}' first." for study in live] + [
        f"Cancel the work '{work}' first." for work in running
    ]


def delete(dataset: Dataset, confirmation: str) -> None:
    """`confirmation` must be the dataset's name."""
    if confirmation.split() != dataset.name.split():
        lost = ", ".join(losses(dataset)) or "nothing in it"
        raise InputError(f"This would delete '{dataset}' for good, with {lost}. Confirm it with its name.")
    with write_transaction():
        # An import holds this lock for each of its batches, and stops when it finds the dataset gone.
        Dataset.objects.select_for_update().filter(pk=dataset.pk).exists()
        works = list(Work.objects.filter(pk__in=_works(dataset)).select_for_update().values_list("pk"))
        if reasons := obstacles(dataset):
            raise InputError(" ".join(reasons))
        _delete(dataset, [pk for (pk,) in works])


def _delete(dataset: Dataset, works: list[int]) -> None:
    labellers = Label.objects.filter(item__dataset=dataset).values_list("annotator", flat=True).distinct()
    people = {
        *labellers,
        *Enrolment.objects.filter(study__dataset=dataset).values_list("annotator", flat=True),
    }
    remove(*_of_runs(dataset.runs.all()), *_of_studies(dataset), *_of_generation(dataset), *_of_works(works))
    remove(dataset.items.all())
    Dataset.objects.filter(pk=dataset.pk).delete()
    Work.objects.filter(pk__in=works).delete()
    # A participant's id is personal data, and is not kept once nothing needs it.
    idle = Annotator.objects.filter(enrolments=None, labels=None).values_list("pk", flat=True)
    for pk in people.intersection(idle):
        Annotator.objects.filter(pk=pk).delete()


def run_losses(run: Run) -> str:
    lost = [counted(run.responses.count(), "response")]
    for noun, model in (("verdict", Verdict), ("audit", Audit)):
        if count := model.objects.filter(response__run=run).count():
            lost.append(counted(count, noun))
    if run.work and (calls := Call.objects.filter(job__work=run.work).count()):
        lost.append(f"{counted(calls, 'model call')} that you paid for (cost: {progress.cost(run.work)})")
    return listed(lost, "and")


def delete_run(run: Run) -> None:
    with write_transaction():
        Dataset.objects.select_for_update(no_key=True).filter(pk=run.dataset_id).exists()
        works = list(Work.objects.filter(run=run).select_for_update())
        for work in works:
            if work.state == Work.State.RUNNING:
                raise InputError(f"'{run}' is running. Cancel its work first: `fuse work cancel {work.pk}`.")
        remove(*_of_runs(Run.objects.filter(pk=run.pk)), *_of_works([work.pk for work in works]))
        Run.objects.filter(pk=run.pk).delete()
        Work.objects.filter(pk__in=[work.pk for work in works]).delete()


def remove(*tables: QuerySet) -> None:
    """Django's cascade would load every row, and hold SQLite's one write lock for a minute."""
    for rows in tables:
        rows._raw_delete(rows.db)


def _works(dataset: Dataset) -> QuerySet:
    return Work.objects.filter(
        Q(pk__in=Generation.objects.filter(dataset=dataset).values("work"))
        | Q(pk__in=dataset.runs.values("work"))
    ).values("pk")


def _of_runs(runs: QuerySet[Run]) -> list[QuerySet]:
    return [
        Audit.objects.filter(response__run__in=runs),
        Verdict.objects.filter(response__run__in=runs),
        Question.objects.filter(utterance__run__in=runs),
        Utterance.objects.filter(run__in=runs),
        Response.objects.filter(run__in=runs),
    ]


def _of_studies(dataset: Dataset) -> list[QuerySet]:
    studies = Study.objects.filter(dataset=dataset)
    return [
        Bonus.objects.filter(payment__study__in=studies),
        BonusPayment.objects.filter(study__in=studies),
        Assignment.objects.filter(enrolment__study__in=studies),
        Place.objects.filter(study__in=studies),
        Label.objects.filter(item__dataset=dataset),
        Sighting.objects.filter(event__startswith=f"{dataset.pk}:"),
        LogEntry.objects.filter(study__in=studies),
        Enrolment.objects.filter(study__in=studies),
        Study.items.through.objects.filter(study__in=studies),
        studies,
    ]


def _of_generation(dataset: Dataset) -> list[QuerySet]:
    played = Interaction.objects.filter(generation__dataset=dataset)
    return [
        Debrief.objects.filter(interaction__in=played),
        Recall.objects.filter(interaction__in=played),
        Turn.objects.filter(interaction__in=played),
        played,
    ]


def _of_works(works: list[int]) -> list[QuerySet]:
    jobs = Job.objects.filter(work__in=works)
    return [BatchRequest.objects.filter(job__in=jobs), Call.objects.filter(job__in=jobs), jobs]
