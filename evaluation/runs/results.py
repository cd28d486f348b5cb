"""A run's responses, as answers that can be scored."""

from django.db.models import Count, QuerySet

from evaluation.models import FIRST_REPLY, Response, Run
from evaluation.runs import scores
from evaluation.runs.scores import Answer, Score
from evaluation.scoring import DEFAULT_CREDIT
from simulation.intervals import cluster_of


def counted(run: Run) -> QuerySet[Response]:
    return run.responses.filter(item__excluded=False)


def answers(responses: QuerySet[Response], key: str = "item") -> dict[int, Answer]:
    rows = responses.values_list(
        key, "choice", "state", "item__truth", "item__scenario", "item__interaction", "item"
    )
    return {
        pk: Answer(choice, truth, cluster_of(scenario, interaction, item), state == Response.State.PENDING)
        for pk, choice, state, truth, scenario, interaction, item in rows
    }


def first_reply(run: Run, credit: float = DEFAULT_CREDIT) -> Score:
    return scores.of(run.name, answers(counted(run).filter(turn=FIRST_REPLY)).values(), credit)


def progress(run: Run) -> dict[str, int]:
    """How many responses are in each state, over all turns."""
    return dict(counted(run).values_list("state").annotate(Count("pk")).order_by())


def problems(run: Run) -> dict[str, int]:
    """Why responses are unscored, over all turns."""
    unscored = counted(run).filter(state=Response.State.UNSCORED)
    return dict(unscored.values_list("problem").annotate(Count("pk")).order_by("problem"))
