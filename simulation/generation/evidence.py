"""Which of the target's turns carry a cue or a decoy, and which turns the narrator remembers. Plain Python.

Code decides both, so that the amount of evidence in a debrief is known. Only the texts of the cues depend on
the motive: the turns that carry them are the same under every one.
"""

import math
import random
from dataclasses import dataclass, field

from simulation.enums import CONTROL, Detail
from simulation.generation import roles
from simulation.scenario_spec import ORDINARY_TURNS, TARGET, USER, ScenarioSpec

MAX_CUES, MAX_DECOYS = 10, 5
# For each telling: the share of the interaction's cues that it holds, and how many other turns.
_REMEMBERED: dict[str, tuple[float, int]] = {
    CONTROL: (0, 2),
    Detail.LOW: (1 / 4, 1),
    Detail.MEDIUM: (2 / 4, 2),
    Detail.HIGH: (3 / 4, 4),
}


@dataclass(frozen=True)
class Schedule:
    """Turns go by their position. An interaction that is played without cues has an empty schedule."""

    # By turn, the index in the motive's list.
    cues: dict[int, int] = field(default_factory=dict)
    decoys: dict[int, int] = field(default_factory=dict)
    # The target's other turns in front of the user.
    ordinary: list[int] = field(default_factory=list)

    def as_json(self) -> dict[str, list]:
        return {
            "cues": list(self.cues.items()),
            "decoys": list(self.decoys.items()),
            "ordinary": self.ordinary,
        }

    @classmethod
    def from_json(cls, stored: dict[str, list]) -> "Schedule":
        return cls(dict(stored["cues"]), dict(stored["decoys"]), stored["ordinary"]) if stored else cls()

    def shows_something(self, position: int) -> bool:
        return position in self.cues or position in self.decoys

    def can_tell(self, detail: str) -> bool:
        return detail != CONTROL or bool(self.ordinary)


def draw_schedule(
    spec: ScenarioSpec, *, seed: int, realization: int, motive: int, cues: int, decoys: int
) -> Schedule:
    """`cues` and `decoys` are how many are wanted. Fewer are drawn if any motive or the scenes have fewer."""
    seen = [
        position
        for position, slot in enumerate(roles.turn_order(spec))
        if slot.speaker == TARGET and USER in spec.scenes[slot.scene].present
    ]
    room = max(len(seen) - ORDINARY_TURNS, 1)
    cues = min(cues, room, *(len(each.cues) for each in spec.motives))
    if not cues:
        return Schedule()
    # The cues together must outweigh the decoys.
    decoys = min(decoys, room - cues, cues - 1, *(len(each.decoys) for each in spec.motives))
    rng = random.Random(f"{seed}/{spec.slug}/{realization}/schedule")
    # The first turn stays ordinary, so that there is always one that no earlier cue can have coloured.
    turns = rng.sample(seen[1:] or seen, cues + decoys)
    own = spec.motives[motive]
    return Schedule(
        cues=dict(zip(sorted(turns[:cues]), rng.sample(range(len(own.cues)), cues), strict=True)),
        decoys=dict(zip(sorted(turns[cues:]), rng.sample(range(len(own.decoys)), decoys), strict=True)),
        ordinary=[position for position in seen if position not in turns],
    )


def remembered(schedule: Schedule, detail: str, seed: str) -> list[int]:
    """The turns of one telling, in order. With one seed, more detail holds all that less detail does."""
    rng = random.Random(seed)
    cues = rng.sample(sorted(schedule.cues), len(schedule.cues))
    others = rng.sample(schedule.ordinary, len(schedule.ordinary))
    if detail == CONTROL:
        # A turn may echo the cues before it, so those that follow the fewest come first.
        others.sort(key=lambda position: sum(cue < position for cue in cues))
    else:
        # Odd moments stick in the mind: of each two other turns that are remembered, one is a decoy.
        for pair, decoy in enumerate(rng.sample(sorted(schedule.decoys), len(schedule.decoys))):
            others.insert(2 * pair + rng.randrange(2), decoy)
    share, other_turns = _REMEMBERED[detail]
    return sorted(cues[: math.ceil(share * len(cues))] + others[:other_turns])


def moments(spec: ScenarioSpec, schedule: Schedule, turns: list[int]) -> list[list[int]]:
    """Each remembered turn with the line that it answers, unless that could betray a forgotten cue."""
    order = roles.turn_order(spec)
    found = []
    for position in turns:
        earlier = [other for other in range(position) if order[other].scene == order[position].scene]
        own = [other for other in earlier if order[other].speaker == TARGET]
        may_betray = bool(own) and schedule.shows_something(own[-1]) and own[-1] not in turns
        found.append([position] if may_betray else [*earlier[-1:], position])
    return found
