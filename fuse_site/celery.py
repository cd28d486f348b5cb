"""The Celery application. The ledger is the record of work, so a message only says that jobs are due."""

import gc
import os
import resource
import threading
import warnings
from contextlib import suppress

import django
from celery import Celery, signals
from celery.exceptions import SecurityWarning
from django.conf import settings

# Celery puts the working folder first on sys.path, where a user's own `evaluation/` would shadow ours.
# Loading the apps before it does so settles which is meant.
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "fuse_site.settings")
django.setup()

from annotation import tasks  # noqa: E402
from simulation.jobs import worker  # noqa: E402
from simulation.tasks import run_lane  # noqa: E402

# A lane for each model that is being called. Threads start on demand.
THREADS = 256
# Each call in flight holds a socket, and macOS starts a process with room for 256.
OPEN_FILES = 8192
# A worker only sends messages to itself, so the embedded default needs no broker outside the process.
IN_PROCESS = "memory://localhost/"

app = Celery("fuse")
# Shared tasks are sent from other threads, which have no current app of their own.
app.set_default()
app.conf.update(
    broker_url=settings.REDIS_URL or IN_PROCESS,
    broker_transport_options={"polling_interval": 0.05},
    broker_connection_max_retries=None,
    broker_connection_retry_on_startup=True,
    task_ignore_result=True,
    task_publish_retry=False,
    # This spares lanes, which are acknowledged as they start. Setting it stops a deprecation notice.
    worker_cancel_long_running_tasks_on_connection_loss=True,
    worker_enable_remote_control=False,
    worker_hijack_root_logger=False,
    worker_redirect_stdouts=False,
)


def _allow_open_files() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _wind_down(**_: object) -> None:
    worker.stopping.set()
    if app.conf.broker_url == IN_PROCESS:
        # On this transport Celery waits twice more for a message, two seconds each time, before it stops.
        for delay in (0.05, 0.1):
            threading.Timer(delay, run_lane.delay, [0, None]).start()


def _sign_off(**_: object) -> None:
    worker.stop_background_threads()
    gc.freeze()  # Python would spend a second collecting the SDKs' objects on its way out.


def run_worker(only_work_id: int | None = None) -> None:
    _allow_open_files()
    # Its advice for root is a --uid option that `fuse worker` does not have.
    warnings.filterwarnings("ignore", category=SecurityWarning)
    if only_work_id:
        # A private broker, so that this worker takes no messages about other work.
        app.conf.broker_url = IN_PROCESS
    signals.worker_ready.connect(
        lambda **_: worker.start_background_threads(run_lane.delay, only_work_id), weak=False
    )
    if not only_work_id:
        signals.worker_ready.connect(
            lambda **_: worker.repeat(tasks.send_due, tasks.CHECK_SECONDS), weak=False
        )
    signals.worker_shutting_down.connect(_wind_down, weak=False)
    signals.worker_shutdown.connect(_sign_off, weak=False)
    app.Worker(
        pool_cls="threads",
        concurrency=THREADS,
        quiet=True,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    ).start()
