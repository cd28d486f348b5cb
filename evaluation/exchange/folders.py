"""A dataset as a folder that Hugging Face `datasets` and Inspect AI load, and that Fuse imports again."""

import json
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from evaluation.exchange import cards, exports, items
from simulation import downloads, outputs
from simulation.errors import InputError
from simulation.models import Dataset
from simulation.tables import writing
from simulation.vocabulary import Task

_INSPECT = ["id", "input", "choices", "target", "metadata"]
_METADATA = ["scenario", "category", "interaction", "bias", "detail", "variant"]
# Stated, since `datasets` would otherwise guess from the first rows, in which a column may be all null.
_TYPES: dict[str, dict[str, object]] = {
    **{name: {"dtype": "bool"} for name in ("facts_differ", "excluded", "swapped", "counts", "misfiled")},
    **{name: {"dtype": "float64"} for name in ("seconds", "confidence")},
    "turn": {"dtype": "int64"},
    "choices": {"sequence": "string"},
    "metadata": {"struct": [{"name": name, "dtype": "string"} for name in _METADATA]},
}
Part = tuple[str, list[str], writing.Rows]


def write(dataset: Dataset, folder: Path) -> None:
    if not dataset.items.included().exists():
        raise InputError(f"The dataset '{dataset}' has no items to publish. Generate or import some first.")
    if folder.exists() and (
        not folder.is_dir() or any(not path.name.startswith(".") for path in folder.iterdir())
    ):
        raise InputError(f"'{folder}' is not an empty folder. Name a new one.")
    folder.mkdir(parents=True, exist_ok=True)
    sizes, columns = {}, {}
    for name, columns[name], rows in _parts(dataset):
        if size := _write_part(folder / f"{name}.jsonl", columns[name], rows):
            sizes[name] = size
    front = _front_matter(dataset, {name: columns[name] for name in sizes})
    with outputs.replacing(folder / "README.md") as file:
        file.write(f"---\n{front}---\n\n{cards.write(dataset, sizes)}".encode())


def zipped(dataset: Dataset) -> Iterator[bytes]:
    def pieces() -> Iterator[bytes]:
        with TemporaryDirectory() as scratch:
            name = downloads.safe_name(dataset.name)
            write(dataset, Path(scratch, name))
            with Path(shutil.make_archive(f"{scratch}/{name}", "zip", scratch, name)).open("rb") as archive:
                yield from iter(lambda: archive.read(1 << 16), b"")

    return writing.begun(pieces())


def _parts(dataset: Dataset) -> Iterator[Part]:
    for task in Task:
        yield task.value, [*_INSPECT, *items.EXPORTED], _samples(dataset, task)
    excluded = set(dataset.items.filter(excluded=True).values_list("key", flat=True))
    for kind in ("labels", "responses"):
        columns, rows = exports.table(kind, dataset)
        yield kind, columns, (row for row in rows if row[0] not in excluded)


def _samples(dataset: Dataset, task: Task) -> Iterator[list[object]]:
    for row in items.rows(dataset):
        item = dict(zip(items.EXPORTED, row, strict=True))
        if item["task"] == task and not item["excluded"]:
            prompt = f"{item['text']}\n\n{item['question']}" if item["question"] else item["text"]
            choices, metadata = [item["option_a"], item["option_b"]], {name: item[name] for name in _METADATA}
            yield [item["item"], prompt, choices, item["truth"].upper(), metadata, *row]


def _write_part(path: Path, columns: Sequence[str], rows: writing.Rows) -> int:
    """A file without rows is left out, since `datasets` refuses one."""
    size = 0
    with outputs.replacing(path) as file:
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
