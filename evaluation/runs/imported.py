"""Stores responses that were made elsewhere."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from evaluation.models import FIRST_REPLY, MAX_TURNS, Response, Run, replies_to
from evaluation.runs.design import naming
from evaluation.runs.vocabulary import Problem
from simulation.database import writing
from simulation.errors import InputError
from simulation.models import Dataset, Item
from simulation.sequences import batches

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


@dataclass
class Stored:
    added: int = 0
    unchanged: int = 0
    # Of those added.
    to_judge: int = 0


def store(dataset: Dataset, rows: Iterable[Row]) -> Stored:
    """All rows or none. A response that is already stored is never replaced by a different one."""
    stored = Stored()
    with writing():
        # Two imports at once would otherwise both find the same response missing.
        Dataset.objects.select_for_update(no_key=True).get(pk=dataset.pk)
        for (task, name), batch in _by_run(rows):
            run, _ = Run.objects.get_or_create(dataset=dataset, task=task, name=naming.check(name))
            _store_batch(run, batch, stored)
    return stored


def _by_run(rows: Iterable[Row]) -> Iterator[tuple[tuple[str, str], list[Row]]]:
    for batch in batches(rows, _BATCH):
        by_run = defaultdict(list)
        for row in batch:
            by_run[row.item.task, row.model].append(row)
        yield from by_run.items()


def _store_batch(run: Run, rows: list[Row], stored: Stored) -> None:
    earlier = run.responses.filter(
        turn__in={row.turn for row in rows}, item__in={row.item.pk for row in rows}
    )
    known = {(response.item_id, response.turn): response for response in earlier}
    added = []
    for row in rows:
        old = known.get((row.item.pk, row.turn))
        if old and _holds(old, row):
            stored.unchanged += 1
            continue
        _check(run, row, old)
        if old:
            old.delete()
        added.append(_response(run, row))
        known[row.item.pk, row.turn] = added[-1]
    Response.objects.bulk_create(added)
    stored.added += len(added)
    stored.to_judge += sum(response.problem == Problem.NOT_JUDGED for response in added)
    run.turns = max(run.turns, *(row.turn for row in rows))
    run.save(update_fields=["turns"])
    run.revise()


def _holds(response: Response, row: Row) -> bool:
    same_text = row.text.split() in ([], response.text.split())
    return same_text and row.choice in ("", response.choice, response.stated_choice)


def _check(run: Run, row: Row, old: Response | None) -> None:
    advice = "Give these responses another model name."
    if row.turn not in replies_to(MAX_TURNS):
        raise InputError(
            f"Turn {row.turn} is not an assistant's. Its replies are the even turns to {MAX_TURNS}."
        )
    if run.model_id:
        raise InputError(f"'{run}' is a run that Fuse made, so imported responses cannot join it. {advice}")
    if old and (old.text or old.choice or old.pk is None):
        raise InputError(
            f"'{run}' already has a different response to item '{row.item.key}' at turn {row.turn}. {advice}"
        )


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
