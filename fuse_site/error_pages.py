"""Shows bad input that no form caught as a page that names the cause."""

from django.db.models import BigIntegerField
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from fuse_site.api import entry
from simulation.errors import InputError


class InputErrorMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        # PostgreSQL cannot even compare text that holds NUL, so it must not reach a query.
        if "\x00" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            return _bad_request(request, "The address holds a NUL character.")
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
    if entry.is_for_api(request):
        return entry.refusal(400, reason)
    return render(request, "400.html", {"reason": reason}, status=400)
