"""Signing in, one's own account, and the pages on which admins manage users."""

from typing import Any

from django.contrib import auth, messages
from django.contrib.auth import views as auth_views
from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm, SetPasswordForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from fuse_site import accounts, permissions, rate_limits
from fuse_site.models import User
from simulation.errors import InputError
from simulation.http import confirmation, errors_as_messages, username_of
from simulation.text import counted


class SignInForm(AuthenticationForm):
    def clean_username(self) -> str:
        return accounts.stored_username(self.cleaned_data["username"])


class SignIn(auth_views.LoginView):
    form_class = SignInForm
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
    user = permissions.user_of(request)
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
    user = permissions.user_of(request)
    context: dict[str, Any] = {"username": request.POST.get("username", user.username)}
    try:
        if "username" in request.POST:
            accounts.rename(User.objects.get(pk=user.pk), request.POST["username"])
            messages.success(request, "Your username is saved.")
            return redirect("accounts:account")
        if "token_name" in request.POST:
            # Shown in this very response, since a message would carry it through a cookie.
            context["secret"] = accounts.create_token(user, request.POST["token_name"])
    except InputError as error:
        messages.error(request, str(error))
    return render(request, "fuse_site/account.html", context | {"tokens": user.tokens.all()})


@require_POST
def revoke(request: HttpRequest, token_id: int) -> HttpResponse:
    if permissions.user_of(request).tokens.filter(pk=token_id).delete()[0]:
        messages.success(request, "The token is revoked.")
    return redirect("accounts:account")


@never_cache
def user_list(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        with errors_as_messages(request):
            invited = accounts.invite(
                request.POST.get("username", ""), request.POST.get("role", ""), username_of(request)
            )
            return _show_link(request, *invited)
    users = list(User.objects.order_by("-is_active", "username"))
    context = {
        "users": users,
        "linked": [user for user in users if user.has_link],
        "roles": User.Role.choices,
    }
    return render(request, "fuse_site/users/list.html", context)


def user_detail(request: HttpRequest, user_id: int) -> HttpResponse:
    person = get_object_or_404(User, pk=user_id)
    if request.method == "POST":
        with errors_as_messages(request):
            accounts.set_role(person, request.POST.get("role", ""))
            messages.success(request, f"The role of {person} is now {person.role}.")
        return redirect("home" if person == request.user and not person.is_admin else request.path)
    return render(request, "fuse_site/users/detail.html", {"person": person, "roles": User.Role.choices})


@never_cache
@require_POST
def reset_link(request: HttpRequest, user_id: int) -> HttpResponse:
    person = get_object_or_404(User, pk=user_id)
    return _show_link(request, person, accounts.password_link(person, username_of(request)))


@require_POST
def revoke_link(request: HttpRequest, user_id: int) -> HttpResponse:
    if accounts.revoke_links(User.objects.filter(pk=user_id)):
        messages.success(request, "The link is revoked.")
    else:
        messages.warning(request, "That link had already been used, replaced or revoked.")
    return redirect("users:list")


def deactivate(request: HttpRequest, user_id: int) -> HttpResponse:
    person = get_object_or_404(User, pk=user_id)
    if request.method != "POST":
        tokens = counted(person.tokens.count(), "API token")
        return confirmation(
            request,
            f"Deactivate {person}?",
            f"They are signed out, and lose their password and {tokens}. "
            "Links that they made for others stop working.",
            "Their work stays, and you can invite them again.",
            action="Deactivate",
            back=reverse("users:detail", args=[person.pk]),
        )
    with errors_as_messages(request):
        accounts.deactivate(person)
        messages.success(request, f"{person} is deactivated.")
    return redirect("users:list")


def _show_link(request: HttpRequest, person: User, address: str) -> HttpResponse:
    context = {"person": person, "link": address, "days": accounts.LINK_DAYS}
    return render(request, "fuse_site/users/link.html", context)
