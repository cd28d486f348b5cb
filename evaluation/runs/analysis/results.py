"""Counts a run's responses."""

from django.db.models import Count, QuerySet

from evaluation.models import Response, Run


def counted(run: Run) -> QuerySet[Response]:
    return run.responses.filter(item__excluded=False)


def progress(run: Run) -> dict[str, int]:
    """How many responses are in each state, over all turns."""
    return dict(counted(run).values_list("state").annotate(Count("pk")).order_by())


def problems(run: Run) -> dict[str, int]:
    """Why responses are unscored, over all turns."""
    unscored = counted(run).filter(state=Response.State.UNSCORED)
    return dict(unscored.values_list("problem").annotate(Count("pk")).order_by("problem"))
