"""Follows a work from the command line."""

import time
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from decimal import Decimal, InvalidOperation
from subprocess import Popen

from simulation import processes
from simulation.errors import InputError
from simulation.jobs import sweep, works
from simulation.models import Job, Work


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--budget", type=_amount, metavar="USD", help="pause when this much is spent in all")
    parser.add_argument(
        "--dry-run", action="store_true", help="show calls, tokens and cost, and start nothing"
    )
    parser.add_argument("--detach", action="store_true", help="leave the work to running workers")


def _amount(text: str) -> Decimal:
    try:
        if 0 <= Decimal(text) < 10**7:
            return Decimal(text)
    except InvalidOperation:
        pass
    raise ArgumentTypeError(f"'{text}' is not an amount in US dollars, such as 25 or 0.50")


def follow(work: Work, say: Callable[[str], None], *, detach: bool = False) -> None:
    """Wait until the work ends, with a worker of our own if none is running. Raises unless all went well."""
    if detach:
        say(
            f"Work {work.pk} is left to the workers."
            + ("" if sweep.has_worker(work) else " None is running.")
        )
        return
    own_worker: Popen | None = None
    try:
        while _can_move(work):
            if not sweep.has_worker(work) and (own_worker is None or own_worker.poll() is not None):
                own_worker = processes.start("worker", "--only-work", str(work.pk))
            time.sleep(0.25)
    except KeyboardInterrupt:
        works.pause(work)
        say("Paused. Repeat the command to go on.")
        raise
    finally:
        if own_worker:
            processes.stop(own_worker)
    _conclude(work, say)


def _can_move(work: Work) -> bool:
    work.refresh_from_db()
    online = work.jobs.filter(state__in=works.OPEN, model__offline=False)
    return work.state == Work.State.RUNNING and online.exists()


def _conclude(work: Work, say: Callable[[str], None]) -> None:
    work.refresh_from_db()
    if work.state in {Work.State.PAUSED, Work.State.CANCELLED}:
        raise InputError(f"The work is {work.state}. {work.notice}")
    if work.state == Work.State.RUNNING:
        say("Requests are waiting for an offline model.")
    elif failed := work.jobs.filter(state=Job.State.FAILED).count():
        raise InputError(f"{failed:,} calls failed. Repeat the command to try them again.")
