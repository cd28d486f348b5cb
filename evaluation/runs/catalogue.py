"""Finds a run by name, and renames or hides it."""

from django.db import IntegrityError

from evaluation.models import Run
from evaluation.runs import config
from simulation.db import write_transaction
from simulation.enums import Task
from simulation.errors import InputError
from simulation.models import Dataset, Work
from simulation.text import first_few


def named(dataset: Dataset, name: str, task: str | None = None) -> list[Run]:
    """A model's runs on the two tasks share a name. That of the debriefs comes first."""
    runs = list(dataset.runs.filter(task=task) if task else dataset.runs.all())
    found = [run for run in runs if run.name == name.strip()]
    if not found:
        known = first_few(sorted({run.name for run in runs}), 40) or "none"
        raise InputError(f"There is no run {name!r} here (available: {known}).")
    return sorted(found, key=lambda run: run.task != Task.FIRST_MESSAGE)


def only_named(dataset: Dataset, name: str, task: str | None) -> Run:
    first, *others = named(dataset, name, task)
    if others:
        raise InputError(f"'{first}' has a run of each task. Choose one with --task.")
    return first


def rename(run: Run, name: str) -> None:
    name = config.check_own_name(name, run.model.name if run.model else run.name)
    try:
        with write_transaction():
            Run.objects.filter(pk=run.pk).update(name=name)
            run.name = name
            Work.objects.filter(run=run).update(title=run.work_title)
    except IntegrityError:
        raise InputError(f"There is already a run '{name}' of this task. Choose another name.") from None


def set_hidden(run: Run, hidden: bool) -> None:
    run.hidden = hidden
    run.save(update_fields=["hidden"])
