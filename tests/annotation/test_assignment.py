import os
import random
import signal
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest
from django.db import IntegrityError, connection
from django.db.models import Count

from annotation import estimates, label_import, progress, studies
from annotation.labelling import flow, places
from annotation.models import Label, Place, Sighting, Study
from fuse_site import server
from simulation.db import batch_transaction, release_connection
from simulation.errors import InputError
from tests.annotation.people import Person, let_leases_lapse, open_study
from tests.environment import ON_POSTGRESQL
from tests.factories import make_dataset
from tests.servers import free_port, listens, wait_until

SERVER_THREADS = threading.Semaphore(server.THREADS)


def request(function, *arguments):
    """As in the web server, a step waits for a thread and gives its connection back afterwards."""
    with SERVER_THREADS:
        try:
            return function(*arguments)
        finally:
            release_connection()


def work_through(study, name):
    token = request(flow.enter, study, name).token
    _, assignment = request(flow.resume, token)
    while assignment:
        assignment = request(flow.submit, token, assignment.position, "1").assignment


def at_once(calls):
    start = threading.Barrier(len(calls))

    def run(call):
        start.wait()
        try:
            return call[0](*call[1:])
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


def labels_by_item(study):
    return Counter(study.labels.counted().values_list("item", flat=True))


def most_tellings_seen():
    return max(Counter(Label.objects.values_list("annotator", "item__interaction")).values())


