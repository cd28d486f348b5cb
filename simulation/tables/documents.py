"""Reads JSON and JSON Lines. Nested values become columns with dotted names, such as `options.0`."""

import json
import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import dropwhile
from typing import IO, Any

from simulation.errors import InputError
from simulation.tables import encodings, limits, table
from simulation.tables.table import Layout, Row, Table

Records = Iterable[tuple[int, Any]]
_START = re.compile(r'\s*(\[\s*([\[\]{"\d]|$)|\{\s*(["}\']|$))')
_TOO_DEEP = f"The JSON is nested more than {limits.NESTING} levels deep. Flatten it."

_TOO_MANY_KEYS = f"The JSON has more than {limits.COLUMNS:,} different keys. Keep those you need."
_LONGEST_LIST, _LONGEST_PATH = 50, 1000


def is_json(start: str) -> bool:
    """A table's title may begin with a bracket too, as in "[Draft] labels"."""
    # JSON with comments is still told from CSV, so that the error can name them.
    start = "\n".join(dropwhile(lambda line: line.lstrip().startswith("//"), start.splitlines()))
    return bool(_START.match(start)) and not re.match(r"\s*\[[\w -]+\] *\w", start)


def read(file: IO[bytes], encoding: str, layout: Layout) -> Table:
    if _has_one_value_a_line(file, encoding):
        if layout.sheet:
            raise InputError(f"The file is JSON Lines, so it has no list {layout.sheet[:60]!r}.")
        return _table("jsonl", lambda: _lines(file, encoding), layout, [])
    limits.check_size(file.seek(0, os.SEEK_END), limits.WHOLE_BYTES, "JSON document")
    document = _parse("".join(encodings.lines(file, encoding)), 1)
    if not isinstance(document, dict):
        if layout.sheet:
            raise InputError(f"The JSON is one list, so it has no list {layout.sheet[:60]!r}.")
        return _table("json", lambda: enumerate(document, 1), layout, [])
    if len(document) > limits.COLUMNS:
        raise InputError(f"{_TOO_MANY_KEYS} If each key is a row, make the rows a list.")
    lists = dict(_lists(document, "", 1))
    records, notes = _unwrap(document, lists, layout)
    return replace(_table("json", lambda: enumerate(records, 1), layout, notes), sheets=list(lists))


def _has_one_value_a_line(file: IO[bytes], encoding: str) -> bool:
    filled = filter(str.strip, encodings.lines(file, encoding))
    first, second = next(filled, "").strip(), next(filled, "")
    return first.startswith("{") and first.endswith("}") and bool(second)


def _lines(file: IO[bytes], encoding: str) -> Records:
    for number, line in enumerate(encodings.lines(file, encoding), 1):
        if line.strip():
            yield number, _parse(line.lstrip("\ufeff").rstrip(), number)


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(pairs)
    if len(record) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise InputError(f"The key {name[:60]!r} is given twice. Keep one.")
    return record


# Numbers stay as they were typed, since they may be ids. Python writes a missing value as NaN.
_DECODER = json.JSONDecoder(
    parse_int=str,
    parse_float=str,
    parse_constant=lambda word: None if word == "NaN" else word,
    object_pairs_hook=_unique,
    strict=False,
)


def _parse(text: str, line: int) -> Any:
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        near = text[max(error.pos - 20, 0) : error.pos + 20].strip()
        raise InputError(
            f"Line {line + error.lineno - 1} is not valid JSON near {near!r}: {error.msg}. "
            "JSON allows no comments and no comma after the last value."
        ) from None
    except InputError as error:
        raise InputError(f"From line {line}: {error}") from None
    except RecursionError:
        raise InputError(_TOO_DEEP) from None


def _lists(document: dict[str, Any], prefix: str, depth: int) -> Iterator[tuple[str, list[Any]]]:
    """Every list of objects that lies outside other lists, by its dotted path."""
    for name, value in document.items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            yield _path(prefix, name), value
        elif isinstance(value, dict) and depth < limits.NESTING:
            yield from _lists(value, f"{_path(prefix, name)}.", depth + 1)


def _unwrap(
    document: dict[str, Any], lists: dict[str, list[Any]], layout: Layout
) -> tuple[list[Any], list[str]]:
    """The records of an object that holds a list of them, holds columns, or is one. With notes."""
    if layout.sheet:
        return _with_shared_values(document, lists, table.sheet_named("list", layout.sheet, lists), layout)
    if table.matches(list(document), layout.expected) >= 2 and (rows := _from_columns(document)) is not None:
        return rows, []
    fits = {name: _fit(records[0], layout) for name, records in lists.items()}
    most = max(fits.values(), default=0)
    best = [name for name, fit in fits.items() if fit == most]
    if not best or (most < 2 <= _fit(document, layout)):
        return [document], []
    if len(best) > 1:
        raise InputError(f"The JSON holds several lists ({table.listing(best)}). Name one with --sheet.")
    return _with_shared_values(document, lists, best[0], layout)


