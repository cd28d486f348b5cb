"""One version of a prompt set, and the sets that Fuse ships. Plain Python."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from simulation import languages
from simulation.languages import ENGLISH
from simulation.prompt_sets.slots import SLOTS

_BUILT_IN = Path(__file__).parent / "builtin"


@dataclass(frozen=True)
class Wording:
    name: str
    version: int
    # By the name of the slot.
    texts: Mapping[str, str]
    # The code of the language that its readers are to write.
    language: str = ENGLISH

    def __str__(self) -> str:
        """As datasets and runs record it."""
        return f"{self.name}@{self.version}"

    def fill(self, slot: str, /, **values: object) -> str:
        assert values.keys() == set(SLOTS[slot].placeholders), slot
        return self.texts[slot].format(**values)

    def speaking(self, language: str) -> "Wording":
        return replace(self, language=language)

    def told_language(self, prompt: str, slot: str) -> str:
        """The prompt, followed by which language to write unless that is English."""
        if languages.base(self.language) == ENGLISH:
            return prompt
        return f"{prompt}\n\n{self.fill(slot, language=languages.name(self.language))}"

    def words(self, in_english: int) -> int:
        return round(in_english * languages.pace(self.language).words)

    def lines(self, slot: str) -> list[str]:
        return [line.strip() for line in self.fill(slot).splitlines() if line.strip()]


@cache
def built_in() -> list[Wording]:
    """Oldest first. A set's folder holds only the prompts in which it differs from default@1."""
    first = _read("default-1")
    return [Wording("classic", 1, first | _read("classic-1")), Wording("default", 1, first)]


def classic() -> Wording:
    """The wording of release 0.1.0."""
    return built_in()[0]


def default() -> Wording:
    return built_in()[-1]


def _read(folder: str) -> dict[str, str]:
    return {path.stem: path.read_text("utf-8").strip() for path in (_BUILT_IN / folder).glob("*.txt")}
