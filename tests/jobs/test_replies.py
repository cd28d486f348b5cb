"""What providers really send, through a worker's lane and through batch files."""

import threading
import time
from datetime import timedelta
from decimal import Decimal

import pytest
from django.utils import timezone

from simulation.jobs import control, worker
from simulation.jobs.registry import NewJob
from simulation.llm import chat_format
from simulation.llm.types import CallError
from simulation.models import Call, Job, LanguageModel, Work
from tests import model_server as fake
from tests.factories import drain
from tests.model_server import Answer, Raw

COUNTS = {"prompt_tokens": 100, "completion_tokens": 20}
THINKING = {"type": "thinking", "thinking": [{"type": "text", "text": "Hmm."}]}


def completion(content="Fine.", finish="stop", usage=COUNTS, **more):
    """With no id, date or total."""
    return {"choices": [{"message": {"content": content}, "finish_reason": finish, **more}], "usage": usage}


def error(message, **fields):
    return {"error": {"message": message, **fields}}


def in_a_batch(model, body, status=200):
    line = {"response": {"status_code": status, "body": body}}
    try:
        return chat_format.read_result(model.endpoint, line, []).text
    except CallError as failure:
        return failure.cause


@pytest.mark.parametrize(
    ("body", "cost"),
    [
        (completion(), "0.01"),
        (completion(finish=""), "0.01"),
        (completion(finish=None), "0.01"),
        (completion(finish="eos"), "0.01"),
        (completion([THINKING, {"type": "text", "text": "Fine."}]), "0.01"),
        (completion("[THINK]Hmm.[/THINK]Fine."), "0.01"),
        # Four tokens in and one out, as estimated.
        (completion(usage={"prompt_tokens": None, "completion_tokens": None, "total_tokens": 0}), "0.00045"),
        (completion(usage={"prompt_tokens": 100}), "0.00525"),
        (completion(usage=COUNTS | {"total_tokens": 160}), "0.02"),
        (completion(usage=COUNTS | {"prompt_tokens_details": {"cache_write_tokens": 80}}), "0.011"),
    ],
)
def test_an_answer_in_an_untidy_envelope_is_kept_and_billed(start, priced, model_server, filed, body, cost):
    model_server.respond = lambda request: Raw(body)
    work = start(priced)
    drain()
    work.refresh_from_db()
    assert (filed, len(model_server.requests), work.spent) == (["Fine."], 1, Decimal(cost))
    assert in_a_batch(priced, body) == "Fine."


@pytest.mark.parametrize(
    ("body", "status", "cause", "state"),
    [
        (completion(finish="repetition"), 200, "unfinished", "finished"),
        (completion(finish="OTHER"), 200, "unfinished", "finished"),
        (completion("a" * 100_001), 200, "oversized", "finished"),
        (error('Your input was flagged for "harassment".', code=403), 403, "filtered", "finished"),
        (error("This model requires moderation.", code=403), 200, "filtered", "finished"),
        (
            error("Request too large for m on tokens per min.", code="rate_limit_exceeded"),
            429,
            "bad-request",
            "finished",
        ),
        (error("Insufficient credits. Add more.", code=402), 200, "quota", "paused"),
        (completion("", "error", error={"code": 402, "message": "Top up."}), 200, "quota", "paused"),
        (error("Country, region, or territory not supported"), 403, "denied", "paused"),
        (error("User location is not supported for the API use."), 400, "denied", "paused"),
        (
            error("No endpoints found that can handle the requested parameters."),
            404,
            "bad-parameter",
            "paused",
        ),
    ],
)
def test_a_fault_has_its_true_cause_and_holds_up_only_what_it_must(
    start, priced, model_server, filed, body, status, cause, state
):
    model_server.respond = lambda request: Raw(body, status) if "Chain 0" in request.text else "Fine."
    work = start(priced, chains=3)
    drain()
    work.refresh_from_db()
    assert (work.jobs.get(key="0/1").cause, work.state) == (cause, state)
    assert len(model_server.requests) == len(filed) + 1 == (3 if state == "finished" else 1)
    assert not any(words in work.notice for words in ("key", "base URL"))
    assert in_a_batch(priced, body, status) == cause


