import logging
import re
import socket
import sys
from datetime import timedelta

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.utils import timezone

from annotation.models.studies import new_token
from fuse_site import accounts, environment, logs
from fuse_site.models import User
from simulation.errors import InputError
from simulation.models import Worker
from tests.installation import ROOT


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("", ""),
        (" https://Fuse.Example.org:443/ ", "https://fuse.example.org"),
        ("HTTP://fuse.example.org:80", "http://fuse.example.org"),
        ("https://fuse.example.org:8443", "https://fuse.example.org:8443"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
        ("http://[::1]:8000", "http://[::1]:8000"),
    ],
)
def test_the_public_url_is_spelled_as_a_browser_spells_its_origin(monkeypatch, given, origin):
    monkeypatch.setenv("FUSE_PUBLIC_URL", given)

    assert environment.public_url() == origin


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(
            ("FUSE_PUBLIC_URL", f"https://{rest}")
            for rest in (
                "",
                "a.org/fuse",
                "a.org#x",
                "a.org:port",
                "[",
                "a b.org",
                "*.org",
                "me:hunter2@a.org",
            )
        ),
        ("FUSE_LOG_LEVEL", "loud"),
        ("REDIS_URL", "me:hunter2@redis"),
    ],
)
def test_a_bad_value_is_refused_by_name(monkeypatch, name, value):
    monkeypatch.setenv(name, value)

    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        getattr(environment, name.removeprefix("FUSE_").lower())()
    assert "hunter2" not in str(refusal.value)


def test_the_docs_list_every_setting():
    source = "".join((ROOT / f"fuse_site/{name}.py").read_text() for name in ("settings", "environment"))
    read = set(re.findall(r'"(FUSE_[A-Z_]+|[A-Z]+_URL)"', source))

    assert {"FUSE_HOME", "DATABASE_URL"} <= read
    assert read <= set(re.findall(r"`([A-Z_]+)`", (ROOT / "docs/deployment.md").read_text()))


def test_no_kind_of_secret_survives_in_a_traceback(db, monkeypatch, settings):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-simulated-key")
    monkeypatch.setenv("DATABASE_URL", "postgresql://fuse:quoted%20word@127.0.0.1/fuse")
    user = User.objects.create_user("ada")
    links = [accounts.sign_in_link(user), accounts.password_link(user)]
    secrets = [new_token(), accounts.create_token(user, "script"), *(link[-25:] for link in links)]
    secrets += ["sk-simulated-key", "quoted word", settings.SECRET_KEY, "redis://:short@"]
    try:
        raise ValueError(" and ".join([*secrets, "redis://:short@127.0.0.1"]))
    except ValueError:
        record = logging.makeLogRecord({"msg": "Job 12 failed", "exc_info": sys.exc_info()})

    line = logs.Formatter().format(record)

    assert "Job 12 failed\nTraceback" in line
    assert [secret for secret in secrets if secret in line] == []


def test_a_workers_health_is_about_this_machine_and_this_moment(db):
    def check():
        call_command("worker", "--check")

    Worker.objects.create(name="elsewhere:1", seen_at=timezone.now())
    ours = Worker.objects.create(
        name=f"{socket.gethostname()}:1", seen_at=timezone.now() - timedelta(minutes=1)
    )
    with pytest.raises(InputError, match="No worker on this machine"):
        check()

    ours.seen_at = timezone.now()
    ours.save()
    check()
