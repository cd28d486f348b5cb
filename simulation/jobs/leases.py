"""Hands a job to one worker at a time, within its model's limits."""

import random
import uuid
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils import timezone

from simulation.db import write_transaction
from simulation.jobs import budgets, control, retries, setups
from simulation.models import Job, LanguageModel, Work

# A lane may book a call this far ahead under a rate limit, which bridges the gap between two claims.
BOOKING = timedelta(seconds=1)


@dataclass(frozen=True)
class Claim:
    job: Job
    start_at: datetime


def lease_duration() -> timedelta:
    return timedelta(seconds=settings.FUSE_LEASE_SECONDS)


def running_works(only_work_id: int | None) -> QuerySet[Work]:
    works = Work.objects.filter(state=Work.State.RUNNING)
    return works.filter(pk=only_work_id) if only_work_id else works


def due_jobs(work_id: int, model: LanguageModel) -> QuerySet[Job]:
    """Only a job that has failed waits for its time. One beyond any wait is from a clock set back."""
    now = timezone.now()
    is_due = Q(cause="") | Q(due_at__lte=now) | Q(due_at__gt=now + 2 * retries.MAX_OUTAGE)
    return Job.objects.filter(is_due, work=work_id, state=Job.State.WAITING, model=model)


def free_slots(model: LanguageModel) -> int:
    if model.offline or (model.next_call_at and model.next_call_at > timezone.now() + BOOKING):
        return 0
    places = 1 if retries.is_down(model) else model.concurrency
    return max(0, places - Job.objects.filter(state=Job.State.RUNNING, model=model).count())


def claim(model_id: int, only_work_id: int | None = None, most: int = 1) -> list[Claim]:
    with write_transaction():
        # Claims for a model queue on its row, which makes its limits hold across all workers.
        model = LanguageModel.objects.select_for_update(no_key=True).filter(pk=model_id).first()
        if model is None or not (starts := _starts(model, min(most, free_slots(model)))):
            return []
        if not (jobs := _next_jobs(model, only_work_id, len(starts))):
            return []
        taken = {
            "state": Job.State.RUNNING,
            "lease": uuid.uuid4(),
            "lease_until": timezone.now() + lease_duration(),
        }
        Job.objects.filter(pk__in=[job.pk for job in jobs]).update(**taken)
        for job in jobs:
            job.model = model
            vars(job).update(taken)
        if model.requests_per_minute:
            model.next_call_at = starts[len(jobs) - 1] + _spacing(model)
            model.save(update_fields=["next_call_at"])
        return list(map(Claim, jobs, starts))


def _next_jobs(model: LanguageModel, only_work_id: int | None, wanted: int) -> list[Job]:
    works = list(running_works(only_work_id).filter(language_models=model).only("budget", "setups"))
    # Works take turns, so that a pilot does not wait behind a whole dataset.
    random.shuffle(works)
    jobs: list[Job] = []
    for work in works:
        due = due_jobs(work.pk, model).select_for_update(skip_locked=True).order_by("due_at")
        jobs += due[: _allowed(work, model, wanted - len(jobs))]
    return jobs


def _allowed(work: Work, model: LanguageModel, wanted: int) -> int:
    if work.budget is None and not setups.change(work, model):
        return wanted
    # A save locks the work before the model, so waiting for it here could deadlock.
    locked = running_works(work.pk).select_for_update(no_key=True, skip_locked=True).first()
    if locked is None or not due_jobs(work.pk, model).exists() or control.pause_if_changed(locked, model):
        return 0
    return budgets.affordable_calls(locked, model, wanted)


def _starts(model: LanguageModel, wanted: int) -> list[datetime]:
    """When the model's next calls may start."""
    now = timezone.now()
    first, spacing = max(now, model.next_call_at or now), _spacing(model)
    return [start for number in range(wanted) if (start := first + number * spacing) <= now + BOOKING]


def _spacing(model: LanguageModel) -> timedelta:
    return timedelta(minutes=1) / model.requests_per_minute if model.requests_per_minute else timedelta()


def renew(held: Iterable[uuid.UUID | None]) -> None:
    ours = Job.objects.filter(state=Job.State.RUNNING, lease__in=held)
    # A locked job is being saved, and waiting for it could deadlock.
    free = list(ours.select_for_update(skip_locked=True).values_list("pk", flat=True))
    Job.objects.filter(pk__in=free).update(lease_until=timezone.now() + lease_duration())


def follow_clock() -> None:
    """After the clock was set back, leases and bookings would lie that much further in the future."""
    now = timezone.now()
    too_long = Job.objects.filter(state=Job.State.RUNNING, lease_until__gt=now + 2 * lease_duration())
    free = list(too_long.select_for_update(skip_locked=True).values_list("pk", flat=True))
    Job.objects.filter(pk__in=free).update(lease_until=now + lease_duration())
    stuck = Q(failing_since__gt=now + BOOKING) | Q(
        failing_since=None, next_call_at__gt=now + timedelta(minutes=2)
    )
    LanguageModel.objects.filter(stuck).update(next_call_at=None, failing_since=None, failing_calls=0)


def expired() -> QuerySet[Job]:
    return Job.objects.filter(state=Job.State.RUNNING, lease_until__lt=timezone.now())
