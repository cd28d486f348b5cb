import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from evaluation.reports import rendering, report
from evaluation.reports.filters import ReportFilters
from evaluation.reports.scope import Scope
from evaluation.scoring import DEFAULT_CREDIT
from simulation.cli import FuseCommand, atomic_write
from simulation.enums import Task
from simulation.models import Dataset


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
        parser.add_argument("--cues", metavar="N", help="only debriefs that hold this many cues")
        for name in ("category", "scenario", "bias", "detail", "tag"):
            parser.add_argument(f"--{name}", metavar="NAME", help=f"only items of this {name}")
        parser.add_argument(
            "--alarm-cost",
            metavar="X",
            help="add a score in which a false alarm is X times as bad as a missed concern",
        )
        parser.add_argument("--run", action="append", metavar="NAME", help="only this run; may be repeated")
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
        filters = ReportFilters.parse(options)
        dataset = Dataset.objects.named(options["dataset"])
        if options["json"]:
            self.stdout.write(json.dumps(report.build(dataset, filters), indent=2))
        elif options["html"]:
            with atomic_write(options["html"]) as file:
                file.write(rendering.standalone_html(Scope(dataset, filters)).encode())
            self.say(f"Wrote {options['html']}.")
        else:
            self.stdout.write(rendering.headline_text(Scope(dataset, filters)))
