"""The scenarios that Fuse ships, and how an installation gets their new versions."""

import hashlib
from functools import cache
from pathlib import Path

from simulation.enums import Category
from simulation.errors import InputError
from simulation.models import ScenarioVersion
from simulation.scenario_spec import EXTRA, ScenarioSpec
from simulation.scenarios import files

FOLDER = Path(__file__).parent / "library"
# The slug and digest of each version that an earlier release shipped, or that the starter was made from.
_EARLIER = FOLDER / "earlier-versions.txt"


@cache
def specs() -> list[ScenarioSpec]:
    return [checked.spec for checked in files.read_paths([FOLDER, FOLDER / EXTRA]) if checked.spec]


def example(category: str = "") -> ScenarioSpec:
    """One of that category, as it was shipped."""
    if found := next((spec for spec in specs() if category in ("", spec.category)), None):
        return found
    raise InputError(f"{category!r} is not a category. Use one of: {', '.join(Category)}.")


def holds(version: ScenarioVersion) -> bool:
    """Whether this release or an earlier one shipped exactly this text."""
    digest = hashlib.sha256(version.document.encode()).hexdigest()[:16]
    return digest in _EARLIER.read_text().split() or version.spec in specs()
