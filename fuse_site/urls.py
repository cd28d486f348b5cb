"""Each namespace needs a rule in `access.RULES`."""

from django.urls import include, path

from fuse_site.views import api_reference, health, home

urlpatterns = [
    path("", home.home, name="home"),
    path("healthz", health.healthz, name="healthz"),
    path("account/", include("fuse_site.views.accounts")),
    path("api/", api_reference.page, name="api-reference"),
    path("users/", include("fuse_site.views.users")),
    path("", include("evaluation.views.deletion")),
    path("", include("simulation.views.datasets")),
    path("", include("annotation.views.annotate")),
    path("", include("annotation.views.studies")),
    path("", include("evaluation.views.runs")),
    path("", include("evaluation.views.files")),
    path("work/", include("simulation.views.work")),
    path("models/", include("simulation.views.language_models")),
    path("models/", include("simulation.views.model_admin")),
    path("", include("simulation.views.scenarios")),
    path("curate/", include("simulation.views.curate")),
    path("datasets/<int:dataset_id>/", include("evaluation.views.reports")),
]
