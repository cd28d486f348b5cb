"""Each worker's heartbeat: keeps its leases, frees those of dead workers, and sends out what is due.

Because every due job is sent out again on the next beat, a lost message or a flushed broker costs nothing.
"""

import logging
import os
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from simulation.database import UNAVAILABLE, reconnect, writing
from simulation.jobs import lanes, leases, results
from simulation.models import Work, Worker

logger = logging.getLogger(__name__)

SEND_SECONDS = 0.25
BEATS_PER_LEASE = 8

Send = Callable[[int, int | None], object]
_stopped = threading.Event()


def start(send: Send, only_work_id: int | None) -> None:
    # Each has a thread and a connection of its own, so that neither a broker that hangs nor a busy pool
    # can cost this worker its leases.
    _repeat(Heart(only_work_id).beat, leases.length().total_seconds() / BEATS_PER_LEASE)
    _repeat(lambda: send_due(send, only_work_id), SEND_SECONDS)
    logger.info("The worker is ready.")


def stop() -> None:
    _stopped.set()
    with suppress(*UNAVAILABLE):
        Worker.objects.filter(name=_name()).delete()
    logger.info("The worker has stopped.")


def _repeat(step: Callable[[], None], seconds: float) -> None:
    def loop() -> None:
        while not _stopped.is_set():
            try:
                step()
            except Exception as error:
                logger.warning("The sweep will try again: %r", error)
                reconnect()
                time.sleep(1)
            _stopped.wait(seconds)

    threading.Thread(target=loop, daemon=True).start()


def _name() -> str:
    return f"{socket.gethostname()}:{os.getpid()}"


class Heart:
    def __init__(self, only_work_id: int | None) -> None:
        self.only_work_id = only_work_id
        self.last_beat = timezone.now()
        self.trusting_until = self.last_beat + leases.length() / 2

    def beat(self) -> None:
        self._show_life()
        lanes.Lane.workers = max(1, _alive().filter(only_work=self.only_work_id).count())
        now = timezone.now()
        if now - self.last_beat > leases.length() / 2:
            # After a database restart or a laptop's sleep every lease looks expired. Live workers need
            # time to renew theirs.
            self.trusting_until = now + leases.length()
        self.last_beat = now
        if now > self.trusting_until:
            for job in leases.expired().select_related("model"):
                results.take_back(job)

    def _show_life(self) -> None:
        with writing():
            leases.renew(lanes.held_leases())
            defaults = {"seen_at": timezone.now(), "only_work_id": self.only_work_id}
            Worker.objects.update_or_create(name=_name(), defaults=defaults)
            Worker.objects.filter(seen_at__lt=timezone.now() - timedelta(days=1)).delete()


def send_due(send: Send, only_work_id: int | None) -> None:
    if lanes.stopping.is_set():
        return
    wanted = {
        model
        for work in leases.running_works(only_work_id).prefetch_related("language_models")
        for model in work.language_models.all()
        if model.pk not in lanes.running and leases.due_jobs(work.pk, model).exists()
    }
    for model in filter(leases.free_places, wanted):
        send(model.pk, only_work_id)


def has_worker(work: Work) -> bool:
    return _alive().filter(Q(only_work=None) | Q(only_work=work)).exists()


def has_worker_here() -> bool:
    return _alive().filter(only_work=None, name__startswith=f"{socket.gethostname()}:").exists()


def _alive() -> QuerySet[Worker]:
    return Worker.objects.filter(seen_at__gt=timezone.now() - leases.length() / 2)
