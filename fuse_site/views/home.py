from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from fuse_site import standing
from simulation.models import Dataset


def home(request: HttpRequest) -> HttpResponse:
    datasets = Dataset.objects.filter(is_pilot=False).order_by("-pk")
    page = Paginator(datasets, 10).get_page(request.GET.get("page"))
    cards = [(standing.of(dataset), standing.tour(dataset, request.user.get_username())) for dataset in page]
    return render(request, "fuse_site/home.html", {"page": page, "cards": cards})
