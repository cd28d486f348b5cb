from celery import shared_task

from annotation.prolific import client, sync
from simulation.db import release_connection

CHECK_SECONDS = 5


@shared_task
def follow_prolific(study_id: int) -> None:
    try:
        sync.follow_if_due(study_id)
    finally:
        release_connection()


def send_due() -> None:
    """A worker calls this every few seconds. A message that is lost or repeated costs nothing."""
    if client.is_set_up():
        for study_id in sync.due().values_list("pk", flat=True):
            follow_prolific.delay(study_id)
