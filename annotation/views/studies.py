"""The researcher's pages: listing, creating and steering studies."""

from collections.abc import Iterator
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from annotation import estimates, participants, platforms, progress, quality, studies, texts
from annotation.forms import NewStudyForm, SettingsForm
from annotation.labelling import early_stopping, flow
from annotation.models import Ending, Study
from annotation.prolific import client, sync
from annotation.views import annotate
from simulation.errors import InputError
from simulation.http import confirmation, errors_as_messages, username_of
from simulation.models import Dataset


def study_list(request: HttpRequest, dataset_id: int | None = None) -> HttpResponse:
    dataset = None if dataset_id is None else get_object_or_404(Dataset, pk=dataset_id)
    found = dataset.studies.all() if dataset else Study.objects.select_related("dataset")
    context = {"dataset": dataset, "rows": [(study, progress.study_progress(study)) for study in found]}
    if dataset:
        return render(request, "annotation/studies/of_dataset.html", context)
    return render(request, "annotation/studies/list.html", context | {"datasets": Dataset.objects.all()})


def new(request: HttpRequest, dataset_id: int) -> HttpResponse:
    dataset = get_object_or_404(Dataset, pk=dataset_id)
    initial: dict[str, Any] = {"task": request.GET.get("task")}
    if earlier := dataset.studies.filter(name=request.GET.get("disputed_in", "")).first():
        initial = {"task": earlier.task, "items": "\n".join(quality.disputed_keys(earlier)), "expert": True}
    form = NewStudyForm(request.POST or None, dataset, initial=initial)
    if "create" in request.POST and form.is_valid():
        try:
            return redirect(
                "studies:detail", studies.create(dataset, actor=username_of(request), **form.cleaned_data).pk
            )
        except InputError as error:
            form.add_error(None, str(error))
    context = {"dataset": dataset, "form": form} | _estimate(dataset, form)
    only_estimate = request.headers.get("HX-Request")
    return render(request, f"annotation/studies/{'_plan' if only_estimate else 'new'}.html", context)


def _estimate(dataset: Dataset, form: NewStudyForm) -> dict[str, Any]:
    """An estimate needs no name."""
    keys = form.initial.get("items", "").splitlines()
    settings: dict[str, Any] = {**form.initial, "items": studies.items_named(dataset, keys) or None}
    if form.is_bound:
        if form.errors.keys() - {"name", "__all__"}:
            return {"problem": "Correct the form to see an estimate."}
        settings = form.cleaned_data
    try:
        study, items = studies.outline(dataset, **settings)
    except InputError as error:
        return {"problem": str(error)}
    return {"plan": estimates.estimate_study(study, items), "currency": study.currency}


def detail(request: HttpRequest, study_id: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=study_id)
    context = {"study": study, "progress": progress.study_progress(study), "turnout": progress.turnout(study)}
    context["saved"] = early_stopping.labels_saved(study)
    context["places_to_add"] = sync.places_to_add(study) if study.prolific_id else 0
    if request.headers.get("HX-Request"):
        return render(request, "annotation/studies/_live.html", context)
    context |= {
        "plan": estimates.estimate_study(study, studies.describe(study.items.included())),
        "link": studies.link(study),
        "platform": platforms.for_study(study),
        "codes": [(ending.label, study.codes[ending], ending in platforms.EARNED) for ending in Ending],
        "has_prolific_token": client.is_set_up(),
        "has_stock_consent": texts.is_stock_consent(study.consent, study.page_language),
        "log": study.log.select_related("enrolment__annotator")[:100],
    }
    return render(request, "annotation/studies/detail.html", context)


def agreement(request: HttpRequest, study_id: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=study_id)
    tally = quality.count_labels(study.labels.filter(item__excluded=False))
    context = {
        "study": study,
        "overall": tally.agreement(),
        "breakdowns": {facet: list(tally.agreement_by(facet).items()) for facet in quality.FACETS},
        "disputed": quality.disputed_items(tally),
        "reports": quality.reported_items(study)[:200],
    }
    return render(request, "annotation/studies/agreement.html", context)


def edit(request: HttpRequest, study_id: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=study_id)
    form = SettingsForm(request.POST or None, study)
    if form.is_valid():
        asked = form.changes()
        try:
            studies.update(study, actor=username_of(request), **asked)
        except InputError as error:
            form.add_error(None, str(error))
        else:
            notes = ["The settings are saved.", *_adjustments(study, asked)]
            if stale := [str(form[name].label).lower() for name in form.stale()]:
                notes.append(f"These keep a newer value than your page had: {', '.join(stale)}.")
            messages.success(request, " ".join(notes))
            return redirect("studies:detail", study.pk)
    return render(request, "annotation/studies/edit.html", {"study": study, "form": form})


def _adjustments(study: Study, asked: dict[str, Any]) -> Iterator[str]:
    if asked.get("items_per_annotator", study.items_per_annotator) != study.items_per_annotator:
        yield f"Each person gets {study.items_per_annotator:,} items, since nobody can see more of them."
    if asked["return_url"] != study.return_url:
        yield "Prolific’s return address is removed. Paste in the one that your platform gives."


@require_POST
def take_part(request: HttpRequest, study_id: int) -> HttpResponse:
    """Unlike the preview, this stores the researcher's labels."""
    study = get_object_or_404(Study, pk=study_id)
    if study.state != Study.State.OPEN:
        raise InputError(f"The study “{study}” is not open. Open it first.")
    own_id = platforms.account_id(username_of(request))
    participants.forgive(own_id)
    enrolment = flow.enter(study, own_id, briefed=True)
    return redirect(annotate.page_url(enrolment.token))


@require_POST
def set_state(request: HttpRequest, study_id: int, action: str) -> HttpResponse:
    study = get_object_or_404(Study, pk=study_id)
    with errors_as_messages(request):
        {"open": studies.open, "pause": studies.pause, "close": studies.close}[action](
            study, username_of(request)
        )
    return redirect("studies:detail", study.pk)


@require_POST
def raise_target(request: HttpRequest, study_id: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=study_id)
    target = request.POST.get("labels_per_item", "")
    with errors_as_messages(request):
        if not target.isdecimal() or len(target) > 9:
            raise InputError(f"{target[:40]!r} is not a number of labels.")
        studies.raise_target(study, int(target), username_of(request))
        messages.success(request, f"Each item now gets {study.labels_per_item} labels.")
    return redirect("studies:detail", study.pk)


def delete(request: HttpRequest, study_id: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=study_id)
    if request.method != "POST":
        return confirmation(
            request,
            f"Delete the study “{study}”?",
            "Its sample, texts and codes go for good, and its entry link stops working.",
            *(
                ["It is open, so people may already have that link."]
                if study.state == Study.State.OPEN
                else []
            ),
            action="Delete the study",
            back=reverse("studies:detail", args=[study.pk]),
            obstacles=["People have taken part. Close it instead."] if study.enrolments.exists() else [],
        )
    studies.delete(study)
    messages.success(request, f"The study “{study}” is deleted.")
    return redirect("studies:of-dataset", study.dataset_id)
