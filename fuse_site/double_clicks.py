"""Makes a form that is sent twice at once happen once, where a second time would cost money or show an error.

Every page gets a differently masked CSRF token, so two requests with the same fields come from one form.
"""

import time
from collections.abc import Callable
from datetime import timedelta

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from fuse_site import accounts
from fuse_site.models import Submission
from simulation.db import write_transaction

ROUTES = {
    *("curate:new", "curate:blank", "curate:edit", "curate:duplicate", "curate:pilot", "curate:pilots"),
    *(
        "datasets:new",
        "datasets:regenerate",
        "deletion:dataset",
        "files:preview",
        "files:undo",
        "prompts:edit",
    ),
    *("model-admin:add", "model-admin:edit", "model-admin:remove", "runs:delete"),
    *("studies:prolific-draft", "studies:approve", "studies:pay-bonuses"),
    *("studies:new", "studies:delete", "studies:raise-target", "studies:erase", "users:revoke-link"),
}
WINDOW = timedelta(seconds=10)
_LONGEST_WAIT = timedelta(seconds=60)


class DoubleClickMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, view: Callable, *_: object) -> HttpResponse | None:
        route = request.resolver_match and request.resolver_match.view_name
        if (
            route not in ROUTES
            or "csrfmiddlewaretoken" not in request.POST
            or "HX-Request" in request.headers
        ):
            return None
        digest = accounts.digest(repr([request.user.pk, request.path, sorted(request.POST.lists())]))
        while True:
            submission, is_first = _enter(digest)
            if is_first:
                request.META["fuse.submission"] = digest
                return None
            if submission.location:
                return HttpResponseRedirect(submission.location)
            time.sleep(0.1)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if digest := request.META.get("fuse.submission"):
            with write_transaction():
                submission = Submission.objects.filter(pk=digest)
                if isinstance(response, HttpResponseRedirect):
                    submission.update(location=response.url, created_at=timezone.now())
                else:
                    # The form came back, with an estimate or an error, and did nothing.
                    submission.delete()
        return response


def _enter(digest: str) -> tuple[Submission, bool]:
    now = timezone.now()
    with write_transaction():
        Submission.objects.exclude(created_at__range=(now - _LONGEST_WAIT, now + WINDOW)).delete()
        Submission.objects.exclude(location="").filter(created_at__lt=now - WINDOW).delete()
        return Submission.objects.get_or_create(pk=digest)
