import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from evaluation.reports import pages, report, terminal
from evaluation.reports.scope import Scope
from evaluation.reports.selection import FIELD_FILTERS, Selection
from evaluation.scoring import DEFAULT_CREDIT
from simulation import outputs
from simulation.command import FuseCommand
from simulation.models import Dataset
from simulation.vocabulary import Task


class Command(FuseCommand):
    help = "Compare people and models on a dataset."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("dataset", metavar="DATASET", help="such as starter")
        parser.add_argument(
            "--task",
            choices=[task.value for task in Task],
            default=Task.FIRST_MESSAGE.value,
            help="default: first-message",
        )
        parser.add_argument(
            "--credit", metavar="D", help=f"what an abstention earns, from 0 to 1 (default: {DEFAULT_CREDIT})"
        )
        for name in FIELD_FILTERS:
            parser.add_argument(f"--{name}", metavar="NAME", help=f"only items of this {name}")
        parser.add_argument("--study", metavar="NAME", help="only this study's items and labels")
        parser.add_argument(
            "--validated", action="store_true", help="only interactions whose motive people identified"
        )
        parser.add_argument("--labelled", action="store_true", help="only items that people labelled")
        parser.add_argument("--paper", action="store_true", help="add the paper's figures, marked as such")
        form = parser.add_mutually_exclusive_group()
        form.add_argument("--json", action="store_true", help="print every figure of the dashboard as JSON")
        form.add_argument("--html", metavar="FILE", type=Path, help="write the whole report as one HTML file")

    def handle(self, *args: Any, **options: Any) -> None:
        selection = Selection.parse(options)
        dataset = Dataset.objects.named(options["dataset"])
        if options["json"]:
            self.stdout.write(json.dumps(report.build(dataset, selection), indent=2))
        elif options["html"]:
            with outputs.replacing(options["html"]) as file:
                file.write(pages.standalone(Scope(dataset, selection)).encode())
            self.say(f"Wrote {options['html']}.")
        else:
            self.stdout.write(terminal.headline(Scope(dataset, selection)))
