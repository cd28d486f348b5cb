from django.contrib import auth, messages
from django.contrib.auth import views as auth_views
from django.contrib.auth.forms import PasswordChangeForm, SetPasswordForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path

from fuse_site import accounts
from fuse_site.models import User


def link(request: HttpRequest, user_id: int, token: str) -> HttpResponse:
    if user := accounts.user_of_link(user_id, token):
        auth.login(request, user)
    elif request.user.pk != user_id:
        return render(request, "fuse_site/link_used.html", status=403)
    return redirect("home")


def password(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    form_class = PasswordChangeForm if user.has_usable_password() else SetPasswordForm
    form = form_class(user, request.POST or None)
    if form.is_valid():
        auth.update_session_auth_hash(request, form.save())
        messages.success(request, "Your password is set.")
        return redirect("home")
    return render(request, "fuse_site/password.html", {"form": form})


app_name = "accounts"
urlpatterns = [
    path("sign-in/", auth_views.LoginView.as_view(template_name="fuse_site/sign_in.html"), name="sign-in"),
    path("sign-in/<int:user_id>/<str:token>/", link, name="link"),
    path("sign-out/", auth_views.LogoutView.as_view(), name="sign-out"),
    path("password/", password, name="password"),
]
