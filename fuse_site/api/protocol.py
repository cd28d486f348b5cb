"""How the API speaks: JSON in and out, and the shape of an error."""

from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.http import Http404
from rest_framework import authentication, exceptions, negotiation, parsers
from rest_framework.request import Request
from rest_framework.response import Response

from evaluation.importexport.records import FileError
from simulation.errors import InputError


class MiddlewareAuthentication(authentication.BaseAuthentication):
    """Middleware has found the user and applied the route's rule before any view runs."""

    def authenticate(self, request: Request) -> tuple[Any, None]:
        return request._request.user, None


class AlwaysJson(negotiation.DefaultContentNegotiation):
    def select_renderer(self, request: Request, renderers: Any, format_suffix: Any = None) -> tuple[Any, str]:
        """A client that accepts only a download's type still gets errors as JSON."""
        return renderers[0], renderers[0].media_type


class JsonParser(parsers.JSONParser):
    def parse(self, *args: Any, **options: Any) -> Any:
        try:
            return super().parse(*args, **options)
        except RecursionError:
            raise exceptions.ParseError("The JSON is nested too deeply.") from None


def exception_handler(error: Exception, context: dict[str, Any]) -> Response | None:
    """Every error has a `detail` that a person can read."""
    if isinstance(error, FileError):
        problems = [problem._asdict() for problem in error.findings.problems]
        return Response({"detail": str(error), "problems": problems}, 400)
    if isinstance(error, InputError):
        return Response({"detail": str(error)}, 400)
    if isinstance(error, RequestDataTooBig):
        return Response({"detail": "The body is over 2.5 MB. Split it, or upload it as a file."}, 413)
    if isinstance(error, exceptions.ValidationError) and isinstance(error.detail, dict):
        fields = {name: _sentences(detail) for name, detail in error.detail.items()}
        detail = " ".join(f"{name}: {sentences}" for name, sentences in fields.items())
        return Response({"detail": detail, "fields": fields}, 400)
    if isinstance(error, exceptions.APIException):
        return Response({"detail": _sentences(error.detail)}, error.status_code)
    return Response({"detail": str(error) or "Not found."}, 404) if isinstance(error, Http404) else None


def _sentences(detail: object) -> str:
    if isinstance(detail, dict):
        return " ".join(f"[{place}] {_sentences(inner)}" for place, inner in list(detail.items())[:20])
    return " ".join(map(_sentences, detail)) if isinstance(detail, list) else str(detail)
