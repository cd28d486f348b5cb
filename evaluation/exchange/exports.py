"""A dataset's tables, streamed."""

from pathlib import Path

from evaluation.exchange import items, labels, responses, results
from simulation.errors import InputError
from simulation.models import Dataset
from simulation.tables import writing
from simulation.text import counted

KINDS = ("items", "labels", "responses", "results")
_OTHER_SUFFIXES = {"ndjson": "jsonl", "tab": "tsv", "txt": "csv", "": "csv"}


def table(kind: str, dataset: Dataset) -> tuple[list[str], writing.Rows]:
    """Column names, and rows that are read as they are wanted."""
    match kind:
        case "items":
            return items.EXPORTED, items.rows(dataset)
        case "labels":
            return labels.EXPORTED, labels.rows(dataset)
        case "responses":
            return responses.EXPORTED, responses.rows(dataset)
        case "results":
            return results.table(dataset)
    raise InputError(f"{kind!r} cannot be exported. Choose from {', '.join(KINDS)}.")


def format_of(path: Path) -> str:
    suffix = path.suffix.lower().removeprefix(".")
    form = _OTHER_SUFFIXES.get(suffix, suffix)
    if form not in writing.FORMATS:
        raise InputError(
            f"Fuse writes no '{path.suffix}' files. "
            f"End the name in one of {', '.join(writing.FORMATS)}, or pass --format."
        )
    return form


def caveat(kind: str, dataset: Dataset) -> str:
    """What someone who analyses the file must know, or their figures will differ from the report's."""
    if kind == "labels" and (number := labels.of(dataset).filter(counts=False).count()):
        return f"Reports leave out the {counted(number, 'label')} with counts = false."
    if kind == "items" and (number := dataset.items.filter(excluded=True).count()):
        return f"Reports leave out the {counted(number, 'item')} with excluded = true."
    return ""
