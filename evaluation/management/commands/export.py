import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from evaluation.exchange import exports, folders
from simulation import outputs
from simulation.command import FuseCommand
from simulation.models import Dataset
from simulation.tables import writing


class Command(FuseCommand):
    help = "Export a dataset's items, labels, responses or results, or all of it as a folder."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "kind",
            choices=[*exports.KINDS, "dataset"],
            help="what to write; dataset is all of it, as a folder",
        )
        parser.add_argument("dataset", metavar="DATASET", help="such as starter")
        parser.add_argument(
            "-o",
            "--output",
            metavar="FILE",
            required=True,
            help="- for standard output; a folder for dataset",
        )
        parser.add_argument(
            "--format", choices=writing.FORMATS, help="default: from the file's name, else csv"
        )

    def handle(self, *args: Any, kind: str, dataset: str, output: str, **options: Any) -> None:
        found, path = Dataset.objects.named(dataset), Path(output).expanduser()
        if kind == "dataset":
            folders.write(found, path)
            self.say(f"Wrote '{found}' to {path}. Its card is README.md.")
            return
        chunks = writing.chunks(*exports.table(kind, found), options["format"] or exports.format_of(path))
        if output == "-":
            sys.stdout.buffer.writelines(chunks)
        else:
            with outputs.replacing(path) as file:
                file.writelines(chunks)
            self.say(f"Wrote the {kind} of '{found}' to {path}.")
        if caveat := exports.caveat(kind, found):
            self.say(caveat)
