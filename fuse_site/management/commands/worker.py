from argparse import SUPPRESS, ArgumentParser
from typing import Any

from fuse_site import logs
from simulation import processes
from simulation.cli import FuseCommand
from simulation.errors import InputError
from simulation.jobs import worker


class Command(FuseCommand):
    help = "Start a Celery worker, which makes the model calls. Any number can run at once."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--check",
            action="store_true",
            help="start nothing, and fail unless a worker on this machine is alive",
        )
        parser.add_argument("--only-work", type=int, help=SUPPRESS)

    def handle(self, *args: Any, check: bool, only_work: int | None, **options: Any) -> None:
        if check:
            if not worker.has_worker_here():
                raise InputError(
                    "No worker on this machine shows signs of life. Start one with `fuse worker`."
                )
            self.stdout.write("ok")
            return
        from fuse_site.celery import run_worker

        logs.speak_up()
        processes.end_with_parent()
        run_worker(only_work)
