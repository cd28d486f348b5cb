"""The annotator's pages.

A person is known by the secret in their address and never by a cookie. Another site therefore cannot post
in their name, and these views need no CSRF token, which a lost cookie would break.
"""

from collections.abc import Callable
from functools import wraps

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import get_object_or_404
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from annotation.crowd import platforms
from annotation.labelling import answers, journey, pages, screens
from annotation.models import Enrolment, Study
from simulation.errors import InputError

GUEST_COOKIE = "fuse_guest"
NOTICES = {
    "outdated": "You had already answered that one, so your earlier answer stands.",
    "revised": "Your answer is changed.",
    "skipped": "Thank you for the report. Here is another item.",
    "reported": "Thank you for the report. This item cannot be skipped, so please answer as best you can.",
    "unanswered": "Please answer every question.",
}


def _for_annotators(view: Callable[[HttpRequest, str], HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def guarded(request: HttpRequest, token: str) -> HttpResponse:
        try:
            return view(request, token)
        except Enrolment.DoesNotExist:
            raise Http404 from None

    return csrf_exempt(never_cache(require_http_methods(["GET", "POST"])(guarded)))


@_for_annotators
def enter(request: HttpRequest, token: str) -> HttpResponse:
    study = get_object_or_404(Study, token=token)
    if study.state in (Study.State.DRAFT, Study.State.IMPORTED):
        return HttpResponse(pages.not_open(), status=403)
    if "choice" in request.POST:
        raise InputError("The answer was not saved. Send it to the item's page, which this link leads to.")
    if request.method == "POST":
        given = request.POST.get("participant", "").strip() or platforms.new_guest_id()
    elif not (
        given := request.GET.get(study.id_parameter) or request.GET.get(platforms.PROLIFIC.id_parameter, "")
    ):
        return HttpResponse(pages.welcome(request.COOKIES.get(GUEST_COOKIE, "")))
    try:
        enrolment = journey.enter(study, platforms.participant_id(given))
    except InputError as error:
        return HttpResponse(pages.welcome("", str(error)), status=400)
    response = _see(request, enrolment.token)
    if platforms.is_guest(given) and given.isascii():
        year = 365 * 24 * 3600
        response.set_cookie(
            GUEST_COOKIE, given, year, secure=request.is_secure(), httponly=True, samesite="Lax"
        )
    return response


@_for_annotators
def page(request: HttpRequest, token: str) -> HttpResponse:
    if request.method == "GET":
        notice = NOTICES.get(request.GET.get("notice", ""), "")
        return HttpResponse(screens.current(*journey.resume(token), notice))
    step = request.POST.get("step", "answer")
    if step == "answer":
        return _answer(request, token)
    if step not in _OTHER_STEPS:
        raise InputError(f"{step[:40]!r} is not a step of a study. Reload the page.")
    return _see(request, token, _OTHER_STEPS[step](token, request.POST))


@_for_annotators
def revise(request: HttpRequest, token: str) -> HttpResponse:
    enrolment = Enrolment.objects.select_related("study").get(token=token)
    assignment = answers.revisable(enrolment)
    return HttpResponse(screens.revision(enrolment, assignment)) if assignment else _see(request, token)


def _answer(request: HttpRequest, token: str) -> HttpResponse:
    step = answers.submit(token, _position(token, request.POST), request.POST.get("choice", ""))
    if step.assignment and request.headers.get("HX-Request"):
        response = HttpResponse(screens.current(step.enrolment, step.assignment, partial=True))
        # Drops a notice from the address, which a reload would show again.
        response["HX-Replace-Url"] = request.path
        return response
    return _see(request, token, "outdated" if step.outdated else None)


def _position(token: str, form: QueryDict) -> int:
    """A script may send the choice alone. It then answers the item that is open."""
    if "position" in form:
        return _number(form, "position")
    return Enrolment.objects.values_list("position", flat=True).get(token=token)


def _comprehension(token: str, form: QueryDict) -> str | None:
    given = [form.get(f"question-{number}", "") for number in range(min(_number(form, "questions"), 1000))]
    if not all(given):
        return "unanswered"
    journey.try_comprehension(token, _number(form, "attempt"), given)
    return None


def _revision(token: str, form: QueryDict) -> str:
    step = answers.revise(token, _number(form, "position"), form.get("choice", ""))
    return "outdated" if step.outdated else "revised"


def _report(token: str, form: QueryDict) -> str:
    return (
        "skipped" if answers.report(token, _number(form, "position"), form.get("problem", "")) else "reported"
    )


# Each returns the key of a notice for the next page, if it has one.
_OTHER_STEPS: dict[str, Callable[[str, QueryDict], str | None]] = {
    "agree": lambda token, _: journey.consent(token, agrees=True),
    "decline": lambda token, _: journey.consent(token, agrees=False),
    "comprehension": _comprehension,
    "revise": _revision,
    "report": _report,
    "more": lambda token, _: journey.ask_for_more(token),
}


def _number(form: QueryDict, name: str) -> int:
    value = form.get(name, "")
    if not value.isdecimal() or len(value) > 9:
        raise InputError(f"{value[:40]!r} is not a valid '{name}'. Reload the page and try again.")
    return int(value)


def _see(request: HttpRequest, token: str, notice: str | None = None) -> HttpResponse:
    address = screens.address(token) + (f"?notice={notice}" if notice else "")
    if request.headers.get("HX-Request"):
        return HttpResponseClientRedirect(address)
    return HttpResponseRedirect(address, status=303 if request.method == "POST" else 302)


app_name = "annotate"
urlpatterns = [
    path("join/<slug:token>/", enter, name="enter"),
    path("label/<slug:token>/", page, name="page"),
    path("label/<slug:token>/last/", revise, name="revise"),
]
