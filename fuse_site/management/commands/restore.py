from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from fuse_site.backups import restore
from simulation.cli import FuseCommand
from simulation.models import Work


class Command(FuseCommand):
    help = "Restore a backup, on SQLite or PostgreSQL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="from `fuse backup`")
        parser.add_argument("--replace", action="store_true", help="even if this Fuse already holds work")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        earlier = restore.restore(file.expanduser(), replace=replace)
        self.say(f"Restored {file}. What was here before is in {earlier}.")
        self.say("If this Fuse is running, restart it. Everyone has to sign in again.")
        if Work.objects.filter(state=Work.State.RUNNING).exists():
            self.say(
                "Model work was running, and goes on with the next worker. Stop the old Fuse, or both pay."
            )
