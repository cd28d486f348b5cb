"""The scenarios that Fuse ships."""

from pathlib import Path

from simulation.errors import InputError
from simulation.scenarios import files
from simulation.scenarios.spec import ScenarioSpec
from simulation.vocabulary import Category

FOLDER = Path(__file__).parent / "library"


def install() -> None:
    files.publish(files.read_paths([FOLDER]))


def example(category: str = "") -> ScenarioSpec:
    """One of that category, as it was shipped."""
    specs = (files.read_paths([path])[0].spec for path in sorted(FOLDER.glob("*.yaml")))
    if found := next((spec for spec in specs if spec and category in ("", spec.category)), None):
        return found
    raise InputError(f"{category!r} is not a category. Use one of: {', '.join(Category)}.")
