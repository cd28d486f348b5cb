"""The pages on which prompt sets are read and edited. Their preview needs the prompts of runs."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from evaluation.runs import prompts
from simulation.errors import InputError
from simulation.forms.prompt_sets import PromptSetForm
from simulation.generation import roles, staging
from simulation.http import username_of
from simulation.llm.types import Preview
from simulation.models import PromptSet
from simulation.prompt_sets import store, wording
from simulation.prompt_sets.slots import SLOTS
from simulation.prompt_sets.wording import Wording
from simulation.scenarios import shipped


def set_list(request: HttpRequest) -> HttpResponse:
    stored = {str(row): row for row in PromptSet.objects.defer("texts")}
    rows = [(each, stored.get(str(each)), _differences(each)) for each in store.every()]
    return render(request, "evaluation/prompt_sets/list.html", {"rows": rows, "default": wording.default()})


def detail(request: HttpRequest, reference: str) -> HttpResponse:
    found = _named(reference)
    context = {"wording": found, "differences": _differences(found), "previews": _previews(found)}
    return render(request, "evaluation/prompt_sets/detail.html", context)


@never_cache
def edit(request: HttpRequest, reference: str) -> HttpResponse:
    form = PromptSetForm(request.POST or None, _named(reference))
    previews = _previews(form.wording()) if form.is_valid() else []
    if previews and "save" in request.POST:
        try:
            saved, is_new = form.save(username_of(request))
        except InputError as error:
            form.add_error(None, str(error))
        else:
            messages.success(request, f"Saved {saved}." if is_new else f"{saved} has this wording already.")
            return redirect("prompts:detail", str(saved))
    return render(request, "evaluation/prompt_sets/edit.html", {"form": form, "previews": previews})


def _named(reference: str) -> Wording:
    try:
        return store.named(reference)
    except InputError:
        raise Http404 from None


def _differences(found: Wording) -> list[str]:
    return [slot for slot in SLOTS if found.texts[slot] != wording.default().texts[slot]]


def _previews(found: Wording) -> list[Preview]:
    scenario = shipped.example()
    spec = staging.stage(scenario, found).spec
    narrator = roles.narrator(spec, ["…"] * len(roles.turn_order(spec)), spec.motives[0].belief)
    poll = prompts.Poll(spec.question, [motive.label for motive in spec.motives])
    return [*staging.preview(scenario, found), *prompts.preview(found, narrator, poll)]
