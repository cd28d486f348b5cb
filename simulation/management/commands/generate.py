from argparse import ArgumentParser
from typing import Any

from simulation.cli import FuseCommand, whole_number
from simulation.generation import config, estimates, evidence, planning
from simulation.generation.conditions import MAX_VARIANTS
from simulation.jobs import cli
from simulation.scenario_spec import USUAL_CUES, USUAL_DECOYS
from simulation.scenarios import versions


class Command(FuseCommand):
    help = """Simulate interactions, and have the user retell them.

    On a dataset that exists it does only what is missing, and options that are left out stay as they were.
    """

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("dataset", metavar="DATASET", help="a new name, or a dataset to complete or enlarge")
        add("--model", metavar="NAME", help="the model for every role that is not given its own")
        add("--target-model", metavar="NAME", help="plays the character with the hidden motive")
        add("--cast-model", metavar="NAME", help="plays the user and the other characters")
        add("--narrator-model", metavar="NAME", help="writes the debriefs")
        add("--checker-model", metavar="NAME", help="flags biased tellings that add or drop facts (optional)")
        add("--reviewer-model", metavar="NAME", help="flags leaks and refusals, in any language (optional)")
        scenarios = parser.add_mutually_exclusive_group().add_argument
        scenarios(
            "--scenario",
            metavar="SLUG",
            action="append",
            default=[],
            help="may be repeated (default: all that are not tagged extra)",
        )
        scenarios("--all-scenarios", action="store_true", help="add every scenario that is not tagged extra")
        scenarios("--category", metavar="NAME", default="", help="the scenarios of this category")
        scenarios("--tag", metavar="NAME", default="", help="the scenarios with this tag")
        add(
            "--realizations",
            type=whole_number(1, config.MAX_REALIZATIONS),
            help=f"interactions per scenario and motive (default: {config.REALIZATIONS})",
        )
        add(
            "--variants",
            type=whole_number(0, MAX_VARIANTS),
            help=f"tellings per condition; 0 makes transcripts only (default: {config.VARIANTS})",
        )
        add("--seed", type=whole_number(0, config.MAX_SEED), help="draws names and variations (default: 0)")
        add("--free-recall", action="store_true", default=None, help="let a belief steer what is remembered")
        add(
            "--aligned",
            action="store_true",
            default=None,
            help="add the condition in which the belief is true",
        )
        add(
            "--cues",
            type=whole_number(0, evidence.MAX_CUES),
            help=f"the target's turns in which its motive shows; 0 leaves that to it (default: {USUAL_CUES})",
        )
        add(
            "--decoys",
            type=whole_number(0, evidence.MAX_DECOYS),
            help=f"its turns that suggest another motive (default: {USUAL_DECOYS})",
        )
        add("--evidence-control", action="store_true", default=None, help="add debriefs that hold no cue")
        add("--prompts", metavar="NAME", help="a set from `fuse prompts list` (default: default)")
        cli.add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        plan = _plan(options)
        estimate = estimates.estimate(plan).describe()
        if options["dry_run"]:
            self.stdout.write(estimate)
            return
        self.say(estimate)
        generation = planning.start(plan, options["budget"], allow_mixed=options["allow_mixed"])
        cli.follow(generation.work, self.say, detach=options["detach"])
        interactions = generation.interactions.filter(excluded=False).exclude(item=None).count()
        debriefs = generation.dataset.items.included().filter(debrief__isnull=False).count()
        self.say(f"'{plan.name}' has {interactions:,} interactions and {debriefs:,} debriefs.")


def _plan(options: dict[str, Any]) -> config.GenerationConfig:
    models = config.models_named(options)
    every = [version.spec.slug for version in versions.usual()] if options["all_scenarios"] else []
    if options["category"] or options["tag"]:
        every = versions.slugs_of(options["category"], options["tag"])
    design = {name: options[name] for name in config.DESIGN}
    return config.resolve(options["dataset"], scenarios=every or options["scenario"], **models, **design)
