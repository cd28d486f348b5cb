"""The pages on which admins change scenarios."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.defaultfilters import pluralize
from django.urls import path
from django.views.decorators.http import require_POST

from simulation.forms.scenarios import IdeaForm, PilotForm
from simulation.models import LanguageModel, ScenarioVersion
from simulation.scenarios import files, pilots, versions
from simulation.scenarios.authoring import drafting, drafts
from simulation.views import drafts as draft_views
from simulation.views import scenarios


def new(request: HttpRequest) -> HttpResponse:
    form = IdeaForm(request.POST or None)
    if form.is_valid():
        draft = drafting.start(author=request.user.get_username(), **form.cleaned_data)
        return redirect("curate:draft", draft.pk)
    context = {"form": form, "has_models": LanguageModel.objects.callable().exists()}
    return render(request, "simulation/scenarios/new.html", context)


@require_POST
def blank(request: HttpRequest) -> HttpResponse:
    return redirect("curate:draft", drafts.new(request.user.get_username()).pk)


@require_POST
def edit(request: HttpRequest, version_id: int) -> HttpResponse:
    version = get_object_or_404(ScenarioVersion, pk=version_id)
    return redirect("curate:draft", drafts.edit(version, request.user.get_username()).pk)


@require_POST
def duplicate(request: HttpRequest, version_id: int) -> HttpResponse:
    version = get_object_or_404(ScenarioVersion, pk=version_id)
    return redirect("curate:draft", drafts.duplicate(version, request.user.get_username()).pk)


@require_POST
def retire(request: HttpRequest, slug: str, retired: bool) -> HttpResponse:
    versions.set_retired(scenarios.newest(slug).scenario, retired)
    return redirect("scenarios:detail", slug)


@require_POST
def pilot(request: HttpRequest, slug: str) -> HttpResponse:
    version = scenarios.newest(slug)
    form = PilotForm(request.POST, version)
    if form.is_valid():
        return redirect("scenarios:pilot", pilots.start(version, form.cleaned_data["model"]).pk)
    return scenarios.show_pilots(request, pilots.of_scenario(version), form, scenarios.frame(version))


def import_files(request: HttpRequest) -> HttpResponse:
    readings = files.read_streams((str(upload.name), upload) for upload in request.FILES.getlist("files"))
    if not readings or not all(reading.spec for reading in readings):
        findings = [finding for reading in readings for finding in reading.findings]
        return render(request, "simulation/scenarios/import.html", {"findings": findings})
    published = files.publish(readings, request.user.get_username())
    added = sum(is_new for _, is_new in published)
    known = len(published) - added
    rest = f" {known} {pluralize(known, 'was,were')} already here." if known else ""
    messages.success(request, f"Published {added} scenario{pluralize(added)}.{rest}")
    for warning in [finding for reading in readings for finding in reading.findings][:10]:
        messages.warning(request, str(warning))
    if len(published) == 1:
        return redirect("scenarios:detail", published[0][0].spec.slug)
    return redirect("scenarios:list")


app_name = "curate"
urlpatterns = [
    path("new/", new, name="new"),
    path("blank/", blank, name="blank"),
    path("import/", import_files, name="import"),
    path("versions/<int:version_id>/edit/", edit, name="edit"),
    path("versions/<int:version_id>/duplicate/", duplicate, name="duplicate"),
    path("scenarios/<slug:slug>/retire/", retire, {"retired": True}, name="retire"),
    path("scenarios/<slug:slug>/restore/", retire, {"retired": False}, name="restore"),
    path("scenarios/<slug:slug>/pilot/", pilot, name="pilot"),
    path("drafts/<int:draft_id>/", draft_views.editor, name="draft"),
    path("drafts/<int:draft_id>/changes/", draft_views.changes, name="changes"),
    path("drafts/<int:draft_id>/prompts/", draft_views.prompts, name="prompts"),
    path("drafts/<int:draft_id>/pilots/", draft_views.pilot, name="pilots"),
    path("drafts/<int:draft_id>/discard/", draft_views.discard, name="discard"),
]
