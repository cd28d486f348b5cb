"""Saves what came of a call: the reply, its cost, the job's new state and the jobs that follow."""

import logging
import random
from datetime import timedelta

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Q
from django.utils import timezone

from simulation.database import writing
from simulation.jobs import works
from simulation.jobs.kinds import KINDS
from simulation.llm.calls import CallError, Cause, Reply
from simulation.models import Call, Job, LanguageModel, Work

logger = logging.getLogger(__name__)

MAX_FAILURES = 5
# Every further call would fail in the same way until someone acts.
PAUSING = {Cause.BAD_KEY, Cause.UNKNOWN_MODEL, Cause.QUOTA, Cause.BAD_PARAMETER, Cause.NOT_INSTALLED}
# These may pass by themselves. Other causes were paid for, and are repeated only when someone asks.
PASSING = {Cause.SERVER_ERROR, Cause.TIMEOUT, Cause.CONNECTION, Cause.INVALID_REPLY, Cause.WORKER_LOST}


def save(job: Job, outcome: Reply | CallError) -> bool:
    """False if the job has moved on since it was read. What was paid for is recorded even then."""
    with writing():
        job.work = work = Work.objects.select_for_update(no_key=True).get(pk=job.work_id)
        unchanged = Job.objects.select_for_update(no_key=True).filter(
            pk=job.pk, state=job.state, lease=job.lease
        )
        still_ours = unchanged.exists()
        call = _record(job, outcome)
        if still_ours:
            _settle(job, call, outcome)
            works.finish_if_done(work)
        works.pause_if_over_budget(work)
        return still_ours


def _record(job: Job, outcome: Reply | CallError) -> Call | None:
    reply = outcome.reply if isinstance(outcome, CallError) else outcome
    if reply is None:
        return None
    call = Call(job=job, identifier=job.model.identifier, parameters=job.model.parameters, **vars(reply))
    call.cause = outcome.cause if isinstance(outcome, CallError) else ""
    if reply.input_tokens is not None and reply.output_tokens is not None and (price := job.model.price):
        call.cost = price.cost(reply.input_tokens, reply.output_tokens)
        job.work.spent += call.cost
        job.work.save(update_fields=["spent"])
    call.save()
    return call


def _settle(job: Job, call: Call | None, outcome: Reply | CallError) -> None:
    error = outcome if isinstance(outcome, CallError) else call and _file(job, call)
    job.lease = job.lease_until = None
    job.cause, job.error = (error.cause, str(error)) if error else ("", "")
    if error:
        _set_back(job, error)
    else:
        job.state = Job.State.DONE
    job.save(update_fields=["state", "lease", "lease_until", "due_at", "failures", "cause", "error"])
    if job.state == Job.State.FAILED and (on_failure := KINDS[job.kind].on_failure):
        on_failure(job)


def _file(job: Job, call: Call) -> CallError | None:
    try:
        # A savepoint, so that the paid call is kept whatever the handler does.
        with transaction.atomic():
            # What follows takes this job's place in the queue, so a budget buys finished items, not halves.
            works.add_jobs(job.work, KINDS[job.kind].on_reply(job, call), job.due_at)
        return None
    except (OperationalError, InterfaceError):
        raise
    except CallError as unusable:
        error = unusable
    except Exception as bug:
        logger.exception("Could not file the reply to job %s", job.pk)
        error = CallError(Cause.INTERNAL, f"Fuse could not file the reply: {bug!r}")
    call.cause = error.cause
    call.save(update_fields=["cause"])
    return error


def _set_back(job: Job, error: CallError) -> None:
    job.state = Job.State.WAITING
    if error.cause in PAUSING:
        works.pause(job.work, f"Model '{job.model}': {error}")
    elif error.cause == Cause.RATE_LIMIT:
        _hold_back(job.model, error.retry_after or 5)
    else:
        job.failures += 1
        if error.cause not in PASSING or job.failures >= MAX_FAILURES:
            job.state = Job.State.FAILED
        elif error.cause != Cause.WORKER_LOST:
            delay = error.retry_after or 2 ** (job.failures - 1) * random.uniform(0.75, 1.25)
            job.due_at = timezone.now() + timedelta(seconds=delay)


def _hold_back(model: LanguageModel, seconds: float) -> None:
    until = timezone.now() + timedelta(seconds=seconds)
    sooner = Q(next_call_at=None) | Q(next_call_at__lt=until)
    LanguageModel.objects.filter(sooner, pk=model.pk).update(next_call_at=until)
