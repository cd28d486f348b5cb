"""A scenario as plain text fields, which can hold whatever somebody types.

Each character, variation, motive and scene is a row with an id that outlasts renaming and reordering. That is
what lets an error stand beside its field, and two people's edits be compared field by field.
"""

import re
import secrets
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import product
from typing import Any

from simulation.errors import InputError
from simulation.languages import ENGLISH
from simulation.options import MAX_OPTIONS
from simulation.scenario_spec import PLACEHOLDER, TARGET, USER, ScenarioSpec
from simulation.text import UNSTORABLE

HEAD = ("title", "slug", "category", "language", "tags", "question", "premise")
COLUMNS = {
    "variations": ("key", "values"),
    "cast": ("key", "names", "about", "private"),
    "motives": ("key", "label", "valence", "brief", "cues", "decoys", "belief"),
    "scenes": ("setting", "present", "turns"),
}
NOUNS = {"variations": "variation", "cast": "character", "motives": "motive", "scenes": "scene"}
MAX_ROWS = {"variations": 30, "cast": 12, "motives": MAX_OPTIONS, "scenes": 30}
# These hold one entry a line.
LISTS = {"tags", "values", "names", "present", "cues", "decoys"}
# A file has these as mappings, and the other sections as lists.
_KEYED = ("variations", "cast")

Row = dict[str, str]
Path = tuple[str | int, ...]

_CAPTIONS = {
    "slug": "Short name",
    "key": "Short name",
    "values": "Possibilities",
    "about": "What everyone knows",
    "private": "What only they know",
    "label": "Option",
    "belief": "A narrator's hunch",
    "present": "Who is there",
}

_TURNS = "4"


class ScenarioData(dict[str, str]):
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


def from_spec(spec: ScenarioSpec, like: ScenarioData | None = None) -> ScenarioData:
    return from_document(spec.model_dump(mode="json"), like)


def from_document(document: Mapping[str, Any], like: ScenarioData | None = None) -> ScenarioData:
    """Takes what it can from a document of any shape. Rows that resemble those of `like` get their ids."""
    data = ScenarioData({name: _text(document.get(name), name) for name in HEAD})
    for section, columns in COLUMNS.items():
        rows = [{name: _text(row.get(name), name) for name in columns} for row in _rows(document, section)]
        ids = _ids(section, rows, like or ScenarioData())
        data[section] = " ".join(ids)
        for row_id, row in zip(ids, rows, strict=True):
            data.update({f"{row_id}.{name}": text for name, text in row.items()})
    cast = {data[f"{row}.key"]: row for row in data.rows("cast")}
    for field in (f"{row}.present" for row in data.rows("scenes")):
        data[field] = "\n".join(cast.get(key, key) for key in _lines(data[field]))
    return data


def from_form(values: Mapping[str, Any]) -> ScenarioData:
    """Keeps just a scenario's fields, in a form that both databases can store."""
    data = ScenarioData()
    for section in COLUMNS:
        rows = dict.fromkeys(str(values.get(section, "")).split())
        if len(rows) > 100 or not all(re.fullmatch(f"{section}-[0-9a-f]{{8}}", row) for row in rows):
            raise InputError(f"The form's list of {section} is damaged. Open the draft again.")
        data[section] = " ".join(rows)
    for field in data.fields():
        text = UNSTORABLE.sub("", str(values.get(field, ""))).replace("\r\n", "\n")
        if field == "language":
            text = _text(text, field)
        if column_of(field) in ("names", "tags"):
            text = re.sub("[,;、，]", "\n", text)
        data[field] = "\n".join(_lines(text)) if column_of(field) in LISTS else text.strip()
    return data


def to_spec(data: ScenarioData) -> ScenarioSpec:
    """Only for form data that has passed its checks."""
    rows = {section: [_values(data, row) for row in data.rows(section)] for section in COLUMNS}
    keyed = {
        "variations": {row["key"]: row["values"] for row in rows["variations"]},
        "cast": {row.pop("key"): row for row in rows["cast"]},
    }
    head = {name: data.entries(name) if name in LISTS else data[name] for name in HEAD if data[name]}
    return ScenarioSpec.model_validate(head | rows | keyed)


