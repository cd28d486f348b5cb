"""What the server writes to standard error, and what it keeps out."""

import functools
import logging
import os
import re
import time
from collections.abc import Callable
from urllib.parse import unquote

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.encoding import escape_uri_path

from simulation import processes

HIDDEN = "[hidden]"
# Every token that Fuse makes is long and hexadecimal, and so is a Prolific id. Going by form also catches one
# in a mistyped address or a database error.
_TOKEN = re.compile(r"[0-9a-f]{12,}", re.IGNORECASE)
_URL_PASSWORD = re.compile(r"://[^\s:/@]*:(\S{1,500})@")
_SECRET_NAME = re.compile(r"(KEY|TOKEN|SECRET|PASSWORD)$", re.IGNORECASE)
# Hiding a shorter value would garble ordinary words, and give it away by doing so.
_SHORTEST_SECRET = 8

_requests = logging.getLogger("fuse_site.requests")


class Formatter(logging.Formatter):
    """Hides secrets in the finished line, so that tracebacks and other libraries' messages are covered."""

    def __init__(self) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", style="{")

    def format(self, record: logging.LogRecord) -> str:
        return without_secrets(super().format(record), self.secrets)

    @functools.cached_property
    def secrets(self) -> list[str]:
        values = [value.strip() for name, value in os.environ.items() if _SECRET_NAME.search(name)]
        values += [unquote(found) for value in os.environ.values() for found in _URL_PASSWORD.findall(value)]
        known = {value for value in [*values, settings.SECRET_KEY] if len(value) >= _SHORTEST_SECRET}
        return sorted(known, key=len, reverse=True)


def without_secrets(text: str, secrets: list[str]) -> str:
    for secret in secrets:
        text = text.replace(secret, HIDDEN)
    return _TOKEN.sub(HIDDEN, _URL_PASSWORD.sub(f"://{HIDDEN}@", text))


def speak_up() -> None:
    """For a server. One that another command started stays quiet, since it shares a person's terminal."""
    level = settings.FUSE_LOG_LEVEL or ("WARNING" if processes.has_parent() else "INFO")
    for package in ("fuse_site", "evaluation", "annotation", "simulation"):
        logging.getLogger(package).setLevel(level)


def log_requests(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware. It leaves out the query and the client's address, which say who an annotator is."""

    def logged(request: HttpRequest) -> HttpResponse:
        start = time.monotonic()
        response = respond(request)
        if _requests.isEnabledFor(logging.INFO) and request.path != "/healthz":
            path, took = escape_uri_path(request.path), (time.monotonic() - start) * 1000
            _requests.info("%s %s %s %.0f ms", request.method, path, response.status_code, took)
        return response

    return logged
