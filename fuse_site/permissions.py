"""Who may reach what. A route that has no rule here is closed to everyone."""

from collections.abc import Callable
from enum import Enum, auto

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django_htmx.http import HttpResponseClientRefresh

from fuse_site import middleware
from fuse_site.models import User


class Audience(Enum):
    ANYONE = auto()
    RESEARCHERS = auto()
    ADMINS = auto()


# Keyed by a route's full name or, failing that, by its namespace.
RULES = {
    "healthz": Audience.ANYONE,
    "accounts:sign-in": Audience.ANYONE,
    "accounts:link": Audience.ANYONE,
    "accounts:choose-password": Audience.ANYONE,
    "annotate": Audience.ANYONE,
    "home": Audience.RESEARCHERS,
    "accounts": Audience.RESEARCHERS,
    "datasets": Audience.RESEARCHERS,
    "datasets:exclude": Audience.ADMINS,
    "datasets:include": Audience.ADMINS,
    "datasets:regenerate": Audience.ADMINS,
    "scenarios": Audience.RESEARCHERS,
    "prompts": Audience.RESEARCHERS,
    "prompts:edit": Audience.ADMINS,
    "work": Audience.RESEARCHERS,
    "models": Audience.RESEARCHERS,
    "studies": Audience.RESEARCHERS,
    "power": Audience.RESEARCHERS,
    "runs": Audience.RESEARCHERS,
    "reports": Audience.RESEARCHERS,
    "files": Audience.RESEARCHERS,
    "deletion": Audience.RESEARCHERS,
    "api-reference": Audience.RESEARCHERS,
    "api": Audience.RESEARCHERS,
    "api:interactions-exclude": Audience.ADMINS,
    "api:interactions-include": Audience.ADMINS,
    "api:interactions-regenerate": Audience.ADMINS,
    "api:scenario-versions-publish": Audience.ADMINS,
    "api:scenarios-restore": Audience.ADMINS,
    "api:scenarios-pilot": Audience.ADMINS,
    "api:scenarios-retire": Audience.ADMINS,
    "users": Audience.ADMINS,
    "curate": Audience.ADMINS,
    "model-admin": Audience.ADMINS,
}


class AccessMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, view: Callable, *_: object) -> HttpResponse | None:
        route = request.resolver_match
        audience = route and (RULES.get(route.view_name) or RULES.get(route.namespace))
        if audience is None:
            raise PermissionDenied("This page is closed to everyone.")
        if audience is Audience.ANYONE:
            return None
        if not request.user.is_authenticated:
            return _to_sign_in(request)
        if audience is Audience.ADMINS and not request.user.is_admin:
            raise PermissionDenied("This is for admins only.")
        return None


def user_of(request: HttpRequest) -> User:
    """For a view whose rule lets no stranger in."""
    assert isinstance(request.user, User)
    return request.user


def _to_sign_in(request: HttpRequest) -> HttpResponse:
    if middleware.is_for_api(request):
        return middleware.api_error(
            401, "Send a token from your account page as `Authorization: Bearer TOKEN`."
        )
    # htmx would follow a redirect and swap the sign-in page into a corner of the current one.
    if request.headers.get("HX-Request"):
        return HttpResponseClientRefresh()
    return redirect_to_login(request.get_full_path())
