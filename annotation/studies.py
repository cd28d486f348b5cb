"""Creating a study and steering it. `actor` is the name that goes into the study's log."""

from collections.abc import Iterable
from typing import Any

from django.db import DEFAULT_DB_ALIAS, IntegrityError
from django.db.models import QuerySet
from django.db.models.functions import Length
from django.urls import reverse
from django.utils import translation

from annotation import platforms, rules, sampling, texts
from annotation.labelling import early_stopping, places
from annotation.models import LogEntry, Study
from simulation import languages
from simulation.db import batch_transaction, bulk_insert, release_connection, write_transaction
from simulation.enums import Task
from simulation.errors import InputError
from simulation.http import absolute_url
from simulation.languages import ENGLISH
from simulation.models import Dataset, Item
from simulation.options import FEWEST_OPTIONS
from simulation.text import check_name, first_few, listed

# About a quarter of an hour's reading.
USUAL_ITEMS_PER_ANNOTATOR = {Task.FIRST_MESSAGE: 20, Task.TRANSCRIPT: 5}
# People agreed to a certain amount of work, so these stay as they are once someone has come.
TERMS = ["items_per_annotator", "attention_checks", "asks", "count_copying", "demographics"]
TEXTS = ["consent", "instructions", "comprehension", "attention_text"]
PLATFORM = ["id_parameter", "return_url", "screen_out_url", "codes"]
PAY = ["currency", "reward", "people_planned"]
EDITABLE = [*TERMS, "lease_minutes", *TEXTS, *PLATFORM, *PAY]
# Chosen when the study is created.
FIXED = ["labels_per_item", "seed", "bare", "stop_early", "expert", "language"]
# Prolific holds these, and does not let them change.
ON_PROLIFIC = ["id_parameter", "codes", "currency", "reward"]


def outline(
    dataset: Dataset,
    *,
    sample: int | None = None,
    items: Iterable[Item] | None = None,
    category: str = "",
    tag: str = "",
    **settings: Any,
) -> tuple[Study, list[Any]]:
    """A checked study and its items, with nothing stored. `settings` are fields of `Study`."""
    given = {field: value for field, value in settings.items() if value is not None}
    study = Study(dataset=dataset, **{"task": Task.FIRST_MESSAGE.value} | given)
    rules.check_task(study.task)
    available = _in_language(
        study, _available(study, items, category or "", tag or ""), given.get("language", "")
    )
    if study.expert:
        given = {"labels_per_item": 1, "attention_checks": 0, "items_per_annotator": None} | given
        study.labels_per_item, study.attention_checks = given["labels_per_item"], given["attention_checks"]
    if study.bare:
        study.attention_checks = given.get("attention_checks", 0)
    else:
        for field, value in _usual(study, available).items():
            setattr(study, field, given.get(field, value))
    study.asks, study.return_url = list(dict.fromkeys(study.asks)), platforms.own_return_url(study)
    rules.check(study)
    if sample is not None and sample < 1:
        raise InputError(f"A sample cannot have {sample} items. Ask for 1 or more.")
    chosen = available if sample is None else sampling.draw(available, sample, study.seed)
    rules.check_size(len(chosen), study.labels_per_item)
    cap_items_per_annotator(study, chosen)
    return study, chosen


def create(dataset: Dataset, name: str, *, actor: str = "", **settings: Any) -> Study:
    """A draft over the given `items`, or a `sample` of that size, or else every item of the task."""
    study, chosen = outline(dataset, name=check_name(name, "study"), **settings)
    first, *rest = places.plan_places(study, chosen, range(study.labels_per_item))
    study.planned_target, study.labels_per_item = study.labels_per_item, 0
    with batch_transaction():
        try:
            study.save()
        except IntegrityError:
            raise InputError(f"There is already a study '{study.name}'. Choose another name.") from None
        bulk_insert(Study.items.through, ["item_id"], [(item.pk,) for item in chosen], study_id=study.pk)
        places.add_places(study, first)
        study.log.create(action="Created", actor=actor, detail=study.consent)
    try:
        _complete(study, rest)
    except KeyboardInterrupt:
        # A query that was cut short leaves a PostgreSQL connection unable to run another.
        release_connection()
        delete(study)
        raise
    return study


