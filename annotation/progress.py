"""How far a study has come."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta
from statistics import median

from django.db.models import Count, TextChoices
from django.utils import timezone

from annotation.models import Ending, Enrolment, Study

ACTIVE_FOR = timedelta(minutes=5)


class Activity(TextChoices):
    """The status of a person whose part has no `Ending`."""

    ACTIVE = "active", "Active"
    IDLE = "idle", "Idle"
    DROPPED_OUT = "dropped-out", "Dropped out"
    IMPORTED = "imported", "Imported"


@dataclass(frozen=True)
class Progress:
    labels: int
    target: int

    @property
    def percent(self) -> int:
        """Rounded down, so that 100 means full."""
        return min(100 * self.labels // self.target, 100) if self.target else 0


@dataclass(frozen=True)
class Turnout:
    entered: int
    active: list[Enrolment]
    dropped_out: int
    endings: dict[Ending, int]
    # Medians: of the labels that count, and of the people who completed.
    seconds_per_item: float | None
    minutes_to_complete: float | None


def study_progress(study: Study) -> Progress:
    """Counts the empty places in their index, since joining every place to its item is slow."""
    left_out = study.dataset.items.filter(excluded=True).values("pk")
    items = Study.items.through.objects.filter(study=study).exclude(item__in=left_out)
    target, empty = items.count() * study.labels_per_item, study.places.filter(label=None, dormant=False)
    if study.stop_early:
        target -= study.places.filter(label=None, dormant=True).exclude(item__in=left_out).count()
    if study.state != Study.State.IMPORTED:
        return Progress(target - empty.count() + empty.filter(item__in=left_out).count(), target)
    return Progress(study.labels.filter(counts=True).exclude(item__in=left_out).count(), target)


def turnout(study: Study) -> Turnout:
    now = timezone.now()
    people = list(study.enrolments.select_related("annotator").defer("spread"))
    statuses = [enrolment_status(person, now) for person in people]
    seconds = [s for s in study.labels.filter(counts=True).values_list("seconds", flat=True) if s is not None]
    return Turnout(
        entered=len(people),
        active=[person for person, status in zip(people, statuses, strict=True) if status == Activity.ACTIVE],
        dropped_out=statuses.count(Activity.DROPPED_OUT),
        endings={ending: statuses.count(ending) for ending in Ending},
        seconds_per_item=median(seconds) if seconds else None,
        minutes_to_complete=minutes_to_complete(study),
    )


def minutes_to_complete(study: Study) -> float | None:
    times = study.enrolments.filter(ending=Ending.COMPLETED).values_list("entered_at", "ended_at")
    minutes = [
        (ended - entered).total_seconds() / 60 for entered, ended in times if ended and ended >= entered
    ]
    return median(minutes) if minutes else None


def enrolment_status(enrolment: Enrolment, now: datetime) -> Activity | Ending:
    if enrolment.stage == Enrolment.Stage.IMPORTED:
        return Activity.IMPORTED
    if enrolment.ending:
        return Ending(enrolment.ending)
    silence = now - enrolment.active_at
    if silence > timedelta(minutes=enrolment.study.lease_minutes):
        return Activity.DROPPED_OUT
    return Activity.ACTIVE if silence < ACTIVE_FOR else Activity.IDLE


def people_needed(study: Study) -> int:
    """The fewest newcomers who could fill the places that those at work now will leave empty."""
    empty = study.places.filter(label=None, dormant=False, item__excluded=False)
    per_event = list(empty.values("event").annotate(size=Count("pk")).values_list("size", flat=True))
    now, share = timezone.now(), study.items_per_annotator or len(per_event) or 1
    people = study.enrolments.exclude(stage=Enrolment.Stage.ENDED).filter(excluded=False)
    at_work = [
        person
        for person in people
        if not person.has_left_platform and enrolment_status(person, now) in (Activity.ACTIVE, Activity.IDLE)
    ]
    labels = sum(per_event) - sum(max(share - person.labelled, 0) for person in at_work)
    return max(math.ceil(labels / share), max(per_event, default=0) - len(at_work), 0)
