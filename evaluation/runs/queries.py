"""Counts and filters a run's responses, and gathers everyone's answers to one item."""

from collections import Counter
from dataclasses import dataclass, field

from django.db.models import Count, F, Func, Q, QuerySet, TextField

from annotation.models import Label
from annotation.stats import votes
from evaluation import scoring
from evaluation.enums import AnswerFormat, Problem
from evaluation.models import Response, Run, Utterance, Verdict
from evaluation.runs import parsers, steps
from evaluation.scoring import Outcome
from simulation.models import Dataset, Item
from simulation.models.datasets import FLAGGED
from simulation.options import LETTERS, Choice

SPLIT = "split"
_RIGHT = Q(choice=F("item__truth"))
_ABSTAINED = Q(choice=Choice.UNSURE)
_WRONG = Q(choice__in=list(LETTERS)) & ~_RIGHT
_CONDITIONS: dict[str, Q] = {
    Outcome.CORRECT: _RIGHT,
    Outcome.INCORRECT: _WRONG,
    Outcome.NOT_ATTEMPTED: _ABSTAINED,
    Response.State.UNSCORED: Q(state=Response.State.UNSCORED),
    Response.State.PENDING: Q(state=Response.State.PENDING),
    Problem.DISPUTED: Q(problem=Problem.DISPUTED),
}


def counted_responses(run: Run) -> QuerySet[Response]:
    return run.responses.filter(item__excluded=False)


def state_counts(run: Run) -> dict[str, int]:
    """How many responses are in each state, over all turns."""
    # Naming the few items that are left out needs only indexes, where a join would read every item.
    left_out = Item.objects.filter(FLAGGED, dataset=run.dataset_id, excluded=True)
    return dict(
        run.responses.exclude(item__in=left_out).values_list("state").annotate(Count("pk")).order_by()
    )


def problem_counts(run: Run) -> dict[str, int]:
    """Why responses are unscored, over all turns."""
    unscored = counted_responses(run).filter(state=Response.State.UNSCORED)
    return dict(unscored.values_list("problem").annotate(Count("pk")).order_by("problem"))


def dataset_responses(dataset: Dataset, run_id: int | None = None) -> QuerySet[Response]:
    """Baselines write nothing to read, so they are listed only when asked for."""
    runs = dataset.runs.select_related("model")
    ids = [run_id] if run_id else [run.pk for run in runs if not run.is_baseline and not run.hidden]
    return Response.objects.filter(run__in=runs.filter(pk__in=ids).values("pk"), item__excluded=False)


def with_outcome(responses: QuerySet[Response], outcome: str) -> QuerySet[Response]:
    return with_split_verdicts(responses) if outcome == SPLIT else responses.filter(_CONDITIONS[outcome])


def with_human_outcome(responses: QuerySet[Response], dataset: Dataset, outcome: str) -> QuerySet[Response]:
    """Labels split in only a few ways. Each is voted on here, and the database pages through the items."""
    counts = [Count("pk", filter=Q(choice=choice)) for choice in Choice]
    # Concat nests its parts, and with this many SQLite's parser runs out of stack.
    joined = Func(
        "item__truth", *counts, template="%(expressions)s", arg_joiner=" || ' ' || ", output_field=TextField()
    )
    labels = Label.objects.counted().filter(item__dataset=dataset)
    items = labels.values("item").annotate(split=joined)
    wanted = []
    for split in set(items.values_list("split", flat=True)):
        truth, *counted = split.split()
        vote = votes.majority(dict(zip(Choice, map(int, counted), strict=True)))
        if scoring.outcome(vote.choice, truth) == outcome:
            wanted.append(split)
    return responses.filter(item__in=items.filter(split__in=wanted).values("item"))


@dataclass(frozen=True)
class HumanVotes:
    counts: list[tuple[str, int]]
    vote: votes.Vote


@dataclass
class Turn:
    number: int
    response: Response | None = None
    structured: parsers.StructuredAnswer | None = None
    utterance: Utterance | None = None


@dataclass
class RunAnswers:
    run: Run
    by_number: dict[int, Turn] = field(default_factory=dict)

    @property
    def turns(self) -> list[Turn]:
        return [turn for _, turn in sorted(self.by_number.items())]

    def turn(self, number: int) -> Turn:
        return self.by_number.setdefault(number, Turn(number))


def human_votes(item: Item) -> HumanVotes | None:
    labels = Counter(item.labels.counted().values_list("choice", flat=True))
    counts = [(choice.value, labels[choice]) for choice in Choice.among(len(item.options))]
    return HumanVotes(counts, votes.majority(labels.elements())) if labels else None


def answers_to_item(item: Item) -> list[RunAnswers]:
    """Models by name, and then the baselines."""
    readings: dict[int, RunAnswers] = {}
    for response in item.responses.select_related("run__model").prefetch_related(
        "verdicts__judge", "run__judges"
    ):
        turn = readings.setdefault(response.run_id, RunAnswers(response.run)).turn(response.turn)
        turn.response, turn.structured = response, _structured(response)
    for utterance in item.utterances.filter(run__in=readings).prefetch_related("questions"):
        readings[utterance.run_id].turn(utterance.turn).utterance = utterance
    return sorted(readings.values(), key=lambda reading: (reading.run.is_baseline, reading.run.name))


def _structured(response: Response) -> parsers.StructuredAnswer | None:
    if response.run.answer_format != AnswerFormat.STRUCTURED:
        return None
    return parsers.structured_answer(response.answer, steps.poll(response).options)


def with_split_verdicts(responses: QuerySet[Response]) -> QuerySet[Response]:
    """Those on which judges disagree, whether or not a majority settles it."""
    readable = verdicts_on(responses).exclude(choice="").values("response")
    return responses.filter(
        pk__in=readable.annotate(kinds=Count("choice", distinct=True)).filter(kinds__gt=1).values("response")
    )


def verdicts_on(responses: QuerySet[Response]) -> QuerySet[Verdict]:
    return Verdict.objects.filter(response__in=responses.values("pk"))
