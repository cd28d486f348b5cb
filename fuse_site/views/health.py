from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse

from fuse_site.models import SetUpStep


def healthz(request: HttpRequest) -> HttpResponse:
    try:
        SetUpStep.objects.exists()
    except DatabaseError:
        return HttpResponse("The database does not answer.\n", status=503, content_type="text/plain")
    return HttpResponse("ok\n", content_type="text/plain")
