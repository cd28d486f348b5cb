"""Slips, double clicks, interruptions and clocks."""

import re
import resource
import signal
from contextlib import contextmanager
from datetime import timedelta
from decimal import Decimal

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from annotation import studies
from annotation.labelling import places
from annotation.models import Assignment, Label, Place, Study
from fuse_site import accounts
from fuse_site.models import User
from simulation.db import batch_transaction
from simulation.errors import InputError
from simulation.generation import config, curation, pilots, planning
from simulation.jobs import control, leases, worker
from simulation.models import Draft, Item, Job, LanguageModel, Worker
from simulation.scenarios import drafts, versions
from tests.annotation.people import Person, entry, open_study
from tests.factories import drain, make_dataset
from tests.files.examples import dump, load
from tests.generation.scenario import SPEC
from tests.model_server import CUT_OFF, plausible_line


@pytest.fixture
def generation(add_model):
    versions.publish(SPEC)
    model = add_model(input_price=50, output_price=250)
    return planning.start(config.resolve("simulated", model, realizations=1, variants=1))


def test_whatever_destroys_something_asks_first(as_admin, add_model):
    draft = drafts.new("colleague", "A premise.")
    study, model, user = open_study(), add_model(), User.objects.create_user("sam")
    pages = {
        reverse("studies:delete", args=[study.pk]): "people may already have that link",
        reverse("model-admin:remove", args=[model.pk]): "prices go for good",
        reverse("users:deactivate", args=[user.pk]): "0 API tokens",
        reverse("curate:discard", args=[draft.pk]): "colleague’s draft",
    }

    def left():
        rows = [Study.objects, LanguageModel.objects, User.objects.filter(pk=user.pk, is_active=True)]
        return [each.count() for each in [*rows, Draft.objects.filter(closed=False)]]

    assert all(words in as_admin.get(address).text for address, words in pages.items())
    assert left() == [1, 1, 1, 1]
    for address in pages:
        as_admin.post(address)
    assert left() == [0, 0, 0, 0]
    recover = reverse("curate:recover", args=[draft.pk])
    assert recover in as_admin.get(reverse("scenarios:list")).text
    as_admin.post(recover)
    assert drafts.in_progress() == [draft]


def test_a_double_click_pays_for_one_pilot(as_admin, add_model):
    versions.publish(SPEC)
    model, address = add_model(), reverse("curate:pilot", args=[SPEC.slug])

    def form():
        page = as_admin.get(reverse("scenarios:pilots", args=[SPEC.slug])).text
        return {"model": model.pk, "csrfmiddlewaretoken": re.findall(r'token" value="(\w+)"', page)[-1]}

    fields = form()
    assert as_admin.post(address, fields).url == as_admin.post(address, fields).url
    assert pilots.all_pilots().count() == 1
    as_admin.post(address, form())
    assert pilots.all_pilots().count() == 2


@pytest.mark.parametrize("stop", [KeyboardInterrupt, SystemExit])
def test_a_study_that_is_cut_off_is_gone_or_gets_its_whole_target(db, monkeypatch, stop):
    dataset, add = make_dataset(), places.add_places

    def add_or_stop(study, batch):
        if batch.numbers.start:
            raise stop
        add(study, batch)

    monkeypatch.setattr(places, "BATCH_PLACES", 1)
    monkeypatch.setattr(places, "add_places", add_or_stop)
    with pytest.raises(stop):
        studies.create(dataset, "large", labels_per_item=3)
    monkeypatch.setattr(places, "add_places", add)
    # SystemExit stands for a kill, after which nothing can tidy up.
    for study in Study.objects.all():
        studies.open(study)
    expected = [] if stop is KeyboardInterrupt else [(3, 48)]
    assert [(study.labels_per_item, study.places.count()) for study in Study.objects.all()] == expected


def test_a_large_study_goes_in_steps_and_can_be_opened_again_if_cut_off(db, monkeypatch):
    dataset = make_dataset()
    other, study = open_study(dataset, "other"), open_study(dataset, "large", labels_per_item=7)
    left = []

    @contextmanager
    def one_step():
        if len(left) == 2:
            raise SystemExit
        with batch_transaction():
            yield
        left.append(study.places.count())

    monkeypatch.setattr(places, "BATCH_PLACES", 2 * 16)
    with monkeypatch.context() as patch:
        patch.setattr(studies, "batch_transaction", one_step)
        with pytest.raises(SystemExit):
            studies.delete(study)
    assert left == [5 * 16, 3 * 16]
    assert Client().get(entry(study), {study.id_parameter: "ann"}).status_code == 403

    study.refresh_from_db()
    studies.open(study)
    assert (study.labels_per_item, study.places.count()) == (7, 7 * 16)
    studies.delete(study)
    assert (Study.objects.get(), Place.objects.count()) == (other, 3 * 16)


