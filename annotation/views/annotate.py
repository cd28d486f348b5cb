"""The annotator's pages.

A person is known by the secret in their address and never by a cookie. Another site therefore cannot post
in their name, and these views need no CSRF token, which a lost cookie would break.
"""

from collections.abc import Callable
from functools import lru_cache, wraps

from django.core.exceptions import ObjectDoesNotExist
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from annotation import demographics, platforms, texts
from annotation.labelling import checks, explanations, flow, render
from annotation.labelling.explanations import Explanation
from annotation.models import Assignment, Ending, Enrolment, Study
from annotation.prolific import sync
from simulation.errors import InputError
from simulation.models import Item

GUEST_COOKIE = "fuse_guest"
NOTICES = {
    "outdated": _("You had already answered that one, so your earlier answer stands."),
    "revised": _("Your answer is changed."),
    "unrevised": _("That answer can no longer be changed, so your earlier one stands."),
    flow.Report.SKIPPED: _("Thank you for the report. That item was skipped."),
    flow.Report.KEPT: _(
        "Thank you for the report. This item cannot be skipped, so please answer as best you can."
    ),
    flow.Report.ABOUT_A_CHECK: _("This page is an attention check, so no report was sent. Please answer it."),
    flow.Report.OUTDATED: _("That page was out of date, so no report was sent."),
    "unanswered": _("Please answer every question."),
    "thanks": _("Thank you for telling us."),
}


@lru_cache(maxsize=10_000)
def _language(token: str) -> str:
    """Of the study that a link or a person's address belongs to. It never changes."""
    study = Study.objects.only("language").filter(token=token).first()
    return (study or Study.objects.only("language").get(enrolments__token=token)).page_language


