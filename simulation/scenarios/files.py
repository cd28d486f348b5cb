"""Checks, imports and exports scenario files."""

import io
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO, Any, NamedTuple

from pydantic import ValidationError

from simulation.db import write_transaction
from simulation.errors import InputError
from simulation.models import ScenarioVersion
from simulation.scenario_spec import ScenarioSpec
from simulation.scenarios import checks, form_data, stale_files, versions, yaml_io
from simulation.tables import encodings, limits
from simulation.text import did_you_mean, excerpt

MAX_BYTES = 1_000_000
_MAX_FINDINGS = 50
_MAX_ARCHIVE_BYTES = 20 * MAX_BYTES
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
    based_on: str = ""


class Published(NamedTuple):
    version: ScenarioVersion
    is_new: bool
    was_retired: bool


class StaleFilesError(InputError):
    def __init__(self, stale: list[stale_files.StaleFile]) -> None:
        advice = "Edit the newest version, or import on the page to merge the two. --overwrite undoes them."
        super().__init__("\n".join(["Nothing was imported.", *(each.describe() for each in stale), advice]))


def read_paths(paths: Iterable[Path]) -> list[CheckedFile]:
    """A folder or a zip archive stands for the YAML files in it."""
    return _without_rivals([each for path in paths for file in _files_in(path) for each in _read_path(file)])


def read_streams(streams: Iterable[tuple[str, IO[bytes]]]) -> list[CheckedFile]:
    return _without_rivals([each for name, stream in streams for each in _read_stream(name, stream)])


def read(name: str, content: bytes) -> CheckedFile:
    try:
        text = _decode(content)
        parsed = yaml_io.read(text)
    except InputError as error:
        return _refused(name, str(error))
    except yaml_io.YamlError as error:
        return _refused(name, error.message, error.line)
    if not isinstance(parsed.document, dict):
        return _refused(name, "This is not a scenario, which starts with lines such as `slug: late-reply`.")
    return replace(_review(name, parsed), based_on=stale_files.marked_base(text))


def publish(readings: Sequence[CheckedFile], author: str = "", *, overwrite: bool = False) -> list[Published]:
    """All or none."""
    if errors := [str(found) for reading in readings for found in reading.findings if found.is_error]:
        raise InputError("\n".join(["Nothing was imported.", *errors]))
    with write_transaction():
        specs = {reading.spec.slug: reading.spec for reading in readings if reading.spec}
        retired = {slug for slug in sorted(specs) if versions.lock(slug).retired}
        if not overwrite and (stale := stale_among(readings)):
            raise StaleFilesError(stale)
        before = {version.pk for version in versions.newest()}
        published = [versions.publish(spec, author) for spec in specs.values()]
    return [Published(each, each.pk not in before, each.spec.slug in retired) for each in published]


def stale_among(readings: Sequence[CheckedFile]) -> list[stale_files.StaleFile]:
    found = (stale_files.find(reading.spec, reading.based_on) for reading in readings if reading.spec)
    return list(filter(None, found))


def as_text(spec: ScenarioSpec) -> str:
    return stale_files.mark(spec) + yaml_io.write(spec)


def export(chosen: Iterable[ScenarioVersion]) -> dict[str, bytes]:
    """Contents by file name."""
    return {f"{version.spec.slug}.yaml": as_text(version.spec).encode() for version in chosen}


def archive(chosen: Iterable[ScenarioVersion]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, content in export(chosen).items():
            zipped.writestr(name, content)
    return buffer.getvalue()


def _files_in(path: Path) -> list[Path]:
    return (sorted(filter(_is_yaml, path.iterdir())) if path.is_dir() else []) or [path]


def _read_path(path: Path) -> list[CheckedFile]:
    if path.is_dir():
        return [_refused(str(path), "This folder holds no .yaml file.")]
    try:
        with path.open("rb") as stream:
            return _read_stream(str(path), stream)
    except OSError as error:
        return [_refused(str(path), f"{error.strerror}.")]


def _read_stream(name: str, stream: IO[bytes]) -> list[CheckedFile]:
    content = stream.read(MAX_BYTES + 1)
    if not content.startswith(b"PK\x03\x04"):
        return [read(name, content)]
    try:
        with zipfile.ZipFile(io.BytesIO(content + stream.read(_MAX_ARCHIVE_BYTES))) as zipped:
            members = [member for member in zipped.infolist() if _is_yaml(Path(member.filename))]
            if sum(member.file_size for member in members) > _MAX_ARCHIVE_BYTES:
                return [_refused(name, f"The archive unpacks to more than {_MAX_ARCHIVE_BYTES:,} bytes.")]
            contents = {member.filename: zipped.read(member) for member in members}
    except limits.ZIP_DAMAGE:
        return [_refused(name, "The archive is damaged or too large.")]
    found = [read(f"{name}/{member}", content) for member, content in contents.items()]
    return found or [_refused(name, "This archive holds no .yaml file.")]


def _is_yaml(path: Path) -> bool:
    # macOS leaves a hidden "._name.yaml" beside each file on a shared drive, and in its archives.
    return path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith(".")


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
