"""The pages on which researchers read scenarios."""

from typing import Any

from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import path

from simulation import downloads
from simulation.models import Dataset, ScenarioVersion
from simulation.scenarios import catalogue, diffs, files, versions, yaml_text
from simulation.vocabulary import Category


def scenario_list(request: HttpRequest) -> HttpResponse:
    words, category = request.GET.get("q", ""), request.GET.get("category", "")
    retired = request.GET.get("state") == "retired"
    context = {
        "versions": catalogue.search(words, category, retired),
        "categories": list(Category),
        "is_filtered": bool(words or category or retired),
    }
    return render(request, "simulation/scenarios/list.html", context)


def detail(request: HttpRequest, slug: str) -> HttpResponse:
    return render(request, "simulation/scenarios/detail.html", frame(newest(slug)))


def history(request: HttpRequest, slug: str) -> HttpResponse:
    latest = newest(slug)
    published = list(latest.scenario.versions.published())
    entries = [
        {
            "version": new,
            "changes": diffs.of_specs(old.spec, new.spec) if old else [],
            "datasets": _users(new),
        }
        for old, new in zip([None, *published], published, strict=False)
    ]
    return render(request, "simulation/scenarios/history.html", frame(latest) | {"entries": entries[::-1]})


def version(request: HttpRequest, version_id: int) -> HttpResponse:
    found = get_object_or_404(ScenarioVersion, pk=version_id)
    context = {"version": found, "spec": found.spec, "latest": found.scenario.versions.published().last()}
    return render(request, "simulation/scenarios/version.html", context)


def download(request: HttpRequest, version_id: int) -> StreamingHttpResponse:
    spec = get_object_or_404(ScenarioVersion, pk=version_id).spec
    return downloads.file(spec.slug, "yaml", yaml_text.write(spec), "application/yaml")


def download_all(request: HttpRequest) -> StreamingHttpResponse:
    return downloads.file("scenarios", "zip", [files.archive(versions.current())], "application/zip")


def newest(slug: str) -> ScenarioVersion:
    return get_object_or_404(versions.newest(), scenario__slug=slug)


def frame(latest: ScenarioVersion) -> dict[str, Any]:
    """What simulation/scenarios/base.html needs."""
    return {"version": latest, "spec": latest.spec, "scenario": latest.scenario}


def _users(used: ScenarioVersion) -> list[Dataset]:
    datasets = Dataset.objects.filter(generation__interactions__scenario_version=used, is_pilot=False)
    return list(datasets.distinct())


app_name = "scenarios"
urlpatterns = [
    path("scenarios/", scenario_list, name="list"),
    path("scenarios.zip", download_all, name="download-all"),
    path("scenarios/<slug:slug>/", detail, name="detail"),
    path("scenarios/<slug:slug>/history/", history, name="history"),
    path("scenario-versions/<int:version_id>/", version, name="version"),
    path("scenario-versions/<int:version_id>/download/", download, name="download"),
]
