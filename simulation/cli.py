"""What every `fuse` command shares: its base class, argument types, tables and output files."""

import os
import secrets
import shutil
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from django.conf import settings
from django.core.management.base import BaseCommand

from simulation.errors import InputError

_OWN_FILES = ("fuse.sqlite3", "fuse.sqlite3-wal", "fuse.sqlite3-shm", "secret-key", "writing.lock")


class FuseCommand(BaseCommand):
    """Results go to standard output and everything else to standard error, so that scripts can pipe them."""

    requires_system_checks = []
    suppressed_base_arguments = {
        "--force-color",
        "--no-color",
        "--pythonpath",
        "--settings",
        "--traceback",
        "--verbosity",
        "--version",
    }

    def say(self, message: str) -> None:
        self.stderr.write(message, style_func=str)
        self.stderr.flush()


def action_adder(parser: ArgumentParser) -> Callable[..., ArgumentParser]:
    """An action's summary stands in the command's list of actions, and heads its own help too."""
    actions = parser.add_subparsers(dest="action", required=True)

    def add(name: str, summary: str, **options: Any) -> ArgumentParser:
        sentence = f"{summary[0].upper()}{summary[1:]}."
        return actions.add_parser(name, help=summary, description=sentence, **options)

    return add


def add_yes(parser: ArgumentParser) -> None:
    parser.add_argument("--yes", action="store_true", help="do it; without this, only say what would be lost")


def require_yes(options: dict[str, Any], consequence: str) -> None:
    if not options["yes"]:
        raise InputError(f"{consequence} Add --yes to go ahead.")


def whole_number(lowest: int, highest: int = sys.maxsize) -> Callable[[str], int]:
    """An argparse type that names the allowed range when it refuses a value."""

    def parse(text: str) -> int:
        if not text.strip().isdecimal() or len(text) > 20 or not lowest <= int(text) <= highest:
            limit = "up" if highest == sys.maxsize else f"to {highest}"
            raise ArgumentTypeError(f"'{text}' is not a whole number from {lowest} {limit}")
        return int(text)

    return parse


def format_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A table for the terminal."""
    table = [list(map(str, row)) for row in [header, *rows]]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in table)


@contextmanager
def atomic_write(path: Path, mode: int = 0o666) -> Iterator[IO[bytes]]:
    """The file appears once it is whole. After a failure, whatever was there before is still there."""
    if path.is_dir():
        raise InputError(f"'{path}' is a folder. Name a file.")
    if path.exists() and (not path.is_file() or path.absolute().is_relative_to("/dev")):
        with path.open("wb") as stream:
            yield stream
        return
    target = path.resolve()
    if target in {(settings.FUSE_HOME / name).resolve() for name in _OWN_FILES}:
        raise InputError(
            f"'{path}' is one of Fuse's own files, and writing there would destroy it. Name another."
        )
    draft = target.with_name(f".fuse-{secrets.token_hex(4)}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        # The slow part goes into a file with no name, of which a killed command leaves nothing behind.
        with TemporaryFile(dir=target.parent) as content:
            yield content
            content.seek(0)
            with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
                shutil.copyfileobj(content, file)
        draft.replace(target)
    except OSError as error:
        raise InputError(f"Cannot write '{path}': {error.strerror}.") from None
    finally:
        if draft.exists():
            draft.unlink()
