"""Walks a researcher through the annotator's real pages. It writes nothing, so it needs no CSRF token."""

from collections.abc import Callable
from functools import partial

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import translation
from django.utils.html import format_html
from django.utils.translation import gettext
from django.views.decorators.csrf import csrf_exempt
from django_htmx.http import HttpResponseClientRedirect

from annotation import demographics, platforms
from annotation.labelling import checks, render
from annotation.models import Demographics, Ending, Study
from annotation.views import annotate

ITEMS = 3


@csrf_exempt
def step(request: HttpRequest, study_id: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=study_id)
    translation.activate(study.page_language)
    if ending := _early_ending(study, request.POST):
        return redirect(f"{request.path}?ending={ending}")
    if request.GET.get("ending") in Ending.values:
        return HttpResponse(_ending(study, request.GET["ending"]))
    if request.method == "POST":
        htmx = request.headers.get("HX-Request")
        return (HttpResponseClientRedirect if htmx else redirect)(request.get_full_path())
    steps = _steps(study)
    index = {str(index): index for index in range(len(steps))}.get(request.GET.get("step", ""), 0)
    return HttpResponse(steps[index](f"{request.path}?step={index + 1}"))


def _early_ending(study: Study, form: QueryDict) -> str:
    if form.get("step") == "decline":
        return Ending.DECLINED
    questions = checks.parse_questions(study.comprehension) if form.get("step") == "comprehension" else []
    is_wrong = any(
        form.get(f"question-{number}", each.right) != each.right for number, each in enumerate(questions)
    )
    return Ending.SCREENED_OUT if is_wrong else ""


def _ending(study: Study, kind: str) -> str:
    is_asked = kind in platforms.EARNED and study.demographics == Demographics.QUESTIONNAIRE
    questions = demographics.QUESTIONS if is_asked else None
    back = reverse("studies:detail", args=[study.pk])
    return render.ending(kind, "PREVIEW", back, notice=_notice(study), questions=questions, is_preview=True)


def _notice(study: Study) -> str:
    return format_html(
        '{} <a href="{}">{}</a>',
        gettext("Nothing that you answer is stored."),
        reverse("studies:detail", args=[study.pk]),
        gettext("Leave the preview"),
    )


def _steps(study: Study) -> list[Callable[[str], str]]:
    """Each builds a page, given the address of the next."""
    head = study.places.filter(item__excluded=False).select_related("item").order_by("rank")[:ITEMS]
    shown = [partial(annotate.item_page, place.item, place.option_order) for place in head]
    if study.attention_checks:
        shown.append(partial(annotate.attention_page, study, "2"))
    notice = _notice(study)
    briefing = [
        partial(annotate.consent_page, study),
        partial(annotate.instructions_page, study, "", 1, notice=notice),
    ]
    return [
        *([] if study.bare else briefing),
        *(partial(_framed, study, page, notice, number) for number, page in enumerate(shown, 1)),
        lambda _: _ending(study, Ending.COMPLETED),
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
            asks=study.asks,
        )
    )
