"""Imports and exports responses."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from itertools import chain

from django.db.models import QuerySet
from more_itertools import chunked

from evaluation import scoring
from evaluation.enums import Problem
from evaluation.importexport import cells, response_history
from evaluation.importexport.columns import Column
from evaluation.importexport.labels import ANSWERS, ORDER, order_column
from evaluation.importexport.records import Findings, Found, ItemLookup, Record, Records
from evaluation.models import FIRST_REPLY, MAX_TURNS, Response, Run, replies_to
from evaluation.runs import config, parsers
from simulation.db import in_batches, write_transaction
from simulation.errors import InputError
from simulation.llm import reasoning
from simulation.llm.types import Cause
from simulation.models import Dataset, Import, Item
from simulation.models.datasets import DESCRIBING
from simulation.options import LETTERS, is_swapped
from simulation.prompt_sets import wording
from simulation.text import quoted

_ADVICE = "Give these responses another model name."
_BATCH = 500

COLUMNS: tuple[Column, ...] = (
    Column("item", cells.short, "The id of an item in the dataset", required=True),
    Column("model", config.check_run_name, "The name of its row in reports", required=True),
    Column("response", cells.exact, "Free text, for a judge to read"),
    Column("choice", cells.trimmed, "An option's letter or text, or unsure; needs no judge", words=ANSWERS),
    Column("turn", cells.whole(MAX_TURNS), "2 (the default) is the first reply, then 4, 6…", blank=None),
    Column(
        "swapped",
        cells.flag,
        "Whether the model saw option b as 1, for reading “Answer: 1”",
        blank=None,
        is_late=True,
    ),
    *response_history.COLUMNS,
)
EXPORTED = [*(column.name for column in COLUMNS), "outcome", *DESCRIBING]
# Columns that came after release 0.1.0 go last, so that the others keep their places.
COLUMNS += (*response_history.LATER_COLUMNS, ORDER)
EXPORTED += ["cues", *(column.name for column in response_history.LATER_COLUMNS)]
Checked = tuple[int, Found, Record]


@dataclass(frozen=True)
class Row:
    # Only its id, key and task are read.
    item: Item
    model: str
    text: str = ""
    # A letter or "unsure". Without one, the response is unscored until a judge reads its text.
    choice: str = ""
    turn: int = FIRST_REPLY
    option_order: str = ""


def store_rows(dataset: Dataset, rows: Iterable[Row], source: Import | None = None) -> int:
    """All rows or none, and returns how many were new. A response is never replaced by a different one."""
    with write_transaction():
        # Two imports at once would otherwise both find the same response missing.
        Dataset.objects.select_for_update(no_key=True).get(pk=dataset.pk)
        return sum(_store_batch(dataset, batch, source) for batch in chunked(rows, _BATCH))


def _store_batch(dataset: Dataset, rows: list[Row], source: Import | None) -> int:
    """With no query for each run, since in a file that goes item by item every batch holds every model."""
    runs = _runs_of(dataset, rows)
    known = _stored(runs.values(), {row.turn for row in rows}, {row.item.pk for row in rows})
    added = []
    for row in rows:
        run = runs[row.item.task, row.model]
        if row.turn > run.turns:
            run.turns = row.turn
            run.save(update_fields=["turns"])
        old = known.get((run.pk, row.item.pk, row.turn))
        if old and _already_holds(old, row):
            continue
        if reason := _conflict(run, row, old):
            raise InputError(reason)
        if old and source:
            source.replaced.append(
                [run.pk, old.item_id, old.turn, old.source_id, old.problem, old.option_order]
            )
        if old:
            old.delete()
        added.append(_response(run, row))
        added[-1].source = source
    Response.objects.bulk_create(added)
    Run.objects.filter(pk__in=[run.pk for run in runs.values()]).revise()
    return len(added)


def _runs_of(dataset: Dataset, rows: list[Row]) -> dict[tuple[str, str], Run]:
    """By task and by the name as the rows give it. Those that are missing are made."""
    given = dict.fromkeys((row.item.task, row.model) for row in rows)
    names = {model: config.check_run_name(model) for _, model in given}
    there = {(run.task, run.name): run for run in dataset.runs.filter(name__in=names.values())}
    for task, model in given:
        if (task, names[model]) not in there:
            there[task, names[model]] = dataset.runs.create(
                task=task, name=names[model], prompts=str(wording.default())
            )
    return {(task, model): there[task, names[model]] for task, model in given}


def _stored(runs: Iterable[Run], turns: set[int], item_ids: set[int]) -> dict[tuple[int, int, int], Response]:
    """By run, item and turn."""
    responses = Response.objects.filter(run__in=list(runs), turn__in=turns, item__in=item_ids)
    return {(response.run_id, response.item_id, response.turn): response for response in responses}


def _already_holds(response: Response, row: Row) -> bool:
    """A blank text or choice makes no claim."""
    same_text = row.text.split() in ([], response.text.split())
    return same_text and row.choice in ("", response.choice, response.stated_choice)


def _only_adds_choice(response: Response, row: Row) -> bool:
    """As when a file comes again, now with the order that its answer lines need."""
    is_unread = response.problem == Problem.NOT_JUDGED and not response.choice
    return is_unread and row.text.split() == response.text.split()


def _conflict(run: Run | None, row: Row, old: Response | None) -> str:
    """Why a row that `old` does not hold cannot be stored, if it cannot."""
    if old and (old.text or old.choice) and not _only_adds_choice(old, row):
        stored = quoted(old.text or old.choice)
        return f"This conflicts with the stored response {stored} to item {quoted(row.item.key)}. {_ADVICE}"
    if run and run.model_id:
        return f"'{run}' is a run that Fuse made, so imported responses cannot join it. {_ADVICE}"
    return ""


def _response(run: Run, row: Row) -> Response:
    text = row.text if row.text.strip() else ""
    return Response(
        run=run,
        item_id=row.item.pk,
        turn=row.turn,
        option_order=row.option_order,
        text=text,
        choice=row.choice,
        stated_choice=row.choice,
        state=Response.State.SCORED if row.choice else Response.State.UNSCORED,
        problem="" if row.choice else _why_unscored(text),
    )


def _why_unscored(text: str) -> str:
    if not text:
        return Problem.MISSING
    return Problem.NOT_JUDGED if reasoning.split(text).answer else Cause.NO_ANSWER


def check(dataset: Dataset, records: Records) -> Iterator[tuple[Found, Record]]:
    """The rows that are new."""
    runs = {(run.task, run.name): run for run in dataset.runs.all()}
    for batch in chunked(_distinct(records, _read(dataset, records)), 500):
        names = {(item.task, record["model"]) for _, item, record in batch}
        stored = _stored(
            (runs[name] for name in names & runs.keys()),
            {record["turn"] for _, _, record in batch},
            {item.pk for _, item, _ in batch},
        )
        for number, item, record in batch:
            run = runs.get((item.task, record["model"]))
            old = stored.get((run.pk, item.pk, record["turn"])) if run else None
            remark = (
                _read_answer_line(record, item) if old is None or old.problem == Problem.NOT_JUDGED else ""
            )
            row = _row(item, record)
            if old and _already_holds(old, row):
                records.findings.present += 1
            elif reason := _conflict(run, row, old):
                records.refuse(number, "model" if not old else _given(record), reason)
            else:
                records.findings.remarks[remark] += bool(remark)
                _remark(records.findings, record)
                yield item, record


def _read(dataset: Dataset, records: Records) -> Iterator[Checked]:
    items = ItemLookup(dataset, records)
    for number, record in records:
        record["turn"] = record["turn"] or FIRST_REPLY
        item = items.find(number, record["item"])
        if record["turn"] % 2:
            reason = (
                f"'{record['turn']}' is a user's turn. The message is turn 1, so replies are turns 2, 4, 6…"
            )
            records.refuse(number, "turn", reason)
        elif item and records.exported and (column := response_history.misfit(record, item.options)):
            records.refuse(number, column, f"This does not fit the item's {len(item.options)} options.")
        elif (
            item
            and records.order(number, record, item.options)
            and (not record["choice"] or records.answer(number, record, "choice", item.options))
        ):
            records.watch_spelling("model", record["model"])
            yield number, item, record


def _distinct(records: Records, checked: Iterator[Checked]) -> Iterator[Checked]:
    seen: dict[tuple[str, int, int], tuple[int, int]] = {}
    for number, item, record in checked:
        content = hash((record["response"], record["choice"]))
        place = record["model"], item.pk, record["turn"]
        is_new = place not in seen
        first, first_content = seen.setdefault(place, (number, content))
        if is_new:
            yield number, item, record
        elif first_content == content:
            records.findings.present += 1
        else:
            reason = f"This conflicts with the response to item {quoted(record['item'])} in row {first}."
            records.refuse(
                number, _given(record), f"{reason} Choose one with --where, or give each a model name."
            )


def _given(record: Record) -> str:
    return "choice" if record["choice"] else "response"


def _read_answer_line(record: Record, item: Found) -> str:
    """Fills in the choice, and returns a remark. An option's number needs the order. Its text does not."""
    if record["choice"] or record["state"] or not (text := reasoning.split(record["response"]).answer):
        return ""
    known, letters = record["option_order"], LETTERS[: len(item.options)]
    readings = set()
    for order in [known] if known else [letters, letters[1:] + letters[0]]:
        position = parsers.answer(text, [item.options[LETTERS.index(letter)] for letter in order])
        readings.add(position.choice(order).value if position else "")
    if len(readings) > 1:
        return (
            "an answer by number. Give the order in 'swapped' or 'option_order', or with --set swapped=false."
        )
    record["choice"] = readings.pop()
    return "scored from the answer line." if record["choice"] else ""


