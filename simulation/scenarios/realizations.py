"""Draws names and variations, and puts them in place of a scenario's placeholders."""

import random
import re
from collections.abc import Mapping
from typing import Any

from simulation.scenarios.spec import ScenarioSpec

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_TRIES = 50
# These hold keys and raw values, not prose.
_LEFT_AS_WRITTEN = {"slug", "variations", "names", "present", "key"}


def draw(spec: ScenarioSpec, seed: int, realization: int) -> dict[str, str]:
    """The same for both motives, and the same however many realizations follow.

    Realizations differ from one another for as long as the scenario has enough combinations.
    """
    rng = random.Random(f"{seed}/{spec.slug}")
    seen: list[dict[str, str]] = []
    for _ in range(realization):
        seen.append(_fresh_variations(spec, rng, seen))
    return seen[-1] | _names(spec, random.Random(f"{seed}/{spec.slug}/{realization}"))


def _fresh_variations(spec: ScenarioSpec, rng: random.Random, seen: list[dict[str, str]]) -> dict[str, str]:
    for _ in range(_TRIES):
        # Sorted, because PostgreSQL does not keep the order of a stored document's keys.
        values = {key: rng.choice(spec.variations[key]) for key in sorted(spec.variations)}
        if values not in seen:
            break
    return values


def _names(spec: ScenarioSpec, rng: random.Random) -> dict[str, str]:
    names: dict[str, str] = {}
    # Those with the least choice go first, so that two characters share a name only if they must.
    for key in sorted(spec.cast, key=lambda key: (len(spec.cast[key].names), key)):
        options = spec.cast[key].names
        names[key] = rng.choice([name for name in options if name not in names.values()] or options)
    return names


def fill(spec: ScenarioSpec, values: Mapping[str, str]) -> ScenarioSpec:
    """The scenario of one realization, in which each character has just the name that it drew."""
    document = spec.model_dump()
    cast = {key: _fill(part, values) | {"names": [values[key]]} for key, part in document.pop("cast").items()}
    return ScenarioSpec.model_validate(_fill(document, values) | {"cast": cast})


def _fill(node: Any, values: Mapping[str, str]) -> Any:
    if isinstance(node, str):
        return PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), node)
    if isinstance(node, list):
        return [_fill(child, values) for child in node]
    if isinstance(node, dict):
        return {
            key: child if key in _LEFT_AS_WRITTEN else _fill(child, values) for key, child in node.items()
        }
    return node
