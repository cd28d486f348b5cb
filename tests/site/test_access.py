from copy import deepcopy

import pytest
from django.test import Client
from django.urls import reverse

from fuse_site import permissions
from tests.site import routes
from tests.site.world import client_of, upload

REACHES = {
    "nobody": {"anyone"},
    "annotator": {"anyone"},
    "researcher": {"anyone", "researchers"},
    "admin": {"anyone", "researchers", "admins"},
}


def test_every_route_has_an_expectation():
    """If this fails for a new route, decide who may reach it and add it to `routes.py`."""
    assert sorted(name for name, _ in routes.every()) == sorted(routes.EXPECTED)


def test_a_route_without_a_rule_is_closed_even_to_admins(as_admin, monkeypatch):
    monkeypatch.delitem(permissions.RULES, "users")

    assert as_admin.get(reverse("users:list")).status_code == 403


@pytest.mark.slow
def test_every_route_as_each_role_and_as_nobody(world):
    wrong = []
    for role, reaches in REACHES.items():
        client, token = _client(role, world)
        for route, address in routes.addresses(world, token).items():
            refused = "forbidden" if role == "researcher" else "asked to sign in"
            expected = "let in" if routes.EXPECTED[route] in reaches else refused
            for method in ["GET"] if expected == "let in" else ["GET", "POST", "DELETE"]:
                if (outcome := _outcome(client, method, address)) != expected:
                    wrong.append((role, method, route, outcome))

    assert wrong == []


def _client(role, world):
    if role in ("researcher", "admin"):
        client = client_of(role)
        return client, upload(client, world.dataset)
    client = Client()
    if role == "annotator":
        client = Client(headers={"Authorization": f"Bearer {world.person.enrolment.token}"})
        client.get(reverse("annotate:enter", args=[world.study.token]), {"PROLIFIC_PID": "guest-1"})
    return client, "none"


def _outcome(client, method, address):
    cookies = deepcopy(client.cookies)
    with routes.undone():
        response = client.generic(method, address)
    client.cookies = cookies
    if response.status_code == 401 or "sign-in/?next=" in response.get("Location", ""):
        return "asked to sign in"
    return {403: "forbidden", 404: "not found"}.get(response.status_code, "let in")


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer fuse_0", "Bearer \xff", "Basic YTpi"])
def test_the_api_asks_for_a_token(client, db, header):
    response = client.get("/api/v1/datasets/", headers={"Authorization": header})

    assert (response.status_code, response["WWW-Authenticate"]) == (401, "Bearer")


def test_a_session_only_reads_the_api_and_a_token_opens_no_page(as_admin):
    script = client_of("researcher")
    script.logout()

    assert as_admin.get("/api/v1/datasets/").status_code == 200
    assert as_admin.post("/api/v1/datasets/", {"name": "x"}, "application/json").status_code == 401
    assert script.post("/api/v1/datasets/", {"name": "x"}, "application/json").status_code == 201
    assert script.get(reverse("accounts:account")).status_code == 302
