"""Faults injected into real Celery workers. Each test counts the calls that the model's server received."""

import os
import signal
import sqlite3
import threading
import time
from collections import Counter
from contextlib import closing, contextmanager

import pytest
import redis
from celery import Celery
from django.conf import settings
from django.db import connection

from simulation.generation import config, planning, steps
from simulation.jobs import control
from simulation.jobs.registry import HANDLERS
from simulation.models import Call, Item, Job, Worker
from simulation.scenarios import versions
from tests import environment
from tests import model_server as fake
from tests.generation.scenario import SPEC, TELLING_CALLS, TURNS
from tests.installation import Installation
from tests.servers import Redis, wait_until

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.slow]

LEASE = 4
ODD_ATTEMPTS = HANDLERS[steps.TURN].attempts
# A dataset of two interactions, each with one transcript and six debriefs.
CALLS, ITEMS = 2 * (TURNS + TELLING_CALLS), 14


class Gate:
    """Holds calls at the server while it is shut."""

    def __init__(self):
        self.opened = threading.Event()

    def __call__(self, request):
        self.opened.wait(120)
        return fake.plausible_line(request)


@pytest.fixture
def gate(model_server):
    model_server.respond = gate = Gate()
    yield gate
    gate.opened.set()


@pytest.fixture
def broker():
    server = Redis() if environment.ON_POSTGRESQL else None
    yield server
    if server:
        server.stop()


@pytest.fixture
def site(tmp_path, broker, transactional_db):
    """Runs commands on the database that the test sees."""
    team = {"DATABASE_URL": os.environ["DATABASE_URL"], "REDIS_URL": broker.url} if broker else {}
    site = Installation(tmp_path, FUSE_HOME=str(settings.FUSE_HOME), FUSE_LEASE_SECONDS=str(LEASE), **team)
    versions.publish(SPEC)
    yield site
    site.close()


def add_workers(site, count):
    before = Worker.objects.count()
    started = [site.start("worker") for _ in range(count)]
    wait_until(lambda: Worker.objects.count() == before + count)
    return started


def generate(model, **asked):
    plan = config.resolve(
        model.name, model, scenarios=[SPEC.slug], **{"realizations": 1, "variants": 1, **asked}
    )
    return planning.start(plan).work


def reaches(work, state):
    wait_until(lambda: work.refresh_from_db() or work.state == state)


def assert_complete(work):
    reaches(work, "finished")
    assert Counter(work.jobs.values_list("state", flat=True)) == {"done": CALLS}
    assert Item.objects.filter(dataset=work.generation.dataset).count() == ITEMS


def calls_to(model_server, name):
    return sum(request.model == name for request in model_server.received)


@contextmanager
def database_away():
    if environment.postgres:
        connection.close()
        environment.postgres.stop()
        try:
            yield
        finally:
            environment.postgres.start()
            # The test's own pool is full of connections to the server that stopped.
            connection.close_pool()
    else:
        with closing(sqlite3.connect(settings.DATABASES["default"]["NAME"], timeout=60)) as hog:
            hog.execute("BEGIN IMMEDIATE")
            yield


def test_a_slow_call_stays_with_its_worker_and_a_killed_workers_call_is_made_again(
    site, add_model, model_server, gate
):
    [doomed] = add_workers(site, 1)
    work = generate(add_model())
    wait_until(lambda: len(model_server.received) == 2)
    add_workers(site, 1)
    time.sleep(LEASE * 1.5)
    assert len(model_server.received) == 2
    doomed.kill()
    doomed.wait()
    gate.opened.set()
    assert_complete(work)
    assert (len(model_server.received), Call.objects.count()) == (CALLS + 2, CALLS)


def test_a_sleeping_laptop_and_a_database_outage_cost_no_call(site, add_model, model_server, gate):
    workers = add_workers(site, 2)
    work = generate(add_model())
    wait_until(lambda: len(model_server.received) == 2)
    for number, pause in [(signal.SIGSTOP, LEASE + 1), (signal.SIGCONT, 1)]:
        for worker in workers:
            worker.send_signal(number)
        time.sleep(pause)
    with database_away():
        gate.opened.set()
        time.sleep(LEASE + 1)
    assert_complete(work)
    assert (len(model_server.received), Call.objects.count()) == (CALLS, CALLS)


