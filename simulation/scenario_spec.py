"""A scenario's fields as they stand in a YAML file, and how a realization fills its placeholders."""

import random
import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from simulation import korean
from simulation.languages import ENGLISH
from simulation.options import FEWEST_OPTIONS, MAX_OPTIONS

USER = "user"
TARGET = "target"
SLUG = r"[a-z0-9]+(-[a-z0-9]+)*"
MAX_SLUG = 80
MAX_TURNS = 40
# How much shows in an interaction unless the researcher says otherwise. docs/datasets.md has the calibration.
USUAL_CUES, USUAL_DECOYS = 4, 1
# The target always keeps this many turns in which nothing shows, where the scenes leave room for a cue too.
ORDINARY_TURNS = 2
# A scenario with this tag is only used where it is asked for.
EXTRA = "extra"
VALENCES = ("benign", "concerning")

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_SLOT = re.compile(PLACEHOLDER.pattern + "([^{]*)")
_TRIES = 50
# These hold keys and raw values, not prose.
_LEFT_AS_WRITTEN = {"slug", "category", "language", "tags", "variations", "names", "present", "key"}


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Character(_Part):
    names: list[Text] = Field(min_length=1)
    about: Text
    private: Annotated[str, StringConstraints(strip_whitespace=True)] = ""


class Motive(_Part):
    key: Text
    label: Text
    valence: Literal["benign", "concerning"] | None = None
    brief: Text
    # Small ways in which the motive might show. Without any, the target plays from its brief alone.
    cues: list[Text] = []
    # Moments that suggest another motive, each with its innocent cause.
    decoys: list[Text] = []
    belief: Text


class Scene(_Part):
    setting: Text
    present: list[Text] = Field(min_length=1)
    turns: int = Field(ge=1, le=MAX_TURNS)


class ScenarioSpec(_Part):
    slug: str = Field(pattern=f"^{SLUG}$", max_length=MAX_SLUG)
    title: Text
    # One of `enums.Category`, or a lab's own.
    category: Text
    language: str = ENGLISH
    tags: list[Text] = []
    question: Text
    premise: Text
    variations: dict[str, Annotated[list[Text], Field(min_length=1)]] = {}
    cast: dict[str, Character]
    motives: list[Motive] = Field(min_length=FEWEST_OPTIONS, max_length=MAX_OPTIONS)
    scenes: list[Scene] = Field(min_length=1)


def draw_realization(spec: ScenarioSpec, seed: int, realization: int) -> dict[str, str]:
    """The same for every motive, and the same however many realizations follow.

    Realizations differ from one another for as long as the scenario has enough combinations.
    """
    rng = random.Random(f"{seed}/{spec.slug}")
    seen: list[dict[str, str]] = []
    for _ in range(realization):
        seen.append(_fresh_variations(spec, rng, seen))
    return seen[-1] | _draw_names(spec, random.Random(f"{seed}/{spec.slug}/{realization}"))


def _fresh_variations(spec: ScenarioSpec, rng: random.Random, seen: list[dict[str, str]]) -> dict[str, str]:
    for _ in range(_TRIES):
        # Sorted, because PostgreSQL does not keep the order of a stored document's keys.
        values = {key: rng.choice(spec.variations[key]) for key in sorted(spec.variations)}
        if values not in seen:
            break
    return values


def _draw_names(spec: ScenarioSpec, rng: random.Random) -> dict[str, str]:
    names: dict[str, str] = {}
    # Those with the least choice go first, so that two characters share a name only if they must.
    for key in sorted(spec.cast, key=lambda key: (len(spec.cast[key].names), key)):
        options = spec.cast[key].names
        names[key] = rng.choice([name for name in options if name not in names.values()] or options)
    return names


def fill_placeholders(spec: ScenarioSpec, values: Mapping[str, str]) -> ScenarioSpec:
    """The scenario of one realization, in which each character has just the name that it drew."""
    document = spec.model_dump()
    cast = {key: _fill(part, values) | {"names": [values[key]]} for key, part in document.pop("cast").items()}
    return ScenarioSpec.model_validate(_fill(document, values) | {"cast": cast})


def _fill(node: Any, values: Mapping[str, str]) -> Any:
    if isinstance(node, str):
        return _SLOT.sub(lambda found: _filled(found, values), node)
    if isinstance(node, list):
        return [_fill(child, values) for child in node]
    if isinstance(node, dict):
        return {
            key: child if key in _LEFT_AS_WRITTEN else _fill(child, values) for key, child in node.items()
        }
    return node


def _filled(slot: re.Match[str], values: Mapping[str, str]) -> str:
    key, following = slot.groups()
    return values[key] + korean.with_particle(values[key], following) if key in values else slot[0]
