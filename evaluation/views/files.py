from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path

from evaluation.exchange import exports, folders, imports, labels, previews, responses, uploads
from evaluation.exchange.forms import NewDatasetForm, UploadForm
from simulation import downloads
from simulation.models import Dataset
from simulation.tables import writing


def new(request: HttpRequest) -> HttpResponse:
    form = NewDatasetForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        upload = uploads.keep(request.session, form.cleaned_data["file"], "items", form.cleaned_data["name"])
        return redirect("files:preview", upload.token)
    return render(request, "evaluation/files/new.html", {"form": form, "kind": imports.KINDS["items"]})


def of_dataset(request: HttpRequest, dataset_id: int) -> HttpResponse:
    dataset = get_object_or_404(Dataset, pk=dataset_id)
    form = UploadForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        upload = uploads.keep(
            request.session, form.cleaned_data["file"], form.cleaned_data["kind"], dataset.name
        )
        return redirect("files:preview", upload.token)
    tables = [
        ("items", "Both tasks, with the truth", dataset.items.count()),
        ("labels", "Annotators under pseudonyms", labels.of(dataset).count()),
        ("responses", "With verdicts and conversations", responses.of(dataset).count()),
        ("results", "People and models side by side, by item", dataset.items.included().count()),
    ]
    context = {"dataset": dataset, "form": form, "kinds": imports.KINDS.items(), "tables": tables}
    return render(request, "evaluation/files/of_dataset.html", context | {"formats": writing.FORMATS})


def preview(request: HttpRequest, token: str) -> HttpResponse:
    upload = uploads.find(request.session, token)
    if upload is None:
        return render(request, "evaluation/files/gone.html", status=404)
    dataset, action = Dataset.objects.filter(name=upload.dataset_name).first(), request.POST.get("action")
    if action == "cancel":
        uploads.discard(request.session, upload)
        return redirect("files:of-dataset", dataset.pk) if dataset else redirect("files:new")
    checked = previews.run(
        upload, {name: str(request.POST[name]) for name in request.POST}, dry_run=action != "import"
    )
    if action == "import" and checked.is_clean:
        return _imported(request, checked)
    context = {"preview": checked, "upload": upload, "dataset": dataset, "encodings": previews.ENCODINGS}
    return render(request, "evaluation/files/preview.html", context)


def _imported(request: HttpRequest, checked: previews.Preview) -> HttpResponse:
    upload = checked.upload
    uploads.discard(request.session, upload)
    summary = imports.summary(upload.kind, upload.dataset_name, checked.findings)
    messages.success(request, " ".join([summary, *checked.findings.messages]))
    return redirect("files:of-dataset", Dataset.objects.named(upload.dataset_name).pk)


def export(request: HttpRequest, dataset_id: int, kind: str) -> HttpResponseBase:
    dataset = get_object_or_404(Dataset, pk=dataset_id)
    if kind == "dataset":
        return downloads.file(dataset.name, "zip", folders.zipped(dataset), "application/zip")
    return downloads.table(
        f"{dataset.name}-{kind}", *exports.table(kind, dataset), request.GET.get("format", "csv")
    )


app_name = "files"
urlpatterns = [
    path("datasets/import/", new, name="new"),
    path("datasets/<int:dataset_id>/files/", of_dataset, name="of-dataset"),
    path("datasets/<int:dataset_id>/files/<slug:kind>/", export, name="export"),
    path("uploads/<slug:token>/", preview, name="preview"),
]
