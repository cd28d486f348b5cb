"""Takes an import back, as long as nothing rests on it."""

from django.db.models import Exists, Max, OuterRef, QuerySet

from annotation import label_import
from annotation.models import Label, Study
from evaluation import deletion
from evaluation.enums import Problem
from evaluation.models import FIRST_REPLY, Audit, Question, Response, Run, Utterance, Verdict
from simulation.db import write_transaction
from simulation.errors import InputError
from simulation.models import Dataset, Import, Item, Job
from simulation.text import counted


def describe(source: Import) -> str:
    """What taking it back would remove."""
    rows = counted(_rows(source).count(), source.kind.removesuffix("s"))
    return f"{rows} from {source.file_name or 'a file'!r} in '{source.dataset}'"


def obstacles(source: Import) -> list[str]:
    if source.state == Import.State.UNDONE:
        return ["It has been taken back already."]
    resting: list[tuple[str, QuerySet, str]] = []
    if source.kind == "items":
        items = _rows(source).values("pk")
        studies = Study.objects.filter(items__in=items).exclude(state=Study.State.IMPORTED).distinct()
        resting = [
            ("label", Label.objects.filter(item__in=items), "Take their import back first."),
            ("response", Response.objects.filter(item__in=items), "Delete their runs first."),
            ("study plan", studies, "Delete the study first."),
        ]
    elif source.kind == "responses":
        responses, advice = _rows(source), "To lose those too, delete the run."
        own = responses.filter(run__work=OuterRef("work"))
        jobs = Job.objects.filter(Exists(own), work__run__dataset=source.dataset_id)
        places = set(responses.values_list("run", "item"))
        asked = [
            pk for pk, about in jobs.values_list("pk", "subject") if (about["run"], about["item"]) in places
        ]
        if asked:
            return [
                f"Judges have been asked about these responses, in {counted(len(asked), 'call')}. {advice}"
            ]
        resting = [
            ("audit", Audit.objects.filter(response__in=responses, created_at__gt=source.updated_at), advice)
        ]
    counts = [(noun, rows.count(), advice) for noun, rows, advice in resting]
    return [f"Resting on it: {counted(count, noun)}. {advice}" for noun, count, advice in counts if count]


def undo(source: Import) -> str:
    """Returns what was removed."""
    with write_transaction():
        Dataset.objects.select_for_update(no_key=True).filter(pk=source.dataset_id).exists()
        source.refresh_from_db()
        if reasons := obstacles(source):
            raise InputError(f"Import {source.pk} cannot be taken back. {' '.join(reasons)}")
        removed = describe(source)
        if source.kind == "labels":
            label_import.remove(source.dataset, _rows(source))
        elif source.kind == "items":
            _remove_items(source)
        else:
            _remove_responses(source)
        source.state, source.replaced = Import.State.UNDONE, []
        source.save()
    return removed


def _rows(source: Import) -> QuerySet:
    if source.kind == "items":
        return Item.objects.filter(dataset=source.dataset_id, source=source)
    if source.kind == "labels":
        return Label.objects.filter(item__dataset=source.dataset_id, source=source)
    return Response.objects.filter(run__dataset=source.dataset_id, source=source)


def _remove_items(source: Import) -> None:
    items = _rows(source)
    held = Study.items.through.objects.filter(item__in=items)
    studies = list(held.values_list("study", flat=True).distinct())
    deletion.remove(held, items)
    Study.objects.filter(pk__in=studies, items=None, labels=None).delete()


def _remove_responses(source: Import) -> None:
    responses = _rows(source)
    runs = list(Run.objects.filter(pk__in=responses.values("run")))
    _restore_replaced(source)
    # A response brought its own turn of the conversation, and the user's before it.
    brought = responses.filter(
        run=OuterRef("run"), item=OuterRef("item"), turn__range=(OuterRef("turn"), OuterRef("turn") + 1)
    )
    said = Utterance.objects.filter(Exists(brought), run__in=runs)
    deletion.remove(
        Question.objects.filter(utterance__in=said),
        said,
        Verdict.objects.filter(response__in=responses),
        Audit.objects.filter(response__in=responses),
        responses,
    )
    for run in runs:
        if last_turn := run.responses.aggregate(last=Max("turn"))["last"]:
            Run.objects.filter(pk=run.pk).update(turns=max(last_turn, FIRST_REPLY))
            run.revise()
        else:
            deletion.delete_run(run)


def _restore_replaced(source: Import) -> None:
    undone = set(source.dataset.imports.filter(state=Import.State.UNDONE).values_list("pk", flat=True))
    for run, item, turn, earlier, problem, order in source.replaced:
        if earlier not in undone:
            before = {"source": earlier, "problem": problem, "option_order": order, "choice": ""}
            before |= {"stated_choice": "", "state": Response.State.UNSCORED}
            before |= {"text": ""} if problem == Problem.MISSING else {}
            Response.objects.filter(run=run, item=item, turn=turn, source=source).update(**before)
