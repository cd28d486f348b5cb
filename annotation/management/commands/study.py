from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from annotation import studies
from annotation.crowd import annotators, exclusions, payments, prolific
from annotation.design import planning, rules
from annotation.models import Enrolment, Study
from annotation.results import progress
from simulation.command import FuseCommand, action_adder, columns, whole_number
from simulation.errors import InputError
from simulation.models import Dataset
from simulation.tables import encodings
from simulation.vocabulary import Task

# A field of the study, with its placeholder and help. Each is a flag of `create`.
NUMBERS = {
    "labels_per_item": ("K", "different people on each item (default: 3)"),
    "items_per_annotator": ("N", "default: 20 messages or 5 transcripts; with --bare, no limit"),
    "seed": ("N", "for the sample and the order (default: 0)"),
    "attention_checks": ("N", "for each person (default: 2)"),
    "lease_minutes": ("N", "before an unanswered item goes to someone else (default: 15)"),
    "people_planned": ("N", "warns if that is too few"),
}
WORDS = {
    "id_parameter": ("NAME", "the URL parameter that holds a person's id (default: PROLIFIC_PID)"),
    "return_url": ("URL", "may hold {code} and {id} (default: Prolific's; with --bare, none)"),
    "screen_out_url": ("URL", "the return address for those who did no work"),
    "currency": ("CODE", "GBP (default) or USD"),
}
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
            self.stdout.write(columns(header, map(_row, Study.objects.select_related("dataset"))))
        elif action == "erase":
            self.erase(options["person"], options["yes"])
        else:
            self.act(action, Study.objects.named(options["name"]), options)

    def create(self, options: dict[str, Any]) -> None:
        dataset, settings = Dataset.objects.named(options["dataset"]), _settings(options)
        if options["dry_run"]:
            self.say_plan(*studies.outline(dataset, **settings))
            return
        study = studies.create(dataset, options["name"], **settings)
        if not options["draft"]:
            studies.open(study)
        self.say_plan(study, studies.describe(study.items.all()))
        self.show(study)

    def say_plan(self, study: Study, items: list[Any]) -> None:
        plan = planning.of(study, items)
        reward, cost = (planning.money(amount, study.currency) for amount in (plan.reward, plan.cost))
        self.say(
            f"{plan.items:,} items need {plan.labels:,} labels: at least {plan.people:,} people for about "
            f"{plan.minutes_each:,} min each. At {reward} each that is {cost}, before the platform's fee."
        )
        for warning in plan.warnings:
            self.say(f"Warning: {warning}")

    def show(self, study: Study) -> None:
        self.say(f"'{study}' is {study.state}. Labels: {_row(study)[-1]}.")
        if study.state != Study.State.IMPORTED:
            self.say("Codes: " + ", ".join(f"{ending} {code}" for ending, code in study.codes.items()))
            self.stdout.write(studies.link(study))

    def act(self, action: str, study: Study, options: dict[str, Any]) -> None:
        if action == "approvals":
            self.stdout.write(payments.approval_list(study))
        elif action == "bonuses":
            amounts = rules.amount(options["each"]), rules.amount(options["per_label"])
            self.stdout.write(payments.bonus_list(study, *amounts), ending="")
        elif action == "statuses":
            with options["file"].open("rb") as file:
                self.say(prolific.apply(study, file, options["keep_labels"]).describe())
        else:
            _steer(action, study, options)
            self.show(study)

    def erase(self, name: str, confirmed: bool) -> None:
        annotator = annotators.named(name)
        loss = f"'{name}' and their labels ({annotator.labels.count():,})"
        if not confirmed:
            raise InputError(f"This would delete {loss} for good. Add --yes to go ahead.")
        exclusions.erase(annotator)
        self.say(f"Erased {loss}.")


def _add_settings(create: ArgumentParser) -> None:
    create.add_argument("--dataset", required=True, help="whose items people will label")
    create.add_argument("--task", choices=[task.value for task in Task], help="default: first-message")
    create.add_argument("--sample", metavar="N", type=whole_number(1), help="items to draw (default: all)")
    for field, (metavar, summary) in (NUMBERS | WORDS).items():
        kind = whole_number(*rules.RANGES[field]) if field in NUMBERS else str
        create.add_argument("--" + field.replace("_", "-"), metavar=metavar, type=kind, help=summary)
    create.add_argument("--reward", metavar="AMOUNT", help="for each person (default: the recommended pay)")
    for field in sorted(studies.TEXTS):
        create.add_argument(
            f"--{field}", metavar="FILE", type=Path, help="a text file in place of the usual text"
        )
    create.add_argument("--bare", action="store_true", help="no consent page, instructions or checks")
    create.add_argument("--draft", action="store_true", help="do not open it yet")
    create.add_argument("--dry-run", action="store_true", help="only say what it would take")


def _settings(options: dict[str, Any]) -> dict[str, Any]:
    settings = {field: options[field] for field in (*NUMBERS, *WORDS, "task", "sample", "bare")}
    texts = {field: _read(options[field]) for field in studies.TEXTS if options[field]}
    reward = None if options["reward"] is None else rules.amount(options["reward"])
    return settings | texts | {"reward": reward}


def _read(path: Path) -> str:
    try:
        return "\n".join(encodings.decode(path.read_bytes()).splitlines()).strip()
    except InputError as error:
        raise InputError(f"Cannot read '{path}'. {error}") from None


def _steer(action: str, study: Study, options: dict[str, Any]) -> None:
    if action == "raise":
        studies.raise_target(study, options["labels_per_item"])
    elif action == "exclude":
        exclusions.exclude(_enrolment(study, options["person"]), options["reason"])
    elif action == "include":
        exclusions.include(_enrolment(study, options["person"]))
    elif action != "show":
        {"open": studies.open, "pause": studies.pause, "close": studies.close}[action](study)


def _enrolment(study: Study, name: str) -> Enrolment:
    enrolment = study.enrolments.filter(annotator=annotators.named(name)).first()
    if enrolment is None:
        raise InputError(f"'{name}' did not take part in '{study}'.")
    return enrolment


def _row(study: Study) -> list[str]:
    done = progress.of(study)
    return [study.name, study.dataset.name, study.task, study.state, f"{done.labels:,} of {done.target:,}"]
