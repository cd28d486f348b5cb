from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path

from evaluation import deletion
from simulation.models import Dataset
from simulation.views.acting import reporting_errors


def confirm(request: HttpRequest, dataset_id: int) -> HttpResponse:
    dataset = get_object_or_404(Dataset, pk=dataset_id)
    if request.method == "POST":
        with reporting_errors(request):
            deletion.delete(dataset, request.POST.get("confirm", ""))
            messages.success(request, f"The dataset “{dataset}” is deleted.")
            return redirect("home")
    context = {"losses": deletion.losses(dataset), "obstacles": deletion.obstacles(dataset)}
    return render(request, "evaluation/delete_dataset.html", context | {"dataset": dataset})


app_name = "deletion"
urlpatterns = [path("datasets/<int:dataset_id>/delete/", confirm, name="dataset")]
