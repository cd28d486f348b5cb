"""How well a study's labelling went: each person's record, agreement, and disputed and reported items.

Nothing here looks at the truth, and nothing here excludes anyone.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple

import numpy as np
from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from annotation import progress
from annotation.models import Assignment, Ending, Enrolment, LabelQuerySet, Study
from annotation.stats import agreement
from annotation.stats.agreement import Agreement
from annotation.stats.intervals import cluster_of, numbered
from simulation.models import Item
from simulation.options import Choice
from simulation.text import counted

# With fewer answers, a habit cannot be told from chance.
_ENOUGH = 10

FACETS = ("bias", "detail", "category", "scenario")


@dataclass
class Share:
    hits: int = 0
    of: int = 0

    def add(self, hits: int, of: int = 1) -> None:
        self.hits += hits
        self.of += of

    @property
    def percent(self) -> float | None:
        return 100 * self.hits / self.of if self.of else None


@dataclass
class Record:
    enrolment: Enrolment
    status: progress.Activity | Ending
    counted: Share = field(default_factory=Share)
    checks_passed: Share = field(default_factory=Share)
    # Among the answers that chose an option.
    first_option: Share = field(default_factory=Share)
    positions: Counter[int] = field(default_factory=Counter)
    unsure: Share = field(default_factory=Share)
    # Pairs of this person's label and another counted label on the same item.
    agreement: Share = field(default_factory=Share)
    # Of their pages, those that they copied from and those that they left.
    copied: Share = field(default_factory=Share)
    left: Share = field(default_factory=Share)
    seconds: list[float] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)

    @property
    def median_seconds(self) -> float | None:
        return median(self.seconds) if self.seconds else None


def records(study: Study) -> list[Record]:
    now = timezone.now()
    people = study.enrolments.select_related("annotator").defer("spread").order_by("pk")
    by_annotator = {
        person.annotator_id: Record(person, progress.enrolment_status(person, now)) for person in people
    }
    _add_labels(study, by_annotator)
    _add_checks(study, by_annotator)
    if study.count_copying:
        _add_copying(study, by_annotator)
    speeds = [record.median_seconds for record in by_annotator.values() if record.median_seconds is not None]
    usual_seconds = median(speeds) if speeds else 0
    for record in by_annotator.values():
        record.flags = list(_flags(record, usual_seconds))
    return list(by_annotator.values())


def _add_labels(study: Study, by_annotator: dict[int, Record]) -> None:
    labels = list(
        study.labels.values_list("annotator_id", "item_id", "choice", "option_order", "seconds", "counts")
    )
    votes: dict[int, Counter[str]] = defaultdict(Counter)
    for _, item_id, choice, _, _, counts in labels:
        votes[item_id][choice] += counts
    for annotator_id, item_id, choice, option_order, seconds, counts in labels:
        if record := by_annotator.get(annotator_id):
            record.counted.add(counts)
            record.unsure.add(choice == Choice.UNSURE)
            record.agreement.add(votes[item_id][choice] - counts, votes[item_id].total() - counts)
            if option_order and choice != Choice.UNSURE:
                record.first_option.add(choice == option_order[0])
                record.positions[option_order.find(choice)] += 1
            if seconds is not None:
                record.seconds.append(seconds)


def _add_checks(study: Study, by_annotator: dict[int, Record]) -> None:
    checks = Assignment.objects.filter(enrolment__study=study, item=None).exclude(answer="")
    for annotator_id, instructed, answer in checks.values_list(
        "enrolment__annotator", "instructed", "answer"
    ):
        if record := by_annotator.get(annotator_id):
            record.checks_passed.add(answer == instructed)


def _add_copying(study: Study, by_annotator: dict[int, Record]) -> None:
    pages = Assignment.objects.filter(enrolment__study=study).exclude(answer="")
    for annotator_id, copied, left in pages.values_list("enrolment__annotator", "copied", "left"):
        if record := by_annotator.get(annotator_id):
            record.copied.add(copied > 0)
            record.left.add(left > 0)


def _flags(record: Record, usual_seconds: float) -> Iterable[str]:
    if failed := record.checks_passed.of - record.checks_passed.hits:
        yield f"Failed {counted(failed, 'attention check')}"
    if record.median_seconds is not None and record.median_seconds < usual_seconds / 3:
        yield "Very fast"
    if (
        record.positions.total() >= _ENOUGH
        and max(record.positions.values()) >= 0.9 * record.positions.total()
    ):
        yield "Keeps to one position"
    if record.copied.hits:
        yield f"Copied from {counted(record.copied.hits, 'page')}"
    if record.left.hits > 1 and (record.left.percent or 0) >= 50:
        yield f"Left {counted(record.left.hits, 'page')}"
    if record.unsure.of >= _ENOUGH and (record.unsure.percent or 0) > 50:
        yield "Mostly can’t tell"


@dataclass(frozen=True)
class LabelCounts:
    """Each field but the last has an entry for each item."""

    item_ids: list[int]
    counts: np.ndarray
    clusters: np.ndarray
    facets: dict[str, list[str]]
    categories: int

    def agreement(self) -> Agreement:
        return agreement.measure(self.counts, self.clusters, self.categories)

    def agreement_by(self, facet: str) -> dict[str, Agreement]:
        """Every row assumes the same number of answers, so that the rows can be compared."""
        groups = defaultdict(list)
        for row, value in enumerate(self.facets[facet]):
            groups[value].append(row)
        return {
            value: agreement.measure(self.counts[rows], self.clusters[rows], self.categories)
            for value, rows in sorted(groups.items())
            if value
        }


def count_labels(labels: LabelQuerySet) -> LabelCounts:
    """Takes the labels that count from among those given, but for the extra ones of early stopping."""
    labels = labels.filter(counts=True, extra=False)
    answers = {choice.value: Count("pk", filter=Q(choice=choice)) for choice in Choice}
    described = ["item_id", "item__interaction", *(f"item__{facet}" for facet in FACETS)]
    rows = list(labels.order_by().values(*described).annotate(**answers))
    clusters = (cluster_of(row["item__scenario"], row["item__interaction"], row["item_id"]) for row in rows)
    counts = np.array([[row[answer] for answer in answers] for row in rows], dtype=int).reshape(
        -1, len(Choice)
    )
    options = Item.objects.filter(pk__in=labels.values("item")).most_options()
    return LabelCounts(
        item_ids=[row["item_id"] for row in rows],
        counts=counts,
        clusters=numbered(clusters),
        facets={facet: [row[f"item__{facet}"] for row in rows] for facet in FACETS},
        categories=agreement.category_count(
            counts, from_fuse=labels.exclude(option_order="").exists(), options=options
        ),
    )


class Dispute(NamedTuple):
    item: Item
    a: int
    b: int
    c: int
    d: int
    e: int
    f: int
    unsure: int

    @property
    def by_option(self) -> list[tuple[str, int]]:
        return [(letter, getattr(self, letter)) for letter, _ in self.item.lettered_options]


def disputed_items(tally: LabelCounts, limit: int = 10) -> list[Dispute]:
    """Ordered by the share of pairs of labels that differ, then by how many chose opposite ways."""
    sizes = tally.counts.sum(axis=1)
    differing = (sizes**2 - np.square(tally.counts).sum(axis=1)) / np.maximum(sizes * (sizes - 1), 1)
    chosen = tally.counts[:, :-1]
    opposed = chosen.sum(axis=1) ** 2 - np.square(chosen).sum(axis=1)
    order = np.lexsort((tally.item_ids, -opposed, -differing))
    rows = [row for row in order[:limit] if differing[row]]
    items = Item.objects.in_bulk([tally.item_ids[row] for row in rows])
    return [Dispute(items[tally.item_ids[row]], *tally.counts[row].tolist()) for row in rows]


def disputed_keys(study: Study) -> list[str]:
    """Every item on which its counted labels differ."""
    labels = study.labels.filter(counts=True, item__excluded=False).values("item__key")
    split = labels.annotate(answers=Count("choice", distinct=True)).filter(answers__gt=1)
    return sorted(split.values_list("item__key", flat=True))


def reported_items(study: Study) -> QuerySet[Assignment]:
    reported = Assignment.objects.filter(enrolment__study=study).exclude(problem="")
    return reported.select_related("item", "enrolment__annotator").order_by("-pk")
