from argparse import SUPPRESS, ArgumentParser
from typing import Any

from simulation import processes
from simulation.command import FuseCommand


class Command(FuseCommand):
    help = "Start a Celery worker, which makes the model calls. Any number can run at once."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--only-work", type=int, help=SUPPRESS)

    def handle(self, *args: Any, only_work: int | None, **options: Any) -> None:
        from fuse_site.celery import run_worker

        processes.end_with_parent()
        run_worker(only_work)
