"""Keeps an uploaded file, and previews what it would add under the mapping that a form gives."""

import secrets
import time
from collections.abc import Mapping as Fields
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.contrib.sessions.backends.base import SessionBase
from django.core.files.uploadedfile import UploadedFile

from evaluation.importexport import archives, importer, selection
from evaluation.importexport.columns import Column, Mapping
from evaluation.importexport.records import FileError, Findings
from simulation.errors import InputError
from simulation.tables import limits
from simulation.tables.encodings import EncodingError
from simulation.tables.table import Table

_KEPT_SECONDS = 24 * 3600


@dataclass(frozen=True)
class Upload:
    token: str
    name: str
    kind: str
    dataset_name: str

    @property
    def path(self) -> Path:
        return _folder() / self.token


def keep(session: SessionBase, file: UploadedFile, kind: str, dataset_name: str) -> Upload:
    """Only the session that brought a file can see it again."""
    limits.check_size(file.size or 0, limits.FILE_BYTES, "file")
    _remove_abandoned()
    upload = Upload(secrets.token_hex(16), str(file.name), kind, dataset_name)
    with upload.path.open("wb") as copy:
        copy.writelines(file.chunks())
    session[f"upload-{upload.token}"] = vars(upload)
    return upload


def find(session: SessionBase, token: str) -> Upload | None:
    fields = session.get(f"upload-{token}")
    return Upload(**fields) if fields and Upload(**fields).path.exists() else None


def go_on_to_next_part(session: SessionBase, upload: Upload) -> bool:
    """A dataset that Fuse exported holds items, labels and responses, which are previewed in turn."""
    with upload.path.open("rb") as file:
        kinds = archives.kinds_in(file)
    if later := kinds[kinds.index(upload.kind) + 1 :] if upload.kind in kinds else []:
        session[f"upload-{upload.token}"] = vars(upload) | {"kind": later[0]}
    return bool(later)


def discard(session: SessionBase, upload: Upload) -> None:
    upload.path.unlink(missing_ok=True)
    session.pop(f"upload-{upload.token}", None)


def _folder() -> Path:
    folder = settings.FUSE_HOME / "uploads"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def _remove_abandoned() -> None:
    for path in _folder().iterdir():
        with suppress(FileNotFoundError):
            if path.stat().st_mtime < time.time() - _KEPT_SECONDS:
                path.unlink()


class ColumnChoice(NamedTuple):
    column: Column
    # A position in the file's header, a name with a *, or empty.
    chosen: str
    constant: str


class ValueChoice(NamedTuple):
    column: Column
    theirs: str
    ours: str


@dataclass
class Preview:
    upload: Upload
    mapping: Mapping = field(default_factory=Mapping)
    header: list[str] = field(default_factory=list)
    sheets: Sequence[str] = ()
    # By column of ours, as in `ColumnChoice`.
    chosen: dict[str, str] = field(default_factory=dict)
    # The columns that the rows will have.
    shown: list[str] = field(default_factory=list)
    findings: Findings = field(default_factory=Findings)
    # Why the rows could not be checked.
    error: str = ""
    asks_for_encoding: bool = False
    # The columns that often have one value throughout a file.
    settable = ("item", "option_a", "option_b", "question", "task", "annotator", "study", "model", "turn")

    @property
    def is_clean(self) -> bool:
        return not self.error and not self.findings.problems

    @property
    def columns(self) -> list[ColumnChoice]:
        return [
            ColumnChoice(
                column, self.chosen.get(column.name, ""), self.mapping.constants.get(column.name, "")
            )
            for column in importer.IMPORTERS[self.upload.kind].columns
            if not column.extra
        ]

    @property
    def options(self) -> list[tuple[str, str]]:
        """What a column of ours can be read from."""
        single = [(str(position), name) for position, name in enumerate(self.header) if name]
        several = selection.suggested_patterns(self.header)
        return single + [(pattern, f"{pattern} (a row for each)") for pattern in several]

    @property
    def sample(self) -> list[tuple[int, list[object]]]:
        return [(number, [record[name] for name in self.shown]) for number, record in self.findings.sample]

    @property
    def values(self) -> list[ValueChoice]:
        choices = []
        for column, _, _ in self.columns:
            mapped = self.mapping.values.get(column.name, {})
            for theirs in sorted({*mapped, *self.findings.unknown[column.name]}) if column.words else []:
                choices.append(ValueChoice(column, theirs, mapped.get(theirs, "")))
        return choices


def preview_or_import(
    upload: Upload, fields: Fields[str, str], *, dry_run: bool, author: str = ""
) -> Preview:
    """Without `dry_run` a clean file is stored, and any other comes back as a preview."""
    mapping = Mapping(
        encoding=fields.get("encoding", ""),
        sheet=fields.get("sheet", ""),
        no_header=bool(fields.get("no_header")),
        where=[line.strip() for line in fields.get("where", "").splitlines() if line.strip()],
    )
    preview = Preview(upload, mapping, asks_for_encoding=bool(mapping.encoding))
    try:
        with upload.path.open("rb") as file:
            _map_columns(preview, importer.open_table(upload.kind, file, mapping), fields)
            preview.findings = importer.run(
                upload.kind,
                upload.dataset_name,
                file,
                mapping,
                dry_run=dry_run,
                file_name=upload.name,
                author=author,
            )
    except FileError as error:
        preview.findings = error.findings
    except InputError as error:
        preview.error = str(error)
        preview.asks_for_encoding |= isinstance(error, EncodingError)
    return preview


def _map_columns(preview: Preview, table: Table, fields: Fields[str, str]) -> None:
    preview.header, preview.sheets, preview.findings.notes = table.header, table.sheets, table.notes
    preview.asks_for_encoding |= bool(table.guessed_encoding)
    _read_form(preview, fields)
    # Without the conditions, so that a mistyped one leaves the chosen columns on the screen.
    records = importer.open_records(preview.upload.kind, table, replace(preview.mapping, where=[]))
    for name, position in records.positions.items():
        patterns = selection.patterns(table, [records.mapping.columns.get(name, "")])
        preview.chosen[name] = patterns[0] if patterns else str(position)
    preview.shown = [choice.column.name for choice in preview.columns if records.has(choice.column.name)]
    if missing := importer.missing_columns(preview.upload.kind, records):
        raise InputError(f"Choose the file's column for {', '.join(missing)}.")


def _read_form(preview: Preview, fields: Fields[str, str]) -> None:
    """The fields are column:OURS (a position, or a name with a *), set:OURS and value:OURS:THEIRS."""
    names = {str(position): name for position, name in enumerate(preview.header)}
    for name, value in fields.items():
        action, _, rest = name.partition(":")
        column, _, theirs = rest.partition(":")
        if action == "column":
            preview.mapping.columns[column] = names.get(value, value if "*" in value else "")
        elif action == "set" and value.strip() and not fields.get(f"column:{column}"):
            preview.mapping.constants[column] = value
        elif action == "value" and value:
            preview.mapping.values.setdefault(column, {})[theirs] = value
