"""Checks how a request came in, when a proxy or a tunnel stands in front."""

import logging

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.deprecation import MiddlewareMixin

logger = logging.getLogger(__name__)


class ProxyMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        try:
            request.get_host()
        except DisallowedHost:
            host = request.headers.get("Host", "")[:100]
            logger.warning("Refused a request for %r. If that name is yours, set FUSE_PUBLIC_URL.", host)
            raise
        # Django's own redirect also takes a request that says nothing of its scheme for plain HTTP. That
        # loops behind some tunnels, and makes a browser forward 127.0.0.1 to a tunnel that is long gone.
        if settings.SECURE_PROXY_SSL_HEADER and request.headers.get("X-Forwarded-Proto") == "http":
            address = settings.FUSE_PUBLIC_URL + request.get_full_path()
            return HttpResponseRedirect(address, preserve_request=True)
        return None
