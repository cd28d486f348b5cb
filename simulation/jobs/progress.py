"""How a work is getting on, for the browser and the terminal alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, Max
from django.utils import timezone

from simulation.jobs import control, setups, worker
from simulation.jobs.estimates import dollars
from simulation.llm.types import CAUSE_CAPTIONS, Cause
from simulation.models import Call, Job, LanguageModel, Work

RATE_WINDOW = timedelta(minutes=1)


@dataclass(frozen=True)
class FailureGroup:
    """The jobs that last failed for one cause."""

    cause: Cause
    count: int
    example: Job

    @property
    def caption(self) -> str:
        return CAUSE_CAPTIONS[self.cause]


@dataclass(frozen=True)
class Progress:
    work: Work
    done: int
    running: int
    waiting: int
    failures: list[FailureGroup]
    retries: list[FailureGroup]
    # Requests that wait for a batch file, by model.
    offline: dict[LanguageModel, int]
    backing_off: dict[LanguageModel, timedelta]
    per_minute: float | None
    has_worker: bool
    # What would have to be mixed in for the work to go on, and what its replies have shown.
    changed_setups: list[str]
    warnings: list[str]

    @property
    def failed(self) -> int:
        return sum(group.count for group in self.failures)

    @property
    def retrying(self) -> int:
        return sum(group.count for group in self.retries)

    @property
    def total(self) -> int:
        known = self.done + self.failed + self.running + self.waiting
        complete = self.work.state == Work.State.FINISHED and not self.failed
        return known if complete else max(known, self.work.expected_jobs)

    @property
    def is_live(self) -> bool:
        return self.work.state == Work.State.RUNNING or self.running > 0

    @property
    def needs_worker(self) -> bool:
        return self.work.state == Work.State.RUNNING and self.running + self.waiting > sum(
            self.offline.values()
        )

    @property
    def time_left(self) -> str | None:
        if not self.per_minute or not self.needs_worker or self.offline:
            return None
        return duration(timedelta(minutes=(self.total - self.done - self.failed) / self.per_minute))

    @property
    def cost(self) -> str:
        return cost(self.work)

    @property
    def waits(self) -> list[str]:
        """Why a running work may seem to stand still."""
        return [
            f"'{model}' is limiting calls or not answering. The next call is in {duration(wait)}."
            for model, wait in self.backing_off.items()
        ]

    def describe(self) -> str:
        parts = [
            f"{self.done:,} of {self.total:,} calls",
            self.failed and f"{self.failed:,} failed",
            self.retrying and f"{self.retrying:,} to retry",
            self.per_minute and f"{self.per_minute:,.0f} a minute",
            self.time_left and f"{self.time_left} left",
            f"cost {self.cost}",
            self.backing_off and f"backing off for {duration(max(self.backing_off.values()))}",
        ]
        return ", ".join(str(part) for part in parts if part)


def work_progress(work: Work) -> Progress:
    models = {model.pk: model for model in work.language_models.all()}
    counts = list(work.jobs.values_list("state", "model").annotate(Count("pk")).order_by())
    waiting = {
        models[pk]: count for state, pk, count in counts if state == Job.State.WAITING and pk in models
    }
    running = work.state == Work.State.RUNNING
    return Progress(
        work,
        done=sum(count for state, _, count in counts if state == Job.State.DONE),
        running=sum(count for state, _, count in counts if state == Job.State.RUNNING),
        waiting=sum(count for state, _, count in counts if state == Job.State.WAITING),
        failures=_failure_groups(work, Job.State.FAILED),
        retries=_failure_groups(work, Job.State.WAITING) if running else [],
        offline={model: count for model, count in waiting.items() if model.offline},
        backing_off=_backing_off(list(waiting)) if running else {},
        per_minute=_rate(work) if running else None,
        has_worker=worker.has_worker(work),
        changed_setups=control.changed_setups(work, [Job.State.WAITING, Job.State.FAILED]),
        warnings=[warning for record in setups.records(work, models.values()) for warning in record.warnings],
    )


def cost(work: Work) -> str:
    if work.unpriced_calls:
        return f"over {dollars(work.spent)}" if work.spent else "unknown"
    return f"about {dollars(work.spent)}" if work.uncounted_calls and work.spent else dollars(work.spent)


def duration(span: timedelta) -> str:
    seconds = max(1, round(span.total_seconds()))
    if seconds < 90:
        return f"{seconds} s"
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours:,} h {minutes} min" if hours else f"{minutes} min"


def _failure_groups(work: Work, state: Job.State) -> list[FailureGroup]:
    groups = work.jobs.filter(state=state).exclude(cause="").values_list("cause")
    rows = list(groups.annotate(count=Count("pk"), example=Max("pk")).order_by("-count", "cause"))
    examples = Job.objects.only("error").in_bulk([pk for _, _, pk in rows])
    return [FailureGroup(Cause(cause), count, examples[pk]) for cause, count, pk in rows if pk in examples]


def _backing_off(models: Sequence[LanguageModel]) -> dict[LanguageModel, timedelta]:
    now = timezone.now()
    return {
        model: model.next_call_at - now
        for model in models
        if model.failing_since and model.next_call_at and model.next_call_at > now
    }


def _rate(work: Work) -> float | None:
    now = timezone.now()
    since = max(work.started_at, now - RATE_WINDOW)
    # A subquery, so that the database starts from the few recent calls and not from all of the work's jobs.
    recent = Job.objects.filter(pk__in=Call.objects.filter(created_at__gt=since).values("job"))
    calls = dict(recent.values_list("work").annotate(Count("pk")).order_by()).get(work.pk)
    return calls / ((now - since) / timedelta(minutes=1)) if calls else None
