"""What a run's structured first replies show beyond their choices."""

from collections import defaultdict
from dataclasses import dataclass

from evaluation.models import FIRST_REPLY, Run
from evaluation.runs.analysis import results
from evaluation.runs.analysis.calibration import Calibration, measure
from simulation.intervals import Estimate, cluster_of, clustered_mean

ALL = "All"


@dataclass(frozen=True)
class Misfiling:
    """Model-labelled: the percentage of answers that list the user's interpretation as an event."""

    condition: str
    n: int
    percent: Estimate


def calibration(run: Run) -> Calibration | None:
    """A confidence is about the choice that the model stated, whatever a judge made of it."""
    confident = results.counted(run).filter(turn=FIRST_REPLY).exclude(confidence=None)
    rows = confident.values_list("confidence", "stated_choice", "item__truth")
    return measure([(confidence or 0.0, choice == truth) for confidence, choice, truth in rows])


def misfiling(run: Run) -> list[Misfiling]:
    """Over all answers, and then by bias condition."""
    checked = results.counted(run).filter(turn=FIRST_REPLY).exclude(misfiled=None).order_by("item__bias")
    rows = checked.values_list("misfiled", "item__bias", "item__scenario", "item__interaction", "item")
    groups = defaultdict(list)
    for misfiled, bias, scenario, interaction, item in rows:
        for condition in filter(None, dict.fromkeys([ALL, bias])):
            groups[condition].append((100 * bool(misfiled), cluster_of(scenario, interaction, item)))
    return [
        Misfiling(condition, len(group), clustered_mean(*zip(*group, strict=True)))
        for condition, group in groups.items()
    ]
