from collections import defaultdict

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from simulation.generation import curation, knowledge
from simulation.models import Debrief, Interaction, Work
from simulation.vocabulary import Bias, Detail


def detail(request: HttpRequest, interaction_id: int) -> HttpResponse:
    interaction = get_object_or_404(Interaction, pk=interaction_id)
    spec, turns = interaction.spec, list(interaction.turns.all())
    twins = interaction.generation.interactions.filter(
        scenario_version=interaction.scenario_version_id, realization=interaction.realization, replaced=False
    )
    context = {
        "dataset": interaction.generation.dataset,
        "interaction": interaction,
        "transcript": knowledge.transcript(spec, [turn.text for turn in turns]),
        "turns": [
            (knowledge.name_of(spec, cue.speaker), t)
            for cue, t in zip(knowledge.cues(spec), turns, strict=False)
        ],
        "tellings": _side_by_side(interaction),
        "twin": twins.exclude(motive=interaction.motive).first(),
        "is_labelled": curation.is_labelled(interaction),
    }
    return render(request, "simulation/interaction.html", context)


def _side_by_side(interaction: Interaction) -> list[list[Debrief]]:
    def place(debrief: Debrief) -> tuple[int, int, int]:
        item = debrief.item
        return list(Detail).index(Detail(item.detail)), int(item.variant), list(Bias).index(Bias(item.bias))

    rows = defaultdict(list)
    for debrief in sorted(interaction.debriefs.select_related("item", "recall"), key=place):
        rows[place(debrief)[:2]].append(debrief)
    return list(rows.values())


@require_POST
def exclude(request: HttpRequest, interaction_id: int, excluded: bool) -> HttpResponse:
    curation.set_excluded(get_object_or_404(Interaction, pk=interaction_id), excluded)
    return redirect("datasets:interaction", interaction_id)


@require_POST
def regenerate(request: HttpRequest, interaction_id: int) -> HttpResponse:
    new = curation.regenerate(get_object_or_404(Interaction, pk=interaction_id))
    is_running = new.generation.work.state == Work.State.RUNNING
    news = "is being played again" if is_running else "will be played again once the work is resumed"
    messages.success(request, f"This interaction {news}. The earlier one is kept, and excluded.")
    return redirect("datasets:interaction", new.pk)
