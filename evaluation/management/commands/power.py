import json
from argparse import ArgumentParser
from typing import Any

from annotation import rules
from annotation.models import Ask, Study
from evaluation.power import designs, wording
from simulation.cli import FuseCommand, whole_number
from simulation.enums import Task
from simulation.models import Dataset

# The fields of a study that bear on its power or its cost, each with its placeholder.
FLAGS = {
    "labels_per_item": "K",
    "items_per_annotator": "N",
    "seed": "N",
    "attention_checks": "N",
    "currency": "CODE",
    "language": "CODE",
}


class Command(FuseCommand):
    help = "Say what gap between people and a model a study could detect, and what it would cost."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("dataset", metavar="DATASET", help="such as starter")
        add("--detect", metavar="POINTS", required=True, help="the gap in MSR that you do not want to miss")
        add("--run", metavar="NAME", default="", help="the pilot's run (default: the mean of all models)")
        add("--json", action="store_true", help="print every figure as JSON")
        add = parser.add_argument_group("the study, as for `fuse study create`").add_argument
        add("--task", choices=[task.value for task in Task], help="default: first-message")
        add("--sample", metavar="N", type=whole_number(1), help="items to draw (default: all)")
        add("--category", metavar="NAME", help="only items of this category")
        add("--tag", metavar="NAME", help="only items with this tag")
        for field, metavar in FLAGS.items():
            limits = Study.range_of(field)
            parse = whole_number(*limits) if limits else str
            add("--" + field.replace("_", "-"), metavar=metavar, type=parse, help=Study.help_for(field))
        add("--reward", metavar="AMOUNT", help=Study.help_for("reward"))
        add("--ask", action="append", dest="asks", choices=Ask.values, help="may be repeated")
        add("--bare", action="store_true", help="no consent page, instructions or checks")

    def handle(self, *args: Any, detect: str, run: str, reward: str | None, **options: Any) -> None:
        gap, dataset = designs.parse_gap(detect), Dataset.objects.named(options["dataset"])
        settings = {
            name: options[name] for name in (*FLAGS, "task", "sample", "category", "tag", "asks", "bare")
        }
        settings["reward"] = None if reward is None else rules.amount(reward)
        forecast = designs.forecast(dataset, gap, run=run, **settings)
        self.stdout.write(
            json.dumps(wording.as_json(forecast), indent=2) if options["json"] else wording.as_text(forecast)
        )
