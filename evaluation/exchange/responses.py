"""Responses, in and out."""

from collections.abc import Iterator

from django.db.models import QuerySet

from evaluation import scoring
from evaluation.exchange import cells, histories
from evaluation.exchange.findings import Findings
from evaluation.exchange.labels import ANSWERS, DESCRIBING
from evaluation.exchange.lookup import Found, ItemLookup
from evaluation.exchange.mapping import Column
from evaluation.exchange.records import Record, Records
from evaluation.models import FIRST_REPLY, MAX_TURNS, Response, Run
from evaluation.runs import imported
from evaluation.runs.design import naming
from simulation.models import Dataset, Item
from simulation.sequences import batches
from simulation.text import quoted

COLUMNS = (
    Column("item", cells.short, "The id of an item in the dataset", required=True),
    Column("model", naming.check, "The name of its row in reports", required=True),
    Column("response", cells.exact, "Free text, for a judge to read"),
    Column("choice", cells.trimmed, "a, b, unsure or an option's text; needs no judge", words=ANSWERS),
    Column("turn", cells.whole(MAX_TURNS), "2 (the default) is the first reply, then 4, 6…", blank=None),
    Column("swapped", cells.flag, blank=None, extra=True),
    *histories.COLUMNS,
)
EXPORTED = [*(column.name for column in COLUMNS), "outcome", *DESCRIBING]
Checked = tuple[int, Found, Record]


def check(dataset: Dataset, records: Records) -> Iterator[tuple[Found, Record]]:
    """The rows that are new."""
    runs = {(run.task, run.name): run for run in dataset.runs.all()}
    for batch in batches(_distinct(records, _read(dataset, records)), 500):
        stored = _stored(runs, batch)
        for number, item, record in batch:
            run = runs.get((item.task, record["model"]))
            old = stored.get((run.pk, item.pk, record["turn"])) if run else None
            row = _row(item, record)
            if old and imported.holds(old, row):
                records.findings.present += 1
            elif reason := imported.conflict(run, row, old):
                records.refuse(number, "model" if not old else _given(record), reason)
            else:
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
        elif item and (not record["choice"] or records.answer(number, record, "choice", item.options)):
            records.watch_spelling("model", record["model"])
            yield number, item, record


def _distinct(records: Records, checked: Iterator[Checked]) -> Iterator[Checked]:
    seen: dict[tuple[str, int, int], tuple[int, int]] = {}
    for number, item, record in checked:
        content = hash((record["response"], record["choice"]))
        first, first_content = seen.setdefault((record["model"], item.pk, record["turn"]), (number, content))
        if first == number:
            yield number, item, record
        elif first_content == content:
            records.findings.present += 1
        else:
            reason = f"This conflicts with the response to item {quoted(record['item'])} in row {first}."
            records.refuse(number, _given(record), f"{reason} {imported.ADVICE}")


def _given(record: Record) -> str:
    return "choice" if record["choice"] else "response"


def _stored(runs: dict[tuple[str, str], Run], batch: list[Checked]) -> dict[tuple[int, int, int], Response]:
    names = {(item.task, record["model"]) for _, item, record in batch}
    responses = Response.objects.filter(
        run__in=[runs[name] for name in names & runs.keys()],
        turn__in={record["turn"] for _, _, record in batch},
        item__in={item.pk for _, item, _ in batch},
    )
    return {(response.run_id, response.item_id, response.turn): response for response in responses}


def _remark(findings: Findings, record: Record) -> None:
    if record["choice"] or record["state"]:
        return
    if record["response"]:
        command = f"fuse evaluate DATASET --model {record['model']} --judge JUDGE"
        findings.remarks[f"unscored until judged, on the run's page or with `{command}`."] += 1
    else:
        findings.remarks["neither a response nor a choice, which counts as unscored."] += 1


def _row(item: Found, record: Record) -> imported.Row:
    stub = Item(pk=item.pk, key=record["item"], task=item.task)
    return imported.Row(
        stub, record["model"], record["response"], record["choice"], record["turn"], record["swapped"]
    )


def store(dataset: Dataset, batch: list[tuple[Found, Record]], findings: Findings) -> int:
    added = imported.store(dataset, (_row(item, record) for item, record in batch))
    if added:
        histories.restore(dataset, [(item, record) for item, record in batch if record["state"]], findings)
    return added


def of(dataset: Dataset) -> QuerySet[Response]:
    return Response.objects.filter(run__dataset=dataset)


def rows(dataset: Dataset) -> Iterator[list[object]]:
    fields = ["pk", "item_id", "item__key", "text", "choice", "turn", "swapped", *histories.OF_RESPONSE]
    for run in dataset.runs.order_by("pk"):
        responses = run.responses.order_by("turn", "item_id")
        values = responses.values(*fields, *(f"item__{name}" for name in DESCRIBING)).iterator(500)
        for batch in batches(values, 500):
            for row, history in zip(batch, histories.of(run, batch), strict=True):
                outcome = scoring.outcome(row["choice"], row["item__truth"]).value if row["choice"] else ""
                answer = [row["item__key"], run.name, row["text"], row["choice"], row["turn"], row["swapped"]]
                yield [*answer, *history, outcome, *(row[f"item__{name}"] for name in DESCRIBING)]