def test_a_clock_that_is_set_back_stalls_no_work(generation, model_server):
    tomorrow = timezone.now() + timedelta(days=1)
    [claim] = leases.claim(generation.cast_model_id)
    Job.objects.update(due_at=tomorrow, lease_until=tomorrow)
    LanguageModel.objects.update(next_call_at=tomorrow)
    Worker.objects.create(name="dead", seen_at=tomorrow)
    assert not worker.has_worker(generation.work)
    worker.Heartbeat(None).beat()
    drain()
    assert generation.interactions.exclude(item=None).count() == 1
    assert Job.objects.get(pk=claim.job.pk).lease_until < timezone.now() + timedelta(minutes=1)


def test_a_clock_that_is_set_back_stores_no_negative_time(db):
    study, tomorrow = open_study(labels_per_item=1), timezone.now() + timedelta(days=1)
    Person(study, "gone")
    person = Person(study, "ann")
    Assignment.objects.update(shown_at=tomorrow)
    Place.objects.exclude(holder=None).update(held_until=tomorrow)
    person.answer()
    assert Label.objects.get().seconds is None
    person.finish()
    assert not Place.objects.filter(held_until__gt=timezone.now() + timedelta(hours=1)).exists()
    Label.objects.update(seconds=-5)
    for kind in ("items", "labels"):
        assert load(kind, dump(kind, dataset="simulated"), dataset="copy").new


def test_the_health_check_fails_when_nothing_can_be_written(db, client):
    assert client.get("/healthz").status_code == 200
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        response = client.get("/healthz")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert (response.status_code, "disk" in response.text) == (503, True)


@pytest.mark.parametrize("remove", [accounts.deactivate, lambda user: accounts.set_role(user, "researcher")])
def test_an_admin_s_links_go_when_the_admin_does(as_admin, remove):
    leaving, client = User.objects.create_user("leaving", role="admin"), Client()
    client.force_login(leaving)
    theirs = client.post(reverse("users:list"), {"username": "mole", "role": "admin"}).context["link"]
    ours = as_admin.post(reverse("users:list"), {"username": "rita", "role": "admin"}).context["link"]
    remove(leaving)
    assert [Client().get(link).status_code for link in (theirs, ours)] == [403, 200]
    [rita] = as_admin.get(reverse("users:list")).context["linked"]
    as_admin.post(reverse("users:revoke-link", args=[rita.pk]))
    assert Client().get(ours).status_code == 403


def test_case_matters_neither_to_signing_in_nor_to_searching(as_researcher, client):
    User.objects.create_user("Rita.Öz@Lab.org", password="simulated password")
    typed = {"username": "rita.öz@lab.org", "password": "simulated password"}
    assert client.post(reverse("accounts:sign-in"), typed).status_code == 302
    dataset = make_dataset()
    Item.objects.filter(key="i0").update(text="Viel Ärger (a+b).")
    for address in (reverse("datasets:items", args=[dataset.pk]), "/api/v1/items/"):
        assert "Viel" in as_researcher.get(address, {"search": "ärger (A+"}).text


def test_an_unfinished_interaction_that_is_included_again_can_be_completed(generation, as_researcher):
    interaction, work = generation.interactions.first(), generation.work
    curation.set_excluded(interaction, True)
    drain()
    curation.set_excluded(interaction, False)
    overview = as_researcher.get(reverse("datasets:detail", args=[generation.dataset_id])).text
    assert "Resume to complete it" in overview
    control.resume(work)
    drain()
    curation.set_excluded(interaction, True)
    assert (
        "7 items, and 7 excluded"
        in as_researcher.get(reverse("datasets:items", args=[generation.dataset_id])).text
    )


def test_regenerating_retries_nothing_else_and_spares_a_study(generation, model_server, as_researcher):
    model_server.respond = lambda request: CUT_OFF if "assistant" in request.text else plausible_line(request)
    drain()
    first, second = generation.interactions.all()
    assert (
        "Retry failures" in as_researcher.get(reverse("datasets:detail", args=[generation.dataset_id])).text
    )
    model_server.respond = plausible_line
    curation.regenerate(first)
    drain()
    assert {job.subject["interaction"] for job in Job.objects.filter(state="failed")} == {second.key}
    open_study(generation.dataset, task="transcript")
    with pytest.raises(InputError, match="is in the study 'pilot'"):
        curation.regenerate(second)


def test_the_budget_that_pages_show_is_the_one_that_holds(generation, as_researcher):
    work, address = generation.work, reverse("datasets:enlarge", args=[generation.dataset_id])
    control.set_budget(work, Decimal("0.02"))
    drain()
    work.refresh_from_db()
    notices = []
    for budget in ("0.01", "5"):
        control.set_budget(work, Decimal(budget))
        notices.append(work.notice)
    assert notices == [
        "The budget of $0.0100 is spent. Raise it to go on.",
        "The budget has been changed. Resume to go on.",
    ]
    assert 'name="budget" value="5"' in as_researcher.get(address).text
    asked = {"realizations": 2, "variants": 1}
    as_researcher.post(
        address, asked | {"start": as_researcher.post(address, asked).context["estimate"].describe()}
    )
    work.refresh_from_db()
    assert (work.budget, work.state) == (None, "running")
