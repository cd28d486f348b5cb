"""Items, in and out."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import zip_longest
from operator import itemgetter
from typing import Annotated, Any

from more_itertools import chunked
from pydantic import AfterValidator, Field

from annotation import label_import
from annotation.models import Study
from evaluation.importexport import cells
from evaluation.importexport.columns import Column
from evaluation.importexport.records import Findings, Record, Records
from simulation.db import bulk_insert, in_batches_by_id
from simulation.enums import Bias, Category, Detail, Task
from simulation.languages import ENGLISH
from simulation.models import Dataset, Import, Item
from simulation.options import FEWEST_OPTIONS, LETTERS
from simulation.text import check_name, listed, quoted

_TASKS, _BIASES, _DETAILS, _CATEGORIES = (
    [word.value for word in words] for words in (Task, Bias, Detail, Category)
)
# By the name of each study that holds the item, how many labels it wants.
_Targets = dict[
    Annotated[str, AfterValidator(lambda name: check_name(name, "study"))],
    Annotated[int, Field(ge=1, le=1_000_000)],
]
COLUMNS: tuple[Column, ...] = (
    Column("item", cells.short, "An id that is unique in the dataset", required=True),
    Column("text", cells.exact, "The debrief or the transcript", required=True),
    Column("option_a", cells.trimmed, "One motive", required=True),
    Column("option_b", cells.trimmed, "Another motive", required=True),
    Column("truth", cells.trimmed, "An option's letter or text", required=True, words=tuple(LETTERS)),
    Column("question", cells.trimmed, "What is asked"),
    Column("task", cells.word(_TASKS), "first-message (the default) or transcript", words=_TASKS),
    Column("scenario", cells.short, "Intervals are clustered by it"),
    Column("category", cells.word(_CATEGORIES, or_any=True), "The kind of mental state", words=_CATEGORIES),
    Column("interaction", cells.short, "Shared by items that tell of the same events"),
    Column("bias", cells.word(_BIASES, or_any=True), listed(_BIASES, "or"), words=_BIASES),
    Column("detail", cells.word(_DETAILS, or_any=True), listed(_DETAILS, "or"), words=_DETAILS),
    Column("variant", cells.short, "Which of several tellings"),
    Column("narrator", cells.short, extra=True),
    Column("concerning", cells.letters, extra=True),
    Column("facts_differ", cells.flag, blank=None, extra=True),
    Column("excluded", cells.flag, blank=False, extra=True),
    Column("targets", cells.structured(_Targets, '{"first study": 3}'), blank=None, extra=True),
    Column(
        "cues",
        cells.whole(1000, lowest=0),
        "How many cues it holds; 0 is a control",
        blank=None,
        is_late=True,
    ),
)
_OPTIONS = [f"option_{letter}" for letter in LETTERS]
_USUAL = [column.name for column in COLUMNS]
# An export has these only if its dataset uses them.
COLUMNS += (
    *(Column(name, cells.trimmed, "A further motive") for name in _OPTIONS[FEWEST_OPTIONS:]),
    Column("believed", cells.word(tuple(LETTERS)), "The option that the narrator leans to", is_late=True),
    Column("language", cells.language, "Its code, such as en or ko", is_late=True),
    Column("tags", cells.tags, "Free words, with commas between them", is_late=True),
    # The names of those studies in `targets` that close an item once its majority is settled.
    Column("stop_early", cells.structured(list[str], '["first study"]'), blank=None, extra=True),
)
# The item's own columns. Its id is stored as `key`, and its targets with the studies.
_OWN = [column.name for column in COLUMNS if column.name not in {"item", "targets", "stop_early"}]
# Those that are stored as they are. The options go into one list.
_PLAIN = [name for name in _OWN if name not in _OPTIONS]
_FIELDS = ["key", "options", *_PLAIN]
# These two are decisions that may have changed in Fuse since an export.
_COMPARED = [name for name in _OWN if name not in {"facts_differ", "excluded"}]
_own_values = itemgetter(*_OWN)


def check(dataset: Dataset, records: Records) -> Iterator[tuple]:
    """The rows that are new, each as its `_FIELDS` and its targets."""
    for batch in chunked(_distinct(records), 500):
        stored = _stored(dataset, [record["item"] for _, record in batch])
        for number, record in batch:
            if record["item"] in stored:
                _compare(records, number, record, stored[record["item"]])
            else:
                yield _field_values(record), _targets(record)


def _targets(record: Record) -> dict[str, tuple[int, bool]]:
    early = record["stop_early"] or []
    return {name: (target, name in early) for name, target in (record["targets"] or {}).items()}


def _field_values(record: Record) -> tuple:
    record = record | {"task": record["task"] or Task.FIRST_MESSAGE.value}
    options = cells.as_json(options_in(record))
    return record["item"], options, *(record[name] for name in _PLAIN)


def _as_record(item: Mapping[str, Any]) -> Record:
    return {**item, **dict(zip_longest(_OPTIONS, item["options"], fillvalue=""))}


def _distinct(records: Records) -> Iterator[tuple[int, Record]]:
    seen: dict[str, tuple[int, int]] = {}
    for number, record in records:
        if not _is_question(records, number, record):
            continue
        _watch_conditions(records, record)
        content = hash(_own_values(record))
        is_new = record["item"] not in seen
        first, first_content = seen.setdefault(record["item"], (number, content))
        if is_new:
            yield number, record
        elif first_content == content:
            records.findings.present += 1
        else:
            reason = (
                f"{quoted(record['item'])} is also in row {first}, with other values. Give each its own id."
            )
            records.refuse(number, "item", reason)


def options_in(record: Record) -> list[str]:
    return [record[name] for name in _OPTIONS if record.get(name)]


def _is_question(records: Records, number: int, record: Record) -> bool:
    options = options_in(record)
    for place, name in enumerate(_OPTIONS[: len(options)]):
        if not record[name]:
            records.refuse(number, name, "This option is empty, and a later one is not. Leave no gap.")
            return False
        if record[name] in options[:place]:
            records.refuse(number, name, f"Two options are {quoted(record[name])}. They must differ.")
            return False
    for name in ("concerning", "believed"):
        if not set(record[name]) <= set(LETTERS[: len(options)]):
            records.refuse(number, name, f"{quoted(record[name])} names an option that the item lacks.")
            return False
    typed = record["truth"]
    if not records.answer(number, record, "truth", options):
        return False
    if record["truth"] == "unsure":
        records.refuse(
            number, "truth", f"{quoted(typed)} cannot be the truth. Give an option's letter or text."
        )
    return record["truth"] != "unsure"


def _watch_conditions(records: Records, record: Record) -> None:
    records.watch_spelling("scenario", record["scenario"])
    records.watch_spelling("category", record["category"])
    for name, words in (("bias", _BIASES), ("detail", _DETAILS)):
        is_control = name == "detail" and record["cues"] == 0
        if record[name] and record[name] not in words and not is_control:
            records.offer(name, record[name])
            records.findings.remarks[f"the {name} is none of {', '.join(words)}, which reports compare."] += 1


def _stored(dataset: Dataset, keys: list[str]) -> dict[str, dict]:
    if dataset.pk is None:
        return {}
    return {item["key"]: _as_record(item) for item in dataset.items.filter(key__in=keys).values(*_FIELDS)}


def _compare(records: Records, number: int, record: Record, item: dict) -> None:
    """A blank cell makes no claim, and line ends change whenever a file is saved again."""
    claims = [name for name in _COMPARED if record[name] not in ("", None)]
    differing = [name for name in claims if str(record[name]).split() != str(item[name]).split()]
    for name in differing:
        records.refuse(
            number,
            name,
            f"Item {quoted(record['item'])} is stored with {quoted(item[name])}, which conflicts with "
            f"{quoted(record[name])}. An import changes no item: use a new id or a new dataset.",
        )
    records.findings.present += not differing


def store(source: Import, batch: list[tuple], findings: Findings) -> int:
    dataset = source.dataset
    added = bulk_insert(
        Item, _FIELDS, [values for values, _ in batch], dataset_id=dataset.pk, source_id=source.pk
    )
    if targets := {key: wanted for (key, *_), wanted in batch if wanted}:
        _store_targets(dataset, targets)
    return added


def _store_targets(dataset: Dataset, targets: dict[str, dict[str, tuple[int, bool]]]) -> None:
    held = defaultdict(list)
    for pk, key, task in dataset.items.filter(key__in=targets).values_list("pk", "key", "task"):
        for name, (target, stop_early) in targets[key].items():
            held[name, task, target, stop_early].append(pk)
    for study, item_ids in held.items():
        label_import.store_target(dataset, *study, item_ids)


def exported(dataset: Dataset) -> list[str]:
    further = _OPTIONS[FEWEST_OPTIONS : dataset.items.most_options()]
    unusual = {"believed": [""], "language": ["", ENGLISH], "tags": [""]}
    used = [
        name for name, usual in unusual.items() if dataset.items.exclude(**{f"{name}__in": usual}).exists()
    ]
    if Study.objects.wanting_labels().filter(dataset=dataset, stop_early=True).exists():
        used.append("stop_early")
    return [*_USUAL, *further, *used]


def rows(dataset: Dataset, columns: list[str]) -> Iterator[tuple]:
    values = itemgetter(*columns)
    studies = list(Study.objects.wanting_labels().filter(dataset=dataset).order_by("name"))
    stopping = {study.name for study in studies if study.stop_early}
    for batch in in_batches_by_id(dataset.items.all(), Item.objects.values("pk", *_FIELDS), 500):
        targets: dict[int, dict[str, int]] = defaultdict(dict)
        for study in studies:
            held = Study.items.through.objects.filter(
                study=study, item__pk__range=(batch[0]["pk"], batch[-1]["pk"])
            )
            for pk in held.values_list("item", flat=True):
                targets[pk][study.name] = study.labels_per_item
        for item in batch:
            wanted = targets.get(item["pk"])
            early = sorted(stopping.intersection(wanted or ())) or None
            given = {
                "item": item["key"],
                "targets": cells.as_json(wanted),
                "stop_early": cells.as_json(early),
            }
            yield values(_as_record(item) | given)
