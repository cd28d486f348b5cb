"""The Celery application. The ledger is the record of work, so messages here are only nudges."""

import os
import resource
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

from simulation.jobs import lanes, sweep  # noqa: E402

# Threads start on demand and mostly wait for a model. With this many, a slow model cannot take them all.
THREADS = 1024
# The only sender is the worker's own sweep, so the embedded default needs no broker outside the process.
IN_PROCESS = "memory://localhost/"

app = Celery("fuse")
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


@app.task(name="fuse.run_lane", expires=30)
def run_lane(model_id: int, only_work_id: int | None, most: int) -> None:
    lanes.run(model_id, only_work_id, most)


def _allow_open_files() -> None:
    """Each lane holds a socket and, on SQLite, two files. macOS starts a process with room for 256."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 8 * THREADS if hard == resource.RLIM_INFINITY else min(8 * THREADS, hard)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def run_worker(only_work_id: int | None = None) -> None:
    _allow_open_files()
    # Its advice for root is a --uid option that `fuse worker` does not have.
    warnings.filterwarnings("ignore", category=SecurityWarning)
    if only_work_id:
        # A private broker, so that this worker takes no messages about other work.
        app.conf.broker_url = IN_PROCESS
    signals.worker_ready.connect(lambda **_: sweep.start(run_lane.delay, only_work_id), weak=False)
    signals.worker_shutting_down.connect(lambda **_: lanes.stopping.set(), weak=False)
    signals.worker_shutdown.connect(lambda **_: sweep.stop(), weak=False)
    app.Worker(
        pool_cls="threads",
        concurrency=THREADS,
        quiet=True,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    ).start()
