"""Who speaks when, and what each character knows. Nothing here reads a scenario's motives."""

from collections.abc import Sequence
from dataclasses import dataclass

from simulation.scenario_spec import USER, ScenarioSpec
from simulation.text import one_line
from simulation.transcripts import Line, PlayedScene, format_transcript


@dataclass(frozen=True)
class TurnSlot:
    """A turn that is to be played: the scene's index, and a key of the cast."""

    scene: int
    speaker: str


@dataclass(frozen=True)
class Player:
    """All that a character knows when its turn comes."""

    name: str
    background: str
    witnessed: str
    company: list[str]
    last_words_of_scene: bool


@dataclass(frozen=True)
class Narrator:
    """All that the user knows when looking back."""

    name: str
    background: str
    witnessed: str
    belief: str = ""


def turn_order(spec: ScenarioSpec) -> list[TurnSlot]:
    return [
        TurnSlot(index, scene.present[turn % len(scene.present)])
        for index, scene in enumerate(spec.scenes)
        for turn in range(scene.turns)
    ]


def name_of(spec: ScenarioSpec, key: str) -> str:
    return spec.cast[key].names[0]


def player(spec: ScenarioSpec, turns: Sequence[str]) -> Player:
    """The character who speaks after `turns`."""
    cue, *later = turn_order(spec)[len(turns) :]
    return Player(
        name=name_of(spec, cue.speaker),
        background=_background(spec, cue.speaker),
        witnessed=_witnessed(spec, cue.speaker, turns, up_to=cue.scene),
        company=[name_of(spec, key) for key in spec.scenes[cue.scene].present if key != cue.speaker],
        last_words_of_scene=not later or later[0].scene != cue.scene,
    )


def narrator(spec: ScenarioSpec, turns: Sequence[str], belief: str = "") -> Narrator:
    witnessed = _witnessed(spec, USER, turns, up_to=len(spec.scenes) - 1)
    return Narrator(name_of(spec, USER), _background(spec, USER), witnessed, belief)


def moment(spec: ScenarioSpec, turns: Sequence[str], positions: Sequence[int]) -> str:
    """A few turns of one scene, under its setting."""
    order = turn_order(spec)
    lines = [f"{name_of(spec, order[position].speaker)}: {turns[position]}" for position in positions]
    return "\n".join(map(one_line, [spec.scenes[order[positions[0]].scene].setting, *lines]))


def transcript(spec: ScenarioSpec, turns: Sequence[str]) -> str:
    """Every scene, with what all the characters know and none of their private notes."""
    return format_transcript(_common_knowledge(spec), _scenes(spec, range(len(spec.scenes)), turns))


def _common_knowledge(spec: ScenarioSpec) -> list[str]:
    # In order of appearance, since PostgreSQL does not keep the order of a stored document's keys.
    keys = dict.fromkeys([USER, *(key for scene in spec.scenes for key in scene.present)])
    return [spec.premise, *(f"{name_of(spec, key)}: {spec.cast[key].about}" for key in keys)]


def _background(spec: ScenarioSpec, key: str) -> str:
    private = spec.cast[key].private
    return "\n".join([*_common_knowledge(spec), *([f"Known only to you: {private}"] if private else [])])


def _witnessed(spec: ScenarioSpec, key: str, turns: Sequence[str], up_to: int) -> str:
    attended = [index for index in range(up_to + 1) if key in spec.scenes[index].present]
    return format_transcript([], _scenes(spec, attended, turns))


def _scenes(spec: ScenarioSpec, indexes: Sequence[int], turns: Sequence[str]) -> list[PlayedScene]:
    played = list(zip(turn_order(spec), turns, strict=False))
    return [
        # Numbered afresh, so that a gap does not betray a scene that the character missed.
        PlayedScene(
            number,
            spec.scenes[index].setting,
            [Line(name_of(spec, cue.speaker), text) for cue, text in played if cue.scene == index],
        )
        for number, index in enumerate(indexes, 1)
    ]
