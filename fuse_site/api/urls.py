"""The URLconf of a request to the API."""

from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, URLResolver, include, path

from fuse_site import middleware
from fuse_site.api import schema

api_patterns: list[URLPattern | URLResolver] = [
    path("", include("simulation.api.urls")),
    path("", include("annotation.api.urls")),
    path("", include("evaluation.api.urls")),
    path("schema/", schema.serve, name="schema"),
]

urlpatterns = [
    path("api/v1/", include((api_patterns, "api"))),
    # So that the API can link to pages.
    path("", include("fuse_site.urls")),
]


def handler400(request: HttpRequest, exception: Exception) -> HttpResponse:
    return middleware.api_error(
        400, "Fuse could not read the request. Under a new address, set FUSE_PUBLIC_URL."
    )


def handler403(request: HttpRequest, exception: Exception) -> HttpResponse:
    return middleware.api_error(403, str(exception))


def handler404(request: HttpRequest, exception: Exception) -> HttpResponse:
    return middleware.api_error(
        404, "There is no such address. Each ends with a slash, and /api/ lists them."
    )


def handler500(request: HttpRequest) -> HttpResponse:
    return middleware.api_error(500, "Something went wrong in Fuse. The server's log has the details.")
