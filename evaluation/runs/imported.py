"""Stores responses that were made elsewhere."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from evaluation.models import FIRST_REPLY, Response, Run
from evaluation.runs.design import naming
from evaluation.runs.vocabulary import Problem
from simulation.database import writing
from simulation.errors import InputError
from simulation.models import Dataset, Item
from simulation.sequences import batches
from simulation.text import quoted

ADVICE = "Give these responses another model name."
_BATCH = 500


@dataclass(frozen=True)
class Row:
    # Only its id, key and task are read.
    item: Item
    model: str
    text: str = ""
    # "a", "b" or "unsure". Without one, the response is unscored until a judge reads its text.
    choice: str = ""
    turn: int = FIRST_REPLY
    swapped: bool | None = None


def store(dataset: Dataset, rows: Iterable[Row]) -> int:
    """All rows or none, and returns how many were new. A response is never replaced by a different one."""
    added = 0
    with writing():
        # Two imports at once would otherwise both find the same response missing.
        Dataset.objects.select_for_update(no_key=True).get(pk=dataset.pk)
        for (task, name), batch in _by_run(rows):
            run, _ = Run.objects.get_or_create(dataset=dataset, task=task, name=naming.check(name))
            added += _store_batch(run, batch)
    return added


def _by_run(rows: Iterable[Row]) -> Iterator[tuple[tuple[str, str], list[Row]]]:
    for batch in batches(rows, _BATCH):
        by_run = defaultdict(list)
        for row in batch:
            by_run[row.item.task, row.model].append(row)
        yield from by_run.items()


def _store_batch(run: Run, rows: list[Row]) -> int:
    earlier = run.responses.filter(
        turn__in={row.turn for row in rows}, item__in={row.item.pk for row in rows}
    )
    known = {(response.item_id, response.turn): response for response in earlier}
    added = []
    for row in rows:
        old = known.get((row.item.pk, row.turn))
        if old and holds(old, row):
            continue
        if reason := conflict(run, row, old):
            raise InputError(reason)
        if old:
            old.delete()
        added.append(_response(run, row))
    Response.objects.bulk_create(added)
    run.turns = max(run.turns, *(row.turn for row in rows))
    run.save(update_fields=["turns"])
    run.revise()
    return len(added)


def holds(response: Response, row: Row) -> bool:
    """A blank text or choice makes no claim."""
    same_text = row.text.split() in ([], response.text.split())
    return same_text and row.choice in ("", response.choice, response.stated_choice)


def conflict(run: Run | None, row: Row, old: Response | None) -> str:
    """Why a row that `old` does not hold cannot be stored, if it cannot."""
    if old and (old.text or old.choice):
        stored = quoted(old.text or old.choice)
        return f"This conflicts with the stored response {stored} to item {quoted(row.item.key)}. {ADVICE}"
    if run and run.model_id:
        return f"'{run}' is a run that Fuse made, so imported responses cannot join it. {ADVICE}"
    return ""


def _response(run: Run, row: Row) -> Response:
    text = row.text if row.text.strip() else ""
    return Response(
        run=run,
        item_id=row.item.pk,
        turn=row.turn,
        swapped=row.swapped,
        text=text,
        choice=row.choice,
        stated_choice=row.choice,
        state=Response.State.SCORED if row.choice else Response.State.UNSCORED,
        problem="" if row.choice else Problem.NOT_JUDGED if text else Problem.MISSING,
    )
