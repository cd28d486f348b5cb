from argparse import ArgumentParser
from typing import Any

from simulation.cli import FuseCommand, action_adder, format_table, whole_number
from simulation.errors import InputError
from simulation.jobs import cli, control, progress
from simulation.models import Work

ACTIONS = {
    "show": "show progress, cost and failures by cause",
    "watch": "wait for the work and show its progress",
    "pause": "start no more calls; those in flight are saved",
    "resume": "go on with paused or cancelled work",
    "retry": "try the failed calls again",
    "cancel": "stop, and keep what is done",
}


class Command(FuseCommand):
    help = "List, watch, pause, resume, retry or cancel the model calls of datasets and runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_action = action_adder(parser)
        add_action("list", "list all work, newest first")
        for name, text in ACTIONS.items():
            action = add_action(name, text)
            action.add_argument("id", type=whole_number(1), metavar="ID", help="from `fuse work list`")
            if name in {"resume", "retry"}:
                budget = action.add_mutually_exclusive_group()
                budget.add_argument("--budget", type=cli.parse_budget, metavar="USD", help="a new total")
                budget.add_argument("--no-budget", action="store_true", help="lift the budget")
                cli.add_allow_mixed(action)
                cli.add_detach(action)

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        if action == "list":
            self.stdout.write(_table())
            return
        work = Work.objects.filter(pk=options["id"]).first()
        if work is None:
            raise InputError(f"There is no work '{options['id']}'. `fuse work list` shows the ids.")
        if action == "show":
            self.stdout.write(f"{cli.summary(work)}\n{_state(work)}")
        elif action in {"pause", "cancel"}:
            (control.pause if action == "pause" else control.cancel)(work)
            self.say(_state(work))
        else:
            self.go_on(work, action, options)

    def go_on(self, work: Work, action: str, options: dict[str, Any]) -> None:
        if options.get("no_budget"):
            control.set_budget(work, None)
        if action != "watch":
            go_on = control.resume if action == "resume" else control.retry_failures
            go_on(work, options["budget"], allow_mixed=options["allow_mixed"])
        cli.follow(work, self.say, detach=options.get("detach", False))


def _state(work: Work) -> str:
    now = progress.work_progress(work)
    stranded = "No worker is running." if now.needs_worker and not now.has_worker else ""
    return f"Work {work.pk} is {work.state}. {work.notice or stranded}".strip()


def _table() -> str:
    listed = [(work, progress.work_progress(work)) for work in Work.objects.order_by("-started_at")]
    rows = [[work.pk, work.state, now.done, now.total, now.failed, now.cost, work] for work, now in listed]
    return format_table(["ID", "STATE", "DONE", "OF", "FAILED", "COST", "TITLE"], rows)
