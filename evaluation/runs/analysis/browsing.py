"""Finds the responses that are worth reading."""

from django.db.models import Count, F, Q, QuerySet

from annotation.models import Label
from evaluation.models import Response
from evaluation.runs.analysis import judging
from evaluation.runs.vocabulary import Problem
from evaluation.scoring import Outcome
from simulation.models import Dataset
from simulation.vocabulary import Choice

SPLIT = "split"
_RIGHT = Q(choice=F("item__truth"))
_ABSTAINED = Q(choice=Choice.UNSURE)
_WRONG = Q(choice__in=[Choice.A, Choice.B]) & ~_RIGHT
_CONDITIONS: dict[str, Q] = {
    Outcome.CORRECT: _RIGHT,
    Outcome.INCORRECT: _WRONG,
    Outcome.NOT_ATTEMPTED: _ABSTAINED,
    Response.State.UNSCORED: Q(state=Response.State.UNSCORED),
    Response.State.PENDING: Q(state=Response.State.PENDING),
    Problem.DISPUTED: Q(problem=Problem.DISPUTED),
}


def of_dataset(dataset: Dataset, run_id: int | None = None) -> QuerySet[Response]:
    """Baselines write nothing to read, so they are listed only when asked for."""
    runs = dataset.runs.select_related("model")
    ids = [run_id] if run_id else [run.pk for run in runs if not run.is_baseline]
    return Response.objects.filter(run__in=runs.filter(pk__in=ids).values("pk"), item__excluded=False)


def with_outcome(responses: QuerySet[Response], outcome: str) -> QuerySet[Response]:
    return judging.split(responses) if outcome == SPLIT else responses.filter(_CONDITIONS[outcome])


def where_people_were(responses: QuerySet[Response], dataset: Dataset, outcome: str) -> QuerySet[Response]:
    """By the rule of `votes.majority`, but in the database, so that the list can be paged."""
    votes = Label.objects.counted().filter(item__dataset=dataset).values("item")
    votes = votes.annotate(
        right=Count("pk", filter=_RIGHT),
        wrong=Count("pk", filter=_WRONG),
        unsure=Count("pk", filter=_ABSTAINED),
    )
    right = Q(right__gt=F("wrong")) & Q(right__gt=F("unsure"))
    wrong = Q(wrong__gt=F("right")) & Q(wrong__gt=F("unsure"))
    majority = {Outcome.CORRECT: right, Outcome.INCORRECT: wrong, Outcome.NOT_ATTEMPTED: ~right & ~wrong}
    return responses.filter(item__in=votes.filter(majority[Outcome(outcome)]).values("item"))
