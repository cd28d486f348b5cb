"""Keeps an uploaded file, and previews what it would add under the mapping that a form gives."""

import secrets
import time
from collections.abc import Mapping as Fields
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.contrib.sessions.backends.base import SessionBase
from django.core.files.uploadedfile import UploadedFile

from evaluation.importexport import columns, importer
from evaluation.importexport.columns import Column, Mapping
from evaluation.importexport.records import FileError, Findings
from simulation.errors import InputError
from simulation.tables import limits
from simulation.tables.encodings import EncodingError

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
    # The position in the file's header.
    chosen: int | None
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
    positions: dict[str, int] = field(default_factory=dict)
    findings: Findings = field(default_factory=Findings)
    # Why the rows could not be checked.
    error: str = ""
    asks_for_encoding: bool = False
    # The columns that often have one value throughout a file.
    settable = ("option_a", "option_b", "question", "task", "annotator", "study", "model", "turn")

    @property
    def is_clean(self) -> bool:
        return not self.error and not self.findings.problems

    @property
    def columns(self) -> list[ColumnChoice]:
        return [
            ColumnChoice(column, self.positions.get(column.name), self.mapping.constants.get(column.name, ""))
            for column in importer.IMPORTERS[self.upload.kind].columns
            if not column.extra
        ]

    @property
    def shown(self) -> list[str]:
        return [choice.column.name for choice in self.columns if choice.chosen is not None or choice.constant]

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


def preview_or_import(upload: Upload, fields: Fields[str, str], *, dry_run: bool) -> Preview:
    """Without `dry_run` a clean file is stored, and any other comes back as a preview."""
    preview = Preview(upload, Mapping(encoding=fields.get("encoding", "")))
    preview.asks_for_encoding = bool(preview.mapping.encoding)
    try:
        with upload.path.open("rb") as file:
            table = importer.open_table(upload.kind, file, preview.mapping)
            preview.header, preview.findings.notes = table.header, table.notes
            preview.asks_for_encoding |= bool(table.guessed_encoding)
            _read_form(preview, fields)
            preview.positions = columns.positions(
                table, importer.IMPORTERS[upload.kind].columns, preview.mapping
            )
            _require_choices(preview)
            preview.findings = importer.run(
                upload.kind, upload.dataset_name, file, preview.mapping, dry_run=dry_run
            )
    except FileError as error:
        preview.findings = error.findings
    except InputError as error:
        preview.error = str(error)
        preview.asks_for_encoding |= isinstance(error, EncodingError)
    return preview


def _read_form(preview: Preview, fields: Fields[str, str]) -> None:
    """The fields are column:OURS (a position), set:OURS and value:OURS:THEIRS."""
    names = {str(position): name for position, name in enumerate(preview.header)}
    for name, value in fields.items():
        action, _, rest = name.partition(":")
        column, _, theirs = rest.partition(":")
        if action == "column":
            preview.mapping.columns[column] = names.get(value, "")
        elif action == "set" and value.strip() and not fields.get(f"column:{column}"):
            preview.mapping.constants[column] = value
        elif action == "value" and value:
            preview.mapping.values.setdefault(column, {})[theirs] = value


def _require_choices(preview: Preview) -> None:
    if preview.header and (missing := importer.IMPORTERS[preview.upload.kind].missing(preview.shown)):
        raise InputError(f"Choose the file's column for {', '.join(missing)}.")
