"""Recognises a request to the API, and who sent it."""

from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, JsonResponse
from django.utils.deprecation import MiddlewareMixin

from fuse_site import tokens

PREFIX = "/api/v1/"


class ApiMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        if not is_for_api(request):
            return
        # Any `reverse` imports every view of the main URLconf, so the API's routes stay out of that one.
        request.urlconf = "fuse_site.api.urls"
        scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            request.user = tokens.owner(secret.strip()) or AnonymousUser()
        elif request.method not in ("GET", "HEAD"):
            # A browser's session may only read, which leaves another site no request to forge.
            request.user = AnonymousUser()


def is_for_api(request: HttpRequest) -> bool:
    return request.path_info.startswith(PREFIX)


def refusal(status: int, detail: str) -> JsonResponse:
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    return JsonResponse({"detail": detail}, status=status, headers=headers)
