"""Serves the site with gunicorn, alone or together with a worker."""

import logging
import signal
import socket
import sys
import threading
from collections.abc import Callable
from http.client import HTTPConnection
from subprocess import Popen

from django.db import connection
from django.urls import reverse
from gunicorn.app.base import BaseApplication
from gunicorn.config import Config
from gunicorn.glogging import Logger

from annotation.stats import intervals
from evaluation.reports.charts import output
from fuse_site.models import User
from simulation import processes
from simulation.errors import InputError
from simulation.http import absolute_url, remember_server

logger = logging.getLogger(__name__)

THREADS = 8

HOST = "127.0.0.1"


class _OurLog(Logger):
    """gunicorn's errors quote the address of a request, so they too must pass through our formatter."""

    def setup(self, cfg: Config) -> None:
        super().setup(cfg)
        self.error_log.handlers.clear()
        self.error_log.propagate = True


class WebServer(BaseApplication):
    def __init__(self, host: str, port: int, processes: int) -> None:
        self.options = {
            "bind": f"{host}:{port}",
            "workers": processes,
            "worker_class": "gthread",
            "threads": THREADS,
            # A connection that is kept stays with its process, however busy that is and however idle another.
            "keepalive": 0,
            "preload_app": True,
            "graceful_timeout": 5,
            "timeout": 120,
            "loglevel": "warning",
            "logger_class": _OurLog,
            "when_ready": lambda _: self.announce(host, port),
            # A process that gets Ctrl-C as well as its parent's order to quit can deadlock between the two.
            "post_worker_init": lambda _: signal.signal(signal.SIGINT, signal.SIG_IGN),
            "on_exit": lambda _: logger.info("The web server has stopped."),
            "control_socket_disable": True,
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> Callable:
        from fuse_site.wsgi import application

        # Done once, before the processes are forked, or each would keep its first visitors waiting.
        reverse("home")
        output.warm_up()
        intervals.t_quantile(1)
        # A request gives up the interpreter at every query. While another thread draws a chart, getting it
        # back takes this long each time, and Python's usual 5 ms add up.
        sys.setswitchinterval(0.001)
        return application

    def announce(self, host: str, port: int) -> None:
        remember_server(port)
        logger.info("Fuse is at %s, listening on %s:%s.", absolute_url("/"), host, port)
        if not User.objects.exists():
            logger.info("Nobody can sign in yet. `fuse user invite NAME` makes the first admin.")
        # The processes that are forked next must not share the connections opened so far.
        connection.close()
        if close_pool := getattr(connection, "close_pool", None):
            close_pool()


def check_port_is_free(port: int) -> None:
    try:
        socket.create_server((HOST, port)).close()
    except OSError as error:
        raise InputError(
            f"Cannot listen on port {port}: {error.strerror}. Choose another with --port."
        ) from None


def run_with_worker(port: int, on_ready: Callable[[], None]) -> None:
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: stopping.set())
    commands = [("web", "--port", str(port)), ("worker",)]
    children = {command: processes.start(*command) for command in commands}
    try:
        if _await_health(port, children[commands[0]], stopping):
            on_ready()
        while not stopping.wait(2):
            _restart_dead(children)
    finally:
        print("Stopping…", file=sys.stderr)
        processes.stop(*children.values())


def _await_health(port: int, web: Popen, stopping: threading.Event) -> bool:
    while not stopping.wait(0.1):
        if web.poll() is not None:
            raise InputError("The web server did not start. Its message is above.")
        if _answers(port):
            return True
    return False


def _answers(port: int) -> bool:
    client = HTTPConnection(HOST, port, timeout=5)
    try:
        client.request("GET", "/healthz")
        return client.getresponse().status == 200
    except OSError:
        return False
    finally:
        client.close()


def _restart_dead(children: dict[tuple[str, ...], Popen]) -> None:
    for command, child in children.items():
        if child.poll() is not None:
            print(
                f"`fuse {command[0]}` ended with status {child.returncode}. Starting it again.",
                file=sys.stderr,
            )
            children[command] = processes.start(*command)
