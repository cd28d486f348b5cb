"""The compose file's processes behind nginx with HTTPS. They start once, and each test leaves them up."""

import csv
import re
import ssl
from contextlib import ExitStack
from http.client import HTTPConnection, HTTPSConnection

import pytest
from playwright.sync_api import expect

from tests import model_server as fake
from tests.deployment.team_server import PASSWORD, PROVIDER_KEY, SERVICES, TeamServer
from tests.servers import wait_until

pytestmark = pytest.mark.slow

PARTICIPANT = "5f8d0d55b54764421b7156c9"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ExitStack() as stack:
        yield TeamServer(tmp_path_factory.mktemp("team"), stack)


def get(server, path, **headers):
    trust = ssl.create_default_context(cafile=server.folder / "fullchain.pem")
    return answer(HTTPSConnection("localhost", server.https_port, context=trust), path, **headers)


def answer(client, path, **headers):
    client.request("GET", path, headers=headers)
    response = client.getresponse()
    response.text = response.read().decode()
    client.close()
    return response


def write_items(path, count, words=10):
    with path.open("w", newline="") as file:
        rows = ([n, f"Simulated message {n}." + " words" * words, "Stay", "Go", "a"] for n in range(count))
        csv.writer(file).writerows([["item", "text", "option_a", "option_b", "truth"], *rows])
    return path


def assert_not_logged(server, *secrets):
    log = server.log()
    key = (server.folder / "data/secret-key").read_text()
    assert [secret for secret in (*secrets, key, PASSWORD, PROVIDER_KEY) if secret in log] == []


def test_every_health_check_passes_and_so_does_djangos_check(server):
    for service in SERVICES:
        wait_until(lambda service=service: server.is_healthy(service))

    assert "no issues" in server.fuse("check", "--deploy", "--fail-level", "WARNING")
    assert f"Fuse is at {server.url}/" in server.log()
    assert "The worker is ready" in server.log()


def test_plain_http_is_sent_to_https_except_on_the_machine_itself(server):
    def ask(port, **headers):
        response = answer(HTTPConnection("127.0.0.1", port), "/account/sign-in/?next=/", **headers)
        return response.status, response.getheader("Location")

    secure = f"{server.url}/account/sign-in/?next=/"
    assert ask(server.http_port) == (308, secure)
    assert ask(server.web_port, **{"X-Forwarded-Proto": "http"}) == (307, secure)
    assert ask(server.web_port) == (200, None)
    assert get(server, "/healthz").getheader("Strict-Transport-Security") == "max-age=31536000"

    refused = get(server, "/", Host="old-name.example.org")
    assert refused.status == 400
    assert "FUSE_PUBLIC_URL" in refused.text
    assert "Refused a request for 'old-name.example.org'" in server.log()


def test_from_the_first_admin_to_a_label_in_a_browser(server, open_page):
    invitation = server.fuse("user", "invite", "ada")
    assert invitation.startswith(f"{server.url}/")
    admin = open_page(ignore_https_errors=True)
    admin.goto(invitation)
    for name in ("new_password1", "new_password2"):
        admin.fill(f"[name={name}]", "a long simulated phrase")
    admin.get_by_role("button", name="Save password").click()
    expect(admin.locator(".site-header")).to_have_css("display", "flex")
    cookies = {cookie["name"]: cookie["secure"] for cookie in admin.context.cookies()}
    assert cookies["sessionid"]
    assert cookies["csrftoken"]
    assert admin.evaluate("fetch('/account/sign-out/', {method: 'POST'}).then(r => r.status)") == 403

    # As many bytes as the paper's 21,600 debriefs, in fewer rows.
    items = write_items(server.folder / "large.csv", 1_000, words=3_600)
    assert items.stat().st_size > 20_000_000
    admin.goto(f"{server.url}/datasets/import/")
    admin.fill("[name=name]", "uploaded")
    admin.set_input_files("[name=file]", items)
    admin.get_by_role("button", name="Preview").click()
    admin.click("[name=action][value=import]")
    expect(admin.get_by_role("status")).to_contain_text("1,000")

    entry = server.fuse("study", "create", "lab", "--dataset", "uploaded", "--sample", 4, "--bare")
    annotator = open_page(ignore_https_errors=True)
    annotator.goto(f"{entry}?PROLIFIC_PID={PARTICIPANT}")
    with annotator.expect_request(lambda request: request.method == "POST") as sent:
        annotator.click("[name=choice][value='1']")
    expect(annotator.get_by_role("heading", level=1)).to_contain_text("Item 2")
    assert sent.value.headers["hx-request"] == "true"
    assert annotator.url.startswith(f"{server.url}/label/")

    tokens = [re.search(r"\w{24,}", link)[0] for link in (invitation, entry, annotator.url)]
    assert get(server, f"/labl/{tokens[2]}").status == 404
    assert "POST /label/[hidden]/ 200" in server.log()
    assert_not_logged(server, *tokens, PARTICIPANT, "a long simulated phrase")


def test_work_is_logged_as_it_pauses_and_finishes(server, model_server):
    model_server.respond = lambda request: fake.Raw({"error": {"message": f"Bad key {PROVIDER_KEY}"}}, 401)
    server.fuse("import", "items", "small", write_items(server.folder / "small.csv", 3))
    address = ["--base-url", model_server.url, "--api-key-env", "LAB_API_KEY"]
    server.fuse("model", "add", "lab", "--id", "openai-compatible:lab", *address)

    server.fuse("evaluate", "small", "--model", "lab", "--detach")
    paused = wait_until(lambda: re.search(r"Work (\d+) .* is paused.*LAB_API_KEY", server.log()))
    model_server.respond = lambda request: "Answer: 1"
    server.fuse("work", "resume", paused[1], "--detach")

    wait_until(lambda: re.search(rf"Work {paused[1]} .* is finished. Failed calls: 0", server.log()))
    assert_not_logged(server)


def test_an_outage_of_the_database_is_reported_and_passes(server):
    token = "0123456789abcdef01234567"
    server.postgres.stop()
    try:
        assert get(server, "/healthz").status == 503
        assert not server.is_healthy("web")
        assert not server.is_healthy("worker")
        # A process that has not met the outage yet fails one request first.
        wait_until(lambda: get(server, f"/label/{token}/").status == 503)
    finally:
        server.postgres.start()

    assert get(server, "/healthz").status == 200
    assert get(server, f"/label/{token}/").status == 404
    wait_until(lambda: server.is_healthy("worker"))
    assert "The database does not answer" in server.log()
    assert_not_logged(server, token)


def test_a_wrong_database_password_is_named(server):
    result = server.exec("fuse", "scenarios", "list", PGPASSWORD="not the password")

    assert result.returncode == 1
    assert "password authentication failed" in result.stderr
    assert "not the password" not in result.stderr
