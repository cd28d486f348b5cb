"""Reads and writes a few rows with SQL that is built once, for what runs on every label or model call.

The ORM builds each statement afresh, which takes several times longer than the database needs to run it.
Conditions here are equalities. Fields are named as in the database (`item_id`), and no signal is sent.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Field, Model

M = TypeVar("M", bound=Model)


def find(model: type[M], *related: str, lock: tuple[str, ...] = (), **where: object) -> M | None:
    """Like `select_related(*related).select_for_update(of=lock, no_key=True).filter(**where).first()`."""
    with connection.cursor() as cursor:
        cursor.execute(_select(model, related, lock, tuple(where)), _prepared(model, where))
        if not (row := cursor.fetchone()):
            return None
    cells = iter(row)
    found = _instance(model, cells)
    for name in related:
        other = _instance(_target(model, name), cells)
        setattr(found, name, None if other.pk is None else other)
    return found


def get(model: type[M], *related: str, lock: tuple[str, ...] = (), **where: object) -> M:
    if (found := find(model, *related, lock=lock, **where)) is None:
        raise model.DoesNotExist  # type: ignore[attr-defined]
    return found


def values(model: type[Model], *names: str, **where: object) -> list[tuple]:
    """Like `filter(**where).values_list(*names)`, in no order, for text and whole numbers."""
    return _read(model, ", ".join(f'"{name}"' for name in names), where)


def exist(model: type[Model], **where: object) -> bool:
    return bool(_read(model, "1", where, "LIMIT 1"))


def create(model: type[M], **fields: object) -> M:
    return add(model(**fields))


def add(new: M) -> M:
    model = type(new)
    given = {name: getattr(new, name) for name in _fields(model) if name != "id"}
    columns, marks = ", ".join(f'"{name}"' for name in given), ", ".join(["%s"] * len(given))
    with connection.cursor() as cursor:
        statement = f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({marks}) RETURNING id"
        cursor.execute(statement, _prepared(model, given))
        [(new.pk,)] = cursor.fetchall()
    new._state.adding, new._state.db = False, DEFAULT_DB_ALIAS
    return new


def update(model: type[Model], where: Mapping[str, object], **changes: object) -> int:
    """Returns the number of rows that were changed."""
    statement = f"UPDATE {model._meta.db_table} SET {_equal(changes, ', ')} WHERE {_equal(where, ' AND ')}"
    with connection.cursor() as cursor:
        cursor.execute(statement, _prepared(model, changes) + _prepared(model, where))
        return cursor.rowcount


def save(row: Model, *names: str) -> None:
    """Stores the fields that are named, or else all."""
    changes = {name: getattr(row, name) for name in names or _fields(type(row)) if name != "id"}
    update(type(row), {"id": row.pk}, **changes)


def _read(model: type[Model], columns: str, where: Mapping[str, object], ending: str = "") -> list[tuple]:
    statement = f"SELECT {columns} FROM {model._meta.db_table} WHERE {_equal(where, ' AND ')} {ending}"
    with connection.cursor() as cursor:
        cursor.execute(statement, _prepared(model, where))
        return cursor.fetchall()


def _equal(names: Iterable[str], joint: str) -> str:
    return joint.join(f'"{name}" = %s' for name in names)


@cache
def _fields(model: type[Model]) -> dict[str, Field]:
    return {field.attname: field for field in model._meta.concrete_fields}


def _target(model: type[Model], name: str) -> Any:
    return model._meta.get_field(name).related_model


@cache
def _select(model: type[Model], related: Sequence[str], lock: Sequence[str], where: Sequence[str]) -> str:
    tables = {"self": model} | {name: _target(model, name) for name in related}
    columns = [f'"{alias}"."{name}"' for alias, table in tables.items() for name in _fields(table)]
    clauses = [f"SELECT {', '.join(columns)} FROM {model._meta.db_table} AS self"]
    for name in related:
        join = "LEFT JOIN" if _fields(model)[f"{name}_id"].null else "JOIN"
        clauses.append(f'{join} {tables[name]._meta.db_table} AS "{name}" ON "{name}".id = self.{name}_id')
    clauses.append("WHERE " + " AND ".join(f'self."{name}" = %s' for name in where))
    if lock and connection.features.has_select_for_update:
        clauses.append(f"FOR NO KEY UPDATE OF {', '.join(lock)}")
    return " ".join(clauses)


def _prepared(model: type[Model], given: Mapping[str, object]) -> list[Any]:
    fields, database = _fields(model), connections[DEFAULT_DB_ALIAS]
    return [fields[name].get_db_prep_save(value, database) for name, value in given.items()]


def _instance(model: type[M], row: Iterator[Any]) -> M:
    """Takes the model's columns off the front of the row."""
    cells, database = list(islice(row, len(_fields(model)))), connections[DEFAULT_DB_ALIAS]
    for position, column, convert in _converters(model):
        cells[position] = convert(cells[position], column, database)
    return model.from_db(DEFAULT_DB_ALIAS, _fields(model), cells)


@cache
def _converters(model: type[Model]) -> list[tuple[int, Any, Callable]]:
    columns = [field.get_col(model._meta.db_table) for field in _fields(model).values()]
    return [
        (position, column, convert)
        for position, column in enumerate(columns)
        for convert in connection.ops.get_db_converters(column) + column.get_db_converters(connection)
    ]
