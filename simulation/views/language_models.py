from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from simulation import language_models
from simulation.models import LanguageModel


def model_list(request: HttpRequest) -> HttpResponse:
    models = list(LanguageModel.objects.callable())
    context = {
        "rows": [(model, language_models.price(model)) for model in models],
        "notes": {language_models.note(model) for model in models} - {""},
        "retired": LanguageModel.objects.filter(retired=True),
        "baselines": [model for model in LanguageModel.objects.all() if model.is_baseline],
    }
    return render(request, "simulation/models/list.html", context)


app_name = "models"
urlpatterns = [path("", model_list, name="list")]