def _remark(findings: Findings, record: Record) -> None:
    if reasoning.looks_marked(reasoning.split(record["response"]).answer):
        findings.remarks["text that looks like private reasoning, which judges will read."] += 1
    if record["choice"] or record["state"]:
        return
    if record["response"] and not reasoning.split(record["response"]).answer:
        findings.remarks["private reasoning with no answer, which counts as unscored."] += 1
    elif record["response"]:
        command = f"fuse evaluate DATASET --model {record['model']} --judge JUDGE"
        findings.remarks[f"unscored until judged, on the run's page or with `{command}`."] += 1
    else:
        findings.remarks["neither a response nor a choice, which counts as unscored."] += 1


def _row(item: Found, record: Record) -> Row:
    return Row(
        item=Item(pk=item.pk, key=record["item"], task=item.task),
        model=record["model"],
        text=record["response"],
        choice=record["choice"],
        turn=record["turn"],
        option_order=record["option_order"],
    )


def store(source: Import, batch: list[tuple[Found, Record]], findings: Findings) -> int:
    dataset = source.dataset
    added = store_rows(dataset, (_row(item, record) for item, record in batch), source)
    if added:
        response_history.restore(
            dataset, [(item, record) for item, record in batch if record["state"]], findings
        )
    return added


def in_dataset(dataset: Dataset) -> QuerySet[Response]:
    return Response.objects.filter(run__dataset=dataset, run__hidden=False)


