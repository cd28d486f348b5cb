"""What the exports that write a whole folder share."""

import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from simulation.errors import InputError
from simulation.http import safe_filename
from simulation.tables import writing


def make_empty(folder: Path) -> None:
    if folder.exists() and (
        not folder.is_dir() or any(not path.name.startswith(".") for path in folder.iterdir())
    ):
        raise InputError(f"'{folder}' is not an empty folder. Name a new one.")
    folder.mkdir(parents=True, exist_ok=True)


def zipped(title: str, write: Callable[[Path], None]) -> Iterator[bytes]:
    def pieces() -> Iterator[bytes]:
        with TemporaryDirectory() as scratch:
            name = safe_filename(title)
            write(Path(scratch, name))
            with Path(shutil.make_archive(f"{scratch}/{name}", "zip", scratch, name)).open("rb") as archive:
                yield from iter(lambda: archive.read(1 << 16), b"")

    return writing.prefetch_first(pieces())
