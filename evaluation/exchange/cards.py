"""The card of an exported dataset: where it came from, what people made of it, and its limits."""

import re

from django.template.loader import render_to_string
from django.utils import timezone

from annotation.models import Label
from evaluation import majorities, scoring
from simulation.models import Dataset, Generation
from simulation.vocabulary import Task


def write(dataset: Dataset, sizes: dict[str, int]) -> str:
    """`sizes` has the number of rows in each of the folder's files."""
    context = {
        "name": _literal(dataset.name),
        "description": _literal(dataset.description),
        "today": timezone.now(),
        "sizes": sizes,
        "first": next(iter(sizes)),
        "excluded": dataset.items.filter(excluded=True).count(),
        "validation": [_validation(dataset, task, sizes[task]) for task in Task if task in sizes],
        "credit": scoring.DEFAULT_CREDIT,
    }
    if generation := Generation.objects.filter(dataset=dataset).first():
        context |= _provenance(generation)
    return render_to_string("evaluation/files/card.md", context).rstrip() + "\n"


def _provenance(generation: Generation) -> dict[str, object]:
    roles = {
        "Target": generation.target_model,
        "Other characters": generation.cast_model,
        "Narrator": generation.narrator_model,
        "Fact check": generation.checker_model,
    }
    return {
        "generation": generation,
        "roles": [(role, _literal(model.identifier)) for role, model in roles.items() if model],
        "scenarios": [_literal(str(version)) for version in generation.scenario_versions()],
        "imported": generation.dataset.items.included().filter(played=None, debrief=None).count(),
    }


def _validation(dataset: Dataset, task: Task, size: int) -> dict[str, object]:
    # NumPy is slow to load, and no other export needs it.
    from annotation.results import tallies

    labels = Label.objects.counted().filter(item__dataset=dataset, item__task=task, item__excluded=False)
    return {
        "name": task.replace("-", " "),
        "size": size,
        "labels": labels.count(),
        "annotators": labels.values("annotator").distinct().count(),
        "imported": labels.filter(assignment=None).count(),
        "tally": scoring.Tally.of(majorities.outcomes(labels).get((), [])),
        "alpha": tallies.of(labels).agreement().alpha.value,
    }


def _literal(text: str) -> str:
    """Names and descriptions stay text in Markdown."""
    return re.sub(r"[\\`*_\[\]<>|#&]", r"\\\g<0>", " ".join(text.split()))
