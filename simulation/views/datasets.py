from django.core.paginator import Paginator
from django.db.models import Case, Count, When
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path, reverse

from simulation.errors import InputError
from simulation.forms.generation import GenerationForm
from simulation.forms.item_filters import ItemFilters
from simulation.generation import costs, planning, quality, tellings
from simulation.models import Dataset, Generation, Interaction, Item, LanguageModel
from simulation.text import listed
from simulation.views import interactions
from simulation.vocabulary import Detail, Task

_BY_DETAIL = Case(
    *(When(detail=detail, then=rank) for rank, detail in enumerate(Detail)), default=len(Detail)
)


def generate(request: HttpRequest, dataset_id: int | None = None) -> HttpResponse:
    generation = get_object_or_404(Generation, dataset=dataset_id) if dataset_id is not None else None
    form = GenerationForm(request.POST or None, generation, request.GET.getlist("scenario"))
    estimate = costs.estimate(form.plan) if form.is_valid() else None
    # The button carries the estimate that was on the screen, so an edit after it shows a new one first.
    if estimate and request.POST.get("start", "").split() == estimate.describe().split():
        try:
            return redirect(
                "datasets:detail", planning.start(form.plan, form.cleaned_data["budget"]).dataset_id
            )
        except InputError as error:
            form.add_error(None, str(error))
    has_models = LanguageModel.objects.callable().exists()
    context = {
        "form": form,
        "generation": generation,
        "estimate": estimate,
        "can_start": generation or has_models,
    }
    return render(request, "simulation/generate.html", context)


def detail(request: HttpRequest, dataset_id: int) -> HttpResponse:
    dataset = get_object_or_404(Dataset, pk=dataset_id)
    by_task = dict(dataset.items.included().values_list("task").annotate(Count("pk")))
    context = {
        "dataset": dataset,
        "transcripts": by_task.get(Task.TRANSCRIPT, 0),
        "debriefs": by_task.get(Task.FIRST_MESSAGE, 0),
        "scenarios": dataset.items.included().exclude(scenario="").values("scenario").distinct().count(),
    }
    if generation := Generation.objects.filter(dataset=dataset).first():
        motives = quality.flags_by_motive(generation)
        context |= {
            "generation": generation,
            "biases": listed(tellings.biases(generation.aligned), "and"),
            "motives": motives,
            "has_flags": any(row.flags for row in motives),
            "median_words": quality.median_words(generation),
            "unfinished": generation.interactions.filter(item=None, excluded=False)[:20],
        }
    return render(request, "simulation/dataset.html", context)


def items(request: HttpRequest, dataset_id: int) -> HttpResponse:
    dataset = get_object_or_404(Dataset, pk=dataset_id)
    filters = ItemFilters(request.GET, dataset)
    found = (
        filters.items()
        .select_related("played", "debrief")
        .order_by("interaction", "-task", "bias", _BY_DETAIL, "variant", "pk")
    )
    page = Paginator(found, 30).get_page(request.GET.get("page"))
    return render(request, "simulation/items.html", {"dataset": dataset, "filters": filters, "page": page})


def item(request: HttpRequest, item_id: int) -> HttpResponse:
    item = get_object_or_404(Item, pk=item_id)
    if played := Interaction.objects.filter(
        generation__dataset=item.dataset_id, key=item.interaction
    ).first():
        if hasattr(item, "debrief"):
            return redirect(f"{reverse('datasets:interaction', args=[played.pk])}#item-{item.pk}")
        if played.item_id == item.pk:
            return redirect("datasets:interaction", played.pk)
    return render(request, "simulation/item.html", {"dataset": item.dataset, "item": item})


app_name = "datasets"
urlpatterns = [
    path("datasets/new/", generate, name="new"),
    path("datasets/<int:dataset_id>/", detail, name="detail"),
    path("datasets/<int:dataset_id>/enlarge/", generate, name="enlarge"),
    path("datasets/<int:dataset_id>/items/", items, name="items"),
    path("items/<int:item_id>/", item, name="item"),
    path("interactions/<int:interaction_id>/", interactions.detail, name="interaction"),
    path(
        "interactions/<int:interaction_id>/exclude/", interactions.exclude, {"excluded": True}, name="exclude"
    ),
    path(
        "interactions/<int:interaction_id>/include/",
        interactions.exclude,
        {"excluded": False},
        name="include",
    ),
    path("interactions/<int:interaction_id>/regenerate/", interactions.regenerate, name="regenerate"),
]
