"""Saves what came of a call: the reply, its cost, the job's new state and the jobs that follow."""

import logging
import uuid
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import partial
from itertools import compress

from django.db import transaction
from more_itertools import map_reduce

from simulation.db import UNAVAILABLE, write_transaction
from simulation.jobs import budgets, control, estimates, leases, retries, setups
from simulation.jobs.registry import HANDLERS
from simulation.llm.types import CallError, Cause, Endpoint, Reply
from simulation.models import Call, Job, Work
from simulation.text import storable

logger = logging.getLogger(__name__)

TOTALS = ["spent", "input_tokens", "output_tokens", "unpriced_calls", "uncounted_calls", "usual_costs"]


Outcome = Reply | CallError


def save(finished: Sequence[tuple[Job, Outcome]]) -> None:
    """Save leased jobs of one work together. What was paid for is recorded even if its lease is lost."""
    with write_transaction():
        work = lock_work(finished[0][0].work_id)
        if work is None:
            return
        calls = [to_call(job, outcome, job.model.endpoint, _receipt(job)) for job, outcome in finished]
        current = dict(Job.objects.filter(pk__in=[job.pk for job, _ in finished]).values_list("pk", "lease"))
        ours = [current.get(job.pk) == job.lease for job, _ in finished]
        # A commit can succeed and still be reported as failed, and the lane then saves again.
        record_calls(
            work, [call for call, held in zip(calls, ours, strict=True) if call and (held or is_new(call))]
        )
        jobs = list(compress((job for job, _ in finished), ours))
        _prefetch(jobs)
        for (job, outcome), call in compress(zip(finished, calls, strict=True), ours):
            job.work = work
            _settle(job, call, outcome, job.model.endpoint)
            # Handling a failure can change what was read for the other jobs.
            _drop_prefetched(jobs if job.cause else [])
        _mark_done(jobs)
        control.update_state(work)


def _prefetch(jobs: list[Job]) -> None:
    """Building a query takes longer than running it, and other writers wait meanwhile."""
    by_reader = map_reduce(jobs, lambda job: HANDLERS[job.kind].prefetch if job.kind in HANDLERS else None)
    for prefetch, its_jobs in by_reader.items():
        if prefetch and len(its_jobs) > 1 and _guarded(its_jobs[0], partial(prefetch, its_jobs)):
            _drop_prefetched(its_jobs)


def _drop_prefetched(jobs: list[Job]) -> None:
    for job in jobs:
        job.prefetched = None


def _receipt(job: Job) -> uuid.UUID:
    assert job.lease
    return uuid.uuid5(job.lease, str(job.pk))


def reclaim_expired(job: Job) -> None:
    with write_transaction():
        # Its worker may have renewed the lease since the job was read.
        if (
            lock_work(job.work_id)
            and leases.expired().select_for_update(no_key=True).filter(pk=job.pk).exists()
        ):
            save([(job, CallError(Cause.WORKER_LOST, "The worker stopped during the call."))])


def lock_work(work_id: int) -> Work | None:
    """Jobs are settled one at a time within a work. None if the work was deleted during the call."""
    return Work.objects.select_for_update(no_key=True).filter(pk=work_id).first()


def to_call(job: Job, outcome: Outcome, endpoint: Endpoint, receipt: uuid.UUID) -> Call | None:
    """None if there was no reply to pay for."""
    reply = outcome.reply if isinstance(outcome, CallError) else outcome
    if reply is None:
        return None
    return Call(
        job=job,
        receipt=receipt,
        identifier=endpoint.identifier,
        parameters=endpoint.parameters,
        cause=outcome.cause if isinstance(outcome, CallError) else "",
        cost=_cost(job, reply),
        text=reply.text,
        reasoning=reply.reasoning,
        served_by=reply.served_by,
        input_tokens=reply.input_tokens,
        output_tokens=reply.output_tokens,
    )


def is_new(call: Call) -> bool:
    return not Call.objects.filter(receipt=call.receipt).exists()


