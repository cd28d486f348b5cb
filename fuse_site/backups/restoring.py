"""Replaces everything in the database by a backup, or nothing."""

import zipfile
import zlib
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError
from django.utils import timezone

from annotation.crowd import annotators, exclusions
from annotation.models import Annotator, Erasure
from fuse_site.backups import loading, saving, upgrading, usage
from simulation.errors import InputError

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, ValidationError)


def restore(path: Path, *, replace: bool = False) -> Path:
    """Returns where a backup of the earlier content was put."""
    erased = set(Erasure.objects.values_list("digest", flat=True))
    try:
        with upgrading.up_to_date(path) as backup:
            if not replace:
                _require_no_work()
            earlier = settings.FUSE_HOME / "backups" / f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}.zip"
            saving.save(earlier)
            loading.load(backup)
    except _DAMAGE:
        raise InputError(f"'{path}' is damaged, or is not from `fuse backup`. Nothing was changed.") from None
    except (DataError, IntegrityError) as error:
        raise InputError(
            f"'{path}' holds data that this database refuses. Nothing was changed. {error}"
        ) from None
    _erase_again(erased)
    return earlier


def _erase_again(digests: set[str]) -> None:
    """Someone who has withdrawn since the backup was made stays withdrawn."""
    for annotator in Annotator.objects.all() if digests else ():
        if digests & annotators.digests_of(annotator):
            exclusions.erase(annotator)
    Erasure.objects.bulk_create([Erasure(digest=digest) for digest in digests], ignore_conflicts=True)


def _require_no_work() -> None:
    if found := usage.found():
        raise InputError(
            f"This Fuse already holds work ({', '.join(found)}). Restore into a new FUSE_HOME or database, "
            "or add --replace to put the backup in its place."
        )
