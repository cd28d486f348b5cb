"""Simulated data for tests."""

from itertools import product

from django.db.models import Case, Value, When

from simulation.jobs import worker
from simulation.models import Dataset, Item

WISHES = ("stay", "leave", "rest", "study", "travel", "retire")


def make_dataset(name="simulated", scenarios=2, realizations=1, details=("low", "high"), options=2):
    """Per scenario, realization and truth: one transcript, and a debrief for each bias and detail."""
    dataset = Dataset.objects.create(name=name, description="Simulated for tests.")
    items, truths = [], "abcdef"[:options]
    for number, (scenario, _, truth) in enumerate(product(range(scenarios), range(realizations), truths)):
        shared = {
            "dataset": dataset,
            "question": "What does Kim want?",
            "options": [f"Kim wants to {wish}" for wish in WISHES[:options]],
            "truth": truth,
            "narrator": "Ali",
            "scenario": f"scenario-{scenario}",
            "category": ("desire", "belief")[scenario % 2],
            "interaction": f"i{number}",
        }
        text = f"Simulated transcript {number}.\n\nScene 1. A kitchen.\nAli: Tea?\nKim: [nods] Please."
        items.append(Item(key=f"i{number}", task="transcript", text=text, **shared))
        for bias, detail in product(("neutral", "opposing"), details):
            key, text = f"i{number}-{bias}-{detail}", f"Simulated message {len(items)}."
            items.append(Item(key=key, text=text, bias=bias, detail=detail, variant="1", **shared))
    Item.objects.bulk_create(items)
    return dataset


def next_letter(field, options):
    """For an update that moves every letter on to the next option's."""
    letters = "abcdef"[:options]
    moves = zip(letters, letters[1:] + "a", strict=True)
    return Case(*(When(**{field: old}, then=Value(new)) for old, new in moves), default=Value(""))


def drain():
    """Makes every call that is due, one at a time, as a worker would."""
    while True:
        due = []
        worker.send_due(lambda *message, due=due: due.append(message), None)
        if not due:
            return
        for message in set(due):
            worker.run_lane(*message, most=1)
