import re

import pytest
from django.core.management import call_command
from django.urls import reverse

from simulation.errors import InputError
from simulation.models import LanguageModel
from tests import model_server as fake
from tests.factories import drain

pytestmark = pytest.mark.django_db


def fields(model_server, **changes):
    given = {"name": "lab", "identifier": "openai-compatible:m", "base_url": model_server.url}
    return given | {"concurrency": 2, "timeout": 30} | changes


def test_add_change_list_test_and_remove(model_server, capsys):
    add = ["model", "add", "lab", "--id", "openai-compatible:m", "--base-url", model_server.url]
    call_command(*add, "--parameter", "temperature=0", "--requests-per-minute", "60")
    call_command(*add, "--parameter", "temperature=0", "--requests-per-minute", "60")
    with pytest.raises(InputError, match="fuse model set"):
        call_command(*add, "--concurrency", "3")
    call_command(
        "model", "set", "lab", "--requests-per-minute", "", "--input-price", "1.5", "--output-price", "20"
    )
    call_command("model", "test", "lab")
    call_command("model", "list")
    assert "$1.5 in, $20 out" in capsys.readouterr().out
    assert (model_server.requests[0]["temperature"], LanguageModel.objects.get().requests_per_minute) == (
        0,
        None,
    )
    call_command("model", "remove", "lab")
    assert not LanguageModel.objects.exists()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--concurrency", "0"], "--concurrency '0'"),
        (["--concurrency", "9" * 30], "--concurrency '999"),
        (["--requests-per-minute", "-1"], "--requests-per-minute '-1'"),
        (["--input-price", "nan", "--output-price", "1"], "--input-price 'nan'"),
        (["--input-price", "1"], "both the input price and the output price"),
        (["--parameter", "temperature=warm"], "'warm' is not a valid value"),
        (["--parameter", "temperature=NaN"], "nan is not a valid value"),
        (["--family", "caf\udce9"], "--family"),
        (["--id", "opnai:m"], "'opnai:m' is not PROVIDER:MODEL"),
        (["--id", "anthropic:m", "--offline"], "cannot be offline"),
        (["--api-key-env", "sk-secret"], "not the key"),
        (["--api-key-env", "sk-secret" * 20], "--api-key-env: "),
    ],
)
def test_bad_settings_are_refused_by_name(flags, message):
    with pytest.raises(InputError, match=message) as caught:
        call_command("model", "add", "lab", "--id", "openai:m", *flags)
    assert "secret" not in str(caught.value)
    assert not LanguageModel.objects.exists()


def test_a_model_that_has_answered_keeps_its_id_and_cannot_be_removed(start, priced):
    start(priced)
    drain()
    with pytest.raises(InputError, match="one name must mean one model"):
        call_command("model", "set", "priced", "--id", "openai-compatible:other")
    with pytest.raises(InputError, match="cannot be removed"):
        call_command("model", "remove", "priced")


def test_a_retired_model_is_folded_away_until_it_is_restored(as_admin, priced):
    as_admin.post(reverse("model-admin:retire", args=[priced.pk]))
    assert "1 retired model" in as_admin.get(reverse("models:list")).text
    with pytest.raises(InputError, match="'priced' is retired"):
        call_command("generate", "simulated", "--model", "priced", "--dry-run")
    call_command("model", "restore", "priced")
    assert list(LanguageModel.objects.callable()) == [priced]


def test_a_budget_keeps_its_prices(start, priced):
    start(priced, budget=1)
    with pytest.raises(InputError, match="has a budget"):
        call_command("model", "set", "priced", "--input-price", "", "--output-price", "")


def test_researchers_see_models_and_only_admins_change_them(as_researcher, priced, model_server):
    assert "priced" in as_researcher.get(reverse("models:list")).text
    addresses = [
        reverse(f"model-admin:{name}", args=[priced.pk]) for name in ("edit", "test", "remove", "retire")
    ]
    for address in [reverse("model-admin:add"), *addresses]:
        assert as_researcher.post(address, fields(model_server)).status_code == 403
    assert (LanguageModel.objects.get().name, model_server.requests) == ("priced", [])


def test_an_admin_adds_and_tests_a_model_and_sees_no_key(as_admin, model_server, monkeypatch):
    monkeypatch.setenv("LAB_KEY", "simulated-secret")
    as_admin.post(reverse("model-admin:add"), fields(model_server, api_key_env="LAB_KEY"))
    test = reverse("model-admin:test", args=[LanguageModel.objects.get().pk])
    assert "answered in" in as_admin.post(test, follow=True).text
    model_server.respond = lambda request: fake.Raw({"error": request.headers["authorization"]}, 401)
    page = as_admin.post(test, follow=True).text
    assert "refused the key in LAB_KEY" in page
    assert "simulated-secret" not in page


@pytest.mark.parametrize(
    "parameters", ["[1]", "{", '{"stop": "\\u0000"}', '{"stop": "\\ud800"}', '{"x": 1e999}']
)
def test_bad_parameters_come_back_on_the_form(as_admin, model_server, parameters):
    response = as_admin.post(reverse("model-admin:add"), fields(model_server, parameters=parameters))
    assert (response.status_code, LanguageModel.objects.count()) == (200, 0)
    assert "errorlist" in response.text


def test_advanced_settings_are_folded_until_the_form_has_a_fault(as_admin, priced, model_server):
    address = reverse("model-admin:edit", args=[priced.pk])
    assert "<details open>" not in as_admin.get(address).text
    assert "<details open>" in as_admin.post(address, fields(model_server, parameters="{")).text


def test_an_older_tab_does_not_undo_a_change_of_settings(as_admin, priced, model_server):
    address = reverse("model-admin:edit", args=[priced.pk])
    seen = re.search(r'name="seen" value="(\w+)"', as_admin.get(address).text)[1]
    first = fields(model_server, seen=seen, parameters='{"temperature": 0.3}', csrfmiddlewaretoken="first")
    double_click = [as_admin.post(address, first).status_code for _ in range(2)]
    assert double_click == [302, 302]

    assert "has changed since" in as_admin.post(address, fields(model_server, seen=seen, concurrency=4)).text
    assert LanguageModel.objects.values_list("parameters", "concurrency").get() == ({"temperature": 0.3}, 2)
