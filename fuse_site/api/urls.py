"""The URLconf of a request to the API."""

from django.http import HttpRequest, HttpResponse
from django.urls import include, path
from rest_framework.routers import SimpleRouter

from fuse_site import urls as site
from fuse_site.api import (
    audits,
    calls,
    datasets,
    enrolments,
    entry,
    interactions,
    items,
    labels,
    log_entries,
    models,
    responses,
    runs,
    scenarios,
    schema,
    studies,
    work,
)

RESOURCES = {
    "scenarios": scenarios.Scenarios,
    "scenario-versions": scenarios.ScenarioVersions,
    "models": models.Models,
    "datasets": datasets.Datasets,
    "interactions": interactions.Interactions,
    "items": items.Items,
    "studies": studies.Studies,
    "enrolments": enrolments.Enrolments,
    "log-entries": log_entries.LogEntries,
    "labels": labels.Labels,
    "runs": runs.Runs,
    "responses": responses.Responses,
    "utterances": responses.Utterances,
    "audits": audits.Audits,
    "work": work.Works,
    "jobs": calls.Jobs,
    "calls": calls.Calls,
}

router = SimpleRouter(use_regex_path=False)
for name, resource in RESOURCES.items():
    router.register(name, resource, name)

urlpatterns = [
    path("api/v1/", include(([*router.urls, path("schema/", schema.serve, name="schema")], "api"))),
    # So that the API can link to pages.
    *site.urlpatterns,
]


def handler400(request: HttpRequest, exception: Exception) -> HttpResponse:
    return entry.refusal(400, "Fuse could not read the request. Under a new address, set FUSE_PUBLIC_URL.")


def handler403(request: HttpRequest, exception: Exception) -> HttpResponse:
    return entry.refusal(403, str(exception))


def handler404(request: HttpRequest, exception: Exception) -> HttpResponse:
    return entry.refusal(404, "There is no such address. Each ends with a slash, and /api/ lists them.")


def handler500(request: HttpRequest) -> HttpResponse:
    return entry.refusal(500, "Something went wrong in Fuse. The server's log has the details.")
