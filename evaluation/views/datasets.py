"""The pages that import, export and delete a dataset."""

from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from evaluation import deletion
from evaluation.forms import NewDatasetForm, UploadForm
from evaluation.importexport import (
    dataset_folder,
    exporter,
    folders,
    importer,
    labels,
    paper_folder,
    responses,
    undo,
    uploads,
)
from evaluation.reports.filters import ReportFilters
from simulation.http import confirmation, errors_as_messages, file_response, table_response, username_of
from simulation.models import Dataset, Import
from simulation.tables import encodings, writing


def import_dataset(request: HttpRequest) -> HttpResponse:
    form = NewDatasetForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        upload = uploads.keep(request.session, form.cleaned_data["file"], "items", form.cleaned_data["name"])
        return redirect("files:preview", upload.token)
    return render(request, "evaluation/files/new.html", {"form": form, "kind": importer.IMPORTERS["items"]})


def files(request: HttpRequest, dataset_id: int) -> HttpResponse:
    dataset = get_object_or_404(Dataset, pk=dataset_id)
    form = UploadForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        upload = uploads.keep(
            request.session, form.cleaned_data["file"], form.cleaned_data["kind"], dataset.name
        )
        return redirect("files:preview", upload.token)
    tables = [
        ("items", "Both tasks, with the truth", dataset.items.count()),
        ("labels", "Annotators under pseudonyms", labels.in_dataset(dataset).count()),
        ("responses", "With verdicts and conversations", responses.in_dataset(dataset).count()),
        ("results", "People and models side by side, by item", dataset.items.included().count()),
    ]
    context = {"dataset": dataset, "form": form, "kinds": importer.IMPORTERS.items(), "tables": tables}
    context["imports"] = dataset.imports.defer("replaced").reverse()[:100]
    return render(request, "evaluation/files/of_dataset.html", context | {"formats": writing.FORMATS})


def preview(request: HttpRequest, token: str) -> HttpResponse:
    upload = uploads.find(request.session, token)
    if upload is None:
        return render(request, "evaluation/files/gone.html", status=404)
    dataset, action = Dataset.objects.filter(name=upload.dataset_name).first(), request.POST.get("action")
    if action == "cancel":
        uploads.discard(request.session, upload)
        return redirect("files:of-dataset", dataset.pk) if dataset else redirect("files:new")
    checked = uploads.preview_or_import(
        upload,
        {name: str(request.POST[name]) for name in request.POST},
        dry_run=action != "import",
        author=username_of(request),
    )
    if action == "import" and checked.is_clean:
        return _imported(request, checked)
    context = {"preview": checked, "upload": upload, "dataset": dataset, "encodings": encodings.CODE_PAGES}
    return render(request, "evaluation/files/preview.html", context)


def _imported(request: HttpRequest, checked: uploads.Preview) -> HttpResponse:
    upload = checked.upload
    summary = importer.summary(upload.kind, upload.dataset_name, checked.findings)
    messages.success(request, " ".join([summary, *checked.findings.messages]))
    if uploads.go_on_to_next_part(request.session, upload):
        return redirect("files:preview", upload.token)
    uploads.discard(request.session, upload)
    return redirect("files:of-dataset", Dataset.objects.named(upload.dataset_name).pk)


def undo_import(request: HttpRequest, import_id: int) -> HttpResponse:
    source = get_object_or_404(Import, pk=import_id)
    back = reverse("files:of-dataset", args=[source.dataset_id])
    if request.method == "POST":
        with errors_as_messages(request):
            messages.success(request, f"Removed {undo.undo(source)}.")
        return redirect(back)
    return confirmation(
        request,
        "Take this import back?",
        f"This removes {undo.describe(source)}. Importing the file again brings them back.",
        action="Take it back",
        back=back,
        obstacles=undo.obstacles(source),
    )


def export(request: HttpRequest, dataset_id: int, kind: str) -> HttpResponseBase:
    dataset = get_object_or_404(Dataset, pk=dataset_id)
    if kind == "dataset":
        return file_response(dataset.name, "zip", dataset_folder.zipped(dataset), "application/zip")
    if kind == "paper":
        name, filters = f"{dataset.name}-paper", ReportFilters.parse(request.GET)
        archive = folders.zipped(name, partial(paper_folder.write, dataset, filters=filters))
        return file_response(name, "zip", archive, "application/zip")
    return table_response(
        f"{dataset.name}-{kind}", *exporter.table(kind, dataset), request.GET.get("format", "csv")
    )


def delete_dataset(request: HttpRequest, dataset_id: int) -> HttpResponse:
    dataset = get_object_or_404(Dataset, pk=dataset_id)
    if request.method == "POST":
        with errors_as_messages(request):
            deletion.delete(dataset, request.POST.get("confirm", ""))
            messages.success(request, f"The dataset “{dataset}” is deleted.")
            return redirect("home")
    context = {"losses": deletion.losses(dataset), "obstacles": deletion.obstacles(dataset)}
    return render(request, "evaluation/delete_dataset.html", context | {"dataset": dataset})
