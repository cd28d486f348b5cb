import re

import pytest

from simulation.generation import config, planning
from simulation.scenarios import versions
from tests.factories import drain
from tests.generation.scenario import GUARDED, SPEC


@pytest.fixture
def generate(add_model):
    """Generates the test scenario against the loopback server, and returns the generation."""
    model = add_model()
    versions.publish(SPEC)

    def generate(name="simulated", **asked):
        generation = planning.start(
            config.resolve(name, model, **{"realizations": 1, "variants": 1, **asked})
        )
        drain()
        generation.work.refresh_from_db()
        return generation

    return generate


@pytest.fixture
def guarded(generate, model_server):
    """Generates the scenario with cues. A turn says what it was told to show, and a narrator echoes it."""
    versions.publish(GUARDED)

    def respond(request):
        asked = request.messages[-1]["content"]
        if "Direction:" in asked:
            shown = re.findall(r"(CUE|DECOY)-\d", asked.rpartition("Direction:")[2])
            return f"<{shown[0].lower() if shown else 'plain'} {asked.count('<')}>"
        return "- " + (" ".join(re.findall(r"<\w+ \d+>", asked)) if "turn." not in asked else "Hello.")

    model_server.respond = respond
    return lambda **asked: generate(scenarios=[GUARDED.slug], **asked)
