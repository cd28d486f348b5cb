import json
import sys
from argparse import ArgumentParser, ArgumentTypeError
from typing import Any

from evaluation.reports import compare, panels, raters, tables
from evaluation.reports.scores import Figures
from evaluation.scoring import DEFAULT_CREDIT, parse_credit
from simulation.cli import FuseCommand, format_table
from simulation.enums import Task
from simulation.models import Dataset
from simulation.text import counted

REGRESSION = 3
_FLIPS_SHOWN = 20


class Command(FuseCommand):
    help = "Give the paired difference of two runs, NEW minus BASE, and the items that flipped."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("dataset", metavar="DATASET", help="such as starter")
        add("base", metavar="BASE", help="a run's name, as reports give it")
        add("new", metavar="NEW", help="the run to hold against it")
        add("--task", choices=[task.value for task in Task], help="default: first-message, if both have it")
        add("--credit", metavar="D", default=DEFAULT_CREDIT, help="what an abstention earns (default: 0.75)")
        add("--json", action="store_true", help="print every figure as JSON")
        add(
            "--fail-if-worse-by",
            metavar="POINTS",
            type=_points,
            dest="margin",
            help=f"exit {REGRESSION} if NEW is worse by more than this, and the interval excludes zero",
        )

    def handle(self, *args: Any, base: str, new: str, margin: float | None, **options: Any) -> None:
        dataset, credit = Dataset.objects.named(options["dataset"]), parse_credit(options["credit"])
        comparison = compare.by_names(dataset, base, new, options["task"], credit)
        is_worse = None if margin is None else comparison.is_regression(margin)
        figures = comparison.figures() | {"regression": is_worse}
        self.stdout.write(json.dumps(figures, indent=2) if options["json"] else _text(figures))
        if is_worse:
            self.say(f"'{comparison.new}' is worse by more than {margin:g} points.")
            sys.exit(REGRESSION)


def _points(text: str) -> float:
    try:
        if 0 <= (points := float(text)) <= 100:
            return points
    except ValueError:
        pass
    raise ArgumentTypeError(f"'{text}' is not a number of points from 0 to 100")


def _text(figures: Figures) -> str:
    sides = tables.Table(
        [tables.Column("Run", "name", tables.CellFormat.TEXT), *panels.SCORE[:-1]],
        [figures["base"], figures["new"]],
        raters.link_params,
    )
    parts = [
        figures["sentence"],
        *figures["warnings"],
        tables.as_text(sides),
        tables.as_text(compare.table(figures)),
    ]
    if flips := figures["flipped"]:
        rest = ", of which these lost most. --json lists all" if len(flips) > _FLIPS_SHOWN else ""
        rows = [flip.values() for flip in flips[:_FLIPS_SHOWN]]
        parts += [
            f"{counted(len(flips), 'item')} flipped{rest}.",
            format_table(["ITEM", "BASE", "NEW"], map(list, rows)),
        ]
    return "\n\n".join(parts)
