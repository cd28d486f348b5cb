"""Checks, imports and exports scenario files."""

import io
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

from pydantic import ValidationError

from simulation.db import write_transaction
from simulation.errors import InputError
from simulation.models import ScenarioVersion
from simulation.scenario_spec import ScenarioSpec
from simulation.scenarios import checks, form_data, versions, yaml_io
from simulation.tables import encodings
from simulation.text import did_you_mean, excerpt

MAX_BYTES = 1_000_000
_MAX_FINDINGS = 50
_FIELDS_ADVICE = "This must hold indented lines of the form `name: value`."
# By the type of pydantic's error. What else it finds, `checks` finds too and says better.
_WRONG_SHAPES = {
    "string_type": "This must be text. Put it in quotes if it starts with { or [, or holds a colon.",
    "list_type": "This must be a list, as in [one, two].",
    "dict_type": _FIELDS_ADVICE,
    "model_type": _FIELDS_ADVICE,
}


@dataclass(frozen=True)
class Finding:
    file: str
    line: int
    # Such as scenes.2.present, counting from 1.
    field: str
    message: str
    is_error: bool = True

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return ": ".join(filter(None, [place, "" if self.is_error else "warning", self.field, self.message]))


@dataclass
class CheckedFile:
    file: str
    findings: list[Finding] = field(default_factory=list)
    # None if there is an error.
    spec: ScenarioSpec | None = None


def read_paths(paths: Iterable[Path]) -> list[CheckedFile]:
    """A folder stands for the YAML files in it."""
    return _without_rivals([_read_path(file) for path in paths for file in _files_in(path)])


def read_streams(streams: Iterable[tuple[str, IO[bytes]]]) -> list[CheckedFile]:
    return _without_rivals([read(name, stream.read(MAX_BYTES + 1)) for name, stream in streams])


def read(name: str, content: bytes) -> CheckedFile:
    try:
        parsed = yaml_io.read(_decode(content))
    except InputError as error:
        return _refused(name, str(error))
    except yaml_io.YamlError as error:
        return _refused(name, error.message, error.line)
    if not isinstance(parsed.document, dict):
        return _refused(name, "This is not a scenario, which starts with lines such as `slug: late-reply`.")
    return _review(name, parsed)


def publish(readings: Sequence[CheckedFile], author: str = "") -> list[tuple[ScenarioVersion, bool]]:
    """All or none. Each version comes with whether it is new."""
    if errors := [str(found) for reading in readings for found in reading.findings if found.is_error]:
        raise InputError("\n".join(["Nothing was imported.", *errors]))
    with write_transaction():
        before = {version.pk for version in versions.newest()}
        published = [versions.publish(reading.spec, author) for reading in readings if reading.spec]
    return [(version, version.pk not in before) for version in dict.fromkeys(published)]


def export(chosen: Iterable[ScenarioVersion]) -> dict[str, bytes]:
    """Contents by file name."""
    return {f"{version.spec.slug}.yaml": yaml_io.write(version.spec).encode() for version in chosen}


def archive(chosen: Iterable[ScenarioVersion]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, content in export(chosen).items():
            zipped.writestr(name, content)
    return buffer.getvalue()


def _files_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    # macOS leaves a hidden "._name.yaml" beside each file on a shared drive.
    return sorted(file for file in path.glob("[!.]*") if file.suffix.lower() in (".yaml", ".yml")) or [path]


def _read_path(path: Path) -> CheckedFile:
    if path.is_dir():
        return _refused(str(path), "This folder holds no .yaml file.")
    try:
        with path.open("rb") as stream:
            return read(str(path), stream.read(MAX_BYTES + 1))
    except OSError as error:
        return _refused(str(path), f"{error.strerror}.")


def _decode(content: bytes) -> str:
    if len(content) > MAX_BYTES:
        raise InputError(f"The file is larger than {MAX_BYTES:,} bytes, the limit for a scenario.")
    return encodings.decode(content)


def _refused(name: str, message: str, line: int = 0) -> CheckedFile:
    return CheckedFile(name, [Finding(name, line, "", message)])


def _review(name: str, parsed: yaml_io.Parsed) -> CheckedFile:
    data = form_data.from_document(parsed.document)
    found = [(path, message, True) for path, message in _misshapen(parsed.document)]
    # What is in the wrong shape or place would set off many other checks, and hide the cause among them.
    found = found or [(data.path(p.field), p.message, p.is_error) for p in checks.review(data)]
    findings = [Finding(name, parsed.line(path), _dotted(path), text, bad) for path, text, bad in found]
    findings = sorted(findings, key=lambda finding: (not finding.is_error, finding.line))[:_MAX_FINDINGS]
    sound = not any(finding.is_error for finding in findings)
    return CheckedFile(name, findings, form_data.to_spec(data) if sound else None)


def _misshapen(document: dict[str, Any]) -> Iterator[tuple[form_data.Path, str]]:
    try:
        ScenarioSpec.model_validate(document)
    except ValidationError as invalid:
        for error in invalid.errors()[:1000]:
            path = error["loc"]
            if error["type"] == "extra_forbidden":
                known = form_data.COLUMNS[str(path[0])] if len(path) > 1 else ScenarioSpec.model_fields
                names = [name for name in known if (path[0], name) != ("cast", "key")]
                yield (
                    path,
                    f"There is no field {excerpt(str(path[-1]))} here. {did_you_mean(str(path[-1]), names)}",
                )
            elif error["type"] in _WRONG_SHAPES and error["input"] != "":
                yield path, _WRONG_SHAPES[error["type"]]


def _dotted(path: form_data.Path) -> str:
    return ".".join(str(step + 1) if isinstance(step, int) else excerpt(step)[1:-1] for step in path)


def _without_rivals(readings: list[CheckedFile]) -> list[CheckedFile]:
    """Of two files with one slug, the later would silently replace the earlier."""
    first: dict[str, CheckedFile] = {}
    for reading in readings:
        if reading.spec and (rival := first.setdefault(reading.spec.slug, reading)).spec != reading.spec:
            message = f"'{reading.spec.slug}' is also the slug in {rival.file}. Give each scenario its own."
            reading.findings.append(Finding(reading.file, 0, "slug", message))
            reading.spec = None
    return readings
