"""The prompts that a scenario would give each role, for reading before anything is paid for."""

from dataclasses import dataclass

from simulation.generation import knowledge, tellings
from simulation.generation import prompts as wording
from simulation.llm.calls import Message
from simulation.scenarios import realizations
from simulation.scenarios.spec import TARGET, ScenarioSpec
from simulation.vocabulary import Detail

_UNPLAYED = "…"


@dataclass(frozen=True)
class Preview:
    role: str
    messages: list[Message]


def prompts(scenario: ScenarioSpec, realization: int = 1) -> list[Preview]:
    """Each character's last turn, then the narrator's. An ellipsis stands for text not yet written."""
    spec = realizations.fill(scenario, realizations.draw(scenario, 0, realization))
    return [*_players(spec), *_narrator(spec, realization)]


def _players(spec: ScenarioSpec) -> list[Preview]:
    previews = []
    for key, position in {cue.speaker: index for index, cue in enumerate(knowledge.cues(spec))}.items():
        player = knowledge.player(spec, [_UNPLAYED] * position)
        briefs = {f", motive {m.key}": m.brief for m in spec.motives} if key == TARGET else {"": ""}
        previews += [Preview(f"{player.name} ({key}{x})", wording.turn(player, b)) for x, b in briefs.items()]
    return previews


def _narrator(spec: ScenarioSpec, realization: int) -> list[Preview]:
    turns, target = [_UNPLAYED] * len(knowledge.cues(spec)), knowledge.name_of(spec, TARGET)
    amount, manner = tellings.AMOUNTS[Detail.MEDIUM], tellings.manner(0, spec.slug, realization, 1)
    recall = wording.recall(knowledge.narrator(spec, turns), target, amount, manner.attention)
    beliefs = {"neutral": ""} | {f"leaning to {motive.key}": motive.belief for motive in spec.motives}
    return [Preview("Narrator, recalling", recall)] + [
        Preview(
            f"Narrator, {stance}",
            wording.debrief(
                knowledge.narrator(spec, turns, belief), target, amount, manner.voice, [_UNPLAYED]
            ),
        )
        for stance, belief in beliefs.items()
    ]