def _cost(job: Job, reply: Reply) -> Decimal | None:
    """Tokens that the server did not count are estimated, or a budget would never be reached."""
    price, read, written = job.model.price, reply.input_tokens, reply.output_tokens
    if read is None:
        read = round(estimates.tokens_in(job.messages))
    if written is None:
        written = round(len(reply.text + reply.reasoning) / estimates.CHARACTERS_PER_TOKEN)
    return price.cost(read, written, reply.cache_write_tokens or 0) if price else None


def record_calls(work: Work, calls: list[Call]) -> None:
    for call in Call.objects.bulk_create(calls):
        work.spent += call.cost or 0
        work.input_tokens += call.input_tokens or 0
        work.output_tokens += call.output_tokens or 0
        work.unpriced_calls += call.cost is None
        work.uncounted_calls += call.input_tokens is None or call.output_tokens is None
        budgets.note_cost(work, call)
    work.save(update_fields=TOTALS)


def finish_job(job: Job, call: Call | None, outcome: Outcome, endpoint: Endpoint) -> None:
    """The caller holds the work's lock."""
    _settle(job, call, outcome, endpoint)
    _mark_done([job])


def _mark_done(jobs: list[Job]) -> None:
    """Stores the state of those that went well, which is the same for all of them."""
    done = Job.objects.filter(pk__in=[job.pk for job in jobs if job.state == Job.State.DONE])
    done.update(state=Job.State.DONE, lease=None, lease_until=None, exported=False, cause="", error="")


def _settle(job: Job, call: Call | None, outcome: Outcome, endpoint: Endpoint) -> None:
    """A job that went well is left for `_mark_done` to store."""
    error = outcome if isinstance(outcome, CallError) else _handle_reply(job, call) if call else None
    # An unreadable reply is kept for a judge, so it too belongs to the results.
    if call and (error is None or error.cause == Cause.UNREADABLE):
        setups.record(job.work, job.model_id, endpoint, call.served_by)
    job.lease, job.lease_until, job.exported = None, None, False
    job.cause, job.error = (error.cause, storable(str(error))) if error else ("", "")
    if error is None:
        job.state = Job.State.DONE
        retries.note_success(job.model)
        return
    if notice := retries.handle_failure(job, error):
        _pause(job, notice)
    job.save(
        update_fields=["state", "lease", "lease_until", "exported", "due_at", "failures", "cause", "error"]
    )
    if job.state == Job.State.FAILED or (job.work.state == Work.State.PAUSED and _is_fault(job)):
        _report_failure(job)


def _pause(job: Job, notice: str) -> None:
    """The jobs that were to be tried again now wait for a person, so they show as failures meanwhile."""
    was_running = job.work.state == Work.State.RUNNING
    control.pause(job.work, f"Model '{job.model}': {notice}")
    retrying = job.work.jobs.filter(state=Job.State.WAITING, model=job.model).exclude(cause="")
    for other in filter(_is_fault, retrying if was_running else ()):
        _report_failure(other)


def _is_fault(job: Job) -> bool:
    return job.cause not in {Cause.RATE_LIMIT, Cause.WORKER_LOST}


def _report_failure(job: Job) -> None:
    if job.kind in HANDLERS and (on_failure := HANDLERS[job.kind].on_failure):
        _guarded(job, lambda: on_failure(job))


def _handle_reply(job: Job, call: Call) -> CallError | None:
    # What follows takes this job's place in the queue, so a budget buys finished items, not halves.
    error = _guarded(
        job, lambda: control.add_jobs(job.work, HANDLERS[job.kind].on_reply(job, call), job.due_at)
    )
    if error:
        call.cause = error.cause
        call.save(update_fields=["cause"])
    return error


def _guarded(job: Job, handler: Callable[[], None]) -> CallError | None:
    """Run a kind's handler in a savepoint, so that the paid call is kept whatever the handler does."""
    try:
        with transaction.atomic():
            handler()
    except UNAVAILABLE:
        raise
    except CallError as unusable:
        return unusable
    except Exception as bug:
        logger.exception("Could not store the result of job %s", job.pk)
        return CallError(Cause.INTERNAL, f"Fuse could not store the reply: {bug!r}")
    return None
