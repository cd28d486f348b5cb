from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from annotation import demographics, estimates, participants, payments, progress, quality, rules, studies
from annotation.labelling import early_stopping
from annotation.models import Ask, Demographics, Enrolment, Study
from annotation.prolific.statuses import apply_export
from simulation.cli import FuseCommand, action_adder, format_table, whole_number
from simulation.enums import Task
from simulation.errors import InputError
from simulation.models import Dataset
from simulation.tables import encodings

# The fields of a study that are flags of `create` with a plain value, each with its placeholder.
FLAGS = {
    "labels_per_item": "K",
    "items_per_annotator": "N",
    "seed": "N",
    "attention_checks": "N",
    "lease_minutes": "N",
    "people_planned": "N",
    "id_parameter": "NAME",
    "return_url": "URL",
    "screen_out_url": "URL",
    "currency": "CODE",
    "language": "CODE",
}
SWITCHES = ("stop_early", "expert", "count_copying")
PERSON = "a participant ID or a pseudonym"


class Command(FuseCommand):
    help = "Create, steer and pay for studies in which people label items."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_action = action_adder(parser)

        def about_a_study(name: str, summary: str) -> ArgumentParser:
            action = add_action(name, summary)
            action.add_argument("name", metavar="NAME", help="the study's name")
            return action

        _add_settings(about_a_study("create", "create a study, open it and print its entry link"))
        add_action("list", "list the studies and their progress")
        about_a_study("show", "print a study's progress, codes and entry link")
        about_a_study("open", "let people in")
        about_a_study("pause", "let nobody new in")
        about_a_study("close", "give out no more items")
        target = about_a_study("raise", "ask for more labels on each item")
        target.add_argument(
            "--labels-per-item", metavar="K", type=whole_number(1), required=True, help="the new target"
        )
        exclude = about_a_study("exclude", "leave a person out of the results")
        exclude.add_argument("person", metavar="ID", help=PERSON)
        exclude.add_argument("--reason", required=True, help="kept in the study's log")
        about_a_study("include", "undo an exclusion").add_argument("person", metavar="ID", help=PERSON)
        statuses = about_a_study("statuses", "apply Prolific's export")
        statuses.add_argument("file", metavar="FILE", type=Path, help="the CSV of submissions from Prolific")
        statuses.add_argument("--keep-labels", action="store_true", help="exclude nobody")
        about_a_study("approvals", "print the ids to approve")
        bonuses = about_a_study("bonuses", "print a bonus list")
        bonuses.add_argument("--each", metavar="AMOUNT", default="0", help="for everyone who earned a code")
        bonuses.add_argument(
            "--per-label", metavar="AMOUNT", default="0", help="for each label that a person gave"
        )
        erase = add_action("erase", "delete a person and their labels from every study")
        erase.add_argument("person", metavar="ID", help=PERSON)
        erase.add_argument("--yes", action="store_true", help="without this, only say what would be lost")

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        if action == "create":
            self.create(options)
        elif action == "list":
            header = ["NAME", "DATASET", "TASK", "STATE", "LABELS"]
            self.stdout.write(format_table(header, map(_row, Study.objects.select_related("dataset"))))
        elif action == "erase":
            self.erase(options["person"], options["yes"])
        else:
            self.act(action, Study.objects.named(options["name"]), options)

    def create(self, options: dict[str, Any]) -> None:
        dataset, settings = Dataset.objects.named(options["dataset"]), _settings(options)
        if options["items"]:
            settings["items"] = studies.items_named(dataset, _read(options["items"]).splitlines())
        elif options["disputed_in"]:
            earlier = Study.objects.named(options["disputed_in"])
            settings |= {
                "task": earlier.task,
                "items": studies.items_named(dataset, quality.disputed_keys(earlier)),
            }
        if options["dry_run"]:
            self.say_plan(*studies.outline(dataset, **settings))
            return
        study = studies.create(dataset, options["name"], **settings)
        if not options["draft"]:
            studies.open(study)
        self.say_plan(study, studies.describe(study.items.all()))
        self.show(study)

    def say_plan(self, study: Study, items: list[Any]) -> None:
        plan = estimates.estimate_study(study, items)
        reward, cost = (estimates.money(amount, study.currency) for amount in (plan.reward, plan.cost))
        self.say(
            f"{plan.items:,} items need {plan.labels:,} labels: at least {plan.people:,} people for about "
            f"{plan.minutes_each:,} min each. At {reward} each that is {cost}, before the platform's fee."
        )
        if plan.fewest_labels < plan.labels:
            self.say(f"Stopping early needs as few as {plan.fewest_labels:,} labels, if people agree.")
        for warning in plan.warnings:
            self.say(f"Warning: {warning}")

    def show(self, study: Study) -> None:
        self.say(f"'{study}' is {study.state}. Labels: {_row(study)[-1]}.")
        if study.stop_early:
            self.say(f"Labels saved by stopping early: {early_stopping.labels_saved(study):,}.")
        for name, counts in demographics.totals(study).items():
            self.say(f"{name}: {', '.join(f'{answer} {count:,}' for answer, count in counts.items())}.")
        if study.state != Study.State.IMPORTED:
            self.say("Codes: " + ", ".join(f"{ending} {code}" for ending, code in study.codes.items()))
            self.stdout.write(studies.link(study))

    def act(self, action: str, study: Study, options: dict[str, Any]) -> None:
        if action == "approvals":
            self.stdout.write(payments.approval_list(study))
        elif action == "bonuses":
            amounts = rules.amount(options["each"]), rules.amount(options["per_label"])
            self.stdout.write(lines := payments.bonus_list(study, *amounts), ending="")
            if not lines:
                self.say(payments.NO_BONUSES)
        elif action == "statuses":
            with options["file"].open("rb") as file:
                self.say(apply_export(study, file, options["keep_labels"]).describe())
        else:
            _steer(action, study, options)
            self.show(study)

    def erase(self, name: str, confirmed: bool) -> None:
        annotator = participants.named(name)
        loss = f"'{name}' and their labels ({annotator.labels.count():,})"
        if not confirmed:
            raise InputError(f"This would delete {loss} for good. Add --yes to go ahead.")
        participants.erase(annotator)
        self.say(f"Erased {loss}.")


