"""Starts, pauses and ends works, and puts their jobs on the ledger."""

import json
import logging
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from decimal import Decimal

from django.db import connection, transaction
from django.db.models import CharField, QuerySet, Value
from django.db.models.functions import Cast, Concat
from django.dispatch import Signal
from django.utils import timezone
from more_itertools import chunked

from simulation.db import bulk_insert, write_transaction
from simulation.errors import InputError
from simulation.jobs import retries, setups
from simulation.jobs.estimates import dollars
from simulation.jobs.registry import NewJob
from simulation.models import Job, LanguageModel, Work

logger = logging.getLogger(__name__)

# Sent with `work`, in the transaction that finishes it.
work_finished = Signal()

_BATCH = 500
_TICK = timedelta(microseconds=1)
_BUDGET_CHANGED = "The budget has been changed. Resume to go on."
OPEN = [Job.State.WAITING, Job.State.RUNNING]


def start(
    work: Work,
    jobs: Iterable[NewJob],
    *,
    models: Iterable[LanguageModel],
    expected_jobs: int,
    budget: Decimal | None = None,
) -> None:
    """Add what is missing, try again what failed, and set the work running.

    `models` are all that the work will call, and `expected_jobs` is its size when complete.
    """
    with write_transaction():
        lock(work)
        work.language_models.add(*models)
        work.expected_jobs = expected_jobs
        work.save(update_fields=["expected_jobs"])
        add_jobs(work, jobs, timezone.now() - timedelta(seconds=1))
        retry_failures(work, budget)


def lock(work: Work) -> None:
    """Wait for others who are changing the work, and see what they left."""
    work.refresh_from_db(from_queryset=Work.objects.select_for_update(no_key=True))


def add_jobs(work: Work, jobs: Iterable[NewJob], due_at: datetime) -> None:
    """A job whose key is on the ledger already is left as it is."""
    adapt = connection.ops.adapt_datetimefield_value
    rows = (
        (
            job.key,
            job.kind,
            job.model_id,
            json.dumps(job.messages),
            json.dumps(job.subject),
            # Jobs are taken in order of due time, so each gets its own.
            adapt(due_at + _TICK * (number + job.lets_pass)),
        )
        for number, job in enumerate(jobs)
    )
    for batch in chunked(rows, _BATCH):
        bulk_insert(Job, ["key", "kind", "model_id", "messages", "subject", "due_at"], batch, work_id=work.pk)


def withdraw(jobs: QuerySet[Job]) -> None:
    """Take back unfinished jobs that nobody wants any more. The caller holds their work's lock."""
    unfinished = jobs.filter(state__in=[Job.State.WAITING, Job.State.FAILED])
    unfinished.filter(calls=None, batch_requests=None).only("pk").delete()
    # What was paid for, or is out in a batch file, stays on record under a key that leaves the old one free.
    unfinished.update(state=Job.State.DONE, key=Concat(Value("withdrawn:"), Cast("pk", CharField())))


def retry_failures(work: Work, budget: Decimal | None = None, *, allow_mixed: bool = False) -> None:
    with write_transaction():
        lock(work)
        # They go to the back, or a streak of them would pause the work again before anything new is tried.
        work.jobs.filter(state=Job.State.FAILED).update(
            state=Job.State.WAITING, failures=0, cause="", error="", due_at=timezone.now()
        )
        resume(work, budget, allow_mixed=allow_mixed)


def resume(work: Work, budget: Decimal | None = None, *, allow_mixed: bool = False) -> None:
    with write_transaction():
        lock(work)
        if allow_mixed:
            setups.accept(work, work.language_models.all())
        if changes := changed_setups(work):
            raise setups.SetupChangedError(" ".join(changes))
        if budget is not None:
            set_budget(work, budget)
        elif work.budget is not None:
            # The calls of a model that joins later with no price would not count against the budget.
            check_prices(work.language_models.all())
        retries.end_waits(work)
        work.state, work.notice, work.started_at = Work.State.RUNNING, "", timezone.now()
        work.save()
        _log(work, "is running.")
        update_state(work)


def changed_setups(work: Work, states: Sequence[str] = (Job.State.WAITING,)) -> list[str]:
    """What has changed among the models that have jobs in these states."""
    changes = {model: setups.change(work, model) for model in work.language_models.all()}
    jobs = work.jobs.filter(state__in=states)
    return [change for model, change in changes.items() if change and jobs.filter(model=model).exists()]


def set_budget(work: Work, budget: Decimal | None) -> None:
    """None lifts the budget."""
    if budget is not None:
        check_prices(work.language_models.all())
    notices = [_budget_notice(work.budget), _BUDGET_CHANGED]
    is_spent = budget is not None and work.spent >= budget
    held_up = Work.objects.filter(pk=work.pk, notice__in=notices)
    held_up.update(notice=_budget_notice(budget) if is_spent else _BUDGET_CHANGED)
    work.budget = budget
    work.save(update_fields=["budget"])
    work.refresh_from_db(fields=["notice"])


def check_prices(models: Iterable[LanguageModel]) -> None:
    for model in models:
        if model.price is None:
            raise InputError(
                f"A budget needs prices, and that of '{model}' is unknown. Set it on the Models page or by "
                "`fuse model set NAME --input-price USD --output-price USD`."
            )


def pause(work: Work, notice: str = "") -> None:
    """Calls in flight still finish and are saved."""
    running = Work.objects.filter(pk=work.pk, state=Work.State.RUNNING)
    if running.update(state=Work.State.PAUSED, notice=notice):
        _log(work, f"is paused. {notice}".strip())
    work.refresh_from_db()


def cancel(work: Work) -> None:
    """What is done is kept, and starting the same work again goes on from there."""
    unfinished = Work.objects.filter(pk=work.pk).exclude(state=Work.State.FINISHED)
    if unfinished.update(state=Work.State.CANCELLED, notice=""):
        _log(work, "is cancelled.")
    work.refresh_from_db()


def pause_if_changed(work: Work, model: LanguageModel) -> bool:
    if change := setups.change(work, model):
        pause(work, f"{change} {setups.ADVICE}")
    return bool(change)


def pause_if_over_budget(work: Work) -> None:
    if work.state == Work.State.RUNNING and work.is_budget_spent:
        pause(work, _budget_notice(work.budget))


def _budget_notice(budget: Decimal | None) -> str:
    return f"The budget of {dollars(budget)} is spent. Raise it to go on."


def update_state(work: Work) -> None:
    """Finish the work, or pause it at its budget. Under its lock, no job is about to be added."""
    if not work.jobs.filter(state__in=OPEN).exists():
        work.state, work.notice = Work.State.FINISHED, ""
        work.save(update_fields=["state", "notice"])
        _log(work, f"is finished. Failed calls: {work.jobs.filter(state=Job.State.FAILED).count():,}.")
        work_finished.send(Work, work=work)
    pause_if_over_budget(work)


def follow_curation(work: Work) -> None:
    """After jobs were added or withdrawn. A finished work waits for someone to agree to pay for more."""
    if work.state != Work.State.FINISHED:
        update_state(work)
    elif work.jobs.filter(state__in=OPEN).exists():
        work.state, work.notice = (
            Work.State.PAUSED,
            "An interaction is included again. Resume to complete it.",
        )
        work.save(update_fields=["state", "notice"])


def _log(work: Work, news: str) -> None:
    transaction.on_commit(lambda: logger.info("Work %s (%s) %s", work.pk, work, news))
