from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from simulation.models import Dataset


def home(request: HttpRequest) -> HttpResponse:
    return render(request, "fuse_site/home.html", {"datasets": Dataset.objects.order_by("-pk")})
