"""Simulated labels and responses that follow a rule, so that the right figures are known."""

from annotation.models import Annotator, Label
from evaluation.models import Response, Run
from evaluation.reports import report
from evaluation.reports.filters import ReportFilters


def right(item):
    return item.truth


def wrong(item):
    return {"a": "b", "b": "a"}[item.truth]


def unsure(item):
    return "unsure"


def label(dataset, *rules, task="first-message", study=None, **only):
    """Each rule is one annotator."""
    for rule in rules:
        person = Annotator.objects.create(external_id=f"simulated-{Annotator.objects.count()}")
        Label.objects.bulk_create(
            Label(item=item, annotator=person, study=study, choice=rule(item))
            for item in dataset.items.filter(task=task, **only)
        )


def answer(dataset, name, rule, task="first-message", turn=2, **only):
    """The rule gives a choice, "pending" or "unscored"."""
    run, _ = Run.objects.update_or_create(dataset=dataset, name=name, task=task, defaults={"turns": turn})
    for item in dataset.items.filter(task=task, **only):
        given = rule(item)
        fields = (
            {"state": given} if given in ("pending", "unscored") else {"state": "scored", "choice": given}
        )
        Response.objects.create(run=run, item=item, turn=turn, **fields)
    run.revise()
    return run


def figures(dataset, **filters):
    return report.build(dataset, ReportFilters(**filters))


def row(rows, name, **fields):
    (found,) = [row for row in rows if (fields | {"name": name}).items() <= row.items()]
    return found


def counts(row):
    return row["correct"], row["incorrect"], row["not_attempted"], row["unscored"]
