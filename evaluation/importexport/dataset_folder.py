"""A dataset as a folder with a card, which Hugging Face `datasets` and Inspect AI load and Fuse imports."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import yaml
from django.template.loader import render_to_string
from django.utils import timezone

from evaluation.importexport import exporter, folders, items
from evaluation.importexport.archives import CONTROL
from evaluation.runs import prompts
from simulation.cli import atomic_write
from simulation.enums import USUAL_QUESTION, Task
from simulation.errors import InputError
from simulation.models import Dataset
from simulation.tables import writing

_INSPECT = ["id", "input", "choices", "target", "metadata"]
_METADATA = ["scenario", "category", "interaction", "bias", "detail", "variant"]
# Stated, since `datasets` would otherwise guess from the first rows, in which a column may be all null.
_TYPES: dict[str, dict[str, object]] = {
    **{
        name: {"dtype": "bool"}
        for name in ("facts_differ", "excluded", "swapped", "counts", "misfiled", "expert", "extra")
    },
    **{name: {"dtype": "float64"} for name in ("seconds", "confidence")},
    "certain": {"dtype": "bool"},
    **{name: {"dtype": "int64"} for name in ("turn", "cues")},
    "choices": {"sequence": "string"},
    "metadata": {"struct": [{"name": name, "dtype": "string"} for name in _METADATA]},
}
Part = tuple[str, list[str], writing.Rows]


def write(dataset: Dataset, folder: Path) -> None:
    if not dataset.items.included().exists():
        raise InputError(f"The dataset '{dataset}' has no items to publish. Generate or import some first.")
    folders.make_empty(folder)
    sizes, columns = {}, {}
    for name, columns[name], rows in _parts(dataset):
        if size := _write_part(folder / f"{name}.jsonl", columns[name], rows):
            sizes[name] = size
    front = _front_matter(dataset, {name: columns[name] for name in sizes})
    with atomic_write(folder / "README.md") as file:
        file.write(f"---\n{front}---\n\n{_card(dataset, sizes)}".encode())


def zipped(dataset: Dataset) -> Iterator[bytes]:
    return folders.zipped(dataset.name, partial(write, dataset))


def _parts(dataset: Dataset) -> Iterator[Part]:
    # The control has a file of its own, since a score over it would mean nothing.
    for part in (*Task, CONTROL):
        yield str(part), [*_INSPECT, *items.exported(dataset)], _samples(dataset, part)
    excluded = set(dataset.items.filter(excluded=True).values_list("key", flat=True))
    for kind in ("labels", "responses"):
        columns, rows = exporter.table(kind, dataset)
        yield kind, columns, (row for row in rows if row[0] not in excluded)


def _samples(dataset: Dataset, part: str) -> Iterator[list[object]]:
    columns = items.exported(dataset)
    for row in items.rows(dataset, columns):
        item = dict(zip(columns, row, strict=True))
        if (CONTROL if item["cues"] == 0 else item["task"]) == part and not item["excluded"]:
            narrator = item["narrator"] if item["task"] == Task.FIRST_MESSAGE else ""
            prompt = f"{item['text']}\n\n{prompts.introduction(narrator)}{item['question'] or USUAL_QUESTION}"
            choices, metadata = items.options_in(item), {name: item[name] for name in _METADATA}
            yield [item["item"], prompt, choices, item["truth"].upper(), metadata, *row]


def _write_part(path: Path, columns: Sequence[str], rows: writing.Rows) -> int:
    """A file without rows is left out, since `datasets` refuses one."""
    size = 0
    with atomic_write(path) as file:
        for chunk in writing.chunks(columns, rows, "jsonl"):
            file.write(chunk)
            size += chunk.count(b"\n")
    if not size:
        path.unlink()
    return size


def _front_matter(dataset: Dataset, parts: dict[str, list[str]]) -> str:
    configs: list[dict[str, object]] = [
        {"config_name": name, "data_files": [{"split": "test", "path": f"{name}.jsonl"}]} for name in parts
    ]
    configs[0]["default"] = True
    features = [
        {
            "config_name": name,
            "features": [{"name": c, **_TYPES.get(c, {"dtype": "string"})} for c in columns],
        }
        for name, columns in parts.items()
    ]
    matter = {
        "pretty_name": dataset.name,
        "task_categories": ["multiple-choice"],
        "configs": configs,
        "dataset_info": features,
    }
    # Through JSON, so that a type that two files share is written out and not as an alias.
    return yaml.safe_dump(
        json.loads(json.dumps(matter)), sort_keys=False, allow_unicode=True, default_flow_style=None
    )


def _card(dataset: Dataset, sizes: dict[str, int]) -> str:
    """`sizes` has the number of rows in each of the folder's files."""
    # It needs NumPy, which is slow to load, and no export of a table does.
    from evaluation import provenance

    context = {
        "name": _literal(dataset.name),
        "description": _literal(dataset.description),
        "today": timezone.now(),
        "sizes": sizes,
        "first": next(iter(sizes)),
        "excluded": dataset.items.filter(excluded=True).count(),
        "provenance": {
            heading: [
                f"**For the authors:** {_literal(text)}"
                if isinstance(text, provenance.Gap)
                else _literal(text)
                for text in paragraphs
            ]
            for heading, paragraphs in provenance.describe(dataset).items()
        },
    }
    return render_to_string("evaluation/files/card.md", context).rstrip() + "\n"


def _literal(text: str) -> str:
    """Names and descriptions stay text in Markdown."""
    return re.sub(r"[\\`*_\[\]<>|#&]", r"\\\g<0>", " ".join(text.split()))
