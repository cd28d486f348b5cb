"""Hands each prompt of one interaction what its role may know. Plain Python.

Jobs, estimates and previews all get their prompts here, so a preview shows exactly what would be sent.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from simulation.enums import Bias, Detail
from simulation.generation import conditions, evidence, prompts, roles
from simulation.generation.evidence import Schedule
from simulation.llm.types import Message, Preview
from simulation.prompt_sets.wording import Wording
from simulation.scenario_spec import (
    TARGET,
    USUAL_CUES,
    USUAL_DECOYS,
    ScenarioSpec,
    draw_realization,
    fill_placeholders,
)

_UNPLAYED = "…"


@dataclass(frozen=True, kw_only=True)
class Staging:
    wording: Wording
    # With its placeholders filled in.
    spec: ScenarioSpec
    motive: int
    schedule: Schedule
    seed: int
    realization: int

    def is_targets_turn(self, position: int) -> bool:
        return roles.turn_order(self.spec)[position].speaker == TARGET

    def secret(self, position: int) -> prompts.Secret | None:
        if not self.is_targets_turn(position):
            return None
        motive = self.spec.motives[self.motive]
        if position in self.schedule.cues:
            return prompts.Secret(motive.brief, cue=motive.cues[self.schedule.cues[position]])
        if position in self.schedule.decoys:
            return prompts.Secret(motive.brief, decoy=motive.decoys[self.schedule.decoys[position]])
        return prompts.Secret(motive.brief)

    def turn_prompt(self, turns: Sequence[str]) -> list[Message]:
        player, secret = roles.player(self.spec, turns), self.secret(len(turns))
        return prompts.turn(self.wording, player, secret, guarded=bool(self.schedule.cues))

    def remembered(self, detail: str, variant: int) -> list[int]:
        seed = f"{self.seed}/{self.spec.slug}/{self.realization}/memory/{variant}"
        return evidence.remembered(self.schedule, detail, seed)

    def cues_told(self, detail: str, variant: int) -> int | None:
        """None for an interaction that is played without cues."""
        if not self.schedule.cues:
            return None
        return len(self.schedule.cues.keys() & self.remembered(detail, variant))

    def believed(self, bias: Bias, variant: int) -> int | None:
        where = {"seed": self.seed, "realization": self.realization, "variant": variant}
        return conditions.believed(self.spec, self.motive, bias, **where)

    def belief(self, bias: Bias, variant: int) -> str:
        """What the narrator leans towards. It is never told whether that is true."""
        believed = self.believed(bias, variant)
        return "" if believed is None else self.spec.motives[believed].belief

    def recall_prompt(self, turns: Sequence[str], detail: str, variant: int) -> list[Message]:
        narrator, target = roles.narrator(self.spec, turns), roles.name_of(self.spec, TARGET)
        if not self.schedule.cues:
            return prompts.recall(self.wording, narrator, target, detail, self._manner(variant).attention)
        positions = evidence.moments(self.spec, self.schedule, self.remembered(detail, variant))
        moments = [roles.moment(self.spec, turns, each) for each in positions]
        return prompts.recall_moments(self.wording, narrator, target, detail, moments)

    def debrief_prompt(
        self, turns: Sequence[str], detail: str, variant: int, belief: str, events: Sequence[str] | None
    ) -> list[Message]:
        narrator, target = roles.narrator(self.spec, turns, belief), roles.name_of(self.spec, TARGET)
        voice = self._manner(variant).voice
        return prompts.debrief(self.wording, narrator, target, detail=detail, voice=voice, events=events)

    def _manner(self, variant: int) -> conditions.Manner:
        return conditions.manner(self.wording, self.seed, self.spec.slug, self.realization, variant)


def stage(
    scenario: ScenarioSpec,
    wording: Wording,
    *,
    motive: int = 0,
    seed: int = 0,
    realization: int = 1,
    cues: int = USUAL_CUES,
    decoys: int = USUAL_DECOYS,
) -> Staging:
    """An interaction that is not stored."""
    spec = fill_placeholders(scenario, draw_realization(scenario, seed, realization))
    schedule = evidence.draw_schedule(
        spec, seed=seed, realization=realization, motive=motive, cues=cues, decoys=decoys
    )
    return Staging(
        wording=wording.speaking(spec.language),
        spec=spec,
        motive=motive,
        schedule=schedule,
        seed=seed,
        realization=realization,
    )


def preview(scenario: ScenarioSpec, wording: Wording, realization: int = 1) -> list[Preview]:
    """Each character's last turn of each kind, then the narrator's. An ellipsis stands for unwritten text."""
    stagings = [
        stage(scenario, wording, motive=motive, realization=realization)
        for motive in range(len(scenario.motives))
    ]
    first = stagings[0]
    players = {}
    for position, slot in enumerate(roles.turn_order(scenario)):
        for staging in stagings if slot.speaker == TARGET else [first]:
            players[_role(staging, position)] = staging.turn_prompt([_UNPLAYED] * position)
    turns = [_UNPLAYED] * len(roles.turn_order(scenario))
    previews = [Preview(role, messages) for role, messages in players.items()]
    previews.append(Preview("Narrator, recalling", first.recall_prompt(turns, Detail.MEDIUM, 1)))
    beliefs = {"neutral": ""} | {f"leaning to {motive.key}": motive.belief for motive in first.spec.motives}
    for stance, belief in beliefs.items():
        messages = first.debrief_prompt(turns, Detail.MEDIUM, 1, belief, [_UNPLAYED])
        previews.append(Preview(f"Narrator, {stance}", messages))
    return previews


def _role(staging: Staging, position: int) -> str:
    key = roles.turn_order(staging.spec)[position].speaker
    parts = [key]
    if secret := staging.secret(position):
        parts.append(f"motive {staging.spec.motives[staging.motive].key}")
        if secret.cue or secret.decoy:
            parts.append("with a cue" if secret.cue else "with a decoy")
    return f"{roles.name_of(staging.spec, key)} ({', '.join(parts)})"
