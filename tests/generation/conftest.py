import pytest

from simulation.generation import config, planning
from simulation.scenarios import versions
from tests.factories import drain
from tests.generation.scenario import SPEC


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
