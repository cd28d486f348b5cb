"""Files that a command writes."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from simulation.errors import InputError


@contextmanager
def replacing(path: Path, mode: int = 0o666) -> Iterator[IO[bytes]]:
    """The file appears once it is whole. After a failure, whatever was there before is still there."""
    if path.is_dir():
        raise InputError(f"'{path}' is a folder. Name a file.")
    if path.exists() and (not path.is_file() or path.absolute().is_relative_to("/dev")):
        with path.open("wb") as stream:
            yield stream
        return
    target = path.resolve()
    draft = target.with_name(f".fuse-{secrets.token_hex(4)}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
            yield file
        draft.replace(target)
    except OSError as error:
        raise InputError(f"Cannot write '{path}': {error.strerror}.") from None
    finally:
        if draft.exists():
            draft.unlink()