def _values(data: ScenarioData, row: str) -> dict[str, Any]:
    return {
        column_of(field): data.entries(field) if column_of(field) in LISTS else data[field]
        for field in fields_of(row)
        if data[field]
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
        separator = "\n" if column in ("cues", "decoys") else ","
        entries = value if isinstance(value, list) else _text(value, "").split(separator)
        return "\n".join(filter(None, (" ".join(_lines(_text(entry, ""))) for entry in entries)))
    text = "" if value is None else str(value).strip()
    if column == "language":
        # English is left empty, as in drafts from before scenarios had a language.
        return "" if text.lower() == ENGLISH else text.lower().replace("_", "-")
    return text.lower() if column in ("category", "valence") else text


def _ids(section: str, rows: list[Row], like: ScenarioData) -> list[str]:
    pairs = product(enumerate(rows), like.rows(section))
    scores = [(_likeness(row, like, old), index, old) for (index, row), old in pairs]
    matched: dict[int, str] = {}
    for score, index, old in sorted(scores, key=lambda entry: -entry[0]):
        # Where a motive is rewritten, it has still not been replaced.
        if (score > 0.4 or section == "motives") and index not in matched and old not in matched.values():
            matched[index] = old
    # A scene has no key, so one that is rewritten where it stood is taken to be the same scene.
    for index, old in enumerate(like.rows(section)[: len(rows)] if section == "scenes" else []):
        if index not in matched and old not in matched.values():
            matched[index] = old
    return [matched.get(index) or new_row(section) for index in range(len(rows))]


def _likeness(row: Row, like: ScenarioData, old: str) -> float:
    if row.get("key") and row["key"] == like[f"{old}.key"]:
        return 2
    words = " ".join(like.text(field) for field in fields_of(old)).split()
    return SequenceMatcher(None, words, " ".join(row.values()).split()).ratio()


def column_caption(field: str) -> str:
    name = column_of(field)
    return _CAPTIONS.get(name, name.capitalize())


def row_caption(data: ScenarioData, row_id: str) -> str:
    section = section_of(row_id)
    key = data[f"{row_id}.key"] if section != "motives" else ""
    noun = NOUNS[section].capitalize()
    return f"{noun} {{{key}}}" if key else f"{noun} {data.rows(section).index(row_id) + 1}"


def field_caption(data: ScenarioData, name: str) -> str:
    row_id, dot, _ = name.partition(".")
    return f"{row_caption(data, row_id)} · {column_caption(name)}" if dot else column_caption(name)


def blank() -> ScenarioData:
    """Just what every scenario needs."""
    return from_document(
        {
            "cast": {USER: {}, TARGET: {}},
            "motives": [{}, {}],
            "scenes": [{"present": [USER, TARGET], "turns": _TURNS}],
        }
    )


def add_row(data: ScenarioData, section: str) -> str:
    if section not in COLUMNS:
        raise InputError(f"{section!r} is not one of {', '.join(COLUMNS)}.")
    row = new_row(section)
    data[section] = " ".join([*data.rows(section), row])
    data.update(dict.fromkeys(fields_of(row), ""))
    if section == "scenes":
        pair = (data.row_with_key("cast", key) for key in (USER, TARGET))
        data.update({f"{row}.present": "\n".join(filter(None, pair)), f"{row}.turns": _TURNS})
    return row


def remove_row(data: ScenarioData, row: str) -> None:
    section = _section(data, row)
    data[section] = " ".join(other for other in data.rows(section) if other != row)
    for field in fields_of(row):
        del data[field]
    for field in (f"{scene}.present" for scene in data.rows("scenes")):
        data[field] = "\n".join(entry for entry in data[field].split("\n") if entry != row)


def move_row(data: ScenarioData, row: str, steps: int) -> None:
    section = _section(data, row)
    rows = data.rows(section)
    place = rows.index(row)
    rows.insert(max(0, place + steps), rows.pop(place))
    data[section] = " ".join(rows)


def follow_renames(seen: ScenarioData, typed: ScenarioData) -> None:
    """Placeholders take a row's new key, unless the old or the new one is now another row's."""
    keys = {row: typed[f"{row}.key"] for row in typed.rows("cast") + typed.rows("variations")}
    taken = list(keys.values())
    for row, new in keys.items():
        old = seen[f"{row}.key"]
        if old and new and old not in taken and taken.count(new) == 1 and PLACEHOLDER.fullmatch(f"{{{new}}}"):
            for field in typed.fields():
                typed[field] = typed[field].replace(f"{{{old}}}", f"{{{new}}}")


def _section(data: ScenarioData, row: str) -> str:
    section = section_of(row)
    if section not in COLUMNS or row not in data.rows(section):
        raise InputError(f"The form has no part {row!r}. Open the draft again.")
    return section


@dataclass(frozen=True)
class Problem:
    # A field or section of the data, or empty for the scenario as a whole.
    field: str
    message: str
    # An error stops publishing. A warning is left to the curator.
    is_error: bool = True
