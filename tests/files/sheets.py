"""Small simulated tables, and short ways to import and export them."""

import io
import json

from evaluation.exchange import exports, imports
from evaluation.exchange.mapping import Mapping
from simulation.models import Dataset
from simulation.tables import writing

ITEMS = """item,text,option_a,option_b,truth,scenario
007,Simulated message one,Wants to stay,Wants to leave,a,s1
i2,Simulated message two,Wants to stay,Wants to leave,b,s2
"""


def load(kind, content, dataset="pilot", dry_run=False, **mapping):
    data = content.encode() if isinstance(content, str) else content
    return imports.run(kind, dataset, io.BytesIO(data), Mapping.parse(**mapping), dry_run=dry_run)


def dump(kind, form="csv", dataset="pilot"):
    return b"".join(writing.chunks(*exports.table(kind, Dataset.objects.named(dataset)), form))


def exported(kind, *columns, dataset="pilot"):
    rows = json.loads(dump(kind, "json", dataset))
    return [tuple(row[column] for column in columns) for row in rows] if columns else rows