def _add_settings(create: ArgumentParser) -> None:
    create.add_argument("--dataset", required=True, help="whose items people will label")
    create.add_argument("--task", choices=[task.value for task in Task], help="default: first-message")
    create.add_argument("--sample", metavar="N", type=whole_number(1), help="items to draw (default: all)")
    create.add_argument("--category", metavar="NAME", help="only items of this category")
    create.add_argument("--tag", metavar="NAME", help="only items with this tag")
    for field, metavar in FLAGS.items():
        limits = Study.range_of(field)
        flag, parse = "--" + field.replace("_", "-"), whole_number(*limits) if limits else str
        create.add_argument(flag, metavar=metavar, type=parse, help=Study.help_for(field))
    create.add_argument("--reward", metavar="AMOUNT", help=Study.help_for("reward"))
    for field in sorted(studies.TEXTS):
        create.add_argument(
            f"--{field.replace('_', '-')}",
            metavar="FILE",
            type=Path,
            help="a text file in place of the usual text",
        )
    chosen = create.add_mutually_exclusive_group().add_argument
    chosen(
        "--items", metavar="FILE", type=Path, help="only the items whose ids are in this file, one to a line"
    )
    chosen("--disputed-in", metavar="STUDY", help="only the items on which that study's labels differ")
    create.add_argument("--ask", action="append", dest="asks", choices=Ask.values, help="may be repeated")
    create.add_argument("--demographics", choices=Demographics.values[1:], help="keep them, for totals")
    for field in SWITCHES:
        create.add_argument("--" + field.replace("_", "-"), action="store_true", help=Study.help_for(field))
    create.add_argument("--bare", action="store_true", help="no consent page, instructions or checks")
    create.add_argument("--draft", action="store_true", help="do not open it yet")
    create.add_argument("--dry-run", action="store_true", help="only say what it would take")


def _settings(options: dict[str, Any]) -> dict[str, Any]:
    settings = {
        field: options[field]
        for field in (*FLAGS, *SWITCHES, "task", "sample", "bare", "asks", "demographics", "category", "tag")
    }
    # An empty file is the way to ask for a study without a comprehension check.
    texts = {
        field: _read(options[field], may_be_empty=field == "comprehension")
        for field in studies.TEXTS
        if options[field]
    }
    reward = None if options["reward"] is None else rules.amount(options["reward"])
    return settings | texts | {"reward": reward}


def _read(path: Path, *, may_be_empty: bool = False) -> str:
    try:
        text = "\n".join(encodings.decode(path.read_bytes()).splitlines()).strip()
    except InputError as error:
        raise InputError(f"Cannot read '{path}'. {error}") from None
    if not text and not may_be_empty:
        raise InputError(f"'{path}' is empty.")
    return text


def _steer(action: str, study: Study, options: dict[str, Any]) -> None:
    if action == "raise":
        studies.raise_target(study, options["labels_per_item"])
    elif action == "exclude":
        participants.exclude(_enrolment(study, options["person"]), options["reason"])
    elif action == "include":
        participants.include(_enrolment(study, options["person"]))
    elif action != "show":
        {"open": studies.open, "pause": studies.pause, "close": studies.close}[action](study)


def _enrolment(study: Study, name: str) -> Enrolment:
    enrolment = study.enrolments.filter(annotator=participants.named(name)).first()
    if enrolment is None:
        raise InputError(f"'{name}' did not take part in '{study}'.")
    return enrolment


def _row(study: Study) -> list[str]:
    done = progress.study_progress(study)
    return [study.name, study.dataset.name, study.task, study.state, f"{done.labels:,} of {done.target:,}"]
