import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from evaluation.importexport import dataset_folder, exporter
from evaluation.reports.filters import ReportFilters
from simulation.cli import FuseCommand, atomic_write
from simulation.errors import InputError
from simulation.models import Dataset
from simulation.tables import writing


class Command(FuseCommand):
    help = "Export a dataset's items, labels, responses or results, or all of it as a folder."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "kind",
            choices=[*exporter.KINDS, "dataset", "paper"],
            help="what to write; dataset is all of it, and paper a LaTeX paper with its data",
        )
        parser.add_argument("dataset", metavar="DATASET", help="such as starter")
        parser.add_argument(
            "-o",
            "--output",
            metavar="FILE",
            required=True,
            help="- for standard output; a folder for dataset and paper",
        )
        parser.add_argument(
            "--format", choices=writing.FORMATS, help="default: from the file's name, else csv"
        )
        parser.add_argument(
            "--credit", metavar="D", help="for a paper: what an abstention earns (default: 0.75)"
        )

    def handle(self, *args: Any, kind: str, dataset: str, output: str, **options: Any) -> None:
        found, path = Dataset.objects.named(dataset), Path(output).expanduser()
        if options["credit"] and kind != "paper":
            raise InputError("--credit is for a paper. The other exports hold no scores.")
        if kind == "paper":
            # It needs NumPy, which is slow to load, and no export of a table does.
            from evaluation.importexport import paper_folder

            paper_folder.write(found, path, ReportFilters.parse({"credit": options["credit"]}))
            self.say(f"Wrote a paper on '{found}' to {path}. Compile it there with `pdflatex paper.tex`.")
            return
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
