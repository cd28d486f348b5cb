"""Limits on signing in and on entering a study, counted in the database so that all processes share them."""

import ipaddress
import math
from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin

from fuse_site.models import Allowance, User
from simulation.db import write_transaction

WINDOW = timedelta(minutes=10)
# A class of 300 behind one address can each enter ten times, or each mistype a password three times.
ENTRIES_PER_ADDRESS = 3000
FAILURES_PER_ADDRESS = 1000
# The lower limit is for one address, so that a stranger elsewhere cannot lock someone out with it.
FAILURES_PER_ACCOUNT_AND_ADDRESS = 10
FAILURES_PER_ACCOUNT = 100


class Limit(NamedTuple):
    key: str
    most: int


class RateLimitMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, view: Callable, *_: object) -> HttpResponse | None:
        route = request.resolver_match and request.resolver_match.view_name
        if route == "annotate:enter":
            wait = _spend([_limit(ENTRIES_PER_ADDRESS, "entry", address(request))])
        elif route == "accounts:sign-in" and request.method in ("POST", "PUT"):
            wait = _spend(_on_signing_in(request))
        else:
            return None
        return _too_many(request, wait) if wait else None


def forgive(request: HttpRequest) -> None:
    """Only failures count. Each try is charged beforehand, so that a burst cannot outrun the count."""
    keys = [limit.key for limit in _on_signing_in(request)]
    with write_transaction():
        for key in keys:
            Allowance.objects.filter(key=key, used__gt=0).update(used=F("used") - 1)


def address(request: HttpRequest) -> str:
    """Behind the HTTPS proxy, the last forwarded address: the client may have written any before it."""
    peer = request.META.get("REMOTE_ADDR", "")
    forwarded = request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
    try:
        client = ipaddress.ip_address(forwarded if settings.SECURE_PROXY_SSL_HEADER and forwarded else peer)
    except ValueError:
        return peer
    if isinstance(client, ipaddress.IPv6Address):
        # One subscriber has a whole /64 to pick addresses from.
        return str(client.ipv4_mapped or ipaddress.IPv6Network((int(client), 64), strict=False))
    return str(client)


def _on_signing_in(request: HttpRequest) -> list[Limit]:
    place, name = address(request), User.normalize_username(request.POST.get("username", "").strip()[:200])
    name = name.casefold()
    return [
        _limit(FAILURES_PER_ADDRESS, "sign-in", place),
        _limit(FAILURES_PER_ACCOUNT, "account", name),
        _limit(FAILURES_PER_ACCOUNT_AND_ADDRESS, "both", place, name),
    ]


def _limit(most: int, *whose: str) -> Limit:
    return Limit(salted_hmac(__name__, ascii(whose), algorithm="sha256").hexdigest(), most)


def _spend(limits: list[Limit]) -> timedelta | None:
    """How long to wait, if a limit is used up. Turning a flood away takes one read and no write."""
    now, most = timezone.now(), dict(limits)
    running = list(Allowance.objects.filter(key__in=most, until__gt=now))
    if waits := [allowance.until - now for allowance in running if allowance.used >= most[allowance.key]]:
        return max(waits)
    if len(running) < len(limits):
        with write_transaction():
            Allowance.objects.filter(until__lte=now).delete()
        fresh = [Allowance(key=key, until=now + WINDOW) for key in most]
        with write_transaction():
            Allowance.objects.bulk_create(fresh, ignore_conflicts=True)
    with write_transaction():
        charged = [
            Allowance.objects.filter(key=key, used__lt=most[key]).update(used=F("used") + 1) for key in most
        ]
    return None if all(charged) else WINDOW


def _too_many(request: HttpRequest, wait: timedelta) -> HttpResponse:
    seconds = math.ceil(wait.total_seconds())
    response = render(request, "429.html", {"minutes": math.ceil(seconds / 60)}, status=429)
    response["Retry-After"] = seconds
    return response
