"""Keeps a work's calls within its budget, counting those that are still in flight."""

import math

from django.db.models import Count

from simulation.models import Call, Job, LanguageModel, Work

# How far a cheap call lowers the usual cost. A dear one raises it at once.
_DECAY = 0.05


def note_cost(work: Work, call: Call) -> None:
    """The caller saves the work."""
    if call.cost is not None:
        key, cost = str(call.job.model_id), float(call.cost)
        usual = work.usual_costs.get(key, cost)
        work.usual_costs[key] = max(cost, usual + _DECAY * (cost - usual))


def affordable_calls(work: Work, model: LanguageModel, wanted: int) -> int:
    """How many more may start. The last of them may pass the budget. The caller holds the work's lock."""
    if work.budget is None:
        return wanted
    running = dict(work.jobs.filter(state=Job.State.RUNNING).values_list("model").annotate(Count("pk")))
    held = sum(count * work.usual_costs.get(str(pk), 0) for pk, count in running.items())
    left, usual = float(work.budget - work.spent) - held, work.usual_costs.get(str(model.pk))
    if left <= 0:
        return 0
    if usual is None:
        # Nobody knows how much a model writes until it has answered, so the first call goes alone.
        return 0 if model.pk in running else min(wanted, 1)
    return min(wanted, math.ceil(round(left / usual, 9))) if usual else wanted
