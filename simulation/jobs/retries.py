"""What follows a failed call: try again, hold the model back, give the job up or pause the work."""

import random
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from simulation.jobs.registry import HANDLERS
from simulation.llm.types import CallError, Cause
from simulation.models import Job, LanguageModel, Work

# Every further call would fail in the same way until someone acts.
PAUSING = {
    Cause.BAD_KEY,
    Cause.DENIED,
    Cause.UNKNOWN_MODEL,
    Cause.QUOTA,
    Cause.BAD_PARAMETER,
    Cause.NOT_INSTALLED,
}
# These may pass by themselves.
TRANSIENT = {Cause.SERVER_ERROR, Cause.TIMEOUT, Cause.CONNECTION, Cause.INVALID_REPLY, Cause.WORKER_LOST}
# These were paid for, and are repeated only where the job's kind or a person asks.
UNUSABLE = {
    Cause.EMPTY,
    Cause.CUT_OFF,
    Cause.UNFINISHED,
    Cause.OVERSIZED,
    Cause.FILTERED,
    Cause.NO_ANSWER,
    Cause.UNREADABLE,
}

MAX_FAILURES = 5
# When this many jobs fail in a row, the fault is the model's and not theirs.
MAX_CONSECUTIVE_FAILURES = 100
# How long a model may stay down, limit every call or ask for a wait before its work is paused.
MAX_OUTAGE = timedelta(minutes=30)
LONGEST_BACK_OFF = 60


def handle_failure(job: Job, error: CallError) -> str:
    """Set the job's state and due time. Returns why its work must pause, if it must."""
    job.state = Job.State.WAITING
    if error.cause in PAUSING:
        return str(error)
    if job.model.offline:
        # Each new attempt is a file that someone chose to send, so there is no limit to keep.
        if error.cause not in {*TRANSIENT, Cause.RATE_LIMIT}:
            _count_failure(job, error)
        return ""
    if _retry_after(error) > MAX_OUTAGE.total_seconds():
        hours = min(_retry_after(error) / 3600, 9999)
        return (
            f"{error} It asks for a wait of {hours:.1f} hours. Resume the work then, or sooner to try again."
        )
    if error.cause == Cause.RATE_LIMIT:
        return _wait_for_rate_limit(_note_failure(job.model, count=0), error)
    _count_failure(job, error)
    return (
        _check_consecutive_failures(job, error)
        if job.failures == 1 and error.cause != Cause.WORKER_LOST
        else ""
    )


def _wait_for_rate_limit(model: LanguageModel, error: CallError) -> str:
    if _failing_for(model) > MAX_OUTAGE:
        return f"No call has got through for {MAX_OUTAGE.seconds // 60} minutes. {error}"
    _back_off(model, error)
    return ""


def end_waits(work: Work) -> None:
    """Whoever resumes a work expects it to try at once."""
    now = timezone.now()
    work.language_models.exclude(failing_since=None).update(next_call_at=None)
    reset_failures(work.language_models.all())
    work.jobs.filter(state=Job.State.WAITING, due_at__gt=now).exclude(cause="").update(due_at=now)


def note_success(model: LanguageModel) -> None:
    if model.failing_since:
        reset_failures(LanguageModel.objects.filter(pk=model.pk))


def reset_failures(models: QuerySet[LanguageModel]) -> None:
    models.exclude(failing_since=None).update(failing_since=None, failing_calls=0)


def is_down(model: LanguageModel) -> bool:
    """One call at a time then finds out when it is back, and the other jobs keep their attempts."""
    return model.failing_calls >= MAX_CONSECUTIVE_FAILURES


def _count_failure(job: Job, error: CallError) -> None:
    job.failures += 1
    attempts = HANDLERS[job.kind].attempts if error.cause in UNUSABLE else 1
    if job.failures >= (MAX_FAILURES if error.cause in TRANSIENT else attempts):
        job.state = Job.State.FAILED
    elif error.cause in TRANSIENT - {Cause.WORKER_LOST}:
        delay = _retry_after(error) or 2.5 ** (job.failures - 1) * random.uniform(0.75, 1.25)
        job.due_at = timezone.now() + timedelta(seconds=delay)


def _check_consecutive_failures(job: Job, error: CallError) -> str:
    model = _note_failure(job.model, count=1)
    if not is_down(model):
        return ""
    has_answered = Job.objects.filter(work=job.work_id, state=Job.State.DONE, model=model).exists()
    if error.cause in TRANSIENT and has_answered and _failing_for(model) < MAX_OUTAGE:
        _back_off(model, error)
        return ""
    return f"{model.failing_calls} calls in a row gave no usable answer. The last: {error}"


def _note_failure(model: LanguageModel, count: int) -> LanguageModel:
    model = LanguageModel.objects.select_for_update(no_key=True).get(pk=model.pk)
    model.failing_since = model.failing_since or timezone.now()
    model.failing_calls += count
    model.save(update_fields=["failing_since", "failing_calls"])
    return model


def _back_off(model: LanguageModel, error: CallError) -> None:
    # Waiting as long as the trouble has lasted doubles the wait each round, however many calls fail in one.
    seconds = _retry_after(error) or min(max(1, _failing_for(model).total_seconds()), LONGEST_BACK_OFF)
    until = timezone.now() + timedelta(seconds=seconds)
    model.next_call_at = max(until, model.next_call_at or until)
    model.save(update_fields=["next_call_at"])


def _failing_for(model: LanguageModel) -> timedelta:
    return timezone.now() - (model.failing_since or timezone.now())


def _retry_after(error: CallError) -> float:
    return error.retry_after if error.retry_after and error.retry_after > 0 else 0
