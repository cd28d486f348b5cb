import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from evaluation.importexport import dataset_folder, exporter
from simulation.cli import FuseCommand, atomic_write
from simulation.models import Dataset
from simulation.tables import writing


class Command(FuseCommand):
    help = "Export a dataset's items, labels, responses or results, or all of it as a folder."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "kind",
            choices=[*exporter.KINDS, "dataset"],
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
            dataset_folder.write(found, path)
            self.say(f"Wrote '{found}' to {path}. Its card is README.md.")
            return
        chunks = writing.chunks(*exporter.table(kind, found), options["format"] or exporter.format_of(path))
        if output == "-":
            sys.stdout.buffer.writelines(chunks)
        else:
            with atomic_write(path) as file:
                file.writelines(chunks)
            self.say(f"Wrote the {kind} of '{found}' to {path}.")
        if caveat := exporter.caveat(kind, found):
            self.say(caveat)
