"""Serves the site with gunicorn."""

from collections.abc import Callable

from django.db import connection
from gunicorn.app.base import BaseApplication

THREADS = 8


class WebServer(BaseApplication):
    def __init__(self, host: str, port: int, processes: int) -> None:
        self.options = {
            "bind": f"{host}:{port}",
            "workers": processes,
            "worker_class": "gthread",
            "threads": THREADS,
            "graceful_timeout": 5,
            "timeout": 120,
            "loglevel": "warning",
            "control_socket_disable": True,
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> Callable:
        from fuse_site.wsgi import application

        return application

    def run(self) -> None:
        # Forked processes must not share the connections that set-up opened.
        connection.close()
        if close_pool := getattr(connection, "close_pool", None):
            close_pool()
        super().run()
