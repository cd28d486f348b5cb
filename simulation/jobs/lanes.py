"""A lane makes one model's calls, one after another, until there is none that it may make."""

import logging
import threading
import time
import uuid

from django.db import InterfaceError, OperationalError, connection
from django.utils import timezone

from simulation.database import release_connection
from simulation.jobs import leases, results
from simulation.llm import gateway
from simulation.llm.calls import CallError, Reply
from simulation.models import Job

logger = logging.getLogger(__name__)

# The leases that this process is working under. The sweep keeps them alive.
held: set[uuid.UUID | None] = set()
stopping = threading.Event()


def run(model_id: int, only_work_id: int | None = None) -> None:
    while not stopping.is_set() and (claim := leases.claim(model_id, only_work_id)):
        lease = claim.job.lease
        held.add(lease)
        try:
            _save_patiently(claim.job, _call(claim))
        finally:
            held.discard(lease)


def _call(claim: leases.Claim) -> Reply | CallError:
    release_connection()
    time.sleep(max(0, (claim.start_at - timezone.now()).total_seconds()))
    try:
        return gateway.ask(claim.job.model.endpoint, claim.job.messages)
    except CallError as error:
        return error


def _save_patiently(job: Job, outcome: Reply | CallError) -> None:
    """The reply is paid for, so it waits in memory for a database that is restarting."""
    lease = job.lease
    while True:
        try:
            results.save(job, outcome)
            return
        except (OperationalError, InterfaceError) as error:
            logger.warning("Waiting for the database to save job %s: %s", job.pk, error)
            job.state, job.lease = Job.State.RUNNING, lease
            connection.close()
            time.sleep(1)
