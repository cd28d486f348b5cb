from decimal import Decimal

import pytest
from django.core.management import call_command
from django.urls import reverse

from simulation.errors import InputError
from simulation.jobs import worker
from simulation.models import Call
from tests import model_server as fake
from tests.factories import drain


def page(client, name, *args, **query):
    response = client.get(reverse(f"work:{name}", args=args), query)
    assert response.status_code == 200
    return response.text


def test_the_page_says_when_no_worker_is_running(as_researcher, start, priced):
    work = start(priced)
    assert "No worker is running" in page(as_researcher, "detail", work.pk)
    worker.Heartbeat(None).beat()
    assert "No worker is running" not in page(as_researcher, "live", work.pk)


def test_pause_cancel_resume_and_retry(as_researcher, start, priced, model_server):
    model_server.respond = lambda request: {1: fake.EMPTY, 2: fake.CUT_OFF, 3: fake.EMPTY}.get(
        request.number, "Ok"
    )
    work = start(priced, chains=4)

    def press(action):
        as_researcher.post(reverse("work:control", args=[work.pk]), {"action": action})
        drain()
        work.refresh_from_db()
        return work.state, len(model_server.requests)

    assert [press("pause"), press("cancel"), press("resume")] == [
        ("paused", 0),
        ("cancelled", 0),
        ("finished", 4),
    ]
    assert 'Empty reply</a></th><td class="number">2<' in page(as_researcher, "detail", work.pk)
    assert page(as_researcher, "jobs", work.pk, state="failed", cause="empty").count("reply was empty") == 2
    assert press("retry") == ("finished", 7)
    assert "4 of 4" in page(as_researcher, "list")
    assert as_researcher.get(reverse("work:live", args=[work.pk])).headers["HX-Refresh"] == "true"


@pytest.mark.parametrize(
    ("back", "kept"), [("/models/?a=1", True), ("//example.org", False), ("home", False)]
)
def test_a_control_returns_only_to_our_own_pages(as_researcher, start, priced, back, kept):
    work = start(priced)
    response = as_researcher.post(reverse("work:control", args=[work.pk]), {"action": "pause", "back": back})
    assert response.url == (back if kept else reverse("work:detail", args=[work.pk]))


@pytest.mark.parametrize(
    ("given", "saved"), [("2.5", Decimal("2.5")), ("", None), ("nan", 1), ("-1", 1), ("1e30", 1)]
)
def test_the_budget_can_be_changed_or_lifted(as_researcher, start, priced, given, saved):
    work = start(priced, budget=Decimal(1))
    as_researcher.post(reverse("work:detail", args=[work.pk]), {"budget": given})
    work.refresh_from_db()
    assert work.budget == saved


def test_a_call_shows_the_prompt_and_settings_that_made_it(as_researcher, start, add_model, model_server):
    model_server.respond = lambda request: fake.Answer("<b>Yes</b>\x00", reasoning="Let me see.")
    start(add_model(parameters={"temperature": 0.25}))
    drain()
    call_command("model", "set", "loopback", "--parameter", "temperature=0.75")
    text = page(as_researcher, "call", Call.objects.get().pk)
    for shown in [
        "Chain 0, step 1.",
        "&lt;b&gt;Yes",
        "Let me see.",
        ": 0.25}",
        "openai-compatible:loopback",
        "unknown",
    ]:
        assert shown in text


def test_the_command_shows_and_controls_work(start, priced, model_server, capsys):
    model_server.respond = lambda request: fake.CUT_OFF if request.number == 1 else "Ok"
    work = start(priced, chains=3, budget=Decimal("0.02"))
    drain()
    with pytest.raises(InputError, match=r"paused. The budget of \$0.0200 is spent"):
        call_command("work", "watch", work.pk)
    call_command("work", "retry", work.pk, "--no-budget", "--detach")
    said = capsys.readouterr().err
    assert "1 failed (cut-off)" in said
    assert "None is running" in said
    drain()
    call_command("work", "list")
    assert capsys.readouterr().out.splitlines()[1].split()[1:6] == ["finished", "3", "3", "0", "$0.0400"]


def test_the_advice_on_a_spent_budget_is_a_command_that_goes_on(start, priced):
    work = start(priced, chains=5, budget=Decimal("0.01"))
    drain()
    with pytest.raises(InputError, match=f"`fuse work resume {work.pk} --budget USD`"):
        call_command("work", "resume", work.pk, "--detach")
