"""What a worker process does: it runs a lane for each model that has jobs due, and keeps a heartbeat.

A lane makes one model's calls until none is left. Its own thread does all the database work, for several jobs
at a time when replies come fast. The calls wait on other threads, which hold no connection.

Every due job is announced again a moment later, so a lost message or a flushed broker costs nothing.
"""

import logging
import math
import os
import socket
import threading
import time
import uuid
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from copy import copy
from datetime import timedelta
from itertools import islice

from django.db.models import Q, QuerySet
from django.utils import timezone

from simulation.db import UNAVAILABLE, reconnect, release_connection, write_transaction
from simulation.jobs import leases, results
from simulation.jobs.results import Outcome
from simulation.llm import gateway
from simulation.llm.types import CallError, Cause
from simulation.models import Job, LanguageModel, Work, Worker

logger = logging.getLogger(__name__)

MAX_CONCURRENCY = 512
# Saving more at once would keep annotators waiting for SQLite's one writer.
SAVED_TOGETHER = 16
POLL_SECONDS = 0.25

# This process's lanes, by model.
running_lanes: dict[int, "Lane"] = {}
stopping = threading.Event()


SEND_SECONDS = 0.25
BEATS_PER_LEASE = 8

Send = Callable[[int, int | None], object]
_stopped = threading.Event()


def run_lane(model_id: int, only_work_id: int | None = None, most: int = MAX_CONCURRENCY) -> None:
    lane = Lane(model_id, only_work_id, most)
    # A message that is repeated or late finds a lane already there.
    if running_lanes.setdefault(model_id, lane) is lane:
        try:
            lane.run()
        finally:
            del running_lanes[model_id]


def held_leases() -> set[uuid.UUID | None]:
    """The leases that this process is working under. The heartbeat renews them."""
    return {job.lease for lane in running_lanes.copy().values() for job in lane.in_flight.copy().values()}


class Lane:
    # The live workers, among which a model's concurrency is shared. The heartbeat updates it.
    workers = 1

    def __init__(self, model_id: int, only_work_id: int | None, most: int) -> None:
        self.model_id, self.only_work_id, self.most = model_id, only_work_id, most
        self.in_flight: dict[Future[Outcome], Job] = {}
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
                ended = wait(self.in_flight, POLL_SECONDS, FIRST_COMPLETED).done
                # The oldest first, so that none is passed over for ever.
                self._save_finished(
                    list(islice((call for call in self.in_flight if call in ended), SAVED_TOGETHER))
                )
        release_connection()

    def _start_calls(self, pool: ThreadPoolExecutor) -> bool:
        """False when nothing is in flight."""
        room = min(self.most, math.ceil(self.concurrency / self.workers)) - len(self.in_flight)
        if room > 0 and not stopping.is_set():
            try:
                for claim in leases.claim(self.model_id, self.only_work_id, room):
                    self.in_flight[pool.submit(_call, claim)] = claim.job
                    self.concurrency = claim.job.model.concurrency
            except UNAVAILABLE:
                reconnect()  # The heartbeat reports the outage.
        return bool(self.in_flight)

    def _save_finished(self, calls: list[Future[Outcome]]) -> None:
        by_work = defaultdict(list)
        for call in calls:
            by_work[self.in_flight[call].work_id].append((self.in_flight[call], call.result()))
        for finished in by_work.values():
            save(finished)
        for call in calls:
            del self.in_flight[call]


def save(finished: list[tuple[Job, Outcome]]) -> None:
    try:
        _save_until_stored(finished)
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


def _save_until_stored(finished: list[tuple[Job, Outcome]]) -> None:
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


def start_background_threads(send: Send, only_work_id: int | None) -> None:
    # Each has a thread and a connection of its own, so that neither a broker that hangs nor a busy pool
    # can cost this worker its leases.
    repeat(Heartbeat(only_work_id).beat, leases.lease_duration().total_seconds() / BEATS_PER_LEASE)
    repeat(lambda: send_due(send, only_work_id), SEND_SECONDS)
    logger.info("The worker is ready.")


def stop_background_threads() -> None:
    _stopped.set()
    with suppress(*UNAVAILABLE):
        Worker.objects.filter(name=_name()).delete()
    logger.info("The worker has stopped.")


def repeat(step: Callable[[], None], seconds: float) -> None:
    def loop() -> None:
        while not _stopped.is_set():
            try:
                step()
            except Exception as error:
                logger.warning("A background thread will try again: %r", error)
                reconnect()
                time.sleep(1)
            _stopped.wait(seconds)

    threading.Thread(target=loop, daemon=True).start()


def _name() -> str:
    return f"{socket.gethostname()}:{os.getpid()}"


class Heartbeat:
    def __init__(self, only_work_id: int | None) -> None:
        self.only_work_id = only_work_id
        self.last_beat = timezone.now()
        self.grace_until = self.last_beat + leases.lease_duration() / 2

    def beat(self) -> None:
        self._record_heartbeat()
        Lane.workers = max(1, _alive().filter(only_work=self.only_work_id).count())
        now = timezone.now()
        if abs(now - self.last_beat) > leases.lease_duration() / 2:
            # After a database restart or a laptop's sleep every lease looks expired. Live workers need
            # time to renew theirs.
            self.grace_until = now + leases.lease_duration()
        self.last_beat = now
        if now > self.grace_until:
            for job in leases.expired().select_related("model"):
                results.reclaim_expired(job)

    def _record_heartbeat(self) -> None:
        with write_transaction():
            leases.renew(held_leases())
            leases.follow_clock()
            defaults = {"seen_at": timezone.now(), "only_work_id": self.only_work_id}
            Worker.objects.update_or_create(name=_name(), defaults=defaults)
            Worker.objects.filter(seen_at__lt=timezone.now() - timedelta(days=1)).delete()


def send_due(send: Send, only_work_id: int | None) -> None:
    if stopping.is_set():
        return
    wanted = {
        model
        for work in leases.running_works(only_work_id).prefetch_related("language_models")
        for model in work.language_models.all()
        if model.pk not in running_lanes and leases.due_jobs(work.pk, model).exists()
    }
    for model in filter(leases.free_slots, wanted):
        send(model.pk, only_work_id)


def has_worker(work: Work) -> bool:
    return _alive().filter(Q(only_work=None) | Q(only_work=work)).exists()


def has_worker_here() -> bool:
    return _alive().filter(only_work=None, name__startswith=f"{socket.gethostname()}:").exists()


def _alive() -> QuerySet[Worker]:
    now, margin = timezone.now(), leases.lease_duration() / 2
    return Worker.objects.filter(seen_at__range=(now - margin, now + margin))
