"""What every `fuse` command shares."""

import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from django.core.management.base import BaseCommand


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


def whole_number(lowest: int, highest: int = sys.maxsize) -> Callable[[str], int]:
    """An argparse type that names the allowed range when it refuses a value."""

    def parse(text: str) -> int:
        if not text.strip().isdecimal() or len(text) > 20 or not lowest <= int(text) <= highest:
            limit = "up" if highest == sys.maxsize else f"to {highest}"
            raise ArgumentTypeError(f"'{text}' is not a whole number from {lowest} {limit}")
        return int(text)

    return parse


def columns(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A table for the terminal."""
    table = [list(map(str, row)) for row in [header, *rows]]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in table)
