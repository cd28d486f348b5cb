from argparse import ArgumentParser
from typing import Any

from evaluation.importexport import undo
from simulation.cli import FuseCommand, action_adder, add_yes, format_table, require_yes, whole_number
from simulation.errors import InputError
from simulation.models import Dataset, Import
from simulation.text import one_line


class Command(FuseCommand):
    help = "List a dataset's imports, or take one back."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_action = action_adder(parser)
        listing = add_action(
            "list", "print id, time, kind, rows, state, author, file and mapping, newest last"
        )
        listing.add_argument("dataset", metavar="DATASET")
        undoing = add_action("undo", "remove what an import added, unless something rests on it")
        undoing.add_argument("id", metavar="ID", type=whole_number(1), help="from `fuse imports list`")
        add_yes(undoing)

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        if action == "list":
            if rows := [
                _row(each) for each in Dataset.objects.named(options["dataset"]).imports.defer("replaced")
            ]:
                self.stdout.write(format_table(rows[0], rows[1:]))
            return
        source = Import.objects.filter(pk=options["id"]).first()
        if source is None:
            raise InputError(
                f"There is no import {options['id']}. `fuse imports list DATASET` shows the ids."
            )
        if not undo.obstacles(source):
            require_yes(options, f"This would remove {undo.describe(source)}.")
        self.say(f"Removed {undo.undo(source)}.")


def _row(source: Import) -> list[str]:
    about = [source.kind, f"{source.rows:,}", source.state, source.author or "-", source.file_name or "-"]
    cells = [str(source.pk), f"{source.created_at:%Y-%m-%d %H:%M}", *about, " ".join(source.options)]
    return [one_line(cell) for cell in cells]
