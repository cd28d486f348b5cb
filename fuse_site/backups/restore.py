"""Replaces everything in the database by a backup, or changes nothing."""

import zipfile
import zlib
from pathlib import Path

from django.conf import settings
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, OperationalError
from django.utils import timezone

from annotation import participants
from annotation.models import Annotator, Erasure, Label, Study
from evaluation.models import Run
from fuse_site import starter
from fuse_site.backups import archive, upgrade
from fuse_site.models import User
from simulation.errors import InputError
from simulation.models import Dataset, Draft, LanguageModel, PromptSet, ScenarioVersion
from simulation.scenarios import shipped

_ATTEMPTS = 5
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, ValidationError)


def restore(path: Path, *, replace: bool = False) -> Path:
    """Returns where a backup of the earlier content was put."""
    earlier = settings.FUSE_HOME / "backups" / f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}.zip"
    try:
        with upgrade.up_to_date(path) as backup:
            _replace(backup, earlier, replace)
    except _DAMAGE:
        raise InputError(f"'{path}' is damaged, or is not from `fuse backup`. Nothing was changed.") from None
    except (DataError, IntegrityError) as error:
        raise InputError(
            f"'{path}' holds data that this database refuses. Nothing was changed. {error}"
        ) from None
    return earlier


def _replace(backup: Path, safety_copy: Path, replace: bool) -> None:
    """All in one transaction, so a label that a running server has taken is in the copy, or comes after."""
    for attempts_left in reversed(range(_ATTEMPTS)):
        try:
            with archive.exclusive():
                if not replace:
                    _require_no_work()
                erased = set(Erasure.objects.values_list("digest", flat=True))
                archive.save(safety_copy)
                archive.load(backup)
                _erase_again(erased)
            return
        except OperationalError as error:
            # Locking every table can meet a request that holds one and wants another.
            if "deadlock" not in str(error) or not attempts_left:
                raise


def _erase_again(digests: set[str]) -> None:
    """Someone who has withdrawn since the backup was made stays withdrawn."""
    for annotator in Annotator.objects.all() if digests else ():
        if digests & participants.digests_of(annotator):
            participants.erase(annotator)
    Erasure.objects.bulk_create([Erasure(digest=digest) for digest in digests], ignore_conflicts=True)


def _require_no_work() -> None:
    if found := _existing_work():
        raise InputError(
            f"This Fuse already holds work ({', '.join(found)}). Restore into a new FUSE_HOME or database, "
            "or add --replace to put the backup in its place."
        )


def _existing_work() -> list[str]:
    ours = [version.pk for version in ScenarioVersion.objects.all() if shipped.holds(version)]
    models = LanguageModel.objects.without_baselines().exclude(name__startswith=starter.NAME, retired=True)
    things = {
        "datasets": Dataset.objects.exclude(name=starter.NAME, generation__isnull=False),
        "studies": Study.objects.exclude(name__in=starter.STUDIES.values()),
        "labels": Label.objects.all(),
        "models": models,
        "runs": Run.objects.exclude(model__name__startswith=starter.NAME, model__retired=True),
        "scenarios": ScenarioVersion.objects.exclude(pk__in=ours),
        "prompt sets": PromptSet.objects.all(),
        "drafts": Draft.objects.filter(closed=False),
        "accounts": User.objects.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX),
    }
    return [f"{name}: {number:,}" for name, rows in things.items() if (number := rows.count())]
