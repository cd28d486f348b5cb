from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.test import Client, RequestFactory
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from fuse_site import rate_limits
from fuse_site.models import Allowance, User
from tests.annotation.people import Person, entry, open_study

pytestmark = pytest.mark.usefixtures("quick_passwords")


def sign_in(password, username="noor", address="192.0.2.1"):
    form = {"username": username, "password": password}
    return Client().post(reverse("accounts:sign-in"), form, REMOTE_ADDR=address).status_code


def test_guessing_is_stopped_without_locking_out_other_people_or_places(db):
    User.objects.create_user("noor", password="right")
    User.objects.create_user("ali", password="right")
    assert {sign_in("right") for _ in range(12)} == {302}

    assert [sign_in("wrong") for _ in range(11)] == [200] * 10 + [429]
    assert sign_in("right") == sign_in("right", " ｎoor") == 429
    assert sign_in("right", "ali") == sign_in("right", address="192.0.2.2") == 302
    Allowance.objects.update(until=timezone.now())
    assert sign_in("right") == 302


def test_guesses_from_many_places_and_at_many_names_are_limited_too(db, monkeypatch):
    monkeypatch.setattr(rate_limits, "FAILURES_PER_ACCOUNT", 2)
    monkeypatch.setattr(rate_limits, "FAILURES_PER_ADDRESS", 2)

    assert [sign_in("wrong", address=f"198.51.100.{n}") for n in range(3)] == [200, 200, 429]
    assert [sign_in("wrong", f"name{n}") for n in range(3)] == [200, 200, 429]


def test_a_burst_cannot_outrun_the_count(transactional_db):
    def guess(_):
        try:
            return sign_in("wrong")
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(guess, range(24))).count(200) == 10


def test_a_class_gets_in_and_a_flood_stops_nobody_who_is_labelling(db, client):
    study = open_study()
    person = Person(study, "early")
    assert {client.get(entry(study)).status_code for _ in range(300)} == {200}

    Allowance.objects.update(used=rate_limits.ENTRIES_PER_ADDRESS)
    refusal = client.get(entry(study), {"PROLIFIC_PID": "late"})
    with CaptureQueriesContext(connection) as queries:
        person.answer()

    assert refusal.status_code == 429
    assert 0 < int(refusal["Retry-After"]) <= 600
    assert study.enrolments.count() == study.labels.count() == 1
    assert not any("allowance" in query["sql"] for query in queries)


@pytest.mark.parametrize(
    ("proxied", "forwarded", "expected"),
    [
        (False, "192.0.2.7", "127.0.0.1"),
        (True, "192.0.2.7", "192.0.2.7"),
        (True, "198.51.100.1, 192.0.2.7", "192.0.2.7"),
        (True, "2001:db8::1:2", "2001:db8::/64"),
        (True, "::ffff:192.0.2.7", "192.0.2.7"),
        (True, "unknown", "127.0.0.1"),
        (True, "", "127.0.0.1"),
    ],
)
def test_only_the_proxy_is_believed_about_the_address(settings, proxied, forwarded, expected):
    settings.SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if proxied else None

    assert rate_limits.address(RequestFactory().get("/", headers={"X-Forwarded-For": forwarded})) == expected
