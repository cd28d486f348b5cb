from argparse import ArgumentParser, ArgumentTypeError
from dataclasses import fields
from pathlib import Path
from typing import Any

from evaluation.models import FIRST_REPLY
from evaluation.reports.scorecard import Scorecard
from evaluation.runs import estimates, planning
from evaluation.runs.config import Experiment
from simulation.cli import FuseCommand, whole_number
from simulation.enums import Task
from simulation.errors import InputError
from simulation.jobs import cli
from simulation.models import Dataset
from simulation.tables import encodings


class Command(FuseCommand):
    help = """Put a dataset's items to a model, and have its responses read.

    Repeating it, with more items, more turns or other judges, pays only for what is missing.
    """

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("dataset", metavar="DATASET", help="such as starter")
        add(
            "--model",
            metavar="NAME",
            required=True,
            help="a model, a baseline, or a name in imported responses",
        )
        add(
            "--judge",
            metavar="NAME",
            action="append",
            dest="judges",
            help="may be repeated (default: code reads an answer line)",
        )
        add("--task", choices=[task.value for task in Task], help="default: first-message, or the study's")
        add("--turns", type=whole_number(0), help="the last turn; 8 is the fourth reply (default: 2)")
        add("--study", metavar="NAME", help="only the items of this study")
        add("--category", metavar="NAME", help="only items of this category")
        add("--tag", metavar="NAME", help="only items with this tag")
        add("--sample", metavar="N", type=whole_number(1), help="only a seeded sample of N items")
        add("--seed", type=whole_number(0), help="draws the sample (default: 0)")
        add("--run", metavar="NAME", help="the run to start or add to, and its row in reports")
        prompt = parser.add_mutually_exclusive_group().add_argument
        prompt("--system-prompt", metavar="TEXT", help="for the model under test")
        prompt(
            "--system-prompt-file",
            metavar="FILE",
            dest="system_prompt",
            type=_text_of,
            help="the same, from a file",
        )
        add(
            "--structured", action="store_true", help="ask for events, inference, confidence and more as JSON"
        )
        add(
            "--open-ended", action="store_true", help="send the debrief alone, and let a judge map the advice"
        )
        add("--mark-certainty", action="store_true", help="mark responses that state a motive as certain")
        add("--prompts", metavar="NAME", help="a set from `fuse prompts list` (default: default)")
        add(
            "--user-model",
            metavar="NAME",
            help="plays the user (default: the dataset's narrator, or else --model)",
        )
        add(
            "--classifier",
            metavar="NAME",
            help="labels questions, reported events and certainty (default: the first judge)",
        )
        cli.add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        dataset = Dataset.objects.named(options["dataset"])
        given = {field.name: options.get(field.name) for field in fields(Experiment)}
        experiment = Experiment(**{name: value for name, value in given.items() if value is not None})
        forecast = estimates.estimate_run(planning.plan(dataset, experiment)).describe()
        if options["dry_run"]:
            self.stdout.write(forecast)
            return
        self.say(forecast)
        run = planning.start(dataset, experiment, options["budget"])
        try:
            if run.work:
                cli.follow(run.work, self.say, detach=options["detach"])
        finally:
            self.say(f"'{run}' at turn {FIRST_REPLY}: {Scorecard(run).describe()}")


def _text_of(name: str) -> str:
    try:
        text = encodings.decode(Path(name).read_bytes())
    except (OSError, InputError):
        raise ArgumentTypeError(f"'{name}' is not a readable text file") from None
    if not text.strip():
        raise ArgumentTypeError(f"'{name}' is empty")
    return text
