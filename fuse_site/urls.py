"""Each namespace needs a rule in `access.RULES`."""

from django.urls import include, path

from fuse_site.views import health, home

urlpatterns = [
    path("", home.home, name="home"),
    path("healthz", health.healthz, name="healthz"),
    path("account/", include("fuse_site.views.accounts")),
    path("", include("simulation.views.datasets")),
]
