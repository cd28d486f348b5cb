import shutil
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from evaluation.importexport import archives, importer
from evaluation.importexport.columns import Mapping
from simulation.cli import FuseCommand
from simulation.errors import InputError

_EVERYTHING, _PAPER = "dataset", "paper"


class Command(FuseCommand):
    help = "Import items, labels or responses from CSV, TSV, JSON, JSON Lines or xlsx."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "kind",
            choices=[*importer.IMPORTERS, _EVERYTHING, _PAPER],
            help=(
                "what the file holds; items come first, and a dataset or "
                "a paper is a folder that Fuse exported"
            ),
        )
        parser.add_argument("dataset", metavar="DATASET", help="importing items creates it if need be")
        parser.add_argument(
            "file", metavar="FILE", help="a table in any of the formats, or - for standard input"
        )
        repeated: dict[str, Any] = {"action": "append", "default": []}
        parser.add_argument(
            "--map",
            metavar="OURS=THEIRS",
            help="read a column under another name; a * stands for several",
            **repeated,
        )
        parser.add_argument(
            "--map-value", metavar="COLUMN:OURS=THEIRS", help="translate a value, as in label:a=0", **repeated
        )
        parser.add_argument("--set", metavar="COLUMN=VALUE", help="give every row this value", **repeated)
        parser.add_argument(
            "--where", metavar="COLUMN=VALUE", help="only such rows; also with !=", **repeated
        )
        parser.add_argument("--sheet", default="", metavar="NAME", help="a sheet, or the path to a JSON list")
        parser.add_argument(
            "--no-header", action="store_true", help="the columns are called #1, #2 and so on"
        )
        parser.add_argument("--encoding", default="", help="such as cp949 (default: guessed)")
        parser.add_argument("--dry-run", action="store_true", help="check the file and store nothing")

    def handle(self, *args: Any, kind: str, dataset: str, file: str, dry_run: bool, **options: Any) -> None:
        if kind == _PAPER:
            # It needs NumPy, which is slow to load, and no other import does.
            from evaluation.importexport import paper_folder

            for line in paper_folder.rebuild(Path(file).expanduser(), dataset, dry_run=dry_run):
                self.say(line)
            return
        layout = {name: options[name] for name in ("encoding", "sheet", "no_header", "where")}
        mapping = Mapping.parse(options["map"], options["map_value"], options["set"], **layout)
        with _opened(file) as source:
            kinds = archives.kinds_in(source) if kind == _EVERYTHING else [kind]
            if not kinds:
                raise InputError(f"'{file}' is not a dataset from Fuse. Import its items, then its labels.")
            # Labels and responses can only be checked against items that are stored.
            for each in kinds[:1] if dry_run else kinds:
                findings = importer.run(
                    each, dataset, source, mapping, dry_run=dry_run, file_name=Path(file).name
                )
                for line in [importer.summary(each, dataset, findings, dry_run=dry_run), *findings.messages]:
                    self.say(line)


@contextmanager
def _opened(name: str) -> Iterator[IO[bytes]]:
    """A table is read more than once, so what comes through a pipe is saved first."""
    with ExitStack() as stack:
        if Path(name).expanduser().is_dir():
            yield stack.enter_context(archives.packed(Path(name).expanduser()))
            return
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
