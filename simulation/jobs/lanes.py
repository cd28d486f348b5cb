"""A lane makes one model's calls in one worker, until there is none that it may make.

Its own thread does all that touches the database, for several jobs at a time when replies come fast. The
calls wait on other threads, which hold no connection.
"""

import logging
import math
import threading
import time
import uuid
from collections import defaultdict
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from copy import copy
from itertools import islice

from django.utils import timezone

from simulation.database import UNAVAILABLE, reconnect, release_connection
from simulation.jobs import leases, results
from simulation.jobs.results import Outcome
from simulation.llm import gateway
from simulation.llm.calls import CallError, Cause
from simulation.models import Job, LanguageModel

logger = logging.getLogger(__name__)

MAX_CONCURRENCY = 512
# Saving more at once would keep annotators waiting for SQLite's one writer.
SAVED_TOGETHER = 16
POLL_SECONDS = 0.25

# This process's lanes, by model.
running: dict[int, "Lane"] = {}
stopping = threading.Event()


def run(model_id: int, only_work_id: int | None = None, most: int = MAX_CONCURRENCY) -> None:
    lane = Lane(model_id, only_work_id, most)
    # A message that is repeated or late finds a lane already there.
    if running.setdefault(model_id, lane) is lane:
        try:
            lane.run()
        finally:
            del running[model_id]


def held_leases() -> set[uuid.UUID | None]:
    """The leases that this process is working under. The sweep keeps them alive."""
    return {job.lease for lane in running.copy().values() for job in lane.flying.copy().values()}


class Lane:
    # The live workers, among which a model's concurrency is shared. The sweep keeps it up to date.
    workers = 1

    def __init__(self, model_id: int, only_work_id: int | None, most: int) -> None:
        self.model_id, self.only_work_id, self.most = model_id, only_work_id, most
        self.flying: dict[Future[Outcome], Job] = {}
        self.concurrency = 0

    def run(self) -> None:
        with suppress(LanguageModel.DoesNotExist, *UNAVAILABLE):
            model = LanguageModel.objects.get(pk=self.model_id)
            self.concurrency = model.concurrency
            release_connection()
            gateway.warm_up(model.endpoint)
        with ThreadPoolExecutor(self.most) as pool:
            while self._start_calls(pool):
                release_connection()
                ended = wait(self.flying, POLL_SECONDS, FIRST_COMPLETED).done
                # The oldest first, so that none is passed over for ever.
                self._land(list(islice((call for call in self.flying if call in ended), SAVED_TOGETHER)))
        release_connection()

    def _start_calls(self, pool: ThreadPoolExecutor) -> bool:
        """False when nothing is in flight."""
        room = min(self.most, math.ceil(self.concurrency / self.workers)) - len(self.flying)
        if room > 0 and not stopping.is_set():
            try:
                for claim in leases.claim(self.model_id, self.only_work_id, room):
                    self.flying[pool.submit(_call, claim)] = claim.job
                    self.concurrency = claim.job.model.concurrency
            except UNAVAILABLE:
                reconnect()  # The sweep reports the outage.
        return bool(self.flying)

    def _land(self, calls: list[Future[Outcome]]) -> None:
        by_work = defaultdict(list)
        for call in calls:
            by_work[self.flying[call].work_id].append((self.flying[call], call.result()))
        for finished in by_work.values():
            save(finished)
        for call in calls:
            del self.flying[call]


def save(finished: list[tuple[Job, Outcome]]) -> None:
    try:
        _save_patiently(finished)
    except Exception:
        if len(finished) == 1:  # Its lease will run out, which counts as a failure.
            logger.exception("Could not save job %s", finished[0][0].pk)
            return
        for one in finished:
            save([one])


def _call(claim: leases.Claim) -> Outcome:
    time.sleep(max(0, (claim.start_at - timezone.now()).total_seconds()))
    try:
        return gateway.ask(claim.job.model.endpoint, claim.job.messages)
    except CallError as error:
        return error
    except Exception as bug:
        logger.exception("Could not make the call of job %s", claim.job.pk)
        return CallError(Cause.INTERNAL, f"Fuse could not make the call: {type(bug).__name__}")


def _save_patiently(finished: list[tuple[Job, Outcome]]) -> None:
    """Replies are paid for, so they wait in memory for a database that is restarting."""
    while True:
        try:
            # Copies, because an attempt that is rolled back leaves its changes on the objects.
            results.save([(copy(job), outcome) for job, outcome in finished])
            return
        except UNAVAILABLE as error:
            logger.warning("Waiting for the database to save %s replies: %s", len(finished), error)
            reconnect()
            time.sleep(1)
