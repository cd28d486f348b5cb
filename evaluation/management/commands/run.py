from argparse import ArgumentParser
from typing import Any

from evaluation import deletion
from evaluation.models import Run
from evaluation.runs import catalogue, queries
from simulation.cli import FuseCommand, action_adder, add_yes, format_table, require_yes
from simulation.enums import Task
from simulation.jobs import progress
from simulation.models import Dataset

ACTIONS = {
    "hide": "leave a run out of reports and downloads, and keep it",
    "show": "bring a hidden run back",
    "rename": "give a run another name",
    "delete": "delete a run for good, with the calls that it paid for",
}


class Command(FuseCommand):
    help = "List, hide, rename or delete a dataset's runs. `fuse evaluate` starts one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_action = action_adder(parser)
        add_action("list", "list a dataset's runs").add_argument("dataset", metavar="DATASET")
        actions = {name: add_action(name, summary) for name, summary in ACTIONS.items()}
        for action in actions.values():
            action.add_argument("dataset", metavar="DATASET")
            action.add_argument("run", metavar="RUN", help="from `fuse run list`")
            action.add_argument("--task", choices=[task.value for task in Task], help="if it has both")
        actions["rename"].add_argument("name", metavar="NAME")
        add_yes(actions["delete"])

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        dataset = Dataset.objects.named(options["dataset"])
        if action == "list":
            rows = map(_row, dataset.runs.select_related("work").order_by("pk"))
            self.stdout.write(
                format_table(["RUN", "TASK", "SCORED", "UNSCORED", "PENDING", "COST", "STATE"], rows)
            )
            return
        run = catalogue.only_named(dataset, options["run"], options["task"])
        if action == "delete":
            losses = deletion.run_losses(run)
            require_yes(options, f"This would delete '{run}' for good, with {losses}.")
            deletion.delete_run(run)
            self.say(f"Deleted '{run}', with {losses}.")
        elif action == "rename":
            catalogue.rename(run, options["name"])
            self.say(f"The run is now called '{run}'.")
        else:
            catalogue.set_hidden(run, action == "hide")
            self.say(f"'{run}' is {'left out of' if run.hidden else 'back in'} reports and downloads.")


def _row(run: Run) -> list[object]:
    counts = queries.state_counts(run)
    marks = [run.work and run.work.state, run.is_mixed and "mixed", run.hidden and "hidden"]
    numbers = [counts.get(state, 0) for state in ("scored", "unscored", "pending")]
    cost = progress.cost(run.work) if run.work else ""
    return [run, run.task, *numbers, cost, ", ".join(str(mark) for mark in marks if mark)]
