from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path

from evaluation.models import Response, Run
from evaluation.runs import forecasts, planning
from evaluation.runs.analysis import audits, judging, results, structured_results
from evaluation.runs.analysis.scorecards import Scorecard
from evaluation.runs.design import families
from evaluation.runs.forms import ExperimentForm, JudgeForm, RunForm
from evaluation.views import responses
from simulation.errors import InputError
from simulation.models import Dataset


def of_dataset(request: HttpRequest, dataset_id: int) -> HttpResponse:
    dataset = get_object_or_404(Dataset, pk=dataset_id)
    runs = dataset.runs.select_related("model", "work").prefetch_related("judges").order_by("task", "name")
    everything = Response.objects.filter(run__dataset=dataset)
    context = {
        "dataset": dataset,
        "runs": [(run, results.progress(run)) for run in runs],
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
            forecast = forecasts.of(planning.plan(dataset, form.experiment()))
            # The button carries the forecast on the screen, so an edit after it shows a new one first.
            if request.POST.get("start", "").split() == forecast.describe().split():
                run = planning.start(dataset, form.experiment(), form.cleaned_data["budget"])
                return redirect("runs:detail", run.pk)
    except InputError as error:
        form.add_error(None, str(error))
    return render(request, template, {"dataset": dataset, "form": form, "forecast": forecast})


def detail(request: HttpRequest, run_id: int) -> HttpResponse:
    run = get_object_or_404(Run.objects.select_related("dataset", "model", "work"), pk=run_id)
    scorecard = Scorecard(run)
    context = {
        "run": run,
        "dataset": run.dataset,
        "judges": list(run.judges.all()),
        "warnings": families.warnings(run),
        "score": scorecard.score(),
        "problems": results.problems(run),
        "agreement": judging.agreement(run),
        "swaps": scorecard.swaps(),
        "can_audit": audits.judged(run.responses.all()).exists(),
        "accuracies": audits.accuracy(run.responses.all()),
        "talk": scorecard.conversations(),
        "calibration": structured_results.calibration(run),
        "misfiling": structured_results.misfiling(run),
    }
    return render(request, "evaluation/runs/detail.html", context)


app_name = "runs"
urlpatterns = [
    path("datasets/<int:dataset_id>/runs/", of_dataset, name="of-dataset"),
    path("datasets/<int:dataset_id>/runs/new/", new, name="new"),
    path("datasets/<int:dataset_id>/responses/", responses.browse, name="responses"),
    path("datasets/<int:dataset_id>/audit/", responses.audit, name="audit"),
    path("runs/<int:run_id>/", detail, name="detail"),
    path("runs/<int:run_id>/judge/", judge, name="judge"),
    path("runs/<int:run_id>/audit/", responses.audit, name="audit-run"),
    path("items/<int:item_id>/answers/", responses.item, name="item"),
]
