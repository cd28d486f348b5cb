"""The home page, the health check and the API's reference."""

from tempfile import TemporaryFile

from csp.constants import SELF
from csp.decorators import csp_update
from django.conf import settings
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from fuse_site import dataset_status, middleware
from simulation.models import Dataset

_PROBE_BYTES = 256 * 1024


def home(request: HttpRequest) -> HttpResponse:
    datasets = Dataset.objects.filter(is_pilot=False).order_by("-pk")
    page = Paginator(datasets, 10).get_page(request.GET.get("page"))
    cards = [
        (dataset_status.for_dataset(dataset), dataset_status.tour(dataset, request.user.get_username()))
        for dataset in page
    ]
    return render(request, "fuse_site/home.html", {"page": page, "cards": cards})


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    if not middleware.database_answers():
        return HttpResponse("The database does not answer.\n", status=503, content_type="text/plain")
    if not _has_room():
        return HttpResponse(
            "The disk is full, or cannot be written.\n", status=503, content_type="text/plain"
        )
    return HttpResponse("ok\n", content_type="text/plain")


def _has_room() -> bool:
    """A full disk still answers every read."""
    try:
        with TemporaryFile(dir=settings.FUSE_HOME) as probe:
            probe.write(bytes(_PROBE_BYTES))
    except OSError:
        return False
    return True


# Swagger UI's stylesheet draws its icons from data: URLs.
@csp_update({"img-src": [SELF, "data:"]})
def api_reference(request: HttpRequest) -> HttpResponse:
    # Imported here, so that other pages and commands do not wait for Django REST framework to load.
    from drf_spectacular.views import SpectacularSwaggerView

    view = SpectacularSwaggerView.as_view(
        url=f"{middleware.API_PREFIX}schema/",
        template_name="fuse_site/api_reference.html",
    )
    return view(request)
