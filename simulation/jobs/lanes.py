"""A lane makes one model's calls, one after another, until there is none that it may make."""

import logging
import threading
import time
import uuid
from collections import Counter
from copy import copy

from django.db import connection
from django.utils import timezone

from simulation.database import UNAVAILABLE, release_connection
from simulation.jobs import leases, results
from simulation.llm import gateway
from simulation.llm.calls import CallError, Reply
from simulation.models import Job, LanguageModel

logger = logging.getLogger(__name__)

# The leases that this process is working under. The sweep keeps them alive.
held: set[uuid.UUID | None] = set()
stopping = threading.Event()
# This process's lanes, by model.
count: Counter[int] = Counter()
_counting = threading.Lock()


def run(model_id: int, only_work_id: int | None = None, most: int = 1) -> None:
    """Messages pile up while a worker is busy. Beyond `most` lanes a model has no use for them."""
    with _counting:
        if count[model_id] >= most:
            return
        count[model_id] += 1
    try:
        _make_calls(model_id, only_work_id)
    finally:
        with _counting:
            count[model_id] -= 1


def _make_calls(model_id: int, only_work_id: int | None) -> None:
    try:
        for model in LanguageModel.objects.filter(pk=model_id):
            release_connection()
            gateway.warm_up(model.endpoint)
        while not stopping.is_set() and (claim := leases.claim(model_id, only_work_id)):
            _carry_out(claim)
    except UNAVAILABLE:
        connection.close()  # The sweep reports the outage, and starts new lanes once it is over.


def _carry_out(claim: leases.Claim) -> None:
    held.add(claim.job.lease)
    try:
        _save_patiently(claim.job, _call(claim))
    finally:
        held.discard(claim.job.lease)


def _call(claim: leases.Claim) -> Reply | CallError:
    release_connection()
    time.sleep(max(0, (claim.start_at - timezone.now()).total_seconds()))
    try:
        return gateway.ask(claim.job.model.endpoint, claim.job.messages)
    except CallError as error:
        return error


def _save_patiently(job: Job, outcome: Reply | CallError) -> None:
    """The reply is paid for, so it waits in memory for a database that is restarting."""
    while True:
        try:
            # A copy, because an attempt that is rolled back leaves its changes on the object.
            results.save(copy(job), outcome)
            return
        except UNAVAILABLE as error:
            logger.warning("Waiting for the database to save job %s: %s", job.pk, error)
            connection.close()
            time.sleep(1)
