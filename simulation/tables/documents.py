"""Reads JSON and JSON Lines. Nested values become columns with dotted names, such as `options.0`."""

import json
import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from typing import IO, Any

from simulation.errors import InputError
from simulation.tables import encodings, limits, table
from simulation.tables.table import Row, Table

Records = Iterable[tuple[int, Any]]
_START = re.compile(r'\s*(//.*\s*)*(\[\s*([\[\]{"\d]|$)|\{\s*(["}\']|$))')
_TOO_DEEP = f"The JSON is nested more than {limits.NESTING} levels deep. Flatten it."


def is_json(start: str) -> bool:
    """A table's title may begin with a bracket too, as in "[Draft] labels"."""
    return bool(_START.match(start)) and not re.match(r"\s*\[[\w -]+\] *\w", start)


def read(file: IO[bytes], encoding: str, expected: Collection[str]) -> Table:
    if _has_one_value_a_line(file, encoding):
        return _table("jsonl", lambda: _lines(file, encoding), [])
    limits.check_size(file.seek(0, os.SEEK_END), limits.WHOLE_BYTES, "JSON document")
    document = _parse("".join(encodings.lines(file, encoding)), 1)
    records, notes = (document, []) if isinstance(document, list) else _unwrap(document, expected)
    return _table("json", lambda: enumerate(records, 1), notes)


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
        names = [name for name, _ in pairs]
        raise InputError(f"The key {max(record, key=names.count)!r} is given twice. Keep one.")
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


def _unwrap(document: dict[str, Any], expected: Collection[str]) -> tuple[list[Any], list[str]]:
    """The records of an object that holds a list of them, holds columns, or is one. With notes."""
    values, fit = list(document.values()), table.matches(list(document), expected)
    # As pandas and `datasets` write a table.
    if fit >= 2 and all(isinstance(value, dict) for value in values):
        indexes = dict.fromkeys(index for column in values for index in column)
        return [{name: column.get(index) for name, column in document.items()} for index in indexes], []
    if fit >= 2 and all(isinstance(value, list) and len(value) == len(values[0]) for value in values):
        return [dict(zip(document, row, strict=True)) for row in zip(*values, strict=True)], []
    fits = {
        name: table.matches(list(value[0]), expected)
        for name, value in document.items()
        if isinstance(value, list) and value and isinstance(value[0], dict)
    }
    best = [name for name in fits if fits[name] == max(fits.values())]
    if not best or (fit >= 2 and fits[best[0]] < 2):
        return [document], []
    if len(best) > 1:
        raise InputError(f"The JSON holds several lists ({table.listing(best)}). Keep one.")
    return _with_shared_values(document, best[0], expected)


def _with_shared_values(
    document: dict[str, Any], chosen: str, expected: Collection[str]
) -> tuple[list[Any], list[str]]:
    """A column that stands beside the list, as in {"turn": 4, "responses": […]}, holds for each record."""
    own = {table.key(name) for name in document[chosen][0]}
    shared = {
        name: value
        for name, value in document.items()
        if isinstance(value, str) and table.matches([name], expected) and table.key(name) not in own
    }
    records = [shared | record if isinstance(record, dict) else record for record in document[chosen]]
    notes = [f"Every row got {table.listing(shared)} from beside the list."] if shared else []
    return records, table.left_out("list", chosen, [name for name in document if name not in shared]) + notes


def _table(form: str, records: Callable[[], Records], notes: list[str]) -> Table:
    key = cache(table.key)
    names: dict[str, str] = {}
    for number, record in records():
        for name in _cells(number, record):
            names.setdefault(key(name), name)
        if len(names) > limits.COLUMNS:
            raise InputError(
                f"The JSON has more than {limits.COLUMNS:,} different keys. Keep those you need."
            )

    def rows() -> Iterator[Row]:
        for number, record in records():
            typed = _cells(number, record)
            cells = {key(name): cell for name, cell in typed.items()}
            if len(cells) < len(typed):
                raise InputError(f"Row {number}: two keys differ only in case or spacing. Rename one.")
            if not table.is_blank(list(cells.values())):
                yield number, [cells.get(name, "") for name in names]

    # JSON can spell half of a character, which no page could show.
    return Table(form, [name.encode(errors="replace").decode() for name in names.values()], rows, notes)


def _cells(number: int, record: Any) -> dict[str, str]:
    if not isinstance(record, dict):
        raise InputError(
            f"Row {number}: {str(record)[:40]!r} should be an object with a key for each column."
        )
    table.check_row_number(number)
    return dict(_flatten(record.items(), "", 1))


def _flatten(pairs: Iterable[tuple[Any, Any]], prefix: str, depth: int) -> Iterator[tuple[str, str]]:
    if depth > limits.NESTING:
        raise InputError(_TOO_DEEP)
    for name, value in pairs:
        if isinstance(value, str):
            yield f"{prefix}{name}", value
        elif isinstance(value, dict):
            yield from _flatten(value.items(), f"{prefix}{name}.", depth + 1)
        elif isinstance(value, list):
            # Long lists, such as embeddings and token ids, are not columns.
            yield from _flatten(enumerate(value if len(value) <= 50 else []), f"{prefix}{name}.", depth + 1)
        else:
            yield f"{prefix}{name}", "" if value is None else str(value).lower()
