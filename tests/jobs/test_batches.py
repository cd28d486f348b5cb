import gzip
import json
import uuid
from decimal import Decimal

import pytest
from django.core.management import call_command

from simulation.errors import InputError
from simulation.jobs import control
from simulation.models import Call, LanguageModel
from tests import model_server as fake
from tests.factories import drain


@pytest.fixture
def offline(add_model):
    return add_model("cluster", offline=True, input_price=50, output_price=250, parameters={"max_tokens": 9})


@pytest.fixture
def export(tmp_path):
    def export(*flags):
        call_command("batch", "export", "-o", tmp_path / "requests.jsonl", *flags)
        return [json.loads(line) for line in (tmp_path / "requests.jsonl").read_text().splitlines()]

    return export


@pytest.fixture
def take_in(tmp_path, capsys):
    def take_in(*lines, encode=str.encode):
        text = "\r\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
        (tmp_path / "results.jsonl").write_bytes(encode(text))
        call_command("batch", "import", tmp_path / "results.jsonl")
        return capsys.readouterr().err

    return take_in


def result(request, answer=None):
    answer = answer or fake.Answer(f"Re: {request['body']['messages'][0]['content']}")
    response = {"status_code": 200, "body": fake.openai_answer("cluster", answer)}
    return {"id": "batch_req_1", "custom_id": request["custom_id"], "response": response, "error": None}


def expired(request):
    error = {"code": "batch_expired", "message": "The completion window expired."}
    return {"custom_id": request["custom_id"], "response": None, "error": error}


def test_requests_are_in_openais_form_and_no_worker_calls_the_model(start, offline, export, model_server):
    start(offline)
    drain()
    [line] = export()
    body = {
        "model": "cluster",
        "messages": [{"role": "user", "content": "Chain 0, step 1."}],
        "max_tokens": 9,
    }
    assert line == {
        "custom_id": line["custom_id"],
        "method": "POST",
        "url": "/v1/chat/completions",
        "body": body,
    }
    assert (len(line["custom_id"]) <= 64, model_server.requests) == (True, [])
    assert (export(), export("--new")) == ([line], [])


def test_neither_ids_nor_order_follow_the_plan(start, offline, export):
    start(offline, chains=30)
    lines = export("--model", "cluster")
    assert {uuid.UUID(line["custom_id"]).version for line in lines} == {4}
    assert lines == sorted(lines, key=lambda line: line["custom_id"])


def test_partial_repeated_reordered_and_error_lines(start, offline, export, take_in):
    work = start(offline, chains=4, steps=2)
    a, b, c, d = export()
    lines = [result(c), expired(b), result(a), result(c)]
    assert "2 answers imported, 1 error (1 server-error), 1 repeated" in take_in(*lines)
    assert "0 answers imported, 0 errors, 4 repeated" in take_in(*lines)
    assert b in export("--new")
    assert d in export()
    while requests := export():
        take_in(*map(result, reversed(requests)))
    work.refresh_from_db()
    assert (work.state, work.spent) == ("finished", Decimal("0.08"))
    assert all(call.text == f"Re: {call.job.messages[0]['content']}" for call in Call.objects.all())


def test_an_answer_counts_after_an_error_and_a_second_answer_is_only_charged(
    start, offline, export, take_in, filed
):
    work = start(offline)
    [request] = export()
    take_in(expired(request), result(request, fake.Answer("First.")), result(request, fake.Answer("Second.")))
    work.refresh_from_db()
    assert (filed, work.spent) == (["First."], Decimal("0.02"))


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (fake.EMPTY, "empty"),
        (fake.CUT_OFF, "cut-off"),
        (fake.FILTERED, "filtered"),
        (fake.ONLY_REASONING, "no-answer"),
        (fake.Answer("<think>Well"), "no-answer"),
        (fake.Answer(["not text"]), "empty"),
    ],
)
def test_odd_results_are_not_filed(start, offline, export, take_in, filed, answer, cause):
    work = start(offline)
    take_in(result(export()[0], answer))
    assert (filed, work.jobs.get().cause) == ([], cause)


def test_a_refused_parameter_pauses_and_results_keep_the_settings_of_their_file(
    start, offline, export, take_in
):
    work = start(offline, chains=2)
    a, b = export()
    call_command("model", "set", "cluster", "--parameter", "max_tokens=")
    refusal = {"status_code": 400, "body": {"error": {"message": "max_tokens is too small"}}}
    assert "refused 'max_tokens'" in take_in(result(a), {"custom_id": b["custom_id"], "response": refusal})
    assert (Call.objects.get().parameters, export()) == ({"max_tokens": 9}, [])
    control.resume(work)
    assert "max_tokens" not in export()[0]["body"]


def test_bad_lines_are_named_and_the_rest_is_imported(start, offline, export, take_in, filed):
    start(offline, chains=2)
    a, b = export()
    foreign = result(b) | {"custom_id": str(uuid.uuid4())}
    with pytest.raises(
        InputError, match=r"(?s)Line 1 has no response.*Line 3 has the custom_id.*Line 5 is not"
    ):
        take_in(b, result(a), foreign, "", json.dumps(result(b))[:-20])
    assert filed == [f"Re: {a['body']['messages'][0]['content']}"]


@pytest.mark.parametrize(
    "encode",
    [lambda t: t.encode("utf-8-sig"), lambda t: t.encode("utf-16"), lambda t: gzip.compress(t.encode())],
)
def test_results_are_read_however_they_were_saved(start, offline, export, take_in, filed, encode):
    start(offline)
    take_in(result(export()[0], fake.Answer("Café\x00\ud800")), encode=encode)
    assert filed == ["Café\ufffd\ufffd"]


def test_a_budget_limits_the_file(start, offline, export):
    start(offline, chains=10, budget=Decimal("0.3"))
    assert (len(export()), export("--new")) == (3, [])


def test_openais_batch_price_is_half():
    model = LanguageModel(identifier="openai:gpt-4o-mini", offline=True)
    assert model.price.cost(1_000_000, 0) == Decimal("0.075")


def test_a_file_keeps_within_its_limit_in_bytes(start, offline, export, tmp_path):
    start(offline, chains=5)
    export("--limit", "1")
    line = (tmp_path / "requests.jsonl").stat().st_size
    assert [len(export("--new", "--max-bytes", str(size))) for size in (3 * line - 1, 2 * line)] == [2, 2]


def test_no_file_is_written_under_a_changed_set_up(start, offline, export, take_in):
    work = start(offline, steps=2)
    take_in(result(export()[0]))
    LanguageModel.objects.update(parameters={"temperature": 2})
    assert export() == []
    control.resume(work, allow_mixed=True)
    assert export()[0]["body"]["temperature"] == 2
