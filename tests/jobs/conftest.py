import pytest

from simulation.jobs import control
from simulation.jobs.registry import HANDLERS, JobHandler, NewJob
from simulation.models import Work


def _job(model_id, chain, step, steps):
    messages = [{"role": "user", "content": f"Chain {chain}, step {step}."}]
    return NewJob(
        f"{chain}/{step}", "chain", model_id, messages, {"chain": chain, "step": step, "steps": steps}
    )


@pytest.fixture
def filed(monkeypatch):
    """Registers a kind of job in which each reply starts the next step. Lists the texts that were filed."""
    texts = []

    def on_reply(job, call):
        texts.append(call.text)
        chain, step, steps = job.subject["chain"], job.subject["step"], job.subject["steps"]
        return [_job(job.model_id, chain, step + 1, steps)] if step < steps else []

    monkeypatch.setitem(HANDLERS, "chain", JobHandler(on_reply))
    return texts


@pytest.fixture
def start(db, filed):
    def start(model, chains=1, steps=1, budget=None, work=None):
        work = work or Work.objects.create(title="Simulated work")
        jobs = [_job(model.pk, chain, 1, steps) for chain in range(chains)]
        control.start(work, jobs, models=[model], expected_jobs=chains * steps, budget=budget)
        return work

    return start


@pytest.fixture
def priced(add_model):
    """Each of the server's replies costs one cent."""
    return add_model("priced", input_price=50, output_price=250)
