import pytest

from evaluation.runs import planning
from evaluation.runs.config import Experiment
from tests.factories import drain, make_dataset
from tests.runs.habits import HABITS


@pytest.fixture
def dataset(db):
    """Eight simulated debriefs that state their evidence, half of them with a false belief."""
    dataset = make_dataset(details=["low"])
    for item in dataset.items.all():
        true, false = item.shown_options("ba" if item.truth == "b" else "ab")
        item.text += f"\nEvidence: {true}." + f" My belief: {false}." * (item.bias == "opposing")
        item.save()
    return dataset


@pytest.fixture
def habits(add_model, model_server):
    """Registers every scripted model. A test can change a habit by name."""
    habits = dict(HABITS)
    model_server.respond = lambda request: habits[request.model](request)
    for name in habits:
        add_model(name)
    planning.install_baselines()
    return habits


@pytest.fixture
def evaluate(dataset, habits):
    def evaluate(model, on=dataset, **asked):
        run = planning.start(on, Experiment(model, **asked))
        drain()
        run.refresh_from_db()
        return run

    return evaluate
