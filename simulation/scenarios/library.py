"""The scenarios that Fuse ships."""

from pathlib import Path

import yaml

from simulation.scenarios import versions
from simulation.scenarios.spec import ScenarioSpec

FOLDER = Path(__file__).parent / "library"


def install() -> None:
    for path in sorted(FOLDER.glob("*.yaml")):
        versions.publish(ScenarioSpec.model_validate(yaml.safe_load(path.read_text(encoding="utf-8"))))