def _for_annotators(view: Callable[[HttpRequest, str], HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def guarded(request: HttpRequest, token: str) -> HttpResponse:
        try:
            # `LanguageMiddleware` ends it, once any error page has been rendered.
            translation.activate(_language(token))
            return view(request, token)
        except ObjectDoesNotExist:
            raise Http404 from None

    return csrf_exempt(never_cache(require_http_methods(["GET", "POST"])(guarded)))


@_for_annotators
def enter(request: HttpRequest, token: str) -> HttpResponse:
    study = get_object_or_404(Study, token=token)
    if study.state in (Study.State.DRAFT, Study.State.IMPORTED):
        return HttpResponse(render.not_open(), status=403)
    if "choice" in request.POST:
        raise InputError(
            gettext("The answer was not saved. Send it to the item's page, which this link leads to.")
        )
    if request.method == "POST":
        given = request.POST.get("participant", "").strip() or platforms.offered_guest_id(
            request.POST.get("guest", "")
        )
    elif not (
        given := request.GET.get(study.id_parameter) or request.GET.get(platforms.PROLIFIC.id_parameter, "")
    ):
        return HttpResponse(render.welcome(request.COOKIES.get(GUEST_COOKIE, ""), platforms.new_guest_id()))
    try:
        participant = platforms.participant_id(given)
        sync.check_arrival(study, participant, request.GET.get("SESSION_ID", ""))
        enrolment = flow.enter(study, participant)
    except InputError as error:
        return HttpResponse(render.welcome("", "", str(error)), status=400)
    response = _redirect(request, enrolment.token)
    if platforms.is_guest(given) and given.isascii():
        year = 365 * 24 * 3600
        response.set_cookie(
            GUEST_COOKIE, given, year, secure=request.is_secure(), httponly=True, samesite="Lax"
        )
    return response


@_for_annotators
def page(request: HttpRequest, token: str) -> HttpResponse:
    if request.method == "GET":
        notice = str(NOTICES.get(request.GET.get("notice", ""), ""))
        return HttpResponse(_current_page(*flow.resume(token), notice))
    step = request.POST.get("step", "answer")
    if step == "answer":
        return _answer(request, token)
    if step not in _OTHER_STEPS:
        raise _invalid("step", step)
    return _redirect(request, token, _OTHER_STEPS[step](token, request.POST))


@_for_annotators
def revise(request: HttpRequest, token: str) -> HttpResponse:
    enrolment = Enrolment.objects.select_related("study").get(token=token)
    assignment = flow.revisable(enrolment)
    return HttpResponse(_revision_page(enrolment, assignment)) if assignment else _redirect(request, token)


def _answer(request: HttpRequest, token: str) -> HttpResponse:
    step = flow.submit(
        token, _position(token, request.POST), request.POST.get("choice", ""), _said(request.POST)
    )
    if step.assignment and request.headers.get("HX-Request"):
        response = HttpResponse(_current_page(step.enrolment, step.assignment, partial=True))
        # Drops a notice from the address, which a reload would show again.
        response["HX-Replace-Url"] = request.path
        return response
    return _redirect(request, token, "outdated" if step.outdated else None)


def _said(form: QueryDict) -> Explanation:
    percent = _number(form, "confidence") if form.get("confidence") else None
    if (percent or 0) > 100:
        raise _invalid("confidence", form.get("confidence", ""))
    copied, left = (min(_number(form, name), 1000) if form.get(name) else 0 for name in ("copied", "left"))
    sentences = [int(text) for text in form.getlist("evidence") if text.isdecimal() and len(text) < 9]
    return Explanation(percent, sentences, form.get("reason", ""), copied, left)


def _position(token: str, form: QueryDict) -> int:
    """A script may send the choice alone. It then answers the item that is open."""
    if "position" in form:
        return _number(form, "position")
    return Enrolment.objects.values_list("position", flat=True).get(token=token)


def _comprehension(token: str, form: QueryDict) -> str | None:
    given = [form.get(f"question-{number}", "") for number in range(min(_number(form, "questions"), 1000))]
    if not all(given):
        return "unanswered"
    flow.try_comprehension(token, _number(form, "attempt"), given)
    return None


def _revision(token: str, form: QueryDict) -> str:
    step = flow.revise(token, _number(form, "position"), form.get("choice", ""), _said(form))
    return "unrevised" if step.outdated else "revised"


def _report(token: str, form: QueryDict) -> str:
    return flow.report(token, _number(form, "position"), form.get("problem", ""))


# Each returns the key of a notice for the next page, if it has one.
_OTHER_STEPS: dict[str, Callable[[str, QueryDict], str | None]] = {
    "agree": lambda token, form: flow.consent(token, agrees=True),
    "decline": lambda token, form: flow.consent(token, agrees=False),
    "comprehension": _comprehension,
    "revise": _revision,
    "report": _report,
    "about-you": lambda token, form: "thanks" if demographics.save_answers(token, form) else None,
    "more": lambda token, form: flow.ask_for_more(token),
}


def _number(form: QueryDict, name: str) -> int:
    value = form.get(name, "")
    if not value.isdecimal() or len(value) > 9:
        raise _invalid(name, value)
    return int(value)


def _invalid(name: str, value: str) -> InputError:
    message = gettext("{value!r} is not a valid '{name}'. Reload the page and try again.")
    return InputError(message.format(value=value[:40], name=name))


def _redirect(request: HttpRequest, token: str, notice: str | None = None) -> HttpResponse:
    address = page_url(token) + (f"?notice={notice}" if notice else "")
    if request.headers.get("HX-Request"):
        return HttpResponseClientRedirect(address)
    return HttpResponseRedirect(address, status=303 if request.method == "POST" else 302)


def page_url(token: str) -> str:
    return reverse("annotate:page", args=[token])


def _current_page(
    enrolment: Enrolment, assignment: Assignment | None, notice: str = "", partial: bool = False
) -> str:
    study, action = enrolment.study, page_url(enrolment.token)
    if assignment:
        frame = render.Frame(
            action=action,
            position=assignment.position,
            number=enrolment.labelled + enrolment.checked + 1,
            total=total_pages(study),
            instructions=study.instructions,
            revise_url=_revise_url(enrolment),
            notice=notice,
            partial=partial,
            dashboard_url=_dashboard_url(enrolment),
            asks=study.asks,
            counts_copying=study.count_copying,
            tells_of_counting=study.count_copying and not enrolment.consented_at,
        )
        return _assignment_page(study, assignment, frame)
    if enrolment.stage == Enrolment.Stage.CONSENT:
        return consent_page(study, action)
    if enrolment.stage == Enrolment.Stage.INSTRUCTIONS:
        return instructions_page(study, enrolment.token, enrolment.failed_tries + 1, action, notice)
    return _ending_page(enrolment, notice) if enrolment.ending else render.not_open()


def _revision_page(enrolment: Enrolment, assignment: Assignment) -> str:
    study, number = enrolment.study, enrolment.labelled + enrolment.checked
    action = page_url(enrolment.token)
    frame = render.Frame(
        action=action,
        position=assignment.position,
        number=number,
        total=total_pages(study),
        chosen=assignment.answer,
        asks=study.asks,
        said=_said_before(assignment),
    )
    return _assignment_page(study, assignment, frame)


def _said_before(assignment: Assignment) -> Explanation:
    label, item = assignment.label, assignment.item
    if label is None or item is None:
        return Explanation()
    pieces = (piece for paragraph in explanations.paragraphs(item.task, item.text) for piece in paragraph)
    sentences = [number for number, text in pieces if text in (label.evidence or [])]
    return Explanation(
        None if label.confidence is None else round(100 * label.confidence), sentences, label.reason
    )


def consent_page(study: Study, action: str) -> str:
    return render.consent(
        study.consent, action, counts_copying=study.count_copying, demographics=study.demographics
    )


def attention_page(study: Study, instructed: str, frame: render.Frame) -> str:
    return render.attention_check(
        study.task, study.attention_text or str(texts.ATTENTION_CHECK), instructed, frame
    )


def instructions_page(study: Study, seed: str, attempt: int, action: str, notice: str = "") -> str:
    questions = [
        (question.text, question.answers) for question in checks.parse_questions(study.comprehension, seed)
    ]
    return render.instructions(study.instructions, questions, attempt, action, notice)


def item_page(item: Item, option_order: str, frame: render.Frame) -> str:
    options = item.shown_options(option_order)
    return render.item(item.task, item.narrator, item.text, item.question, options, frame, item.language)


def total_pages(study: Study) -> int | None:
    return study.items_per_annotator and study.items_per_annotator + study.attention_checks


def _assignment_page(study: Study, assignment: Assignment, frame: render.Frame) -> str:
    if assignment.item:
        return item_page(assignment.item, assignment.option_order, frame)
    return attention_page(study, assignment.instructed, frame)


def _ending_page(enrolment: Enrolment, notice: str) -> str:
    study, participant = enrolment.study, enrolment.annotator.external_id
    if dashboard_url := _dashboard_url(enrolment):
        return render.researchers_ending(enrolment.labelled, dashboard_url)
    has_left = enrolment.has_left_platform and enrolment.ending == Ending.NO_WORK
    return render.ending(
        "left" if has_left else enrolment.ending,
        study.codes[enrolment.ending],
        platforms.return_url(study, enrolment.ending, participant),
        guest_id=participant if platforms.is_guest(participant) else "",
        revise_url=_revise_url(enrolment),
        more_url=page_url(enrolment.token) if flow.can_ask_for_more(enrolment) else "",
        notice=notice,
        questions=demographics.QUESTIONS if demographics.is_asked(enrolment) else None,
    )


def _dashboard_url(enrolment: Enrolment) -> str:
    if not platforms.is_account(enrolment.annotator.external_id):
        return ""
    return f"{reverse('reports:dashboard', args=[enrolment.study.dataset_id])}?task={enrolment.study.task}"


def _revise_url(enrolment: Enrolment) -> str:
    possible = enrolment.labelled + enrolment.checked and enrolment.study.state != Study.State.CLOSED
    return reverse("annotate:revise", args=[enrolment.token]) if possible else ""
