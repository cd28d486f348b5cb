"""The pages on which admins change scenarios, including the editor."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from simulation.errors import InputError
from simulation.forms import scenario_editor
from simulation.forms.scenarios import IdeaForm, PilotForm
from simulation.generation import pilots
from simulation.http import confirmation
from simulation.models import Call, Draft, LanguageModel, ScenarioVersion
from simulation.scenarios import diff, drafts, files, form_data, versions
from simulation.scenarios.form_data import ScenarioData
from simulation.scenarios.stale_files import StaleFile
from simulation.views import scenarios

_CHANGED = "Somebody else has changed this draft too, and their changes are now shown with yours."
_ROW_ACTIONS: dict[str, Callable[[ScenarioData, str], object]] = {
    "add": form_data.add_row,
    "remove": form_data.remove_row,
    "up": lambda data, row: form_data.move_row(data, row, -1),
    "down": lambda data, row: form_data.move_row(data, row, 1),
}


def new(request: HttpRequest) -> HttpResponse:
    form = IdeaForm(request.POST or None)
    if form.is_valid():
        draft = drafts.start_from_idea(author=request.user.get_username(), **form.cleaned_data)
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
def start_pilot(request: HttpRequest, slug: str) -> HttpResponse:
    version = scenarios.newest(slug)
    form = PilotForm(request.POST, version)
    if form.is_valid():
        return redirect("scenarios:pilot", pilots.start(version, **form.cleaned_data).pk)
    return scenarios.show_pilots(request, pilots.for_scenario(version), form, scenarios.frame(version))


def import_files(request: HttpRequest) -> HttpResponse:
    readings = files.read_streams((str(upload.name), upload) for upload in request.FILES.getlist("files"))
    if not readings or not all(reading.spec for reading in readings):
        findings = [finding for reading in readings for finding in reading.findings]
        return render(request, "simulation/scenarios/import.html", {"findings": findings})
    if stale := files.stale_among(readings):
        return _merge_stale_files(request, readings, stale)
    published = files.publish(readings, request.user.get_username())
    added = sum(each.is_new for each in published)
    known = len(published) - added
    rest = f" {known} {pluralize(known, 'was,were')} already here." if known else ""
    messages.success(request, f"Published {added} scenario{pluralize(added)}.{rest}")
    _announce_restored(request, published)
    for warning in [finding for reading in readings for finding in reading.findings][:10]:
        messages.warning(request, str(warning))
    if len(published) == 1:
        return redirect("scenarios:detail", published[0][0].spec.slug)
    return redirect("scenarios:list")


def _merge_stale_files(
    request: HttpRequest, readings: list[files.CheckedFile], stale: list[StaleFile]
) -> HttpResponse:
    author, slugs = request.user.get_username(), {each.spec.slug for each in stale}
    published = files.publish(
        [each for each in readings if each.spec and each.spec.slug not in slugs], author
    )
    _announce_restored(request, published)
    merged = [
        (each, diff.compare_specs(each.base.spec, each.latest.spec), drafts.from_stale_file(each, author))
        for each in stale
    ]
    context = {"merged": merged, "added": sum(each.is_new for each in published)}
    return render(request, "simulation/scenarios/import_merged.html", context)


def _announce_restored(request: HttpRequest, published: list[files.Published]) -> None:
    if restored := [each.version.spec.slug for each in published if each.was_retired]:
        messages.warning(request, f"No longer retired, so new datasets will use: {', '.join(restored)}.")


# A page that the Back button brings out of the cache would show text that has since been changed.
@never_cache
def editor(request: HttpRequest, draft_id: int) -> HttpResponse:
    draft = get_object_or_404(Draft, pk=draft_id)
    if not draft.data:
        reply = Call.objects.filter(job__work=draft.work_id).order_by("pk").last()
        return render(request, "simulation/scenarios/awaited.html", {"draft": draft, "reply": reply})
    if request.method == "POST":
        return _save(request, draft)
    return _show(request, draft, ScenarioData(draft.data))


def _show(
    request: HttpRequest, draft: Draft, data: ScenarioData, has_other_changes: bool = False
) -> HttpResponse:
    form = scenario_editor.Editor(draft, data, mark_empty="checked" in request.GET or bool(draft.idea))
    context = {
        "draft": draft,
        "editor": form,
        "has_other_changes": has_other_changes,
        "others": drafts.others(draft),
    }
    return render(request, "simulation/scenarios/editor.html", context)


def _save(request: HttpRequest, draft: Draft) -> HttpResponse:
    seen, typed = scenario_editor.read(request.POST)
    action, _, subject = request.POST.get("do", "").partition(":")
    if action in _ROW_ACTIONS:
        _ROW_ACTIONS[action](typed, subject)
    # An autosave may come in mid-word, and leaves the fields on the screen as they are. The script renames.
    if action != "autosave":
        form_data.follow_renames(seen, typed)
    has_other_changes = drafts.save(draft, seen, typed, request.user.get_username())
    if action == "autosave":
        return _show(request, draft, typed, has_other_changes)
    if action in ("use", "keep"):
        drafts.resolve_clash(draft, subject, typed, use_theirs=action == "use")
    if has_other_changes:
        advice = " Look them over before you publish." if action == "publish" else ""
        messages.warning(request, _CHANGED + advice)
    elif action == "publish":
        return _publish(request, draft)
    return redirect(request.get_full_path() + (f"#{subject}" if action in ("add", "up", "down") else ""))


def _publish(request: HttpRequest, draft: Draft) -> HttpResponse:
    if draft.base and draft.base.scenario.retired and "saw_retired" not in request.POST:
        messages.warning(
            request, "This scenario was retired while you were editing, so nothing is published yet."
        )
        return redirect("curate:draft", draft.pk)
    try:
        version = drafts.publish(draft, request.user.get_username())
    except InputError as error:
        messages.warning(request, str(error))
        return redirect(reverse("curate:draft", args=[draft.pk], query={"checked": "1"}))
    messages.success(request, f"Version {version.number} is published, and new datasets will use it.")
    return redirect("scenarios:detail", version.spec.slug)


def draft_changes(request: HttpRequest, draft_id: int) -> HttpResponse:
    draft = get_object_or_404(Draft.objects.exclude(base=None), pk=draft_id)
    found = diff.compare(ScenarioData(draft.base_data), ScenarioData(draft.data))
    return render(request, "simulation/scenarios/draft_changes.html", {"draft": draft, "changes": found})


def draft_prompts(request: HttpRequest, draft_id: int) -> HttpResponse:
    draft = get_object_or_404(Draft, pk=draft_id)
    frame = {"frame": "simulation/scenarios/draft_base.html", "draft": draft}
    return scenarios.show_prompts(request, drafts.valid_spec(draft), frame)


def draft_pilots(request: HttpRequest, draft_id: int) -> HttpResponse:
    draft = get_object_or_404(Draft, pk=draft_id)
    spec = drafts.valid_spec(draft)
    form = PilotForm(request.POST or None, pilots.unsaved(spec)) if spec else None
    if form and form.is_valid():
        return redirect("scenarios:pilot", pilots.start_draft(draft, **form.cleaned_data).pk)
    frame = {"frame": "simulation/scenarios/draft_base.html", "draft": draft}
    return scenarios.show_pilots(request, pilots.for_draft(draft), form, frame)


@require_POST
def recover(request: HttpRequest, draft_id: int) -> HttpResponse:
    drafts.recover(get_object_or_404(Draft, pk=draft_id))
    return redirect("curate:draft", draft_id)


def discard(request: HttpRequest, draft_id: int) -> HttpResponse:
    draft = get_object_or_404(Draft, pk=draft_id)
    if request.method != "POST":
        whose = "your" if draft.author == request.user.get_username() else f"{draft.author}’s"
        return confirmation(
            request,
            f"Discard {whose} draft “{draft}”?",
            "Published versions stay as they are. The Scenarios page can bring a discarded draft back.",
            action="Discard the draft",
            back=reverse("curate:draft", args=[draft.pk]),
        )
    drafts.discard(draft)
    if "by-hand" in request.POST:
        return redirect("curate:draft", drafts.new(request.user.get_username(), premise=draft.idea).pk)
    messages.success(request, f"The draft “{draft}” is discarded.")
    return redirect("scenarios:list")
