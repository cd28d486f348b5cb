"""Walks a researcher through the annotator's real pages. It writes nothing, so it needs no CSRF token."""

from collections.abc import Callable
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.html import format_html
from django.views.decorators.csrf import csrf_exempt
from django_htmx.http import HttpResponseClientRedirect

from annotation.labelling import render
from annotation.models import Ending, Study
from annotation.views import annotate

ITEMS = 3
NOTICE = 'Nothing that you answer is stored. <a href="{}">Leave the preview</a>'


@csrf_exempt
def step(request: HttpRequest, study_id: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=study_id)
    if request.method == "POST":
        htmx = request.headers.get("HX-Request")
        return (HttpResponseClientRedirect if htmx else redirect)(request.get_full_path())
    steps = _steps(study)
    index = {str(index): index for index in range(len(steps))}.get(request.GET.get("step", ""), 0)
    return HttpResponse(steps[index](f"{request.path}?step={index + 1}"))


def _steps(study: Study) -> list[Callable[[str], str]]:
    """Each builds a page, given the address of the next."""
    head = study.places.filter(item__excluded=False).select_related("item").order_by("rank")[:ITEMS]
    shown = [partial(annotate.item_page, place.item, place.option_order) for place in head]
    if study.attention_checks:
        shown.append(partial(render.attention_check, study.task, "2"))
    back = reverse("studies:detail", args=[study.pk])
    notice = format_html(NOTICE, back)
    briefing = [
        partial(render.consent, study.consent),
        partial(annotate.instructions_page, study, "", 1, notice=notice),
    ]
    return [
        *([] if study.bare else briefing),
        *(partial(_framed, study, page, notice, number) for number, page in enumerate(shown, 1)),
        lambda _: render.ending(Ending.COMPLETED, "PREVIEW", back),
    ]


def _framed(study: Study, page: Callable[[render.Frame], str], notice: str, number: int, action: str) -> str:
    total = annotate.total_pages(study)
    return page(
        render.Frame(
            action=action,
            position=number,
            number=number,
            total=total and max(total, number),
            instructions=study.instructions,
            notice=notice,
        )
    )
