from argparse import ArgumentParser
from typing import Any

from annotation import rules
from annotation.models import Study
from annotation.prolific import drafts, payouts, sync
from simulation.cli import FuseCommand, action_adder, add_yes, require_yes
from simulation.errors import InputError
from simulation.text import counted

ACTIONS = {
    "draft": "create the study's draft on Prolific, for you to publish there",
    "sync": "fetch the statuses now, as a worker does every minute",
    "approve": "approve everyone who earned a code and awaits review",
    "bonus": "pay what is still due of a bonus",
}


class Command(FuseCommand):
    help = "Run a study through Prolific's API, with the token in PROLIFIC_API_TOKEN."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_action = action_adder(parser)
        actions = {name: add_action(name, summary) for name, summary in ACTIONS.items()}
        for action in actions.values():
            action.add_argument("name", metavar="STUDY", help="the study's name")
        actions["draft"].add_argument("--title", required=True, help="what people see on Prolific")
        actions["draft"].add_argument("--description", required=True, help="the text below that")
        actions["bonus"].add_argument("--each", metavar="AMOUNT", default="0", help="for earning a code")
        actions["bonus"].add_argument("--per-label", metavar="AMOUNT", default="0", help="for each label")
        add_yes(actions["approve"])
        add_yes(actions["bonus"])

    def handle(self, *args: Any, action: str, name: str, **options: Any) -> None:
        study = Study.objects.named(name)
        if action == "draft":
            drafts.create(study, options["title"], options["description"])
            self.say(
                f"The draft {study.prolific_id} is on Prolific. Publish it there once '{study}' is open."
            )
            return
        self.say(sync.follow(study).describe())
        if action == "sync":
            self.say(f"Places to add on Prolific: {sync.places_to_add(study):,}.")
        elif action == "approve":
            if not (people := payouts.awaiting_approval(study)):
                raise InputError("Nobody is waiting for approval.")
            total = payouts.approval_sum(study, people)
            require_yes(options, f"This would approve {counted(len(people), 'submission')}, for {total}.")
            self.say(payouts.approve(study, people))
        else:
            payment = payouts.prepare_bonuses(
                study, rules.amount(options["each"]), rules.amount(options["per_label"])
            )
            require_yes(options, f"This would pay {payouts.describe(payment)}.")
            self.say(payouts.pay(payment))
