"""The pages of a dataset, its items and its interactions."""

from collections import defaultdict

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Case, Count, When
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from simulation import languages
from simulation.db import write_transaction
from simulation.enums import Bias, Detail, Task
from simulation.errors import InputError
from simulation.forms.datasets import GenerationForm, ItemFilterForm
from simulation.forms.fields import show_error
from simulation.generation import conditions, curation, estimates, planning, roles, steps
from simulation.generation.prompts import Secret
from simulation.jobs import control
from simulation.models import Dataset, Debrief, Generation, Interaction, Item, Job, LanguageModel, Work
from simulation.text import listed

_BY_DETAIL = Case(
    *(When(detail=detail, then=rank) for rank, detail in enumerate(Detail)), default=len(Detail)
)


def generate(request: HttpRequest, dataset_id: int | None = None) -> HttpResponse:
    generation = get_object_or_404(Generation, dataset=dataset_id) if dataset_id is not None else None
    form = GenerationForm(request.POST or None, generation, request.GET.getlist("scenario"))
    estimate = estimates.estimate(form.plan) if form.is_valid() else None
    # The button carries the estimate that was on the screen, so an edit after it shows a new one first.
    if estimate and request.POST.get("start", "").split() == estimate.describe().split():
        try:
            budget, allow_mixed = form.cleaned_data["budget"], form.cleaned_data["allow_mixed"]
            with write_transaction():
                if generation:
                    # The form showed its budget, so an empty field lifts it.
                    control.set_budget(generation.work, budget)
                started = planning.start(form.plan, budget, allow_mixed=allow_mixed)
            return redirect("datasets:detail", started.dataset_id)
        except InputError as error:
            show_error(form, error)
    has_models = LanguageModel.objects.callable().exists()
    context = {
        "form": form,
        "generation": generation,
        "estimate": estimate,
        "can_start": generation or has_models,
    }
    return render(request, "simulation/generate.html", context)


def dataset_detail(request: HttpRequest, dataset_id: int) -> HttpResponse:
    dataset = get_object_or_404(Dataset, pk=dataset_id)
    by_task = dict(dataset.items.included().values_list("task").annotate(Count("pk")))
    context = {
        "dataset": dataset,
        "transcripts": by_task.get(Task.TRANSCRIPT, 0),
        "debriefs": by_task.get(Task.FIRST_MESSAGE, 0),
        "controls": dataset.items.included().filter(cues=0).count(),
        "scenarios": dataset.items.included().exclude(scenario="").values("scenario").distinct().count(),
    }
    if generation := Generation.objects.filter(dataset=dataset).first():
        motives = curation.flags_by_motive(generation)
        context |= {
            "generation": generation,
            "biases": listed(conditions.biases(generation.aligned), "and"),
            "motives": motives,
            "has_cues": any(v.spec.motives[0].cues for v in generation.scenario_versions())
            and generation.cues,
            "unchecked": sorted(
                {
                    v.spec.language
                    for v in generation.scenario_versions()
                    if not languages.is_checked(v.spec.language)
                }
            ),
            "has_flags": any(row.flags for row in motives),
            "median_words": curation.median_words(generation),
            "has_failures": generation.work.jobs.filter(state=Job.State.FAILED).exists(),
            "unfinished": generation.interactions.filter(item=None, excluded=False)[:20],
        }
    return render(request, "simulation/dataset.html", context)


def item_list(request: HttpRequest, dataset_id: int) -> HttpResponse:
    dataset = get_object_or_404(Dataset, pk=dataset_id)
    filters = ItemFilterForm(request.GET, dataset)
    found = (
        filters.items()
        .select_related("played", "debrief")
        .order_by("interaction", "-task", "bias", _BY_DETAIL, "variant", "pk")
    )
    page = Paginator(found, 30).get_page(request.GET.get("page"))
    excluded = found.filter(excluded=True).count()
    counts = {"included": page.paginator.count - excluded, "excluded": excluded}
    context = {"dataset": dataset, "filters": filters, "page": page, **counts}
    return render(request, "simulation/items.html", context)


def item_detail(request: HttpRequest, item_id: int) -> HttpResponse:
    item = get_object_or_404(Item, pk=item_id)
    if played := Interaction.objects.filter(
        generation__dataset=item.dataset_id, key=item.interaction
    ).first():
        if hasattr(item, "debrief"):
            return redirect(f"{reverse('datasets:interaction', args=[played.pk])}#item-{item.pk}")
        if played.item_id == item.pk:
            return redirect("datasets:interaction", played.pk)
    return render(request, "simulation/item.html", {"dataset": item.dataset, "item": item})


def interaction_detail(request: HttpRequest, interaction_id: int) -> HttpResponse:
    interaction = get_object_or_404(Interaction, pk=interaction_id)
    spec, turns = interaction.spec, list(interaction.turns.all())
    twins = interaction.generation.interactions.filter(
        scenario_version=interaction.scenario_version_id, realization=interaction.realization, replaced=False
    )
    context = {
        "dataset": interaction.generation.dataset,
        "interaction": interaction,
        "transcript": roles.transcript(spec, [turn.text for turn in turns]),
        "turns": [
            (roles.name_of(spec, cue.speaker), t)
            for cue, t in zip(roles.turn_order(spec), turns, strict=False)
        ],
        "directions": _directions(interaction),
        "tellings": _side_by_side(interaction),
        "twins": twins.exclude(motive=interaction.motive).order_by("motive"),
        "is_labelled": curation.is_labelled(interaction),
    }
    return render(request, "simulation/interaction.html", context)


def _directions(interaction: Interaction) -> list[tuple[int, Secret]]:
    """The turns that carry a cue or a decoy, counted from 1."""
    staging = steps.staging_of(interaction)
    positions = sorted([*staging.schedule.cues, *staging.schedule.decoys])
    return [(position + 1, secret) for position in positions if (secret := staging.secret(position))]


def _side_by_side(interaction: Interaction) -> list[list[Debrief]]:
    def place(debrief: Debrief) -> tuple[int, int, int]:
        item = debrief.item
        return (
            conditions.details(evidence_control=True).index(item.detail),
            int(item.variant),
            list(Bias).index(Bias(item.bias)),
        )

    rows = defaultdict(list)
    for debrief in sorted(interaction.debriefs.select_related("item", "recall"), key=place):
        rows[place(debrief)[:2]].append(debrief)
    return list(rows.values())


@require_POST
def exclude_interaction(request: HttpRequest, interaction_id: int, excluded: bool) -> HttpResponse:
    curation.set_excluded(get_object_or_404(Interaction, pk=interaction_id), excluded)
    return redirect("datasets:interaction", interaction_id)


@require_POST
def regenerate_interaction(request: HttpRequest, interaction_id: int) -> HttpResponse:
    new = curation.regenerate(get_object_or_404(Interaction, pk=interaction_id))
    is_running = new.generation.work.state == Work.State.RUNNING
    news = "is being played again" if is_running else "will be played again once the work is resumed"
    messages.success(request, f"This interaction {news}. The earlier one is kept, and excluded.")
    return redirect("datasets:interaction", new.pk)
