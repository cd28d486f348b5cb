"""Browses and searches the published scenarios."""

from simulation.models import ScenarioVersion
from simulation.scenarios import sheets, versions
from simulation.vocabulary import Category


def search(words: str = "", category: str = "", retired: bool = False) -> list[ScenarioVersion]:
    """Newest versions that hold every word somewhere, by category and title."""
    found = [
        version
        for version in versions.newest().filter(scenario__retired=retired)
        if category in ("", version.spec.category) and _holds(version, words.casefold().split())
    ]
    return sorted(found, key=lambda v: (list(Category).index(v.spec.category), v.spec.title.casefold()))


def _holds(version: ScenarioVersion, words: list[str]) -> bool:
    if not words:
        return True
    sheet = sheets.of_spec(version.spec)
    text = "\n".join(map(sheet.text, sheet.fields())).casefold()
    return all(word in text for word in words)
