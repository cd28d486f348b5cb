"""The Models pages. Only admins change a model, since its settings decide where a key is sent."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from simulation.db import release_connection
from simulation.errors import InputError
from simulation.forms.language_models import LanguageModelForm
from simulation.http import confirmation, errors_as_messages
from simulation.models import LanguageModel

TEST_SECONDS = 45


def model_list(request: HttpRequest) -> HttpResponse:
    models = list(LanguageModel.objects.callable())
    context = {
        "rows": [(model, model.price_text) for model in models],
        "notes": {model.provider_note for model in models} - {""},
        "retired": LanguageModel.objects.filter(retired=True),
        "baselines": [model for model in LanguageModel.objects.all() if model.is_baseline],
    }
    return render(request, "simulation/models/list.html", context)


def edit(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    model = None if pk is None else _model(pk)
    context = {"pk": pk, "name": model and model.name, "retired": model and model.retired}
    form = LanguageModelForm(request.POST if request.method == "POST" else None, instance=model)
    if form.is_valid():
        messages.success(request, f"Saved '{form.save()}'.")
        return redirect("models:list")
    return render(request, "simulation/models/edit.html", context | {"form": form})


@require_POST
def test(request: HttpRequest, pk: int) -> HttpResponse:
    model = _model(pk)
    release_connection()
    with errors_as_messages(request):
        if model.endpoint.provider == "local":
            raise InputError(
                "A local model is too large to load into the web server. Run `fuse model test NAME`."
            )
        outcome = model.test_connection(TEST_SECONDS)
        messages.success(request, outcome.result)
        if outcome.warning:
            messages.warning(request, outcome.warning)
    return redirect("models:list")


def remove(request: HttpRequest, pk: int) -> HttpResponse:
    model = _model(pk)
    if request.method != "POST":
        return confirmation(
            request,
            f"Remove the model “{model}”?",
            "Its address, parameters, limits and prices go for good. Retiring it would keep them.",
            action="Remove the model",
            back=reverse("model-admin:edit", args=[pk]),
            obstacles=["Work rests on it. Retire it instead."] if model.jobs.exists() else [],
        )
    with errors_as_messages(request):
        model.remove()
        messages.success(request, f"Removed '{model}'.")
    return redirect("models:list")


@require_POST
def set_retired(request: HttpRequest, pk: int, retired: bool) -> HttpResponse:
    messages.success(request, _model(pk).set_retired(retired))
    return redirect("models:list")


def _model(pk: int) -> LanguageModel:
    return get_object_or_404(LanguageModel.objects.without_baselines(), pk=pk)
