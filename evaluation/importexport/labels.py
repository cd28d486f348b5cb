"""Labels, in and out."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from django.db.models import F, QuerySet
from more_itertools import chunked

from annotation import label_import, participants
from annotation.models import Label
from evaluation.importexport import cells
from evaluation.importexport.columns import Column
from evaluation.importexport.records import Findings, ItemLookup, Record, Records
from simulation.db import in_batches_by_id
from simulation.models import Dataset, Import
from simulation.models.datasets import DESCRIBING
from simulation.options import Choice, is_swapped
from simulation.text import check_name, quoted

ANSWERS = [choice.value for choice in Choice]


def _seconds(text: str) -> float | None:
    seconds = cells.number(10_000_000)(text.strip().removeprefix("-"))
    return -seconds if seconds and text.strip().startswith("-") else seconds


COLUMNS: tuple[Column, ...] = (
    Column("item", cells.short, "The id of an item in the dataset", required=True),
    Column("annotator", cells.short, "Who gave the label", required=True),
    Column(
        "label",
        cells.trimmed,
        "An option's letter or text, or unsure",
        required=True,
        words=ANSWERS,
        skips_blank=True,
    ),
    Column("seconds", _seconds, "Time taken", blank=None),
    Column("study", partial(check_name, thing="study"), "A name that groups labels"),
    Column("swapped", cells.flag, blank=None, extra=True),
    Column("counts", cells.flag, blank=True, extra=True),
)
EXPORTED = [column.name for column in COLUMNS] + DESCRIBING + ["cues"]
# Columns that came after release 0.1.0 go last, so that the others keep their places.
_LATER = (
    Column("confidence", cells.probability, "From 0 to 1, or as 80%", blank=None, is_late=True),
    Column("evidence", cells.sentences, "The deciding sentences, one to a line", blank=None, is_late=True),
    Column("reason", cells.trimmed, "In the annotator's words", is_late=True),
    Column("expert", cells.flag, blank=False, extra=True),
    Column("extra", cells.flag, blank=False, extra=True),
)
ORDER = Column("option_order", cells.letters, "The letters as shown, such as cab", is_late=True)
COLUMNS += (*_LATER, ORDER)
EXPORTED += [column.name for column in _LATER]


def check(dataset: Dataset, records: Records) -> Iterator[label_import.Row]:
    """The rows that are new."""
    seen: dict[tuple[int, int | str], tuple[int, str]] = {}
    for batch in chunked(_read(dataset, records), 2000):
        people = participants.known({record["annotator"] for _, _, record in batch})
        stored = _stored({item_id for _, item_id, _ in batch})
        for number, item_id, record in batch:
            pair = (item_id, people.get(record["annotator"]) or str(record["annotator"]))
            earlier = stored.get(pair) or seen.get(pair)
            if earlier is None:
                seen[pair] = number, record["label"]
                yield _new(item_id, record)
            elif earlier[1] == record["label"]:
                records.findings.present += 1
            else:
                records.refuse(number, "label", _conflict(record, earlier[1], earlier[0]))


def _read(dataset: Dataset, records: Records) -> Iterator[tuple[int, int, Record]]:
    items = ItemLookup(dataset, records)
    for number, record in records:
        item = items.find(number, record["item"])
        if (record["seconds"] or 0) < 0:
            # Release 0.1.0 stored such times when the clock was set back.
            if not records.exported:
                records.refuse(number, "seconds", f"'{record['seconds']:g}' should be a number from 0 up.")
            record["seconds"] = None
        if (
            item
            and cells.is_missing(record["label"])
            and cells.fold(record["label"]) not in map(cells.fold, item.options)
        ):
            records.skip("label")
        elif (
            item
            and records.answer(number, record, "label", item.options)
            and records.order(number, record, item.options)
        ):
            records.watch_spelling("annotator", record["annotator"])
            records.watch_spelling("study", record["study"])
            yield number, item.pk, record


def _stored(item_ids: set[int]) -> dict[tuple[int, int | str], tuple[int, str]]:
    labels = Label.objects.filter(item__in=item_ids).values_list("item_id", "annotator_id", "choice")
    return {(item_id, person): (0, choice) for item_id, person, choice in labels}


def _new(item_id: int, record: Record) -> label_import.Row:
    return label_import.Row(
        item_id=item_id,
        annotator=record["annotator"],
        choice=record["label"],
        study=record["study"],
        seconds=record["seconds"],
        option_order=record["option_order"],
        **{name: record[name] for name in ("counts", *(column.name for column in _LATER))},
    )


def _conflict(record: Record, earlier: str, row: int) -> str:
    person, item, where = (
        quoted(record["annotator"]),
        quoted(record["item"]),
        f"in row {row}" if row else "before",
    )
    return (
        f"'{record['label']}' conflicts with the label '{earlier}' that {person} gave item {item} {where}. "
        "A person has one label on an item. If an earlier import was wrong, take it back first."
    )


def store(source: Import, batch: list[label_import.Row], findings: Findings) -> int:
    stored = label_import.store(source.dataset, batch, source)
    findings.remarks["left out, because the annotator has withdrawn and was erased."] += stored.erased
    findings.remarks["stored but not counted, because the annotator is excluded."] += stored.excluded
    findings.remarks["stored but not counted, because the study has its target of labels on the item."] += (
        stored.surplus
    )
    return stored.added


def in_dataset(dataset: Dataset) -> QuerySet[Label]:
    return Label.objects.filter(item__dataset=dataset)


def order_column(dataset: Dataset) -> list[str]:
    """With two options, `swapped` says it all."""
    return [ORDER.name] if dataset.items.of_many_options().exists() else []


def rows(dataset: Dataset) -> Iterator[tuple]:
    fields = [
        "item__key",
        "annotator__pseudonym",
        "choice",
        "seconds",
        "study__name",
        "shown",
        "counts",
    ]
    labels = Label.objects.annotate(shown=F("option_order")).values_list(
        *fields,
        *(f"item__{name}" for name in DESCRIBING),
        "item__cues",
        *(column.name for column in _LATER),
        *order_column(dataset),
    )
    for item, annotator, choice, seconds, study, order, *rest in chain.from_iterable(
        in_batches_by_id(in_dataset(dataset), labels, 500)
    ):
        cells_after = [cells.as_json(cell) if isinstance(cell, list) else cell for cell in rest]
        yield item, annotator, choice, seconds, study, is_swapped(order), *cells_after
