import signal
import uuid

import pytest
from django.core.management import call_command
from django.db import connection
from django.test import Client
from hypothesis import settings as hypothesis_settings
from playwright.sync_api import expect, sync_playwright

from fuse_site.models import User
from simulation.models import LanguageModel
from tests import environment
from tests.installation import ROOT, Installation
from tests.model_server import ModelServer
from tests.servers import Redis, require

hypothesis_settings.register_profile("fuse", derandomize=True, max_examples=50, deadline=None, database=None)
hypothesis_settings.load_profile("fuse")
expect.set_options(timeout=60_000)
# A shell makes its background jobs ignore Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def django_db_setup(django_db_blocker):
    """The configured database is already a throw-away one, and threads can share it since it is a file."""
    with django_db_blocker.unblock():
        call_command("migrate", verbosity=0)
    yield
    if environment.ON_POSTGRESQL:
        connection.close_pool()


@pytest.fixture
def model_server():
    with ModelServer() as server:
        yield server


@pytest.fixture
def add_model(db, model_server):
    """Registers a model on the loopback server, whose requests carry its name as `model`."""

    def add(name="loopback", **fields):
        identifier = f"openai-compatible:{name}"
        return LanguageModel.objects.create(
            name=name, identifier=identifier, base_url=model_server.url, **fields
        )

    return add


def _signed_in(role):
    client = Client()
    client.force_login(User.objects.create_user(role, role=role))
    return client


@pytest.fixture
def as_researcher(db):
    return _signed_in("researcher")


@pytest.fixture
def as_admin(db):
    return _signed_in("admin")


@pytest.fixture
def fuse(tmp_path):
    """An empty installation: the embedded default, or PostgreSQL with Redis when the suite runs on those."""
    redis = Redis() if environment.ON_POSTGRESQL else None
    team = {}
    if redis:
        database = environment.postgres.create_database(f"fuse_{uuid.uuid4().hex}")
        team = {"DATABASE_URL": database, "REDIS_URL": redis.url}
    installation = Installation(tmp_path, **team)
    yield installation
    installation.close()
    if redis:
        redis.stop()


@pytest.fixture(scope="session")
def browser():
    path = require("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic"])


@pytest.fixture
def open_page(browser):
    """Opens a page as a new person. The test fails on any script error or breach of the content policy."""
    contexts, problems = [], []

    def open_page(**options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda line: "Content Security Policy" in line.text and problems.append(line.text))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def outside_data():
    """Public crowd labels with published reference values, which are kept outside the project."""
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public reference data is not beside this checkout")
    return folder


def pytest_collection_modifyitems(items):
    """Whatever starts a browser or Fuse's own processes is left out of `make quick`."""
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
        if "fuse" in item.fixturenames:
            item.add_marker(pytest.mark.slow)
