from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from fuse_site.backups import archive
from simulation.cli import FuseCommand


class Command(FuseCommand):
    help = "Save everything to one file, also while the server runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        target = parser.add_mutually_exclusive_group(required=True)
        target.add_argument("file", metavar="FILE", nargs="?", type=Path, help="such as fuse-backup.zip")
        target.add_argument("-o", "--output", metavar="FILE", type=Path, help="the same, as in `fuse export`")

    def handle(self, *args: Any, file: Path | None, output: Path, **options: Any) -> None:
        path = (file or output).expanduser()
        rows = archive.save(path)
        self.say(f"Saved {rows:,} rows to {path}. It holds annotators' real ids, so keep it private.")
