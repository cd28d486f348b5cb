from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from fuse_site import outages


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    if not outages.database_answers():
        return HttpResponse("The database does not answer.\n", status=503, content_type="text/plain")
    return HttpResponse("ok\n", content_type="text/plain")
