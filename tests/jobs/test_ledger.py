import threading
from copy import copy
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

import pytest
from django.utils import timezone

from simulation.errors import InputError
from simulation.jobs import control, leases, progress, results, retries, worker
from simulation.jobs.registry import HANDLERS, JobHandler
from simulation.llm.types import Reply
from simulation.models import Call, Job, LanguageModel
from tests import model_server as fake
from tests.factories import drain


def look(work):
    work.refresh_from_db()
    return progress.work_progress(work)


def skip_waits():
    Job.objects.filter(due_at__gt=timezone.now()).update(due_at=timezone.now())
    LanguageModel.objects.update(next_call_at=None)


def held_for(model):
    model.refresh_from_db()
    return (model.next_call_at - timezone.now()).total_seconds()


def test_repeating_or_enlarging_does_only_what_is_missing(start, priced, model_server):
    work = start(priced, chains=2, steps=3)
    drain()
    start(priced, chains=3, steps=3, work=work)
    drain()
    assert len({request.text for request in model_server.received}) == len(model_server.received) == 9
    assert look(work).describe() == "9 of 9 calls, cost $0.0900"
    assert (work.state, work.input_tokens, work.output_tokens) == ("finished", 900, 180)


@pytest.mark.parametrize("odd", [fake.EMPTY, fake.CUT_OFF, fake.FILTERED, fake.ONLY_REASONING])
def test_an_odd_reply_is_paid_for_once_and_never_filed(start, priced, model_server, filed, odd):
    model_server.respond = lambda request: odd if request.number == 1 else "Fine."
    work = start(priced)
    drain()
    assert (look(work).failed, filed, work.spent) == (1, [], Decimal("0.01"))
    control.retry_failures(work)
    drain()
    assert (look(work).failed, filed, work.spent) == (0, ["Fine."], Decimal("0.02"))


def test_a_kind_can_ask_again_after_an_odd_reply(start, priced, model_server, monkeypatch):
    monkeypatch.setitem(HANDLERS, "chain", replace(HANDLERS["chain"], attempts=3))
    model_server.respond = lambda request: fake.EMPTY
    work = start(priced)
    drain()
    assert (look(work).failed, len(model_server.requests)) == (1, 3)


@pytest.mark.parametrize("fault", [fake.SERVER_ERROR, fake.HANG_UP, fake.NOT_JSON])
def test_a_passing_fault_is_retried_later_and_a_bounded_number_of_times(start, priced, model_server, fault):
    model_server.respond = lambda request: fault
    work = start(priced)
    drain()
    assert (look(work).retrying, len(model_server.requests)) == (1, 1)
    for _ in range(10):
        skip_waits()
        drain()
    assert (look(work).failed, len(model_server.requests), work.spent) == (1, 5, 0)


def test_retry_after_holds_back_that_model_alone(start, add_model, model_server):
    model_server.respond = lambda request: fake.rate_limit(600) if request.model == "throttled" else "Fine."
    throttled, free = start(add_model("throttled"), chains=3), start(add_model("free"), chains=3)
    drain()
    assert (look(free).done, len(model_server.requests)) == (3, 4)
    assert held_for(throttled.language_models.get()) == pytest.approx(600, abs=60)
    assert "backing off for" in look(throttled).describe()
    assert not Job.objects.filter(failures__gt=0)


def test_a_rate_limit_that_lasts_is_met_with_longer_waits(start, priced, model_server):
    model_server.respond = lambda request: fake.RATE_LIMIT
    start(priced)
    LanguageModel.objects.update(failing_since=timezone.now() - timedelta(minutes=5))
    drain()
    assert 30 < held_for(priced) <= 60


@pytest.mark.parametrize(
    ("fault", "advice"),
    [
        (fake.BAD_KEY, "wants a key"),
        (fake.UNKNOWN_MODEL, "Check its id"),
        (fake.QUOTA, "Top it up"),
        (fake.BAD_TEMPERATURE, "refused 'temperature'"),
    ],
)
def test_a_fault_that_needs_a_person_pauses_at_once(start, add_model, model_server, fault, advice):
    model_server.respond = lambda request: fault if request.number == 1 else "Fine."
    work = start(add_model(parameters={"temperature": 1}), chains=3)
    drain()
    assert (look(work).failed, work.state, len(model_server.requests)) == (0, "paused", 1)
    assert advice in work.notice
    control.resume(work)
    drain()
    assert look(work).done == 3


@pytest.mark.parametrize("fault", [fake.CUT_OFF, fake.SERVER_ERROR])
def test_a_model_that_never_answers_pauses_the_work(start, priced, model_server, monkeypatch, fault):
    monkeypatch.setattr(retries, "MAX_CONSECUTIVE_FAILURES", 3)
    model_server.respond = lambda request: fault
    work = start(priced, chains=10)
    drain()
    look(work)
    assert (work.state, len(model_server.requests)) == ("paused", 3)
    assert "3 calls in a row" in work.notice


def test_an_outage_does_not_use_up_the_jobs_attempts(start, priced, model_server, monkeypatch):
    monkeypatch.setattr(retries, "MAX_CONSECUTIVE_FAILURES", 3)
    model_server.respond = lambda request: fake.rate_limit(600) if request.number == 5 else outage(request)

    def outage(request):
        return fake.HANG_UP if 1 < request.number < 5 else "Fine."

    work = start(priced, chains=10)
    drain()
    skip_waits()
    priced.refresh_from_db()
    assert (look(work).failed, work.state, leases.free_slots(priced)) == (0, "running", 1)
    drain()
    priced.refresh_from_db()
    assert (look(work).done, leases.free_slots(priced)) == (10, 8)


