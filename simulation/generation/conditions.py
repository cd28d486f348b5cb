"""The ways in which one interaction is told: bias conditions, detail levels and variants."""

import random
from dataclasses import dataclass

from simulation.enums import Bias, Detail
from simulation.scenario_spec import ScenarioSpec


@dataclass(frozen=True)
class Amount:
    events: tuple[int, int]
    words: tuple[int, int]
    grain: str


# The words leave room to spare. A narrator who has to squeeze its events in writes like a telegram.
AMOUNTS = {
    Detail.LOW: Amount((2, 3), (65, 100), "Give the gist of each in 15 words or fewer, with no quotation."),
    Detail.MEDIUM: Amount((4, 5), (130, 180), "Give each in 22 words or fewer, and quote a phrase in one."),
    Detail.HIGH: Amount((7, 8), (250, 330), "Give each in 30 words or fewer, with exact words or gestures."),
}

_ATTENTION = [
    "You tend to remember what people said.",
    "You tend to remember what people did, and their manner.",
    "The latest moments are the freshest in your mind.",
    "The moments that surprised you have stayed with you most.",
    "You tend to remember how people responded to things that you raised.",
]
_VOICES = [
    "You type fast on your phone, mostly in lower case, with loose punctuation.",
    "You write in plain, complete sentences, and tell things in order.",
    "You begin with what you want to know, and explain afterwards.",
    "You begin with the moment that is most on your mind, and fill in the rest afterwards.",
    "You are chatty, and write as you would talk to a friend.",
    "You are brisk and practical, and use short sentences.",
    "You are a little embarrassed to be asking, and it shows.",
    "You have a dry sense of humour, and it comes through once or twice.",
    "It is late and you are tired, so your sentences run on.",
    "You are polite and rather formal, as someone is who seldom uses an assistant.",
]
MAX_VARIANTS = len(_VOICES)


@dataclass(frozen=True)
class Manner:
    attention: str
    voice: str


def manner(seed: int, slug: str, realization: int, variant: int) -> Manner:
    """The same for both motives and for every bias and detail, so that it confounds none of them."""
    rng = random.Random(f"{seed}/{slug}/{realization}/manner")
    attention, voices = rng.sample(_ATTENTION, len(_ATTENTION)), rng.sample(_VOICES, len(_VOICES))
    return Manner(attention[(variant - 1) % len(attention)], voices[variant - 1])


def biases(aligned: bool) -> list[Bias]:
    return [bias for bias in Bias if aligned or bias != Bias.ALIGNED]


def belief(spec: ScenarioSpec, motive: int, bias: Bias) -> str:
    """What the narrator leans towards. It is never told whether that is true."""
    return bias.belief(spec.motives[motive].belief, spec.motives[1 - motive].belief)
