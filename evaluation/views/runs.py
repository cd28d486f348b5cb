"""The pages of runs, their responses and audits."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from annotation.labelling import explanations
from evaluation import deletion
from evaluation.forms import CompareForm, ExperimentForm, JudgeForm, ResponseFilterForm, RunForm
from evaluation.models import Response, Run
from evaluation.reports import compare
from evaluation.reports.scorecard import Scorecard
from evaluation.runs import audits, catalogue, diagnostics, estimates, families, planning, queries
from simulation.errors import InputError
from simulation.forms.fields import show_error
from simulation.http import confirmation, errors_as_messages
from simulation.models import Dataset, Item, Work


def run_list(request: HttpRequest, dataset_id: int) -> HttpResponse:
    dataset = get_object_or_404(Dataset, pk=dataset_id)
    texts = Response.objects.filter(run=OuterRef("pk")).exclude(text="")
    runs = (
        dataset.runs.select_related("model", "work")
        .prefetch_related("judges", "work__language_models")
        .annotate(has_text=Exists(texts))
        .order_by("task", "name")
    )
    everything = Response.objects.filter(run__dataset=dataset)
    context = {
        "dataset": dataset,
        "runs": [(run, queries.state_counts(run)) for run in runs],
        "has_items": dataset.items.included().exists(),
        "can_audit": audits.judged(everything).exists(),
        "accuracies": audits.accuracy(everything),
    }
    return render(request, "evaluation/runs/list.html", context)


def new(request: HttpRequest, dataset_id: int) -> HttpResponse:
    dataset = get_object_or_404(Dataset, pk=dataset_id)
    form = RunForm(request.POST or None, dataset, initial=request.GET.dict())
    return _estimate_then_start(request, form, "evaluation/runs/new.html", dataset)


def judge(request: HttpRequest, run_id: int) -> HttpResponse:
    run = get_object_or_404(Run, pk=run_id)
    form = JudgeForm(request.POST or None, run)
    return _estimate_then_start(request, form, "evaluation/runs/judge.html", run.dataset)


def _estimate_then_start(
    request: HttpRequest, form: ExperimentForm, template: str, dataset: Dataset
) -> HttpResponse:
    forecast = None
    try:
        if form.is_valid():
            forecast = estimates.estimate_run(planning.plan(dataset, form.experiment()))
            # The button carries the forecast on the screen, so an edit after it shows a new one first.
            if request.POST.get("start", "").split() == forecast.describe().split():
                run = planning.start(dataset, form.experiment(), form.cleaned_data["budget"])
                return redirect("runs:detail", run.pk)
    except InputError as error:
        show_error(form, error)
    return render(request, template, {"dataset": dataset, "form": form, "forecast": forecast})


def detail(request: HttpRequest, run_id: int) -> HttpResponse:
    run = get_object_or_404(Run.objects.select_related("dataset", "model", "work"), pk=run_id)
    scorecard = Scorecard(run)
    context = {
        "run": run,
        "dataset": run.dataset,
        "judges": list(run.judges.all()),
        "has_text": run.model_id or run.responses.exclude(text="").exists(),
        "warnings": families.warnings(run) if run.work else [*run.setup_warnings, *families.warnings(run)],
        "score": scorecard.score(),
        "problems": queries.problem_counts(run),
        "agreement": diagnostics.judge_agreement(run),
        "swaps": scorecard.swaps(),
        "can_audit": audits.judged(run.responses.all()).exists(),
        "accuracies": audits.accuracy(run.responses.all()),
        "talk": scorecard.conversations(),
        "calibration": diagnostics.calibration(run),
        "misfiling": diagnostics.misfiling(run),
        "certainty": diagnostics.certainty(run),
        "controls": scorecard.controls(),
    }
    return render(request, "evaluation/runs/detail.html", context)


@require_POST
def change(request: HttpRequest, run_id: int) -> HttpResponse:
    run = get_object_or_404(Run, pk=run_id)
    with errors_as_messages(request):
        if "hidden" in request.POST:
            catalogue.set_hidden(run, request.POST["hidden"] == "on")
        else:
            catalogue.rename(run, request.POST.get("name", ""))
            messages.success(request, f"The run is now called “{run}”.")
    return redirect("runs:detail", run.pk)


def delete(request: HttpRequest, run_id: int) -> HttpResponse:
    run = get_object_or_404(Run, pk=run_id)
    if request.method == "POST":
        with errors_as_messages(request):
            deletion.delete_run(run)
            messages.success(request, f"The run “{run}” is deleted.")
            return redirect("runs:of-dataset", run.dataset_id)
    is_running = run.work and run.work.state == Work.State.RUNNING
    return confirmation(
        request,
        f"Delete the run “{run.caption}”?",
        f"It goes for good, with {deletion.run_losses(run)}.",
        "To keep it and only leave it out of reports, hide it instead.",
        action="Delete the run",
        back=reverse("runs:detail", args=[run.pk]),
        obstacles=["It is running. Cancel it first."] if is_running else [],
    )


def compare_runs(request: HttpRequest, dataset_id: int) -> HttpResponse:
    dataset = get_object_or_404(Dataset, pk=dataset_id)
    form = CompareForm(request.GET, dataset)
    context: dict[str, object] = {"dataset": dataset, "form": form}
    if comparison := form.comparison():
        figures = comparison.figures()
        page = Paginator(comparison.flipped_rows().tolist(), 20).get_page(request.GET.get("page"))
        heading, *rows = compare.table(figures).texts()
        context |= {"figures": figures, "heading": heading, "rows": rows, "page": page}
        context |= {"sides": [figures["base"], figures["new"]], "flips": comparison.flips(list(page))}
    return render(request, "evaluation/runs/compare.html", context)


def response_list(request: HttpRequest, dataset_id: int) -> HttpResponse:
    dataset = get_object_or_404(Dataset, pk=dataset_id)
    filters = ResponseFilterForm(request.GET, dataset)
    # Sorting ids alone keeps the texts of a whole dataset out of the sort.
    ids = filters.responses().order_by("item", "run", "turn").values_list("pk", flat=True)
    page = Paginator(ids, 25).get_page(request.GET.get("page"))
    shown = (
        Response.objects.filter(pk__in=list(page))
        .select_related("item", "run")
        .order_by("item", "run", "turn")
    )
    context = {"dataset": dataset, "filters": filters, "page": page, "responses": shown}
    return render(request, "evaluation/runs/responses.html", context)


def item_answers(request: HttpRequest, item_id: int) -> HttpResponse:
    item = get_object_or_404(Item, pk=item_id)
    labels = item.labels.filter(counts=True).order_by("pk")
    evidence = list(filter(None, labels.values_list("evidence", flat=True)))
    context = {
        "dataset": item.dataset,
        "item": item,
        "people": queries.human_votes(item),
        "explained": labels.exclude(confidence=None, reason="", expert=False)[:50],
        "reliance": explanations.reliance(item.task, item.text, evidence) if evidence else None,
        "readings": queries.answers_to_item(item),
    }
    return render(request, "evaluation/runs/item.html", context)
