"""Answers at once while the database is away.

Left alone, every request would wait out the pool's time-out, and the health check would queue behind them.
"""

import logging
import sys
import threading

from django.core.signals import got_request_exception
from django.db import DatabaseError, InterfaceError, connection
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from fuse_site.models import SetUpStep
from simulation import database

logger = logging.getLogger(__name__)
_suspected = threading.Event()


def connect() -> None:
    """Fails at once and with the server's own reason, where the pool would wait and then name none."""
    if connection.vendor == "postgresql":
        with connection.wrap_database_errors:
            connection.Database.connect(**connection.get_connection_params()).close()  # type: ignore[attr-defined]


def database_answers() -> bool:
    try:
        connect()
        database.check_pool()
        SetUpStep.objects.exists()
    except (DatabaseError, InterfaceError) as error:
        if not _suspected.is_set():
            logger.error("The database does not answer: %s", error)
        _suspected.set()
        return False
    if _suspected.is_set():
        logger.warning("The database answers again.")
    _suspected.clear()
    return True


@receiver(got_request_exception)
def _suspect(**_: object) -> None:
    if isinstance(sys.exception(), database.UNAVAILABLE):
        _suspected.set()


class OutageMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if not _suspected.is_set() or request.path == "/healthz" or database_answers():
            return None
        # Rendered without the request, whose user would have to come from the database.
        return HttpResponse(render_to_string("503.html"), status=503, headers={"Retry-After": "5"})
