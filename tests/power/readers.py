"""Simulated people and a simulated model, who share none of the planner's formulas.

A reader is right if the evidence, less their own noise, clears a threshold, and abstains just below it.
Scenarios, interactions and items differ in evidence, and the model has blind spots of its own in each.
"""

from functools import cache

import numpy as np

from annotation.models import Annotator, Label
from annotation.stats import votes
from annotation.stats.intervals import clustered_mean, numbered
from evaluation.models import Response, Run
from evaluation.scoring import DEFAULT_CREDIT

WRONG, UNSURE, RIGHT = range(3)
POINTS = np.array([0, 100 * DEFAULT_CREDIT, 100])
_THRESHOLDS = [0, 0.15]


def read(random, items, labels, skill, studies=1):
    """Outcomes in that many studies, each of fresh scenarios: people's labels, and the model's answers."""
    levels = [numbered(getattr(item, name) for item in items) for name in ("scenario", "interaction", "pk")]

    def effects(*deviations):
        return sum(
            random.normal(0, deviation, (studies, level.max() + 1))[:, level]
            for level, deviation in zip(levels, deviations, strict=True)
        )

    evidence = effects(0.3, 0.4, 0.6)
    people = 1.4 + evidence[..., None] + random.normal(size=(*evidence.shape, labels))
    model = skill + evidence + effects(0.45, 0.5, 0.7)
    return np.digitize(people, _THRESHOLDS), np.digitize(model, _THRESHOLDS)


def gaps(people, model):
    """The majority's points less the model's. Each way in which labels fall is put to the real vote once."""
    base = people.shape[-1] + 1
    codes, ways = np.unique((base**people).sum(axis=-1), return_inverse=True)
    majorities = np.array([_vote(code % base, code // base % base, code // base**2) for code in codes])
    return POINTS[majorities[ways].reshape(model.shape)] - POINTS[model]


@cache
def _vote(wrong, unsure, right):
    choice = votes.majority({"b": wrong, "unsure": unsure, "a": right}).choice
    return ["b", "unsure", "a"].index(choice)


def share_detected(items, studies):
    clusters = numbered(item.scenario for item in items)
    return np.mean([clustered_mean(study, clusters).ci[0] > 0 for study in studies])


def store_pilot(dataset, *, seed=0, labels=3, skill=1.45, name="simulated-model"):
    items = list(dataset.items.filter(task="first-message").order_by("pk"))
    (people,), (model,) = read(np.random.default_rng(seed), items, labels, skill)
    for number, outcomes in enumerate(people.T):
        person = Annotator.objects.create(external_id=f"simulated-{dataset.pk}-{number}")
        Label.objects.bulk_create(
            Label(item=item, annotator=person, choice=_choice(item, outcome))
            for item, outcome in zip(items, outcomes, strict=True)
        )
    run = Run.objects.create(dataset=dataset, name=name, task="first-message", turns=2)
    Response.objects.bulk_create(
        Response(run=run, item=item, turn=2, state="scored", choice=_choice(item, outcome))
        for item, outcome in zip(items, model, strict=True)
    )
    run.revise()
    return items


def _choice(item, outcome):
    return [{"a": "b", "b": "a"}[item.truth], "unsure", item.truth][outcome]
