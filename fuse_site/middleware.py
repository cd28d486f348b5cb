"""Middleware for static files, proxies, languages, database outages, bad input and requests to the API."""

import logging
import sys
import threading

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import DisallowedHost
from django.core.signals import got_request_exception
from django.db import DatabaseError, InterfaceError
from django.db.models import BigIntegerField
from django.dispatch import receiver
from django.http import (
    Http404,
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    HttpResponseRedirect,
    JsonResponse,
)
from django.middleware.gzip import GZipMiddleware
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin
from whitenoise.middleware import WhiteNoiseMiddleware
from whitenoise.responders import StaticFile

from fuse_site import accounts
from fuse_site.models import SetUpStep
from simulation.db import UNAVAILABLE, check_connection, check_pool
from simulation.errors import InputError

logger = logging.getLogger(__name__)

_suspected = threading.Event()

API_PREFIX = "/api/v1/"


class StaticFilesMiddleware(WhiteNoiseMiddleware):
    """Compresses static files as it sends them, since Fuse has no build step that could do so in advance.

    Pages stay as they are: the size of a compressed page can give away the secrets in it (BREACH).
    """

    def serve(self, static_file: StaticFile, request: HttpRequest) -> HttpResponseBase:
        response = super().serve(static_file, request)
        if request.method == "GET" and response.status_code == 200:
            tag = response["ETag"]
            GZipMiddleware(self.get_response).process_response(request, response)
            # Django marks the tag as weak, and WhiteNoise would not know it when the browser asks again.
            response["ETag"] = tag
        return response


class ProxyMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        try:
            request.get_host()
        except DisallowedHost:
            host = request.headers.get("Host", "")[:100]
            logger.warning("Refused a request for %r. If that name is yours, set FUSE_PUBLIC_URL.", host)
            raise
        # Django's own redirect also takes a request that says nothing of its scheme for plain HTTP. That
        # loops behind some tunnels, and makes a browser forward 127.0.0.1 to a tunnel that is long gone.
        if settings.SECURE_PROXY_SSL_HEADER and request.headers.get("X-Forwarded-Proto") == "http":
            address = settings.FUSE_PUBLIC_URL + request.get_full_path()
            return HttpResponseRedirect(address, preserve_request=True)
        return None


class LanguageMiddleware(MiddlewareMixin):
    """An annotator gets their browser's language until the view knows the study's, so in an outage too."""

    def process_request(self, request: HttpRequest) -> None:
        if request.path_info.startswith(("/join/", "/label/")):
            translation.activate(translation.get_language_from_request(request))

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        translation.deactivate()
        return response


def database_answers() -> bool:
    try:
        check_connection()
        check_pool()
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
    if isinstance(sys.exception(), UNAVAILABLE):
        _suspected.set()


class OutageMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if not _suspected.is_set() or request.path == "/healthz" or database_answers():
            return None
        # Rendered without the request, whose user would have to come from the database.
        return HttpResponse(render_to_string("503.html"), status=503, headers={"Retry-After": "5"})


class InputErrorMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        # PostgreSQL cannot even compare text that holds NUL, so it must not reach a query.
        if "\x00" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            return _bad_request(request, translation.gettext("The address holds a NUL character."))
        return None

    def process_view(
        self, request: HttpRequest, view: object, args: object, named: dict[str, object]
    ) -> None:
        # SQLite cannot even look such an id up.
        if any(isinstance(value, int) and value > BigIntegerField.MAX_BIGINT for value in named.values()):
            raise Http404

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return _bad_request(request, str(error)) if isinstance(error, InputError) else None


def _bad_request(request: HttpRequest, reason: str) -> HttpResponse:
    if is_for_api(request):
        return api_error(400, reason)
    return render(request, "400.html", {"reason": reason}, status=400)


class FragmentMiddleware(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        # htmx may get a fragment from a page's own address, and Back must not show that as the page.
        patch_vary_headers(response, ["HX-Request"])
        return response


class ApiMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        if not is_for_api(request):
            return
        # Any `reverse` imports every view of the main URLconf, so the API's routes stay out of that one.
        request.urlconf = "fuse_site.api.urls"
        scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            request.user = accounts.token_owner(secret.strip()) or AnonymousUser()
        elif request.method not in ("GET", "HEAD"):
            # A browser's session may only read, which leaves another site no request to forge.
            request.user = AnonymousUser()


def is_for_api(request: HttpRequest) -> bool:
    return request.path_info.startswith(API_PREFIX)


def api_error(status: int, detail: str) -> JsonResponse:
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    return JsonResponse({"detail": detail}, status=status, headers=headers)
