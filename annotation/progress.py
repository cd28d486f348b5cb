"""How far a study has come."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from statistics import median

from django.db.models import TextChoices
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
    target, empty = items.count() * study.labels_per_item, study.places.filter(label=None)
    if study.state != Study.State.IMPORTED:
        return Progress(target - empty.count() + empty.filter(item__in=left_out).count(), target)
    return Progress(study.labels.counted().exclude(item__in=left_out).count(), target)


def turnout(study: Study) -> Turnout:
    now = timezone.now()
    people = list(study.enrolments.select_related("annotator").defer("spread"))
    statuses = [enrolment_status(person, now) for person in people]
    seconds = [s for s in study.labels.counted().values_list("seconds", flat=True) if s is not None]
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
