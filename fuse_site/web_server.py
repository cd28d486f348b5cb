"""Serves the site with gunicorn."""

import logging
import signal
import sys
from collections.abc import Callable

from django.db import connection
from django.urls import reverse
from gunicorn.app.base import BaseApplication
from gunicorn.config import Config
from gunicorn.glogging import Logger

from evaluation.reports.charts import output
from fuse_site.models import User
from simulation import links

logger = logging.getLogger(__name__)

THREADS = 8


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
        # A request gives up the interpreter at every query. While another thread draws a chart, getting it
        # back takes this long each time, and Python's usual 5 ms add up.
        sys.setswitchinterval(0.001)
        return application

    def announce(self, host: str, port: int) -> None:
        links.remember_server(port)
        logger.info("Fuse is at %s, listening on %s:%s.", links.absolute("/"), host, port)
        if not User.objects.exists():
            logger.info("Nobody can sign in yet. `fuse user invite NAME` makes the first admin.")
        # The processes that are forked next must not share the connections opened so far.
        connection.close()
        if close_pool := getattr(connection, "close_pool", None):
            close_pool()
