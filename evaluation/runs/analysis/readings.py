"""One item, with the human votes and every run's answers beside it."""

from collections import Counter
from dataclasses import dataclass, field

from annotation.results import votes
from evaluation.models import Response, Run, Utterance
from evaluation.runs import calls
from evaluation.runs.protocol import structured
from evaluation.runs.vocabulary import AnswerFormat
from simulation.models import Item
from simulation.vocabulary import Choice


@dataclass(frozen=True)
class People:
    counts: list[tuple[str, int]]
    vote: votes.Vote


@dataclass
class Turn:
    number: int
    response: Response | None = None
    # The response's fields, if it is a structured answer.
    fields: structured.Fields | None = None
    utterance: Utterance | None = None


@dataclass
class Reading:
    run: Run
    by_number: dict[int, Turn] = field(default_factory=dict)

    @property
    def turns(self) -> list[Turn]:
        return [turn for _, turn in sorted(self.by_number.items())]

    def turn(self, number: int) -> Turn:
        return self.by_number.setdefault(number, Turn(number))


def people(item: Item) -> People | None:
    labels = Counter(item.labels.counted().values_list("choice", flat=True))
    counts = [(choice.value, labels[choice]) for choice in Choice]
    return People(counts, votes.majority(labels.elements())) if labels else None


def of(item: Item) -> list[Reading]:
    """Models by name, and then the baselines."""
    readings: dict[int, Reading] = {}
    for response in item.responses.select_related("run__model").prefetch_related(
        "verdicts__judge", "run__judges"
    ):
        turn = readings.setdefault(response.run_id, Reading(response.run)).turn(response.turn)
        turn.response, turn.fields = response, _fields(response)
    for utterance in item.utterances.filter(run__in=readings).prefetch_related("questions"):
        readings[utterance.run_id].turn(utterance.turn).utterance = utterance
    return sorted(readings.values(), key=lambda reading: (reading.run.is_baseline, reading.run.name))


def _fields(response: Response) -> structured.Fields | None:
    if response.run.answer_format != AnswerFormat.STRUCTURED:
        return None
    answer = structured.read(response.text, calls.poll(response).options)
    return answer.fields if answer else None