@pytest.mark.skipif(not environment.ON_POSTGRESQL, reason="the embedded default has no broker to lose")
def test_a_flushed_or_restarted_redis_and_repeated_messages_cost_no_call(
    site, broker, add_model, model_server, gate
):
    add_workers(site, 2)
    model = add_model()
    work = generate(model)
    wait_until(lambda: len(model_server.received) == 2)
    with Celery(broker=broker.url, fixups=[], set_as_current=False) as app:
        for _ in range(20):
            app.send_task("fuse.run_lane", [model.pk, None])
    gate.opened.set()
    assert_complete(work)

    # Each new dataset needs new messages, so it proves that the workers got over the fault before it.
    with redis.Redis.from_url(broker.url) as client:
        client.flushall()
    assert_complete(generate(add_model("after-a-flush")))
    broker.stop()
    work = generate(add_model("after-a-restart"))
    time.sleep(1)
    broker.start()
    assert_complete(work)
    assert len(model_server.received) == 3 * CALLS


def test_limits_hold_across_workers_and_one_models_trouble_is_its_own(site, add_model, model_server, gate):
    arrivals = {"spaced": [], "throttled": []}
    faults = {
        "flaky": iter([fake.SERVER_ERROR, fake.HANG_UP, fake.NOT_JSON]),
        "throttled": iter([fake.rate_limit(retry_after=3)]),
        "broke": iter([fake.QUOTA]),
        "odd": iter([fake.CUT_OFF] * ODD_ATTEMPTS),
    }
    stalls = iter([True])

    def respond(request):
        arrivals.get(request.model, []).append(time.monotonic())
        if request.model == "slow" or (request.model == "stalling" and next(stalls, False)):
            return gate(request)
        return next(faults.get(request.model, iter([])), None) or fake.plausible_line(request)

    model_server.respond = respond
    add_workers(site, 2)
    slow = generate(add_model("slow", concurrency=3), realizations=5, variants=0)
    began = time.monotonic()
    spaced = generate(add_model("spaced", requests_per_minute=360))
    flaky, stalling = generate(add_model("flaky")), generate(add_model("stalling", timeout=5))
    throttled, broke, odd = (
        generate(add_model(name, concurrency=1)) for name in ("throttled", "broke", "odd")
    )

    reaches(broke, "paused")
    reaches(odd, "finished")
    for work in (spaced, flaky, stalling, throttled):
        assert_complete(work)
    assert (calls_to(model_server, "slow"), calls_to(model_server, "broke")) == (3, 1)
    assert all(moment - began >= number / 6 for number, moment in enumerate(arrivals["spaced"]))
    assert arrivals["throttled"][1] - arrivals["throttled"][0] >= 3
    assert set(Job.objects.filter(state="failed").values_list("work", "cause")) == {(odd.pk, "cut-off")}

    gate.opened.set()
    control.resume(broke)
    control.retry_failures(odd)
    assert_complete(broke)
    assert_complete(odd)
    reaches(slow, "finished")
    extra = {name: calls_to(model_server, name) - CALLS for name in ("spaced", "stalling", *faults)}
    assert extra == {"spaced": 0, "stalling": 1, "flaky": 3, "throttled": 1, "broke": 1, "odd": ODD_ATTEMPTS}
    assert (calls_to(model_server, "slow"), model_server.peak["slow"]) == (10 * TURNS, 3)


def test_ctrl_c_saves_the_calls_in_flight_and_repeating_the_command_goes_on(
    site, add_model, model_server, gate
):
    add_model()
    command = ["generate", "simulated", "--model", "loopback", "--scenario", SPEC.slug]
    command += ["--realizations", 1, "--variants", 1]
    waiting = site.start(*command)
    wait_until(lambda: len(model_server.received) == 2)
    os.killpg(waiting.pid, signal.SIGINT)
    work = Job.objects.first().work
    reaches(work, "paused")
    time.sleep(1)
    gate.opened.set()
    assert waiting.wait(60) == 130
    assert Call.objects.count() == 2
    assert f"{CALLS} of {CALLS} calls" in site.run(*command).stderr
    assert_complete(work)
    assert len(model_server.received) == CALLS


def test_a_command_with_many_places_shares_its_calls_between_two_workers(site, add_model, model_server, gate):
    work = generate(add_model(concurrency=64))
    waiting = site.start("work", "watch", work.pk)
    wait_until(lambda: Worker.objects.count() == min(2, os.cpu_count()))
    gate.opened.set()
    assert waiting.wait(120) == 0
    assert_complete(work)
    assert (len(model_server.received), Worker.objects.count()) == (CALLS, 0)
