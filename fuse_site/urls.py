"""Each namespace needs a rule in `permissions.RULES`."""

from django.contrib.auth import views as auth_views
from django.urls import include, path

from fuse_site.views import accounts, pages

account_patterns = [
    path("", accounts.account, name="account"),
    path("sign-in/", accounts.SignIn.as_view(), name="sign-in"),
    path("sign-in/<int:user_id>/<str:token>/", accounts.link, name="link"),
    path("sign-out/", auth_views.LogoutView.as_view(), name="sign-out"),
    path("password/", accounts.password, name="password"),
    path("password/<slug:secret>/", accounts.choose_password, name="choose-password"),
    path("tokens/<int:token_id>/revoke/", accounts.revoke, name="revoke"),
]

user_patterns = [
    path("", accounts.user_list, name="list"),
    path("<int:user_id>/", accounts.user_detail, name="detail"),
    path("<int:user_id>/link/", accounts.reset_link, name="link"),
    path("<int:user_id>/deactivate/", accounts.deactivate, name="deactivate"),
    path("<int:user_id>/revoke-link/", accounts.revoke_link, name="revoke-link"),
]


urlpatterns = [
    path("", pages.home, name="home"),
    path("healthz", pages.healthz, name="healthz"),
    path("api/", pages.api_reference, name="api-reference"),
    path("account/", include((account_patterns, "accounts"))),
    path("users/", include((user_patterns, "users"))),
    path("", include("simulation.urls")),
    path("", include("annotation.urls")),
    path("", include("evaluation.urls")),
]
