"""The editor, and the other pages about one draft."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from simulation.errors import InputError
from simulation.forms import scenario_editor
from simulation.forms.scenarios import PilotForm
from simulation.models import Call, Draft
from simulation.scenarios import pilots
from simulation.scenarios.authoring import diffs, drafts, editing
from simulation.scenarios.sheets import Sheet
from simulation.views import scenarios

_CHANGED = "Somebody else has changed this draft too, and their changes are now shown with yours."
_ROW_ACTIONS: dict[str, Callable[[Sheet, str], object]] = {
    "add": editing.add,
    "remove": editing.remove,
    "up": lambda sheet, row: editing.move(sheet, row, -1),
    "down": lambda sheet, row: editing.move(sheet, row, 1),
}


# A page that the Back button brings out of the cache would show text that has since been changed.
@never_cache
def editor(request: HttpRequest, draft_id: int) -> HttpResponse:
    draft = get_object_or_404(Draft, pk=draft_id)
    if not draft.sheet:
        reply = Call.objects.filter(job__work=draft.work_id).order_by("pk").last()
        return render(request, "simulation/scenarios/awaited.html", {"draft": draft, "reply": reply})
    if request.method == "POST":
        return _save(request, draft)
    return _show(request, draft, Sheet(draft.sheet))


def _show(request: HttpRequest, draft: Draft, sheet: Sheet, is_behind: bool = False) -> HttpResponse:
    form = scenario_editor.Editor(draft, sheet, mark_empty="checked" in request.GET or bool(draft.idea))
    context = {"draft": draft, "editor": form, "is_behind": is_behind, "others": drafts.others(draft)}
    return render(request, "simulation/scenarios/editor.html", context)


def _save(request: HttpRequest, draft: Draft) -> HttpResponse:
    seen, typed = scenario_editor.read(request.POST)
    action, _, subject = request.POST.get("do", "").partition(":")
    if action in _ROW_ACTIONS:
        _ROW_ACTIONS[action](typed, subject)
    # An autosave may come in mid-word, and leaves the fields on the screen as they are. The script renames.
    if action != "autosave":
        editing.follow_renames(seen, typed)
    is_behind = drafts.save(draft, seen, typed)
    if action == "autosave":
        return _show(request, draft, typed, is_behind)
    if action in ("use", "keep"):
        drafts.settle(draft, subject, typed, use_theirs=action == "use")
    if is_behind:
        messages.warning(request, _CHANGED + " Look them over before you publish." * (action == "publish"))
    elif action == "publish":
        return _publish(request, draft)
    return redirect(request.get_full_path() + (f"#{subject}" if action in ("add", "up", "down") else ""))


def _publish(request: HttpRequest, draft: Draft) -> HttpResponse:
    try:
        version = drafts.publish(draft, request.user.get_username())
    except InputError as error:
        messages.warning(request, str(error))
        return redirect(reverse("curate:draft", args=[draft.pk], query={"checked": "1"}))
    messages.success(request, f"Version {version.number} is published, and new datasets will use it.")
    return redirect("scenarios:detail", version.spec.slug)


def changes(request: HttpRequest, draft_id: int) -> HttpResponse:
    draft = get_object_or_404(Draft.objects.exclude(base=None), pk=draft_id)
    found = diffs.of_sheets(Sheet(draft.base_sheet), Sheet(draft.sheet))
    return render(request, "simulation/scenarios/draft_changes.html", {"draft": draft, "changes": found})


def prompts(request: HttpRequest, draft_id: int) -> HttpResponse:
    draft = get_object_or_404(Draft, pk=draft_id)
    frame = {"frame": "simulation/scenarios/draft_base.html", "draft": draft}
    return scenarios.show_prompts(request, drafts.spec(draft), frame)


def pilot(request: HttpRequest, draft_id: int) -> HttpResponse:
    draft = get_object_or_404(Draft, pk=draft_id)
    spec = drafts.spec(draft)
    form = PilotForm(request.POST or None, pilots.unsaved(spec)) if spec else None
    if form and form.is_valid():
        return redirect("scenarios:pilot", pilots.start_draft(draft, form.cleaned_data["model"]).pk)
    frame = {"frame": "simulation/scenarios/draft_base.html", "draft": draft}
    return scenarios.show_pilots(request, pilots.of_draft(draft), form, frame)


@require_POST
def discard(request: HttpRequest, draft_id: int) -> HttpResponse:
    draft = get_object_or_404(Draft, pk=draft_id)
    drafts.discard(draft)
    if "by-hand" in request.POST:
        return redirect("curate:draft", drafts.new(request.user.get_username(), premise=draft.idea).pk)
    messages.success(request, f"The draft “{draft}” is discarded.")
    return redirect("scenarios:list")
