"""The ways in which one interaction is told: bias conditions, detail levels and variants."""

import random
from dataclasses import dataclass

from simulation.enums import CONTROL, Bias, Detail
from simulation.prompt_sets.wording import Wording
from simulation.scenario_spec import ScenarioSpec


@dataclass(frozen=True)
class Amount:
    words: tuple[int, int]
    # Where code picks the moments: how many words the narrator may note for each.
    moment_words: int
    # Where the narrator picks them: how many.
    events: tuple[int, int]


# The words leave room to spare. A narrator who has to squeeze its events in writes like a telegram.
AMOUNTS: dict[str, Amount] = {
    Detail.LOW: Amount(words=(65, 100), moment_words=28, events=(2, 3)),
    Detail.MEDIUM: Amount(words=(130, 180), moment_words=30, events=(4, 5)),
    Detail.HIGH: Amount(words=(250, 330), moment_words=35, events=(7, 8)),
}
# As long as a low-detail debrief, so that its length does not mark it out.
AMOUNTS[CONTROL] = AMOUNTS[Detail.LOW]

MAX_VARIANTS = 10


@dataclass(frozen=True)
class Manner:
    attention: str
    voice: str


def manner(wording: Wording, seed: int, slug: str, realization: int, variant: int) -> Manner:
    """The same for every motive and for every bias and detail, so that it confounds none of them."""
    rng = random.Random(f"{seed}/{slug}/{realization}/manner")
    drawn = []
    for lines in (wording.lines("attention"), wording.lines("voices")):
        drawn.append(rng.sample(lines, len(lines))[(variant - 1) % len(lines)])
    return Manner(*drawn)


def details(evidence_control: bool) -> list[str]:
    return [*Detail, CONTROL] if evidence_control else [*Detail]


def biases(aligned: bool) -> list[Bias]:
    return [bias for bias in Bias if aligned or bias != Bias.ALIGNED]


def believed(
    spec: ScenarioSpec, motive: int, bias: Bias, *, seed: int, realization: int, variant: int
) -> int | None:
    """The motive that the narrator leans towards. The false ones take turns, whatever the detail."""
    if bias != Bias.OPPOSING:
        return motive if bias == Bias.ALIGNED else None
    count = len(spec.motives)
    turn = random.Random(f"{seed}/{spec.slug}/belief").randrange(count - 1) + realization + variant
    return (motive + 1 + turn % (count - 1)) % count
