"""A transcript as plain text, and back again for display.

Models, exports and annotators all get the same text, so nobody judges from more than anybody else.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from simulation.text import one_line

_SCENE = re.compile(r"Scene (\d{1,4})\. (.*)")
_LINE = re.compile(r"([^:\[\]]{1,60}): (.*)")
_ACTION = re.compile(r"(\[[^\[\]]*\])")


@dataclass(frozen=True)
class Line:
    speaker: str
    text: str

    @property
    def parts(self) -> list[tuple[str, bool]]:
        """The line in pieces, each with whether it is an action."""
        return [(part, index % 2 == 1) for index, part in enumerate(_ACTION.split(self.text)) if part]


@dataclass(frozen=True)
class PlayedScene:
    number: int
    setting: str
    lines: list[Line] = field(default_factory=list)


@dataclass(frozen=True)
class Transcript:
    preamble: list[str]
    scenes: list[PlayedScene]


def format_transcript(preamble: Sequence[str], scenes: Iterable[PlayedScene]) -> str:
    blocks = ["\n".join(map(one_line, preamble))] if preamble else []
    for scene in scenes:
        lines = [f"Scene {scene.number}. {scene.setting}", *(f"{x.speaker}: {x.text}" for x in scene.lines)]
        blocks.append("\n".join(map(one_line, lines)))
    return "\n\n".join(blocks)


def parse_transcript(text: str) -> Transcript:
    """Text in any other form, such as an imported transcript, comes back whole as preamble or bare lines."""
    script = Transcript([], [])
    for row in filter(str.strip, text.splitlines()):
        if scene := _SCENE.fullmatch(row):
            script.scenes.append(PlayedScene(int(scene[1]), scene[2]))
        elif not script.scenes:
            script.preamble.append(row)
        else:
            line = _LINE.fullmatch(row)
            script.scenes[-1].lines.append(Line(line[1], line[2]) if line else Line("", row))
    return script
