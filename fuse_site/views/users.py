"""The pages on which admins decide who has an account."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from fuse_site import accounts
from fuse_site.models import User
from simulation.views.acting import reporting_errors


@never_cache
def listing(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        with reporting_errors(request):
            invited = accounts.invite(request.POST.get("username", ""), request.POST.get("role", ""))
            return _show_link(request, *invited)
    context = {"users": User.objects.order_by("-is_active", "username"), "roles": User.Role.choices}
    return render(request, "fuse_site/users/list.html", context)


def detail(request: HttpRequest, user_id: int) -> HttpResponse:
    person = get_object_or_404(User, pk=user_id)
    if request.method == "POST":
        with reporting_errors(request):
            accounts.set_role(person, request.POST.get("role", ""))
            messages.success(request, f"The role of {person} is now {person.role}.")
        return redirect("home" if person == request.user and not person.is_admin else request.path)
    return render(request, "fuse_site/users/detail.html", {"person": person, "roles": User.Role.choices})


@never_cache
@require_POST
def link(request: HttpRequest, user_id: int) -> HttpResponse:
    person = get_object_or_404(User, pk=user_id)
    return _show_link(request, person, accounts.password_link(person))


@require_POST
def deactivate(request: HttpRequest, user_id: int) -> HttpResponse:
    person = get_object_or_404(User, pk=user_id)
    with reporting_errors(request):
        accounts.deactivate(person)
        messages.success(request, f"{person} is deactivated.")
    return redirect("users:list")


def _show_link(request: HttpRequest, person: User, address: str) -> HttpResponse:
    context = {"person": person, "link": address, "days": accounts.LINK_DAYS}
    return render(request, "fuse_site/users/link.html", context)


app_name = "users"
urlpatterns = [
    path("", listing, name="list"),
    path("<int:user_id>/", detail, name="detail"),
    path("<int:user_id>/link/", link, name="link"),
    path("<int:user_id>/deactivate/", deactivate, name="deactivate"),
]
