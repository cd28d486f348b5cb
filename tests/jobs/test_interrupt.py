import pytest
from django.db import connection

from evaluation.runs import planning
from evaluation.runs.config import Experiment
from simulation.jobs import cli
from simulation.models import Work
from tests.factories import make_dataset

pytestmark = pytest.mark.slow


def test_ctrl_c_in_the_middle_of_a_query_still_pauses_the_work(transactional_db, add_model):
    # The limit keeps the work going until the first line of progress, which is what interrupts it.
    model = add_model(requests_per_minute=1)
    planning.start(make_dataset(), Experiment(model.name, judges=[model.name]))
    work = Work.objects.get()

    def interrupt(text):
        if text.startswith("Paused"):
            return
        if connection.vendor == "postgresql":
            connection.connection.pgconn.send_query(b"SELECT 1")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cli.wait(work, interrupt)
    assert Work.objects.get().state == "paused"
