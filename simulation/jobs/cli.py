"""Follows a work from the command line."""

import os
import shutil
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from decimal import Decimal
from subprocess import Popen

from django import forms
from django.core.exceptions import ValidationError
from django.db import connection
from django.utils import timezone

from simulation import processes
from simulation.db import UNAVAILABLE
from simulation.errors import InputError
from simulation.jobs import control, progress, worker
from simulation.models import Job, Work
from simulation.text import counted

Say = Callable[[str], None]
MAX_WORKER_STARTS = 5
CALLS_PER_WORKER = 48


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--budget", type=parse_budget, metavar="USD", help="pause when this much is spent in all"
    )
    parser.add_argument(
        "--dry-run", action="store_true", help="show calls, tokens and cost, and start nothing"
    )
    add_allow_mixed(parser)
    add_detach(parser)


def add_allow_mixed(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--allow-mixed",
        action="store_true",
        help="go on though a model's set-up has changed, marked as mixed",
    )


def add_detach(parser: ArgumentParser) -> None:
    parser.add_argument("--detach", action="store_true", help="leave the work to running workers")


def parse_budget(text: str) -> Decimal:
    try:
        return forms.DecimalField(**Work.BUDGET_LIMITS).clean(text)
    except ValidationError:
        raise ArgumentTypeError(f"'{text}' is not an amount in US dollars, such as 25 or 0.50") from None


def follow(work: Work, say: Say, *, detach: bool = False) -> None:
    """Wait until the work ends, with workers of our own if none is running. Raises unless all went well."""
    if detach and work.state == Work.State.RUNNING:
        say(
            f"Work {work.pk} is left to the workers."
            + ("" if worker.has_worker(work) else " None is running.")
        )
        return
    wait(work, say)
    say(summary(work))
    if work.state in {Work.State.PAUSED, Work.State.CANCELLED}:
        raise InputError(f"The work is {work.state}. {way_on(work)}")
    if work.state == Work.State.FINISHED and (failed := work.jobs.filter(state=Job.State.FAILED).count()):
        raise InputError(f"{counted(failed, 'call')} failed. `fuse work retry {work.pk}` tries again.")


def way_on(work: Work) -> str:
    flags = " --budget USD" if work.is_budget_spent else ""
    flags += " --allow-mixed" if control.changed_setups(work) else ""
    return f"{work.notice}\n`fuse work resume {work.pk}{flags}` goes on with it.".lstrip()


def summary(work: Work) -> str:
    now = progress.work_progress(work)
    lines = [f"{work}: {now.describe()}"]
    lines += [f"  {each.count:,} failed ({each.cause}): {each.example.error}" for each in now.failures]
    lines += [f"  {each.count:,} to retry ({each.cause}): {each.example.error}" for each in now.retries]
    lines += [f"  Warning: {warning}" for warning in now.warnings]
    lines += [
        f"  {count:,} requests wait for the offline model '{model}'. Write them with `fuse batch export`."
        for model, count in now.offline.items()
    ]
    return "\n".join(lines)


def wait(work: Work, say: Say) -> None:
    """Show progress until no worker can do more."""
    workers: list[Popen] = []
    line = _ProgressLine(say)
    try:
        while _step(work, workers, line):
            time.sleep(0.25)
    except KeyboardInterrupt:
        line.clear()
        # A query that was cut short leaves a PostgreSQL connection unable to run another.
        connection.close()
        control.pause(work)
        say(f"Paused. Repeat the command, or run `fuse work resume {work.pk}`, to go on.")
        raise
    finally:
        line.clear()
        processes.stop(*workers)


class _ProgressLine:
    """Rewrites itself on a terminal. A log gets a line now and then."""

    def __init__(self, say: Say) -> None:
        self.say = say
        self.in_place = sys.stderr.isatty()
        self.shown_at = time.monotonic()

    def show(self, describe: Callable[[], str]) -> None:
        if time.monotonic() - self.shown_at < (1 if self.in_place else 5):
            return
        self.shown_at = time.monotonic()
        if self.in_place:
            self._draw(describe()[: shutil.get_terminal_size().columns - 1])
        else:
            self.say(describe())

    def clear(self) -> None:
        if self.in_place:
            self._draw("")

    def _draw(self, text: str) -> None:
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)


def _step(work: Work, workers: list[Popen], line: _ProgressLine) -> bool:
    try:
        if not _can_move(work):
            return False
        if work.state == Work.State.RUNNING:
            _ensure_worker(work, workers)
        line.show(lambda: progress.work_progress(work).describe())
    except UNAVAILABLE:
        connection.close()
        line.show(lambda: "Waiting for the database…")
    except Work.DoesNotExist:
        raise InputError("The work was deleted.") from None
    return True


def _can_move(work: Work) -> bool:
    work.refresh_from_db()
    if work.state == Work.State.RUNNING:
        online = list(work.language_models.filter(offline=False))
        moving = work.jobs.filter(state__in=control.OPEN, model__in=online)
    else:
        # Stopping our worker now would lose calls that are paid for.
        moving = work.jobs.filter(state=Job.State.RUNNING, lease_until__gt=timezone.now())
    if moving.exists():
        return True
    work.refresh_from_db()  # The last job may have ended the work since it was read.
    return False


def _ensure_worker(work: Work, workers: list[Popen]) -> None:
    if worker.has_worker(work) or any(worker.poll() is None for worker in workers):
        return
    if len(workers) >= MAX_WORKER_STARTS:
        raise InputError("The worker keeps stopping. What is done is saved. Run `fuse worker` to see why.")
    workers += [processes.start("worker", "--only-work", str(work.pk)) for _ in range(_workers_wanted(work))]


def _workers_wanted(work: Work) -> int:
    """A worker has one core, which many calls in flight can fill. They save in turn, so two will do."""
    places = sum(model.concurrency for model in work.language_models.filter(offline=False))
    return min(2 if places > CALLS_PER_WORKER else 1, os.cpu_count() or 1)
