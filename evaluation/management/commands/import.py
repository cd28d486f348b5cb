import shutil
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from evaluation.importexport import importer
from evaluation.importexport.columns import Mapping
from simulation.cli import FuseCommand
from simulation.errors import InputError


class Command(FuseCommand):
    help = "Import items, labels or responses from CSV, TSV, JSON, JSON Lines or xlsx."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("kind", choices=importer.IMPORTERS, help="what the file holds; items come first")
        parser.add_argument("dataset", metavar="DATASET", help="importing items creates it if need be")
        parser.add_argument(
            "file", metavar="FILE", help="a table in any of the formats, or - for standard input"
        )
        repeated: dict[str, Any] = {"action": "append", "default": []}
        parser.add_argument(
            "--map", metavar="OURS=THEIRS", help="read a column under another name", **repeated
        )
        parser.add_argument(
            "--map-value", metavar="COLUMN:OURS=THEIRS", help="translate a value, as in label:a=0", **repeated
        )
        parser.add_argument("--set", metavar="COLUMN=VALUE", help="give every row this value", **repeated)
        parser.add_argument("--encoding", default="", help="such as cp949 (default: guessed)")
        parser.add_argument("--dry-run", action="store_true", help="check the file and store nothing")

    def handle(self, *args: Any, kind: str, dataset: str, file: str, dry_run: bool, **options: Any) -> None:
        mapping = Mapping.parse(options["map"], options["map_value"], options["set"], options["encoding"])
        with _opened(file) as source:
            findings = importer.run(kind, dataset, source, mapping, dry_run=dry_run)
        for line in [importer.summary(kind, dataset, findings, dry_run=dry_run), *findings.messages]:
            self.say(line)


@contextmanager
def _opened(name: str) -> Iterator[IO[bytes]]:
    """A table is read more than once, so what comes through a pipe is saved first."""
    with ExitStack() as stack:
        try:
            source = (
                sys.stdin.buffer if name == "-" else stack.enter_context(Path(name).expanduser().open("rb"))
            )
        except OSError as error:
            raise InputError(f"Cannot read '{name}': {error.strerror}.") from None
        if source.seekable():
            yield source
            return
        copy = stack.enter_context(TemporaryFile())
        shutil.copyfileobj(source, copy)
        yield copy
