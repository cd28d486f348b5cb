"""Hands a job to one worker at a time, within its model's limits."""

import random
import uuid
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from simulation.database import writing
from simulation.jobs import setbacks
from simulation.models import Job, LanguageModel, Work

# A lane may book a call this far ahead under a rate limit, which bridges the gap between two sweeps.
BOOKING = timedelta(seconds=1)


@dataclass(frozen=True)
class Claim:
    job: Job
    start_at: datetime


def length() -> timedelta:
    return timedelta(seconds=settings.FUSE_LEASE_SECONDS)


def running_works(only_work_id: int | None) -> QuerySet[Work]:
    works = Work.objects.filter(state=Work.State.RUNNING)
    return works.filter(pk=only_work_id) if only_work_id else works


def due_jobs(work_id: int, model: LanguageModel) -> QuerySet[Job]:
    return Job.objects.filter(work=work_id, state=Job.State.WAITING, model=model, due_at__lte=timezone.now())


def free_places(model: LanguageModel) -> int:
    if model.offline or (model.next_call_at and model.next_call_at > timezone.now() + BOOKING):
        return 0
    places = 1 if setbacks.is_down(model) else model.concurrency
    return max(0, places - Job.objects.filter(state=Job.State.RUNNING, model=model).count())


def claim(model_id: int, only_work_id: int | None = None) -> Claim | None:
    with writing():
        # Claims for a model queue on its row, which makes its limits hold across all workers.
        model = LanguageModel.objects.select_for_update(no_key=True).filter(pk=model_id).first()
        if model is None or not free_places(model) or not (job := _next_job(model, only_work_id)):
            return None
        job.model, job.state = model, Job.State.RUNNING
        job.lease, job.lease_until = uuid.uuid4(), timezone.now() + length()
        job.save(update_fields=["state", "lease", "lease_until"])
        return Claim(job, _book(model))


def _next_job(model: LanguageModel, only_work_id: int | None) -> Job | None:
    work_ids = list(running_works(only_work_id).filter(language_models=model).values_list("pk", flat=True))
    # Works take turns, so that a pilot does not wait behind a whole dataset.
    random.shuffle(work_ids)
    for work_id in work_ids:
        if job := due_jobs(work_id, model).select_for_update(skip_locked=True).order_by("due_at").first():
            return job
    return None


def _book(model: LanguageModel) -> datetime:
    now = timezone.now()
    start_at = max(now, model.next_call_at or now)
    if model.requests_per_minute:
        model.next_call_at = start_at + timedelta(minutes=1) / model.requests_per_minute
        model.save(update_fields=["next_call_at"])
    return start_at


def renew(held: Iterable[uuid.UUID]) -> None:
    Job.objects.filter(state=Job.State.RUNNING, lease__in=held).update(lease_until=timezone.now() + length())


def expired() -> QuerySet[Job]:
    return Job.objects.filter(state=Job.State.RUNNING, lease_until__lt=timezone.now())
