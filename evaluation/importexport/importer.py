"""Imports a file in two passes.

The first checks every row and writes nothing, so a file with errors stores nothing. The second stores the
new rows in short transactions, so that annotators on SQLite, which has one writer, hardly wait. If it is
interrupted, the same import again adds the rest, and `undo` takes back what is there.
"""

import hashlib
import pickle
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from tempfile import TemporaryFile
from typing import IO, Any, cast

from more_itertools import chunked

from evaluation.importexport import archives, items, labels, responses, selection
from evaluation.importexport.columns import Column, Mapping
from evaluation.importexport.records import FileError, Findings, Records
from simulation.db import batch_transaction
from simulation.errors import InputError
from simulation.models import Dataset, Import
from simulation.tables import reading
from simulation.tables import table as tables
from simulation.tables.table import Table
from simulation.text import check_name, counted, first_few, storable

_ID = re.compile(r"(^|[_.])(u?id|item|key|idx|index)$")


@dataclass(frozen=True)
class Importer:
    columns: Sequence[Column]
    check: Callable[[Dataset, Records], Iterator[Any]]
    store: Callable[[Import, list[Any], Findings], int]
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
    kind: str,
    dataset_name: str,
    file: IO[bytes],
    mapping: Mapping | None = None,
    *,
    dry_run: bool = False,
    file_name: str = "",
    author: str = "",
) -> Findings:
    """Items create their dataset if need be. Bad rows raise FileError, which lists them."""
    dataset = dataset_for(kind, dataset_name)
    mapping = mapping or Mapping()
    records = open_records(kind, open_table(kind, file, mapping), mapping)
    _require_columns(kind, records)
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
            file.seek(0)
            source = Import(
                dataset=dataset if dataset.pk else Dataset.objects.get_or_create(name=dataset.name)[0],
                kind=kind,
                file_name=storable(file_name)[:255],
                sha256=hashlib.file_digest(cast(Any, file), "sha256").hexdigest(),
                options=[storable(option) for option in mapping.as_options()],
                author=author,
            )
            _store(source, (pickle.load(spool) for _ in sizes), findings)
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
    file, layout = archives.part_for(kind, file), mapping.layout(IMPORTERS[kind].columns)
    table = reading.read(file, layout)
    by_position = [tables.column_number(name) for name in mapping.columns.values()]
    names = [*layout.expected, *(column.name for column in IMPORTERS[kind].columns)]
    is_unnamed = by_position and all(by_position) and not tables.matches(table.header, names)
    if is_unnamed and layout.has_header and table.format not in ("json", "jsonl"):
        # A first row of data would otherwise be lost, whereas a header that is read as data is refused.
        table = reading.read(file, replace(layout, has_header=False))
        table.notes.append("Columns were mapped by position, so the first row was read as data.")
    return table


def open_records(kind: str, table: Table, mapping: Mapping) -> Records:
    """With what can be assumed of the columns that the file lacks, and a note on each assumption."""
    importer, notes = IMPORTERS[kind], list(table.notes)
    if kind == "labels" and (unfolded := selection.with_every_entry(table, mapping)) is not mapping:
        mapping = unfolded
        notes.append(f"Every entry of the list was read, as {mapping.columns['label']}.")
    for column in selection.unfit_late_columns(table, importer.columns, mapping):
        mapping = replace(mapping, columns=mapping.columns | {column.name: ""})
        notes.append(f"The column '{column.name}' does not hold what Fuse means by that, and was left out.")
    records = Records(table, importer.columns, mapping, Findings(notes=notes))
    missing = importer.missing([*records.positions, *mapping.constants])
    if records.folds and len(missing) == 1 and " " not in missing[0]:
        records.named_by_fold = missing[0]
        notes.append(f"The {missing[0]} is the name of each column, such as {records.folds[0].column!r}.")
    elif kind == "items" and missing == ["item"] and not any(map(_ID.search, map(tables.key, table.header))):
        records.mapping = replace(mapping, constants=mapping.constants | {"item": "#"})
        notes.append("The file has no ids, so its rows were numbered from 1.")
    return records


def missing_columns(kind: str, records: Records) -> list[str]:
    present = [column.name for column in records.columns if records.has(column.name)]
    return IMPORTERS[kind].missing(present) if records.table.header else []


def _require_columns(kind: str, records: Records) -> None:
    if missing := missing_columns(kind, records):
        numbering = " Or number the rows, with --set item=#." if kind == "items" and "item" in missing else ""
        raise InputError(
            f"The file has no column for {', '.join(missing)} (it has: {records.table.listing()}). "
            f"Map one, as in --map {missing[0].split()[0]}=THEIRS.{numbering}"
        )
    if not records.exported and (ignored := records.ignored()):
        listed = first_few((repr(name[:40]) for name in ignored), 20)
        records.findings.notes.append(f"Ignored {counted(len(ignored), 'column')}: {listed}.")


def _store(source: Import, checked: Iterator[list[Any]], findings: Findings) -> None:
    """An import that adds nothing leaves no record. One that was interrupted goes on under its own."""
    same = {name: getattr(source, name) for name in ("dataset", "kind", "sha256", "options")}
    source = Import.objects.filter(state=Import.State.UNFINISHED, **same).last() or source
    findings.new = 0
    for batch in checked:
        with batch_transaction():
            # Two imports at once, as after a double click, would both find the same rows missing.
            if not Dataset.objects.select_for_update(no_key=True).filter(pk=source.dataset_id).exists():
                raise InputError("The dataset was deleted during the import.")
            if source.pk is None:
                source.save()
            source.refresh_from_db(fields=["state", "rows", "replaced"])
            if source.state == Import.State.UNDONE:
                raise InputError("The import was taken back while it ran.")
            added = IMPORTERS[source.kind].store(source, batch, findings)
            findings.new, source.rows = findings.new + added, source.rows + added
            source.save()
    if source.pk:
        unfinished = Import.objects.filter(pk=source.pk, state=Import.State.UNFINISHED)
        unfinished.update(state=Import.State.FINISHED)
        findings.import_id = source.pk


def summary(kind: str, dataset_name: str, findings: Findings, *, dry_run: bool = False) -> str:
    noun = kind.removesuffix("s")
    text = f"{'Would import' if dry_run else 'Imported'} {counted(findings.new, noun)} into '{dataset_name}'."
    return text + (f" Skipped {counted(findings.present, 'row')} already there." if findings.present else "")
