import csv
import itertools
import random
from collections import Counter, defaultdict

import pytest
from django.core.management import call_command
from django.urls import reverse

from annotation import participants, progress, studies
from annotation.labelling import early_stopping, flow
from annotation.models import Label
from annotation.stats import votes
from simulation.models import Dataset
from tests.annotation.people import Person, open_study
from tests.annotation.test_assignment import at_once, request
from tests.environment import ON_POSTGRESQL
from tests.factories import make_dataset
from tests.reports.answering import figures, row

CHOICES = ("a", "b", "unsure")


def work(study, name, choose):
    """`choose` gives the label for an item."""
    token = request(flow.enter, study, name).token
    _, assignment = request(flow.resume, token)
    while assignment:
        choice = choose(assignment.item)
        position = choice if choice == "unsure" else str(assignment.option_order.index(choice) + 1)
        assignment = request(flow.submit, token, assignment.position, position).assignment


def labels_of(study):
    found = defaultdict(list)
    for key, choice in study.labels.counted().order_by("pk").values_list("item__key", "choice"):
        found[key].append(choice)
    return found


def is_settled(labels, target):
    """By trying every way in which the rest could go."""
    rests = itertools.product(CHOICES, repeat=target - len(labels))
    return bool(labels) and len({votes.majority([*labels, *rest]) for rest in rests}) == 1


@pytest.mark.parametrize("target", range(1, 7))
def test_an_item_asks_for_the_fewest_labels_that_could_settle_it(target):
    for count in range(target + 1):
        for labels in itertools.combinations_with_replacement(CHOICES, count):
            mores = (
                more for size in range(target - count + 1) for more in itertools.product(CHOICES, repeat=size)
            )
            fewest = next(len(more) for more in mores if is_settled([*labels, *more], target))
            assert votes.labels_needed(labels, target) == fewest, labels


@pytest.fixture
def study(db):
    return open_study(task="transcript", sample=1, stop_early=True)


def test_nobody_is_given_a_label_that_may_turn_out_needless(study, as_researcher):
    ann, bo, cy = (Person(study, name) for name in ("ann", "bo", "cy"))
    assert cy.ending == "no-work"
    ann.choose("stay")
    bo.choose("stay")
    assert Person(study, "di").ending == "no-work"
    assert (progress.study_progress(study), early_stopping.labels_saved(study)) == (
        progress.Progress(2, 2),
        1,
    )
    assert "saved" in as_researcher.get(reverse("studies:detail", args=[study.pk])).text


@pytest.mark.parametrize("undoing", ["revise", "exclude", "erase", "raise"])
def test_a_closed_item_reopens(study, undoing):
    ann, bo = Person(study, "ann"), Person(study, "bo")
    ann.choose("stay")
    bo.choose("stay")
    {
        "revise": lambda: bo.post(step="revise", position=1, choice="unsure"),
        "exclude": lambda: participants.exclude(bo.enrolment, "Too fast"),
        "erase": lambda: participants.erase(bo.enrolment.annotator),
        "raise": lambda: studies.raise_target(study, 5),
    }[undoing]()
    cy = Person(study, "cy")
    assert (bool(cy.position), Person(study, "di").ending) == (True, "no-work")
    cy.choose("stay")
    assert Person(study, "ed").ending == "no-work"


def test_agreement_and_the_single_score_use_the_labels_that_every_item_gets(study):
    for name, option in [("ann", "stay"), ("bo", "leave"), ("cy", "stay")]:
        Person(study, name).choose(option)
    report = figures(study.dataset, task="transcript")
    single, majority = (row(report["scores"], name) for name in ("human-individual", "human-majority"))
    assert list(Label.objects.order_by("pk").values_list("extra", flat=True)) == [False, False, True]
    assert (single["correct"], single["incorrect"], majority["not_attempted"]) == (0.5, 0.5, 0)


def test_a_crowd_that_comes_at_once_gives_no_label_too_many(transactional_db):
    crowd = 200 if ON_POSTGRESQL else 40
    study = open_study(
        make_dataset(scenarios=crowd // 20), labels_per_item=5, items_per_annotator=4, stop_early=True
    )
    chance = random.Random(0)

    def choose(item):
        return chance.choices(CHOICES, [6, 3, 1])[0]

    at_once([(work, study, f"person-{number}", choose) for number in range(crowd)])
    for number in range(10):
        work(study, f"late-{number}", choose)

    assert not Label.objects.filter(counts=False).exists()
    assert len(labels_of(study)) == study.items.count()
    for labels in labels_of(study).values():
        assert (is_settled(labels, 5), is_settled(labels[:-1], 5)) == (True, False)


# benchmarks/README.md quotes the shares.
@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "target", "saved"),
    [("movie-sentiment", 3, 29), ("movie-sentiment", 20, 40), ("bluebirds", 3, 20), ("bluebirds", 39, 23)],
)
def test_public_labels_give_the_same_majorities_for_less(transactional_db, outside_data, name, target, saved):
    call_command("import", "items", name, outside_data / name / "items.csv")
    recorded, given = defaultdict(list), Counter()
    for line in csv.DictReader((outside_data / name / "labels.csv").read_text().splitlines()):
        recorded[line["item"]].append(line["label"])
    study = open_study(Dataset.objects.get(name=name), labels_per_item=target, stop_early=True)

    def next_recorded(item):
        given[item.key] += 1
        return recorded[item.key][given[item.key] - 1]

    for number in range(target):
        work(study, f"replay-{number}", next_recorded)

    majorities = {key: votes.majority(labels) for key, labels in labels_of(study).items()}
    assert majorities == {key: votes.majority(labels[:target]) for key, labels in recorded.items()}
    assert early_stopping.labels_saved(study) == target * len(recorded) - given.total()
    assert round(100 * early_stopping.labels_saved(study) / (target * len(recorded))) == saved
