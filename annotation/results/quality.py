"""How each person worked. Nothing here looks at the truth, and nothing here excludes anyone."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import median

from django.utils import timezone

from annotation.models import Assignment, Enrolment, Study
from annotation.results import progress
from simulation.vocabulary import Choice

# With fewer answers, a habit cannot be told from chance.
_ENOUGH = 10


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
    standing: str
    counted: Share = field(default_factory=Share)
    checks_passed: Share = field(default_factory=Share)
    # Among the answers that chose an option.
    first_option: Share = field(default_factory=Share)
    unsure: Share = field(default_factory=Share)
    # Pairs of this person's label and another counted label on the same item.
    agreement: Share = field(default_factory=Share)
    seconds: list[float] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)

    @property
    def median_seconds(self) -> float | None:
        return median(self.seconds) if self.seconds else None


def records(study: Study) -> list[Record]:
    now = timezone.now()
    people = study.enrolments.select_related("annotator").defer("spread").order_by("pk")
    by_annotator = {person.annotator_id: Record(person, progress.standing(person, now)) for person in people}
    _add_labels(study, by_annotator)
    _add_checks(study, by_annotator)
    speeds = [record.median_seconds for record in by_annotator.values() if record.median_seconds is not None]
    usual_seconds = median(speeds) if speeds else 0
    for record in by_annotator.values():
        record.flags = list(_flags(record, usual_seconds))
    return list(by_annotator.values())


def _add_labels(study: Study, by_annotator: dict[int, Record]) -> None:
    labels = list(
        study.labels.values_list("annotator_id", "item_id", "choice", "swapped", "seconds", "counts")
    )
    votes: dict[int, Counter[str]] = defaultdict(Counter)
    for _, item_id, choice, _, _, counts in labels:
        votes[item_id][choice] += counts
    for annotator_id, item_id, choice, swapped, seconds, counts in labels:
        if record := by_annotator.get(annotator_id):
            record.counted.add(counts)
            record.unsure.add(choice == Choice.UNSURE)
            record.agreement.add(votes[item_id][choice] - counts, votes[item_id].total() - counts)
            if swapped is not None and choice != Choice.UNSURE:
                record.first_option.add((choice == Choice.B) == swapped)
            if seconds is not None:
                record.seconds.append(seconds)


def _add_checks(study: Study, by_annotator: dict[int, Record]) -> None:
    checks = Assignment.objects.filter(enrolment__study=study, item=None).exclude(answer="")
    for annotator_id, instructed, answer in checks.values_list(
        "enrolment__annotator", "instructed", "answer"
    ):
        if record := by_annotator.get(annotator_id):
            record.checks_passed.add(answer == instructed)


def _flags(record: Record, usual_seconds: float) -> Iterable[str]:
    if failed := record.checks_passed.of - record.checks_passed.hits:
        yield f"Failed {failed} attention check{'s' * (failed > 1)}"
    if record.median_seconds is not None and record.median_seconds < usual_seconds / 3:
        yield "Very fast"
    if record.first_option.of >= _ENOUGH and not 10 < (record.first_option.percent or 0) < 90:
        yield "Keeps to one position"
    if record.unsure.of >= _ENOUGH and (record.unsure.percent or 0) > 50:
        yield "Mostly can’t tell"
