"""What an uploaded file would add under the mapping that a form gives."""

from collections.abc import Mapping as Fields
from dataclasses import dataclass, field
from typing import NamedTuple

from evaluation.exchange import imports, mapping
from evaluation.exchange.findings import FileError, Findings
from evaluation.exchange.mapping import Column, Mapping
from evaluation.exchange.uploads import Upload
from simulation.errors import InputError

ENCODINGS = {
    "cp1252": "Western European (Windows)",
    "mac_roman": "Western European (Mac)",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "cp949": "Korean",
}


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
    # The columns that often have one value throughout a file.
    settable = ("option_a", "option_b", "question", "task", "annotator", "study", "model", "turn")

    @property
    def is_clean(self) -> bool:
        return not self.error and not self.findings.problems

    @property
    def columns(self) -> list[ColumnChoice]:
        return [
            ColumnChoice(column, self.positions.get(column.name), self.mapping.constants.get(column.name, ""))
            for column in imports.KINDS[self.upload.kind].columns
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

    @property
    def asks_for_encoding(self) -> bool:
        return bool(self.mapping.encoding) or "not UTF-8" in self.error + "".join(self.findings.notes)


def run(upload: Upload, fields: Fields[str, str], *, dry_run: bool) -> Preview:
    """Without `dry_run` a clean file is stored, and any other comes back as a preview."""
    preview = Preview(upload, Mapping(encoding=fields.get("encoding", "")))
    try:
        with upload.path.open("rb") as file:
            table = imports.open_table(upload.kind, file, preview.mapping)
            preview.header, preview.findings.notes = table.header, table.notes
            _read_form(preview, fields)
            preview.positions = mapping.positions(table, imports.KINDS[upload.kind].columns, preview.mapping)
            _require_choices(preview)
            preview.findings = imports.run(
                upload.kind, upload.dataset_name, file, preview.mapping, dry_run=dry_run
            )
    except FileError as error:
        preview.findings = error.findings
    except InputError as error:
        preview.error = str(error)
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
    if preview.header and (missing := imports.KINDS[preview.upload.kind].missing(preview.shown)):
        raise InputError(f"Choose the file's column for {', '.join(missing)}.")
