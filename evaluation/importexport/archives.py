"""Finds the tables in a dataset that Fuse has exported, as a zip archive or a folder."""

import os
import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from tempfile import TemporaryFile
from typing import IO

from simulation.enums import Task
from simulation.errors import InputError
from simulation.tables import limits

CONTROL = "evidence-control"
_FILES = {
    "items": [f"{part}.jsonl" for part in (*Task, CONTROL)],
    "labels": ["labels.jsonl"],
    "responses": ["responses.jsonl"],
}


def kinds_in(file: IO[bytes]) -> list[str]:
    """In the order in which they are imported. Empty for any other file."""
    if not zipfile.is_zipfile(file):
        return []
    try:
        with zipfile.ZipFile(file) as archive:
            return [kind for kind in _FILES if _members(archive, kind)]
    except limits.ZIP_DAMAGE:
        return []


def part_for(kind: str, file: IO[bytes]) -> IO[bytes]:
    """The archive's rows of one kind, as JSON Lines. Any other file comes back as it is."""
    if not (kinds := kinds_in(file)):
        return file
    if kind not in kinds:
        raise InputError(f"The archive holds no {kind}, only {' and '.join(kinds)}.")
    # It has no name, so it goes when the table that reads it does.
    joined = TemporaryFile()  # noqa: SIM115
    try:
        with zipfile.ZipFile(file) as archive:
            members = _members(archive, kind)
            unpacked = sum(member.file_size for member in members)
            limits.check_unpacked(unpacked, file.seek(0, os.SEEK_END), limits.FILE_BYTES, "archive")
            for member in members:
                with archive.open(member) as rows:
                    shutil.copyfileobj(rows, joined)
    except limits.ZIP_DAMAGE:
        raise InputError("The archive is damaged. Export it again.") from None
    return joined


@contextmanager
def packed(folder: Path) -> Iterator[IO[bytes]]:
    with TemporaryFile() as file:
        with zipfile.ZipFile(file, "w") as archive:
            for path in (folder / name for names in _FILES.values() for name in names):
                if path.is_file():
                    archive.write(path, path.name)
        if not kinds_in(file):
            raise InputError(f"'{folder}' is a folder, and not one from `fuse export dataset`. Name a file.")
        yield file


def _members(archive: zipfile.ZipFile, kind: str) -> list[zipfile.ZipInfo]:
    return [member for member in archive.infolist() if PurePosixPath(member.filename).name in _FILES[kind]]
