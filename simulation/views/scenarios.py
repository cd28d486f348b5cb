"""The pages on which researchers read scenarios."""

from collections.abc import Iterable
from typing import Any

from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, render

from simulation import languages
from simulation.forms.scenarios import PilotForm
from simulation.generation import config, pilots, staging
from simulation.http import file_response
from simulation.models import Dataset, Generation, LanguageModel, ScenarioVersion
from simulation.prompt_sets import wording
from simulation.scenario_spec import ScenarioSpec
from simulation.scenarios import diff, drafts, files, versions


def scenario_list(request: HttpRequest) -> HttpResponse:
    words, category = request.GET.get("search", ""), request.GET.get("category", "")
    retired = request.GET.get("state") == "retired"
    context = {
        "versions": versions.search(words, category, retired, request.GET.get("tag", "")),
        "drafts": drafts.in_progress,
        "discarded": drafts.discarded,
        "categories": versions.categories(),
        "is_filtered": bool(words or category or retired or request.GET.get("tag")),
    }
    return render(request, "simulation/scenarios/list.html", context)


def detail(request: HttpRequest, slug: str) -> HttpResponse:
    return render(request, "simulation/scenarios/detail.html", frame(newest(slug)))


def scenario_prompts(request: HttpRequest, slug: str) -> HttpResponse:
    latest = newest(slug)
    return show_prompts(request, latest.spec, frame(latest))


def show_prompts(request: HttpRequest, spec: ScenarioSpec | None, around: dict[str, Any]) -> HttpResponse:
    numbers = {str(number): number for number in range(1, config.REALIZATIONS + 1)}
    number = numbers.get(request.GET.get("realization", ""), 1)
    context = {
        "previews": staging.preview(spec, wording.default(), number) if spec else [],
        "realization": number,
        "next_realization": number % config.REALIZATIONS + 1,
    }
    return render(request, "simulation/scenarios/prompts.html", around | context)


def pilot_list(request: HttpRequest, slug: str) -> HttpResponse:
    latest = newest(slug)
    return show_pilots(request, pilots.for_scenario(latest), PilotForm(None, latest), frame(latest))


def show_pilots(
    request: HttpRequest, found: Iterable[Generation], form: PilotForm | None, around: dict[str, Any]
) -> HttpResponse:
    context = {"pilots": found, "form": form, "has_models": LanguageModel.objects.callable().exists()}
    return render(request, "simulation/scenarios/pilots.html", around | context)


def pilot(request: HttpRequest, pilot_id: int) -> HttpResponse:
    found = get_object_or_404(pilots.all_pilots(), pk=pilot_id)
    played = pilots.interactions_of(found)
    context = {
        "pilot": found,
        "version": played[0].scenario_version,
        "interactions": played,
        "scenes": pilots.side_by_side(played),
        "is_complete": all(interaction.item_id for interaction in played),
        "is_unchecked": not languages.is_checked(played[0].spec.language),
    }
    return render(request, "simulation/scenarios/pilot.html", context)


def history(request: HttpRequest, slug: str) -> HttpResponse:
    latest = newest(slug)
    published = list(latest.scenario.versions.published())
    entries = [
        {
            "version": new,
            "changes": diff.compare_specs(old.spec, new.spec) if old else [],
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
    return file_response(spec.slug, "yaml", files.as_text(spec), "application/yaml")


def download_all(request: HttpRequest) -> StreamingHttpResponse:
    return file_response("scenarios", "zip", [files.archive(versions.current())], "application/zip")


def newest(slug: str) -> ScenarioVersion:
    return get_object_or_404(versions.newest(), scenario__slug=slug)


def frame(latest: ScenarioVersion) -> dict[str, Any]:
    """The template around a scenario's tabs, and what it needs."""
    template = "simulation/scenarios/base.html"
    return {"frame": template, "version": latest, "spec": latest.spec, "scenario": latest.scenario}


def _users(used: ScenarioVersion) -> list[Dataset]:
    datasets = Dataset.objects.filter(generation__interactions__scenario_version=used, is_pilot=False)
    return list(datasets.distinct())
