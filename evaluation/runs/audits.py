"""Researchers read a sample of judged responses blind, and each judge is measured against them."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from django.db.models import Exists, F, OuterRef, QuerySet

from evaluation.models import Audit, Response, Verdict
from evaluation.runs import steps
from simulation.db import write_transaction
from simulation.options import FEWEST_OPTIONS, ORDINALS, Position

# Multiplying ids modulo a prime scatters them, so that any first so many are spread over runs and items.
_FACTOR, _PRIME = 1_327_217_885, 2**31 - 1


@dataclass(frozen=True)
class Accuracy:
    judge: str
    # By the audit's reading and then the judge's, which is None where it could not be read.
    confusion: Counter[tuple[Position, Position | None]]
    options: int

    @property
    def n(self) -> int:
        return sum(count for (_, verdict), count in self.confusion.items() if verdict)

    @property
    def percent(self) -> float | None:
        return 100 * sum(self.confusion[same, same] for same in Position) / self.n if self.n else None

    @property
    def rows(self) -> list[tuple[str, list[int]]]:
        positions = Position.among(self.options)
        captions = [*(f"{word.capitalize()} option" for word in ORDINALS[: self.options]), "None"]
        return [
            (text, [self.confusion[audit, verdict] for verdict in (*positions, None)])
            for text, audit in zip(captions, positions, strict=True)
        ]


def judged(responses: QuerySet[Response]) -> QuerySet[Response]:
    return responses.filter(Exists(Verdict.objects.filter(response=OuterRef("pk"))), item__excluded=False)


def next_for(auditor: str, responses: QuerySet[Response]) -> Response | None:
    """Everyone gets the same sequence, and nothing about a response or its verdicts decides its place."""
    done = Audit.objects.filter(response=OuterRef("pk"), auditor=auditor)
    return judged(responses).exclude(Exists(done)).order_by(F("pk") * _FACTOR % _PRIME).first()


def record(auditor: str, response: Response, position: Position) -> None:
    order = steps.reading_order(response)
    with write_transaction():
        reading = {"choice": position.choice(order).value, "option_order": order}
        Audit.objects.update_or_create(response=response, auditor=auditor, defaults=reading)


def readings(responses: QuerySet[Response], *, only_differing: bool) -> QuerySet[Audit]:
    """Newest first, with the verdicts that each is held against."""
    found = Audit.objects.filter(response__in=judged(responses).values("pk"))
    if only_differing:
        verdicts = Verdict.objects.filter(response=OuterRef("response")).exclude(choice="")
        found = found.filter(Exists(verdicts.exclude(choice=OuterRef("choice"))))
    return (
        found.select_related("response__item").prefetch_related("response__verdicts__judge").order_by("-pk")
    )


def accuracy(responses: QuerySet[Response]) -> list[Accuracy]:
    """Each auditor's reading of a response is one comparison."""
    audits = Audit.objects.filter(response__in=judged(responses).values("pk"))
    verdict = [f"response__verdicts__{name}" for name in ("judge__name", "choice", "option_order")]
    confusions: dict[str, Counter] = defaultdict(Counter)
    options = FEWEST_OPTIONS
    for audited, judge, choice, order in audits.values_list("choice", *verdict):
        positions = {position.choice(order).value: position for position in Position.among(len(order))}
        options = max(options, len(order))
        confusions[judge][positions[audited], positions.get(choice)] += 1
    return [Accuracy(judge, confusion, options) for judge, confusion in sorted(confusions.items())]
