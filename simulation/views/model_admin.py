"""Only admins change models: a base URL and a key's variable together decide where a secret is sent."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path
from django.views.decorators.http import require_POST

from simulation import language_models
from simulation.database import release_connection
from simulation.errors import InputError
from simulation.forms.language_models import ModelForm
from simulation.models import LanguageModel
from simulation.views.acting import reporting_errors

TEST_SECONDS = 45


def edit(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    model = None if pk is None else _model(pk)
    context = {"pk": pk, "name": model and model.name, "retired": model and model.retired}
    form = ModelForm(request.POST if request.method == "POST" else None, instance=model)
    if form.is_valid():
        messages.success(request, f"Saved '{form.save()}'.")
        return redirect("models:list")
    return render(request, "simulation/models/edit.html", context | {"form": form})


@require_POST
def test(request: HttpRequest, pk: int) -> HttpResponse:
    model = _model(pk)
    release_connection()
    with reporting_errors(request):
        if model.endpoint.provider == "local":
            raise InputError(
                "A local model is too large to load into the web server. Run `fuse model test NAME`."
            )
        messages.success(request, language_models.try_out(model, TEST_SECONDS))
    return redirect("models:list")


@require_POST
def remove(request: HttpRequest, pk: int) -> HttpResponse:
    model = _model(pk)
    with reporting_errors(request):
        language_models.remove(model)
        messages.success(request, f"Removed '{model}'.")
    return redirect("models:list")


@require_POST
def set_retired(request: HttpRequest, pk: int, retired: bool) -> HttpResponse:
    messages.success(request, language_models.set_retired(_model(pk), retired))
    return redirect("models:list")


def _model(pk: int) -> LanguageModel:
    return get_object_or_404(LanguageModel.objects.without_baselines(), pk=pk)


app_name = "model-admin"
urlpatterns = [
    path("add/", edit, name="add"),
    path("<int:pk>/", edit, name="edit"),
    path("<int:pk>/test/", test, name="test"),
    path("<int:pk>/remove/", remove, name="remove"),
    path("<int:pk>/retire/", set_retired, {"retired": True}, name="retire"),
    path("<int:pk>/restore/", set_retired, {"retired": False}, name="restore"),
]