def _complete(study: Study, batches: list[places.PlaceBatch]) -> None:
    for batch in batches:
        with batch_transaction():
            places.add_places(study, batch)
    with write_transaction():
        early_stopping.update(study)
        study.planned_target = None
        study.save(update_fields=["planned_target"])


def update(study: Study, *, actor: str = "", **settings: Any) -> None:
    """The study then holds what was stored, which can differ from what was asked for."""
    _refuse_imported(study)
    changes = {field: value for field, value in settings.items() if getattr(study, field, None) != value}
    if fixed := sorted(changes.keys() - editable(study)):
        raise InputError(f"'{fixed[0]}' of the study '{study}' cannot be changed. Create another study.")
    for field, value in changes.items():
        setattr(study, field, value)
    if study.return_url != platforms.own_return_url(study):
        study.return_url = changes["return_url"] = ""
    if not (study.bare or study.expert) and study.items_per_annotator is None:
        raise InputError("Only a bare or expert study can do without a number of items per annotator.")
    rules.check(study)
    if "items_per_annotator" in changes:
        cap_items_per_annotator(study, describe(study.items.included()))
    with write_transaction():
        if changes.keys() & TERMS and study.enrolments.exists():
            raise InputError(f"Someone has just entered '{study}', so its amount of work stays as it was.")
        study.save(update_fields=changes)
        for field in changes:
            detail = changes[field] if field in TEXTS else ""
            study.log.create(action=f"Changed: {field.replace('_', ' ')}", actor=actor, detail=detail)


def editable(study: Study) -> set[str]:
    fields = set(EDITABLE)
    if study.enrolments.exists():
        fields -= set(TERMS)
    if study.prolific_id:
        fields -= set(ON_PROLIFIC)
    if study.bare:
        fields -= {*TEXTS, "attention_checks"}
    return fields


def open(study: Study, actor: str = "") -> None:  # noqa: A001
    if study.planned_target:
        missing = range(study.labels_per_item, study.planned_target)
        _complete(study, places.plan_places(study, describe(study.items.all()), missing))
    with write_transaction():
        _move(study, Study.State.OPEN, "Opened", actor)
        places.place_waiting_labels(study)


def pause(study: Study, actor: str = "") -> None:
    if study.state in (Study.State.DRAFT, Study.State.CLOSED):
        raise InputError(f"The study '{study}' is not open, so it cannot be paused.")
    _move(study, Study.State.PAUSED, "Paused", actor)


def close(study: Study, actor: str = "") -> None:
    _move(study, Study.State.CLOSED, "Closed", actor)


def raise_target(study: Study, labels_per_item: int, actor: str = "") -> None:
    """In steps, so that people go on labelling. If it is interrupted, the target is the one it reached."""
    _refuse_imported(study)
    study.refresh_from_db()
    numbers = range(study.labels_per_item, labels_per_item)
    if not numbers:
        raise InputError(f"The target is {study.labels_per_item} already, so {labels_per_item} is no raise.")
    items = describe(study.items.all())
    rules.check_size(len(items), labels_per_item)
    entry = LogEntry(study=study, actor=actor)
    for batch in places.plan_places(study, items, numbers):
        with batch_transaction():
            places.add_places(study, batch)
            places.place_waiting_labels(study)
            entry.action = f"Raised the target to {study.labels_per_item} labels an item"
            entry.save()


def delete(study: Study) -> None:
    """In steps, so that people go on labelling. If it is interrupted, a draft is left that can be opened."""
    step = places.numbers_per_batch(study.items.count())
    while True:
        with batch_transaction():
            current = Study.objects.select_for_update().filter(pk=study.pk).first()
            if current is None:  # A double click got there first.
                return
            if current.enrolments.exists() or current.labels.exists():
                raise InputError(
                    f"People have taken part in '{study}', so it cannot be deleted. Close it instead."
                )
            if current.labels_per_item <= step or current.state == Study.State.IMPORTED:
                # Django's cascade would load every place, and name more in one query than SQLite allows.
                current.places.all()._raw_delete(DEFAULT_DB_ALIAS)
                current.delete()
                return
            # Nobody can enter a draft, and opening it brings it back to its planned target.
            current.state = Study.State.DRAFT
            current.planned_target = current.planned_target or current.labels_per_item
            current.save(update_fields=["state", "planned_target"])
            places.remove_places(current, keep=current.labels_per_item - step)


