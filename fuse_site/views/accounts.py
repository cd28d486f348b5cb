"""Signing in, and one's own account."""

from typing import Any

from django.contrib import auth, messages
from django.contrib.auth import views as auth_views
from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm, SetPasswordForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from fuse_site import access, accounts, rate_limits, tokens
from fuse_site.models import User
from simulation.errors import InputError


class SignIn(auth_views.LoginView):
    template_name = "fuse_site/sign_in.html"

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        rate_limits.forgive(self.request)
        return super().form_valid(form)


def link(request: HttpRequest, user_id: int, token: str) -> HttpResponse:
    if user := accounts.user_of_link(user_id, token):
        auth.login(request, user)
    elif request.user.pk != user_id:
        return render(request, "fuse_site/link_used.html", status=403)
    return redirect("home")


@never_cache
def choose_password(request: HttpRequest, secret: str) -> HttpResponse:
    """Only the form uses the link up, so it survives a chat app that fetches it for a preview."""
    user = accounts.user_of_password_link(secret)
    if user is None:
        return render(request, "fuse_site/link_used.html", status=403)
    return _password_form(request, user, SetPasswordForm)


def password(request: HttpRequest) -> HttpResponse:
    user = access.user_of(request)
    return _password_form(
        request, user, PasswordChangeForm if user.has_usable_password() else SetPasswordForm
    )


def _password_form(request: HttpRequest, user: User, form_class: type[SetPasswordForm]) -> HttpResponse:
    form = form_class(user, request.POST or None)
    form.fields["new_password1"].help_text = "At least 8 characters, and not a common password."
    form.fields["new_password2"].label, form.fields["new_password2"].help_text = "The same again", ""
    if form.is_valid():
        accounts.set_password(user, form.cleaned_data["new_password1"])
        auth.login(request, user)
        messages.success(request, "Your password is set.")
        return redirect("home")
    return render(request, "fuse_site/password.html", {"form": form, "person": user})


@never_cache
def account(request: HttpRequest) -> HttpResponse:
    user = access.user_of(request)
    context: dict[str, Any] = {"username": request.POST.get("username", user.username)}
    try:
        if "username" in request.POST:
            accounts.rename(User.objects.get(pk=user.pk), request.POST["username"])
            messages.success(request, "Your username is saved.")
            return redirect("accounts:account")
        if "token_name" in request.POST:
            # Shown in this very response, since a message would carry it through a cookie.
            context["secret"] = tokens.create(user, request.POST["token_name"])
    except InputError as error:
        messages.error(request, str(error))
    return render(request, "fuse_site/account.html", context | {"tokens": user.tokens.all()})


@require_POST
def revoke(request: HttpRequest, token_id: int) -> HttpResponse:
    if access.user_of(request).tokens.filter(pk=token_id).delete()[0]:
        messages.success(request, "The token is revoked.")
    return redirect("accounts:account")


app_name = "accounts"
urlpatterns = [
    path("", account, name="account"),
    path("sign-in/", SignIn.as_view(), name="sign-in"),
    path("sign-in/<int:user_id>/<str:token>/", link, name="link"),
    path("sign-out/", auth_views.LogoutView.as_view(), name="sign-out"),
    path("password/", password, name="password"),
    path("password/<slug:secret>/", choose_password, name="choose-password"),
    path("tokens/<int:token_id>/revoke/", revoke, name="revoke"),
]
