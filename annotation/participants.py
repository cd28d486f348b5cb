"""Finds and registers annotators, and excludes, includes and erases them. None of it affects their pay."""

import hashlib
import re
from collections.abc import Collection

from django.db.models import Q
from more_itertools import chunked

from annotation import rules
from annotation.labelling import early_stopping, places
from annotation.models import Annotator, Enrolment, Erasure, Label, LabelQuerySet, Place, Study
from simulation.db import write_transaction
from simulation.errors import InputError

_BATCH = 5000


def digest(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()


def digests_of(annotator: Annotator) -> set[str]:
    """What an erasure keeps. The pseudonym still matches when an id has changed with a username."""
    return {digest(annotator.external_id), digest(annotator.pseudonym)}


def erased(names: Collection[str]) -> set[str]:
    """Those of these ids and pseudonyms that belonged to someone who has been erased."""
    digests = {digest(name): name for name in names}
    found = (Erasure.objects.filter(digest__in=batch) for batch in chunked(digests, _BATCH))
    return {digests[erasure.digest] for batch in found for erasure in batch}


def forgive(name: str) -> None:
    """For a researcher who erased their own practice labels, and wants to label again."""
    Erasure.objects.filter(digest=digest(name)).delete()


def known(names: Collection[str]) -> dict[str, int]:
    """Primary keys by name. A pseudonym names its owner, so that an export imports back onto itself."""
    found: dict[str, int] = {}
    for batch in chunked(names, _BATCH):
        people = Annotator.objects.filter(Q(external_id__in=batch) | Q(pseudonym__in=batch))
        for pk, *aliases in people.values_list("pk", "external_id", "pseudonym"):
            found |= dict.fromkeys(aliases, pk)
    return {name: found[name] for name in names if name in found}


def named(name: str) -> Annotator:
    pk = known([name]).get(name) if name.isprintable() else None
    if pk is None:
        raise InputError(f"There is no annotator {name!r}. Give a participant ID or a pseudonym.")
    return Annotator.objects.get(pk=pk)


def register(names: Collection[str]) -> dict[str, int]:
    """Like `known`, after adding the people who are new. Erased people are left out."""
    wanted = set(names) - erased(names)
    new = sorted(wanted - known(wanted).keys())
    Annotator.objects.bulk_create(map(_newcomer, new), ignore_conflicts=True)
    return known(wanted)


def rename(before: str, after: str) -> None:
    """Under a second id they would count as two people, and could be shown two tellings of one event."""
    person = Annotator.objects.filter(external_id=before)
    if before == after or not person.exists():
        return
    if known([after]) or erased([after]):
        raise InputError(f"Someone else has labelled as '{after}'. Choose another name.")
    person.update(external_id=after)


def _newcomer(name: str) -> Annotator:
    """Someone from another installation's export keeps their pseudonym, so that the two can be matched."""
    is_pseudonym = re.fullmatch(r"p-[0-9a-f]{12}", name)
    return Annotator(external_id=name, pseudonym=name) if is_pseudonym else Annotator(external_id=name)


def exclude(enrolment: Enrolment, reason: str, actor: str = "") -> None:
    """Their labels are kept and stop counting, and their places go to others."""
    reason = require_reason(reason)
    with write_transaction():
        if not _mark(enrolment, excluded=True):
            return
        early_stopping.lock(enrolment.study)
        labels = _labels(enrolment, unfiled=True)
        labels.filter(counts=True, assignment=None).update(suspended=True)
        labels.update(counts=False)
        Place.objects.filter(label__in=labels).update(label=None)
        places.release(enrolment)
        places.place_waiting_labels(enrolment.study)
        enrolment.log.create(study=enrolment.study, action="Excluded", detail=reason, actor=actor)


def include(enrolment: Enrolment, actor: str = "") -> None:
    """Labels whose places have gone to others stay uncounted until a place opens."""
    with write_transaction():
        if not _mark(enrolment, excluded=False):
            return
        others = enrolment.annotator.enrolments.filter(
            study__dataset=enrolment.study.dataset_id, excluded=True
        )
        _labels(enrolment, unfiled=not others.exists()).filter(suspended=True).update(
            counts=True, suspended=False
        )
        places.place_waiting_labels(enrolment.study)
        places.suspend_surplus(enrolment.study)
        enrolment.log.create(study=enrolment.study, action="Included again", actor=actor)


def erase(annotator: Annotator, actor: str = "") -> None:
    """Deletes the person and all that they did, in every study and dataset."""
    with write_transaction():
        enrolments = list(annotator.enrolments.select_for_update())
        studies = list(Study.objects.filter(enrolments__in=enrolments))
        for study in studies:
            early_stopping.lock(study)
        for enrolment in enrolments:
            places.release(enrolment)
        Erasure.objects.bulk_create(
            [Erasure(digest=digest) for digest in digests_of(annotator)], ignore_conflicts=True
        )
        annotator.delete()
        for study in studies:
            places.place_waiting_labels(study)
            study.log.create(action="Erased a person who withdrew", actor=actor)


def require_reason(reason: str) -> str:
    if not reason.strip():
        raise InputError("Give a reason. It goes into the study's log.")
    return rules.text(reason.strip(), "reason", 1000)


def _mark(enrolment: Enrolment, excluded: bool) -> bool:
    """Also waits for, and then holds off, any answer that the person is sending."""
    enrolment.excluded = excluded
    return bool(Enrolment.objects.filter(pk=enrolment.pk, excluded=not excluded).update(excluded=excluded))


def _labels(enrolment: Enrolment, unfiled: bool) -> LabelQuerySet:
    """With `unfiled`, also their imported labels on the same dataset that name no study."""
    scope = Q(study=enrolment.study)
    if unfiled:
        scope |= Q(study=None, item__dataset=enrolment.study.dataset_id)
    return Label.objects.filter(scope, annotator=enrolment.annotator_id)
