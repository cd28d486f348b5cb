import pytest

from benchmarks import simulated
from tests.factories import make_dataset


@pytest.fixture
def dataset(db):
    """Three scenarios of two interactions, each with a transcript and four debriefs."""
    return make_dataset(scenarios=3)


@pytest.fixture
def full(db):
    """A simulated dataset that fills every section."""
    size = simulated.Size(
        scenarios=3,
        realizations=2,
        variants=1,
        biases=3,
        labels=200,
        labels_per_item=4,
        models=2,
        thorough_models=1,
        conversations=40,
        words=4,
    )
    return simulated.build("simulated", size)
