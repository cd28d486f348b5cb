"""Keeps an uploaded file while its mapping is previewed."""

import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.contrib.sessions.backends.base import SessionBase
from django.core.files.uploadedfile import UploadedFile

from simulation.tables import limits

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