def test_a_crowd_that_comes_at_once_fills_a_study_exactly(transactional_db):
    crowd = 200 if ON_POSTGRESQL else 40
    study = open_study(make_dataset(scenarios=crowd // 10), labels_per_item=3, items_per_annotator=4)

    at_once([(work_through, study, f"person-{number}") for number in range(crowd)])

    assert labels_by_item(study) == dict.fromkeys(study.items.values_list("pk", flat=True), 3)
    assert not Label.objects.filter(counts=False).exists()
    assert most_tellings_seen() == 1


def test_one_person_in_many_tabs_enters_once_and_answers_once(transactional_db):
    dataset = make_dataset()
    both = [open_study(dataset, task, task=task) for task in ("first-message", "transcript")]
    tokens = {enrolment.token for enrolment in at_once([(flow.enter, study, "ann") for study in both * 4])}
    at_once([(flow.submit, token, 1, "1") for token in [*tokens] * 4])
    assert (len(tokens), Label.objects.count(), Sighting.objects.count()) == (2, 2, 4)


def test_nobody_sees_an_event_twice_across_tasks_studies_and_imports(db):
    dataset = make_dataset(realizations=2)
    told = dataset.items.get(key="i0-neutral-low")
    label_import.store(dataset, [label_import.Row(told.pk, "ann", "a")])
    Person(open_study(dataset, "first", items_per_annotator=3), "ann").finish()
    Person(open_study(dataset, "second", task="transcript"), "ann").finish()
    assert (Label.objects.count(), most_tellings_seen()) == (8, 1)
    with pytest.raises(IntegrityError):
        Sighting.objects.create(annotator=told.labels.get().annotator, event=f"{dataset.pk}:i0")


def test_items_without_an_interaction_stand_alone_and_datasets_do_not_mix(db):
    Person(open_study(make_dataset("other"), "other"), "ann").finish()
    dataset = make_dataset()
    dataset.items.exclude(interaction="i0").update(interaction="")
    assert Person(open_study(dataset), "ann").finish().enrolment.labelled == 1 + 12


def test_an_item_that_is_excluded_later_is_not_given_out(db):
    study = open_study(task="transcript", labels_per_item=1)
    study.dataset.items.filter(interaction="i0").update(excluded=True)
    Person(study, "ann").finish()
    assert progress.study_progress(study) == progress.Progress(labels=3, target=3)


@pytest.fixture
def one_place(db):
    return open_study(task="transcript", sample=1, labels_per_item=1)


def test_an_abandoned_item_returns_and_the_late_label_is_kept_but_not_counted(one_place):
    slow = Person(one_place, "slow")
    assert Person(one_place, "next").ending == "no-work"
    let_leases_lapse()
    second = Person(one_place, "next")
    slow.answer()
    second.answer()

    assert dict(Label.objects.values_list("annotator__external_id", "counts")) == {
        "slow": False,
        "next": True,
    }
    assert slow.ending == second.ending == "completed"
    studies.raise_target(one_place, 2)
    assert progress.study_progress(one_place) == progress.Progress(labels=2, target=2)


@pytest.mark.parametrize("taken_and_abandoned", [False, True])
def test_a_late_label_counts_if_its_place_is_free(one_place, taken_and_abandoned):
    slow = Person(one_place, "slow")
    let_leases_lapse()
    if taken_and_abandoned:
        Person(one_place, "next")
        let_leases_lapse()
    slow.answer()
    assert Label.objects.counted().count() == 1


def test_the_planned_crowd_gets_a_spread_of_items_in_balanced_order(db):
    study = open_study(make_dataset(scenarios=6, realizations=2), labels_per_item=2, items_per_annotator=6)
    plan = estimates.estimate_study(study, studies.describe(study.items.all()))
    for number in range(plan.people):
        work_through(study, f"person-{number}")

    assert progress.study_progress(study).percent >= 98
    by_person = study.labels.values("annotator").annotate(
        scenarios=Count("item__scenario", distinct=True), biases=Count("item__bias", distinct=True)
    )
    # By chance, six items would cover about four of the six scenarios.
    assert sum(row["scenarios"] for row in by_person) / plan.people > 5.5
    assert sum(row["biases"] == 2 for row in by_person) >= plan.people - 1
    assert set(Counter(study.labels.values_list("item", "option_order")).values()) == {1}


def test_an_odd_target_is_balanced_over_items_and_stays_so_when_raised(db):
    study = open_study(labels_per_item=3)
    assert Counter(study.places.values_list("option_order", flat=True)) == {"ab": 24, "ba": 24}
    studies.raise_target(study, 4)
    assert set(Counter(study.places.values_list("item", "option_order")).values()) == {2}


def test_a_large_target_is_reached_in_steps_that_are_each_exact(db, monkeypatch):
    def layout(study):
        return set(study.places.values_list("item", "number", "option_order", "lap", "rank"))

    at_once = open_study(labels_per_item=3)
    studies.raise_target(at_once, 8)
    monkeypatch.setattr(places, "BATCH_PLACES", 2 * at_once.items.count())
    study, seen, turn = open_study(at_once.dataset, "in steps", labels_per_item=3), [], batch_transaction

    @contextmanager
    def watched_turn():
        with turn():
            yield
        sizes = Counter(study.places.values_list("item", flat=True)).values()
        seen.append((Study.objects.get(pk=study.pk).labels_per_item, set(sizes), study.log.first().action))

    monkeypatch.setattr(studies, "batch_transaction", watched_turn)
    studies.raise_target(study, 8)

    assert seen == [(k, {k}, f"Raised the target to {k} labels an item") for k in (5, 7, 8)]
    assert layout(study) == layout(at_once)


def test_of_two_raises_at_once_the_later_adds_nothing(db):
    study = open_study(labels_per_item=1)
    [later] = places.plan_places(study, studies.describe(study.items.all()), range(1, 2))
    studies.raise_target(study, 3)

    with pytest.raises(InputError, match="just changed the target"):
        places.add_places(study, later)
    assert Study.objects.get().labels_per_item == 3


def test_deleting_a_study_does_not_load_its_places(db, django_assert_max_num_queries):
    study = open_study(labels_per_item=1000)
    with django_assert_max_num_queries(15):
        studies.delete(study)
    assert not Place.objects.exists()


@pytest.mark.parametrize("scenarios", [2, 40])
def test_a_label_and_the_next_item_take_a_fixed_number_of_queries(
    db, client, django_assert_max_num_queries, scenarios
):
    person = Person(open_study(make_dataset(scenarios=scenarios)), "ann")
    # Two of them open and close the transaction.
    with django_assert_max_num_queries(13):
        client.post(person.address, {"position": 1, "choice": "1"}, headers={"HX-Request": "true"})
    with django_assert_max_num_queries(3):
        client.get(person.address)


def test_the_target_holds_through_abandonment_and_late_labels(db):
    chance = random.Random(3)
    study = open_study(labels_per_item=2)
    waiting = [flow.enter(study, f"person-{number}").token for number in range(14)]
    while waiting:
        if chance.random() < 0.3:
            let_leases_lapse()
        token = chance.choice(waiting)
        if assignment := flow.resume(token)[1]:
            flow.submit(token, assignment.position, "2")
        else:
            waiting.remove(token)
    for number in range(8):
        work_through(study, f"latecomer-{number}")

    assert set(labels_by_item(study).values()) == {2}
    assert Label.objects.filter(counts=False).exists()
    assert set(study.labels.counted()) == {place.label for place in study.places.all()}


def test_a_killed_server_loses_no_label_and_no_place(fuse):
    """The form that was on the screen before the restart is still good after it."""
    items = "".join(f"i{number},Simulated message {number}.,Stay,Leave,a\n" for number in range(3))
    (fuse.folder / "items.csv").write_text("item,text,option_a,option_b,truth\n" + items)
    fuse.run("import", "items", "simulated", "items.csv")
    link = fuse.run("study", "create", "s", "--dataset", "simulated", "--bare").stdout.splitlines()[-1]
    port = free_port()

    def serve():
        server = fuse.start("web", "--port", port, "--processes", 1)
        wait_until(lambda: listens(port))
        return server

    def answer(position):
        return urlopen(address, f"position={position}&choice=1".encode()).read().decode()

    server = serve()
    address = urlopen(f"http://127.0.0.1:{port}{urlsplit(link).path}?PROLIFIC_PID=ann").url
    answer(1)
    os.killpg(server.pid, signal.SIGKILL)
    wait_until(lambda: not listens(port))
    serve()
    assert "Item 2" in answer(1)
    assert "Item 3" in answer(2)
