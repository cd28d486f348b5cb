"""Reads many rows as a few lists, in one step.

Python's SQLite driver lets go of the interpreter lock at every row. While other threads are serving
annotators, getting it back a quarter of a million times takes far longer than the query itself.
"""

import json
from collections.abc import Iterator
from typing import Any

from django.db.models import Aggregate, QuerySet, TextField


class _JsonList(Aggregate):
    function = "JSON_GROUP_ARRAY"
    output_field = TextField()

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        return self.as_sql(compiler, connection, template="JSON_AGG(%(expressions)s)::text")


def read(rows: QuerySet, *fields: str) -> Iterator[list]:
    """A list for each field. The rows are in no particular order, but in the same one in every list.

    Each is made when it is asked for, since a list takes many times the memory of its text.
    """
    texts = rows.aggregate(**{f"list_{number}": _JsonList(field) for number, field in enumerate(fields)})
    return (json.loads(text or "[]") for text in texts.values())