def test_a_budget_pauses_the_work_and_buys_whole_chains(start, priced, model_server):
    work = start(priced, chains=5, steps=2, budget=Decimal("0.04"))
    drain()
    assert (look(work).done, work.state) == (4, "paused")
    assert sorted(work.jobs.filter(state="done").values_list("key", flat=True)) == [
        "0/1",
        "0/2",
        "1/1",
        "1/2",
    ]
    control.resume(work)
    drain()
    assert len(model_server.requests) == 4
    control.resume(work, Decimal("0.1"))
    drain()
    assert (look(work).done, work.state) == (10, "finished")


def test_a_budget_holds_when_the_server_counts_no_tokens(start, priced, model_server):
    model_server.respond = lambda request: fake.Answer("word" * 40, tokens=None)
    work = start(priced, chains=5, budget=Decimal("0.02"))
    drain()
    assert (look(work).done, work.state, look(work).cost) == (2, "paused", "about $0.0204")


def test_an_unknown_price_is_unknown_and_cannot_be_budgeted(start, add_model):
    work = start(add_model())
    drain()
    assert (look(work).cost, Call.objects.get().cost) == ("unknown", None)
    with pytest.raises(InputError, match="'loopback' is unknown"):
        control.resume(work, Decimal(1))


def test_saving_twice_files_and_charges_once(start, priced, filed):
    work = start(priced)
    job = leases.claim(priced.pk)[0].job
    for _ in range(2):
        results.save([(copy(job), Reply("Once.", "", 100, 20))])
    assert (look(work).cost, filed) == ("$0.0100", ["Once."])


def test_a_reply_under_a_lost_lease_is_charged_but_not_filed(start, priced, filed):
    work = start(priced)
    job = leases.claim(priced.pk)[0].job
    results.reclaim_expired(copy(job))
    assert look(work).running == 1, "a lease that stands is not taken"
    Job.objects.update(lease_until=timezone.now() - timedelta(seconds=1))
    results.reclaim_expired(copy(job))
    drain()
    results.save([(job, Reply("Late.", "", 100, 20))])
    assert (look(work).cost, len(filed), "Late." in filed) == ("$0.0200", 1, False)


def test_after_a_sleep_other_workers_get_time_to_renew(start, priced):
    work = start(priced)
    leases.claim(priced.pk)
    long_ago = timezone.now() - timedelta(hours=1)
    Job.objects.update(lease_until=long_ago)
    heart = worker.Heartbeat(None)
    heart.last_beat = heart.grace_until = long_ago
    heart.beat()
    assert look(work).running == 1
    heart.grace_until = long_ago
    heart.beat()
    assert look(work).waiting == 1


def test_a_bug_in_a_handler_loses_no_paid_reply(start, priced, monkeypatch):
    monkeypatch.setitem(HANDLERS, "chain", JobHandler(lambda job, call: 1 / 0, lambda job: 1 / 0))
    work = start(priced)
    drain()
    assert [each.cause for each in look(work).failures] == ["internal"]
    assert "went over the plan" in Call.objects.get().text


def test_a_work_can_be_deleted_during_a_call(start, priced):
    work = start(priced)
    job = leases.claim(priced.pk)[0].job
    work.delete()
    results.save([(job, Reply("Late."))])
    assert not Call.objects.exists()


def test_no_more_jobs_are_taken_than_were_asked_for(start, priced):
    for _ in range(3):
        start(priced, budget=Decimal(1))
    [claim] = leases.claim(priced.pk)
    assert list(Job.objects.filter(state=Job.State.RUNNING)) == [claim.job]


def test_rate_and_time_left_count_this_work_alone(start, priced):
    start(priced, chains=2)
    work = start(priced, chains=9, budget=Decimal("0.03"))
    drain()
    control.resume(work, Decimal(1))
    work.started_at -= timedelta(hours=1)
    now = progress.work_progress(work)
    assert (now.per_minute, now.time_left) == (3, "2 min")


def test_calls_that_end_together_are_each_settled_on_their_own(start, priced, model_server, filed):
    together = threading.Barrier(8, timeout=60)

    def respond(request):
        if request.number <= 8:
            together.wait()
        return fake.EMPTY if request.text == "Chain 3, step 1." else f"Re: {request.text}"

    model_server.respond = respond
    first, second = start(priced, chains=5, steps=2), start(priced, chains=3, steps=2)
    worker.run_lane(priced.pk)
    assert [(look(work).done, look(work).failed) for work in (first, second)] == [(8, 1), (6, 0)]
    assert (first.spent, second.spent, model_server.peak["priced"]) == (Decimal("0.09"), Decimal("0.06"), 8)
    assert all(
        call.text == f"Re: {call.job.messages[0]['content']}" for call in Call.objects.filter(cause="")
    )


def test_a_reply_that_cannot_be_saved_does_not_take_others_with_it(start, priced):
    work = start(priced, chains=2)
    good, bad = (claim.job for claim in leases.claim(priced.pk, most=2))
    worker.save([(bad, Reply("\ud800")), (good, Reply("Fine."))])
    assert (look(work).done, Call.objects.get().text) == (1, "Fine.")