def _fit(record: dict[str, Any], layout: Layout) -> int:
    return table.matches([name for name, _ in _flatten(record.items(), "", 1, set())], layout.expected)


def _from_columns(document: dict[str, Any]) -> list[dict[str, Any]] | None:
    """As pandas and `datasets` write a table."""
    columns = list(document.values())
    if all(isinstance(column, list) and len(column) == len(columns[0]) for column in columns):
        return [dict(zip(document, row, strict=True)) for row in zip(*columns, strict=True)]
    if not all(isinstance(column, dict) for column in columns):
        return None
    rows: dict[str, dict[str, Any]] = {}
    for name, column in document.items():
        for index, value in column.items():
            rows.setdefault(index, {})[name] = value
    return list(rows.values())


def _with_shared_values(
    document: dict[str, Any], lists: dict[str, list[Any]], chosen: str, layout: Layout
) -> tuple[list[Any], list[str]]:
    """A column that stands beside the list, as in {"turn": 4, "responses": […]}, holds for each record."""
    own = {table.key(name) for name in lists[chosen][0]}
    shared = {
        name: value
        for name, value in document.items()
        if isinstance(value, str) and table.matches([name], layout.expected) and table.key(name) not in own
    }
    records = [shared | record if isinstance(record, dict) else record for record in lists[chosen]]
    notes = [f"Every row got {table.listing(shared)} from beside the list."] if shared else []
    rest = [name for name in document if name not in shared and not chosen.startswith(f"{name}.")]
    return records, table.left_out("list", chosen, dict.fromkeys([*rest, *lists])) + notes


def _table(form: str, records: Callable[[], Records], layout: Layout, notes: list[str]) -> Table:
    # The lists that a mapped name goes through are kept however long they are.
    kept = {
        table.key(found[1]) for name in layout.expected if (found := re.match(r"(.*?\.)(\*|0)(\.|$)", name))
    }
    key = cache(table.key)
    names: dict[str, str] = {}
    for number, record in records():
        for name in _cells(number, record, kept):
            names.setdefault(key(name), name)
        if len(names) > limits.COLUMNS:
            raise InputError(_TOO_MANY_KEYS)

    def rows() -> Iterator[Row]:
        for number, record in records():
            typed = _cells(number, record, kept)
            cells = {key(name): cell for name, cell in typed.items()}
            if len(cells) < len(typed):
                raise InputError(f"Row {number}: two keys differ only in case or spacing. Rename one.")
            if not table.is_blank(list(cells.values())):
                yield number, [cells.get(name, "") for name in names]

    # JSON can spell half of a character, which no page could show.
    return Table(form, [name.encode(errors="replace").decode() for name in names.values()], rows, notes)


def _cells(number: int, record: Any, kept: set[str]) -> dict[str, str]:
    if not isinstance(record, dict):
        raise InputError(
            f"Row {number}: {str(record)[:40]!r} should be an object with a key for each column."
        )
    table.check_row_number(number)
    return dict(_flatten(record.items(), "", 1, kept))


def _flatten(
    pairs: Iterable[tuple[Any, Any]], prefix: str, depth: int, kept: set[str]
) -> Iterator[tuple[str, str]]:
    if depth > limits.NESTING:
        raise InputError(_TOO_DEEP)
    for name, value in pairs:
        if isinstance(value, str):
            yield f"{prefix}{name}", value
        elif isinstance(value, dict):
            yield from _flatten(value.items(), f"{_path(prefix, name)}.", depth + 1, kept)
        elif isinstance(value, list):
            path = f"{_path(prefix, name)}."
            # Long lists, such as embeddings and token ids, are not columns.
            if len(value) <= _LONGEST_LIST or table.key(path) in kept:
                yield from _flatten(enumerate(value), path, depth + 1, kept)
        else:
            yield f"{prefix}{name}", "" if value is None else str(value).lower()


def _path(prefix: str, name: object) -> str:
    """Everything below it repeats it, so a long one would multiply the file's size."""
    if len(path := f"{prefix}{name}") > _LONGEST_PATH:
        raise InputError(f"The key {path[:40]!r} has more than {_LONGEST_PATH:,} characters. Shorten it.")
    return path
