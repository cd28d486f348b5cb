import json
from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from simulation.errors import InputError
from simulation.forms.fields import BudgetForm
from simulation.http import errors_as_messages
from simulation.jobs import control, progress
from simulation.llm.types import CAUSE_CAPTIONS
from simulation.models import Call, Job, Work

CONTROLS: dict[str, Callable[[Work], None]] = {
    "pause": control.pause,
    "resume": control.resume,
    "retry": control.retry_failures,
    "mix": partial(control.retry_failures, allow_mixed=True),
    "cancel": control.cancel,
}


def work_list(request: HttpRequest) -> HttpResponse:
    page = Paginator(Work.objects.order_by("-started_at", "-pk"), 20).get_page(request.GET.get("page"))
    rows = [progress.work_progress(work) for work in page]
    return render(request, "simulation/work/list.html", {"page": page, "rows": rows})


def detail(request: HttpRequest, pk: int) -> HttpResponse:
    work = get_object_or_404(Work, pk=pk)
    form = BudgetForm(
        request.POST if request.method == "POST" else None, initial={"budget": work.budget_text}
    )
    if form.is_valid():
        try:
            control.set_budget(work, form.cleaned_data["budget"])
            control.pause_if_over_budget(work)
            messages.success(request, "The budget is saved.")
            return redirect("work:detail", pk)
        except InputError as error:
            form.add_error("budget", str(error))
    return render(request, "simulation/work/detail.html", {"work": work, "form": form})


def live(request: HttpRequest, pk: int) -> HttpResponse:
    work = Work.objects.filter(pk=pk).first()
    now = work and progress.work_progress(work)
    if not now or not now.is_live:
        return HttpResponseClientRefresh()  # The page around it has results to show.
    context = {"work": work, "progress": now, "back": request.GET.get("back", "")}
    return render(request, "simulation/work/_progress.html", context)


@require_POST
def control_work(request: HttpRequest, pk: int) -> HttpResponse:
    work, action = get_object_or_404(Work, pk=pk), request.POST.get("action", "")
    if action not in CONTROLS:
        raise InputError(f"{action!r} is not one of {', '.join(CONTROLS)}.")
    with errors_as_messages(request):
        CONTROLS[action](work)
    back = request.POST.get("back", "")
    is_ours = back.startswith("/") and back.isprintable() and url_has_allowed_host_and_scheme(back, None)
    return redirect(back) if is_ours else redirect("work:detail", pk)


def job_list(request: HttpRequest, pk: int) -> HttpResponse:
    work = get_object_or_404(Work, pk=pk)
    filters = {name: request.GET[name] for name in ("state", "cause") if request.GET.get(name)}
    jobs = work.jobs.filter(**filters).select_related("model").defer("messages", "subject").order_by("pk")
    page = Paginator(jobs, 50).get_page(request.GET.get("page"))
    context = {"work": work, "page": page, "filters": filters, "states": Job.State.choices}
    return render(request, "simulation/work/jobs.html", context)


def job(request: HttpRequest, pk: int) -> HttpResponse:
    found = get_object_or_404(Job.objects.select_related("work", "model"), pk=pk)
    return _provenance(request, found, list(found.calls.order_by("-pk")))


def call(request: HttpRequest, pk: int) -> HttpResponse:
    found = get_object_or_404(Call.objects.select_related("job__work", "job__model"), pk=pk)
    return _provenance(request, found.job, [found])


def _provenance(request: HttpRequest, job: Job, calls: list[Call]) -> HttpResponse:
    captions = {str(cause): caption for cause, caption in CAUSE_CAPTIONS.items()}
    replies = [
        (each, json.dumps(each.parameters, ensure_ascii=False), captions.get(each.cause)) for each in calls
    ]
    context = {"job": job, "replies": replies, "others": job.calls.count() - len(calls)}
    return render(request, "simulation/work/call.html", context)
