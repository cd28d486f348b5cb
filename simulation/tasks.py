from celery import shared_task

from simulation.jobs import worker


# Brokers may hold messages under this name.
@shared_task(name="fuse.run_lane", expires=30)
def run_lane(model_id: int, only_work_id: int | None) -> None:
    worker.run_lane(model_id, only_work_id)