def rows(dataset: Dataset) -> Iterator[list[object]]:
    fields = [
        "pk",
        "item_id",
        "item__key",
        "text",
        "choice",
        "turn",
        "option_order",
        *response_history.OF_RESPONSE,
    ]
    order = order_column(dataset)
    for run in dataset.runs.shown().order_by("pk"):
        setups = cells.as_json([asdict(record) for record in run.model_records])
        values = run.responses.values(
            *fields, "item__cues", "certain", *(f"item__{name}" for name in DESCRIBING)
        )
        by_turn = (in_batches(values.filter(turn=turn), 500, "item_id") for turn in replies_to(run.turns))
        for batch in chain.from_iterable(by_turn):
            for row, history in zip(batch, response_history.export_cells(run, batch), strict=True):
                outcome = scoring.outcome(row["choice"], row["item__truth"]).value if row["choice"] else ""
                swapped = is_swapped(row["option_order"])
                answer = [row["item__key"], run.name, row["text"], row["choice"], row["turn"], swapped]
                described = [row[f"item__{name}"] for name in [*DESCRIBING, "cues"]]
                yield [
                    *answer,
                    *history,
                    outcome,
                    *described,
                    row["certain"],
                    run.prompts,
                    setups,
                    *(row[name] for name in order),
                ]