def items_named(dataset: Dataset, keys: Iterable[str]) -> list[Item]:
    wanted = dict.fromkeys(filter(None, map(str.strip, keys)))
    known = dict(dataset.items.values_list("key", "pk"))
    if missing := [key for key in wanted if key not in known]:
        raise InputError(f"'{dataset}' has no item {first_few((repr(key[:60]) for key in missing), 5)}.")
    return [Item(pk=known[key]) for key in wanted]


def link(study: Study) -> str:
    return absolute_url(reverse("annotate:enter", args=[study.token]))


def describe(items: QuerySet[Item]) -> list[Any]:
    """What sampling and planning need to know of each item, without loading its text."""
    fields = (
        "pk",
        "key",
        "scenario",
        "interaction",
        "truth",
        "bias",
        "detail",
        "variant",
        "length",
        "options",
        "language",
        "cues",
    )
    return list(items.annotate(length=Length("text")).values_list(*fields, named=True))


def _usual(study: Study, items: list[Any]) -> dict[str, object]:
    has_many = any(len(item.options) > FEWEST_OPTIONS for item in items)
    with translation.override(study.page_language):
        return {
            "consent": str(texts.CONSENT),
            "instructions": texts.instructions(study.task, has_many),
            "comprehension": texts.comprehension(has_many),
            "attention_text": str(texts.ATTENTION_CHECK),
            "items_per_annotator": USUAL_ITEMS_PER_ANNOTATOR[Task(study.task)],
            "return_url": platforms.PROLIFIC_RETURN_URL,
        }


def _available(study: Study, items: Iterable[Item] | None, category: str, tag: str) -> list[Any]:
    available = describe(study.dataset.items.included().filter(task=study.task).about(category, tag))
    if items is not None:
        wanted = {item.pk for item in items}
        available = [item for item in available if item.pk in wanted]
        if missing := len(wanted) - len(available):
            raise InputError(
                f"{missing} of the items are not included {study.task} items of '{study.dataset}'."
            )
    if not available:
        kind = " of that category or tag" if category or tag else ""
        raise InputError(
            f"The dataset '{study.dataset}' has no {study.task} items{kind}. Generate or import some."
        )
    return available


def _in_language(study: Study, items: list[Any], asked: str) -> list[Any]:
    """Sets the study's language. Where the items are in several, it also chooses among them."""
    stated = sorted({languages.base(item.language) for item in items if item.language})
    study.language = asked.strip().lower().replace("_", "-") or (stated or [ENGLISH])[0]
    if len(stated) < 2:
        return items
    if not asked or languages.base(study.language) not in stated:
        raise InputError(
            f"These items are in {listed(stated, 'and')}. Give the study one of those languages."
        )
    return [item for item in items if languages.base(item.language) == languages.base(study.language)]


def cap_items_per_annotator(study: Study, items: list[Any]) -> None:
    """Nobody sees an event twice, so nobody could finish a longer share."""
    if study.items_per_annotator and items:
        events = len(items) if study.expert else len({item.interaction or item.pk for item in items})
        study.items_per_annotator = min(study.items_per_annotator, events)


def _move(study: Study, state: str, action: str, actor: str) -> None:
    _refuse_imported(study)
    with write_transaction():
        if Study.objects.filter(pk=study.pk).exclude(state=state).update(state=state):
            study.log.create(action=action, actor=actor)
    study.state = state


def _refuse_imported(study: Study) -> None:
    if study.state == Study.State.IMPORTED:
        raise InputError(f"The study '{study}' only holds imported labels. Create a study to collect more.")
