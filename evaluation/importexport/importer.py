"""Imports a file in two passes.

The first checks every row and writes nothing, so a file with errors stores nothing. The second stores the
new rows in short transactions, so that annotators on SQLite, which has one writer, hardly wait. If it is
interrupted, the same import again adds the rest.
"""

import pickle
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from tempfile import TemporaryFile
from typing import IO, Any

from more_itertools import chunked

from evaluation.importexport import items, labels, responses
from evaluation.importexport.columns import Column, Mapping
from evaluation.importexport.records import FileError, Findings, Records
from simulation.db import batch_transaction
from simulation.errors import InputError
from simulation.models import Dataset
from simulation.tables import reading
from simulation.tables.table import Table
from simulation.text import check_name, counted, first_few


@dataclass(frozen=True)
class Importer:
    columns: Sequence[Column]
    check: Callable[[Dataset, Records], Iterator[Any]]
    store: Callable[[Dataset, list[Any], Findings], int]
    # Rows to a transaction.
    batch: int
    # Columns of which the file needs at least one.
    either: tuple[str, ...] = ()

    def missing(self, present: Collection[str]) -> list[str]:
        needed = [(column.name,) for column in self.columns if column.required]
        return [
            " or ".join(names) for names in [*needed, self.either] if names and not set(names) & set(present)
        ]


IMPORTERS = {
    "items": Importer(items.COLUMNS, items.check, items.store, 2000),
    "labels": Importer(labels.COLUMNS, labels.check, labels.store, 1000),
    "responses": Importer(responses.COLUMNS, responses.check, responses.store, 500, ("response", "choice")),
}


def run(
    kind: str, dataset_name: str, file: IO[bytes], mapping: Mapping | None = None, *, dry_run: bool = False
) -> Findings:
    """Items create their dataset if need be. Bad rows raise FileError, which lists them."""
    dataset = dataset_for(kind, dataset_name)
    records = _records(kind, file, mapping or Mapping())
    findings, sizes = records.findings, []
    with TemporaryFile() as spool:
        for batch in chunked(IMPORTERS[kind].check(dataset, records), IMPORTERS[kind].batch):
            pickle.dump(batch, spool)
            sizes.append(len(batch))
        findings.new = sum(sizes)
        if findings.problems:
            findings.problems.sort(key=lambda problem: problem.row)
            raise FileError(findings)
        if not dry_run:
            spool.seek(0)
            _store(IMPORTERS[kind], dataset.name, (pickle.load(spool) for _ in sizes), findings)
    return findings


def dataset_for(kind: str, name: str) -> Dataset:
    """A dataset that is yet to be made comes back unsaved."""
    if kind not in IMPORTERS:
        raise InputError(f"{kind!r} cannot be imported. Choose from {', '.join(IMPORTERS)}.")
    if kind != "items":
        return Dataset.objects.named(name)
    name = check_name(name, "dataset")
    return Dataset.objects.filter(name=name).first() or Dataset(name=name)


def open_table(kind: str, file: IO[bytes], mapping: Mapping) -> Table:
    return reading.read(file, mapping.expected(IMPORTERS[kind].columns), mapping.encoding)


def _records(kind: str, file: IO[bytes], mapping: Mapping) -> Records:
    table, columns = open_table(kind, file, mapping), IMPORTERS[kind].columns
    records = Records(table, columns, mapping, Findings(notes=list(table.notes)))
    if table.header and (missing := IMPORTERS[kind].missing([*records.positions, *mapping.constants])):
        raise InputError(
            f"The file has no column for {', '.join(missing)} (it has: {table.listing()}). "
            f"Map one, as in --map {missing[0].split()[0]}=THEIRS."
        )
    if not records.exported and (ignored := records.ignored()):
        listed = first_few((repr(name[:40]) for name in ignored), 20)
        records.findings.notes.append(f"Ignored {counted(len(ignored), 'column')}: {listed}.")
    return records


def _store(kind: Importer, dataset_name: str, checked: Iterator[list[Any]], findings: Findings) -> None:
    dataset, _ = Dataset.objects.get_or_create(name=dataset_name)
    findings.new = 0
    for batch in checked:
        with batch_transaction():
            # Two imports at once, as after a double click, would both find the same rows missing.
            Dataset.objects.select_for_update(no_key=True).get(pk=dataset.pk)
            findings.new += kind.store(dataset, batch, findings)


def summary(kind: str, dataset_name: str, findings: Findings, *, dry_run: bool = False) -> str:
    noun = kind.removesuffix("s")
    text = f"{'Would import' if dry_run else 'Imported'} {counted(findings.new, noun)} into '{dataset_name}'."
    return text + (f" Skipped {counted(findings.present, 'row')} already there." if findings.present else "")