def test_a_reply_without_end_is_dropped_and_not_bought_again(start, priced, model_server):
    model_server.respond = lambda request: "a" * 17_000_000
    work = start(priced)
    drain()
    assert (work.jobs.get().cause, len(model_server.requests), Call.objects.get().text) == (
        "oversized",
        1,
        "",
    )


@pytest.mark.parametrize(("counted", "cause"), [(2050, "prompt-cut"), (9000, ""), (100, "")])
def test_an_answer_to_a_prompt_that_the_server_cut_is_not_filed(priced, model_server, filed, counted, cause):
    model_server.respond = lambda request: Answer("Fine.", tokens=(counted, 20))
    prompt = [{"role": "user", "content": "Kim stays home. " * 2650}]
    job = NewJob("long", "chain", priced.pk, prompt, {"chain": 0, "step": 1, "steps": 1})
    control.start(Work.objects.create(title="Simulated"), [job], models=[priced], expected_jobs=1)
    drain()
    assert (Job.objects.get().cause, len(filed), len(model_server.requests)) == (cause, not cause, 1)
    assert ("OLLAMA_CONTEXT_LENGTH" in Job.objects.get().error) == bool(cause)


@pytest.mark.parametrize("status", [429, 503])
def test_a_long_wait_pauses_the_work_and_resume_tries_at_once(start, priced, model_server, filed, status):
    refusal = Raw(error("Come back tomorrow."), status, {"Retry-After": "86400"})
    model_server.respond = lambda request: refusal if request.number == 1 else "Fine."
    work = start(priced)
    drain()
    work.refresh_from_db()
    assert (work.state, "24.0 hours" in work.notice) == ("paused", True)
    control.resume(work)
    drain()
    assert filed == ["Fine."]


@pytest.mark.parametrize("status", [402, 429, 503])
def test_resume_ends_a_shorter_wait_too(start, priced, model_server, filed, status):
    refusal = Raw(error("Later."), status, {"Retry-After": "900"})
    model_server.respond = lambda request: refusal if request.number == 1 else "Fine."
    work = start(priced)
    drain()
    work.refresh_from_db()
    assert (work.state, filed) == ("running", [])
    control.resume(work)
    drain()
    assert filed == ["Fine."]


def test_a_rate_limit_is_not_waited_on_without_end(start, priced, model_server):
    model_server.respond = lambda request: fake.RATE_LIMIT
    work = start(priced)
    LanguageModel.objects.update(failing_since=timezone.now() - timedelta(minutes=31))
    drain()
    work.refresh_from_db()
    assert (work.state, "No call has got through for 30 minutes" in work.notice) == ("paused", True)


@pytest.mark.parametrize(("budget", "calls"), [("0.085", 9), ("0.40", 40), ("0.001", 1)])
def test_a_budget_counts_the_calls_in_flight(start, add_model, model_server, budget, calls):
    model = add_model(input_price=50, output_price=250, concurrency=32)
    model_server.respond = lambda request: time.sleep(0.05) or "Fine."
    work = start(model, chains=100, budget=Decimal(budget))
    worker.run_lane(model.pk)
    work.refresh_from_db()
    assert (len(model_server.requests), work.state) == (calls, "paused")


def test_a_wide_budget_leaves_the_concurrency_whole(start, add_model, model_server, filed):
    model, together = (
        add_model(input_price=50, output_price=250, concurrency=8),
        threading.Barrier(8, timeout=60),
    )
    model_server.respond = lambda request: "First." if request.number == 1 else f"Number {together.wait()}."
    start(model, chains=9, budget=Decimal(1))
    worker.run_lane(model.pk)
    assert len(filed) == 9
