"""A scenario as plain text fields, which can hold whatever somebody types.

Each character, variation, motive and scene is a row with an id that outlasts renaming and reordering. That is
what lets an error stand beside its field, and two people's edits be compared field by field.
"""

import re
import secrets
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from itertools import product
from typing import Any

from simulation.errors import InputError
from simulation.scenarios.spec import ScenarioSpec
from simulation.text import UNSTORABLE

HEAD = ("title", "slug", "category", "question", "premise")
COLUMNS = {
    "variations": ("key", "values"),
    "cast": ("key", "names", "about", "private"),
    "motives": ("key", "label", "valence", "brief", "belief"),
    "scenes": ("setting", "present", "turns"),
}
NOUNS = {"variations": "variation", "cast": "character", "motives": "motive", "scenes": "scene"}
MAX_ROWS = {"variations": 30, "cast": 12, "motives": 2, "scenes": 30}
# These hold one entry a line.
LISTS = {"values", "names", "present"}
# A file has these as mappings, and the other sections as lists.
_KEYED = ("variations", "cast")

Row = dict[str, str]
Path = tuple[str | int, ...]


class Sheet(dict[str, str]):
    """`title` is a field, `scenes` lists row ids such as `scenes-1f0c`, and `scenes-1f0c.turns` is a field.

    A scene's `present` holds the ids of cast rows, or the bare name of someone who is not in the cast.
    """

    def __missing__(self, name: str) -> str:
        return ""

    def rows(self, section: str) -> list[str]:
        return self[section].split()

    def fields(self) -> Iterator[str]:
        yield from HEAD
        for section in COLUMNS:
            for row in self.rows(section):
                yield from fields_of(row)

    def entries(self, field: str) -> list[str]:
        """A list field's entries, with characters by their keys."""
        lines = _lines(self[field])
        return [self.get(f"{line}.key", line) for line in lines] if column_of(field) == "present" else lines

    def text(self, field: str) -> str:
        return "\n".join(self.entries(field)) if column_of(field) in LISTS else self[field]

    def row_with_key(self, section: str, key: str) -> str | None:
        return next((row for row in self.rows(section) if self[f"{row}.key"] == key), None)

    def path(self, field: str) -> Path:
        """Where a field, row or section stands in a file."""
        row, _, column = field.partition(".")
        section = section_of(row)
        if row == section:
            return (field,) if field else ()
        place = self[f"{row}.key"] if section in _KEYED else self.rows(section).index(row)
        is_whole_row = column in ("", "values") or (column == "key" and section in _KEYED)
        return (section, place) if is_whole_row else (section, place, column)


def section_of(row: str) -> str:
    return row.partition("-")[0]


def column_of(field: str) -> str:
    return field.rpartition(".")[2]


def fields_of(row: str) -> list[str]:
    return [f"{row}.{column}" for column in COLUMNS[section_of(row)]]


def new_row(section: str) -> str:
    return f"{section}-{secrets.token_hex(4)}"


def of_spec(spec: ScenarioSpec, like: Sheet | None = None) -> Sheet:
    return of_document(spec.model_dump(mode="json"), like)


def of_document(document: Mapping[str, Any], like: Sheet | None = None) -> Sheet:
    """Takes what it can from a document of any shape. Rows that resemble those of `like` get their ids."""
    sheet = Sheet({name: _text(document.get(name), name) for name in HEAD})
    for section, columns in COLUMNS.items():
        rows = [{name: _text(row.get(name), name) for name in columns} for row in _rows(document, section)]
        ids = _ids(section, rows, like or Sheet())
        sheet[section] = " ".join(ids)
        for row_id, row in zip(ids, rows, strict=True):
            sheet.update({f"{row_id}.{name}": text for name, text in row.items()})
    cast = {sheet[f"{row}.key"]: row for row in sheet.rows("cast")}
    for field in (f"{row}.present" for row in sheet.rows("scenes")):
        sheet[field] = "\n".join(cast.get(key, key) for key in _lines(sheet[field]))
    return sheet


def of_form(values: Mapping[str, Any]) -> Sheet:
    """Keeps just the fields that a sheet has, in a form that both databases can store."""
    sheet = Sheet()
    for section in COLUMNS:
        rows = dict.fromkeys(str(values.get(section, "")).split())
        if len(rows) > 100 or not all(re.fullmatch(f"{section}-[0-9a-f]{{8}}", row) for row in rows):
            raise InputError(f"The form's list of {section} is damaged. Open the draft again.")
        sheet[section] = " ".join(rows)
    for field in sheet.fields():
        text = UNSTORABLE.sub("", str(values.get(field, ""))).replace("\r\n", "\n")
        sheet[field] = "\n".join(_lines(text)) if column_of(field) in LISTS else text.strip()
    return sheet


def to_spec(sheet: Sheet) -> ScenarioSpec:
    """Only for a sheet that has passed its checks."""
    rows = {section: [_values(sheet, row) for row in sheet.rows(section)] for section in COLUMNS}
    keyed = {
        "variations": {row["key"]: row["values"] for row in rows["variations"]},
        "cast": {row.pop("key"): row for row in rows["cast"]},
    }
    return ScenarioSpec.model_validate({name: sheet[name] for name in HEAD} | rows | keyed)


def _values(sheet: Sheet, row: str) -> dict[str, Any]:
    return {
        column_of(field): sheet.entries(field) if column_of(field) in LISTS else sheet[field]
        for field in fields_of(row)
        if sheet[field]
    }


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip()]


def _rows(document: Mapping[str, Any], section: str) -> list[Mapping[str, Any]]:
    found = document.get(section)
    if isinstance(found, dict):
        return [(row if isinstance(row, dict) else _loose(row)) | {"key": key} for key, row in found.items()]
    return [row if isinstance(row, dict) else _loose(row) for row in found] if isinstance(found, list) else []


def _loose(value: Any) -> dict[str, Any]:
    """A row that is a bare value stands for its main column."""
    return dict.fromkeys(("values", "about", "label", "setting"), value)


def _text(value: Any, column: str) -> str:
    if column in LISTS:
        entries = value if isinstance(value, list) else _text(value, "").split(",")
        return "\n".join(filter(None, (" ".join(_lines(_text(entry, ""))) for entry in entries)))
    text = "" if value is None else str(value).strip()
    return text.lower() if column in ("category", "valence") else text


def _ids(section: str, rows: list[Row], like: Sheet) -> list[str]:
    pairs = product(enumerate(rows), like.rows(section))
    scores = [(_likeness(row, like, old), index, old) for (index, row), old in pairs]
    matched: dict[int, str] = {}
    for score, index, old in sorted(scores, key=lambda entry: -entry[0]):
        # There are always two motives, so one that is rewritten has still not been replaced.
        if (score > 0.4 or section == "motives") and index not in matched and old not in matched.values():
            matched[index] = old
    return [matched.get(index) or new_row(section) for index in range(len(rows))]


def _likeness(row: Row, like: Sheet, old: str) -> float:
    if row.get("key") and row["key"] == like[f"{old}.key"]:
        return 2
    words = " ".join(like.text(field) for field in fields_of(old)).split()
    return SequenceMatcher(None, words, " ".join(row.values()).split()).ratio()
