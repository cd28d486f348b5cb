"""Leaving a person out of the results, taking them back in, and erasing them. None of it is about pay."""

from django.db.models import Q

from annotation.crowd import annotators
from annotation.design import rules
from annotation.labelling import places
from annotation.models import Annotator, Enrolment, Erasure, Label, LabelQuerySet, Place, Study
from simulation.database import writing
from simulation.errors import InputError


def exclude(enrolment: Enrolment, reason: str, actor: str = "") -> None:
    """Their labels are kept and stop counting, and their places go to others."""
    reason = require_reason(reason)
    with writing():
        if not _mark(enrolment, excluded=True):
            return
        labels = _labels(enrolment, unfiled=True)
        labels.filter(counts=True, assignment=None).update(suspended=True)
        labels.update(counts=False)
        Place.objects.filter(label__in=labels).update(label=None)
        places.release(enrolment)
        places.settle(enrolment.study)
        enrolment.log.create(study=enrolment.study, action="Excluded", detail=reason, actor=actor)


def include(enrolment: Enrolment, actor: str = "") -> None:
    """Labels whose places have gone to others stay uncounted until a place opens."""
    with writing():
        if not _mark(enrolment, excluded=False):
            return
        others = enrolment.annotator.enrolments.filter(
            study__dataset=enrolment.study.dataset_id, excluded=True
        )
        _labels(enrolment, unfiled=not others.exists()).filter(suspended=True).update(
            counts=True, suspended=False
        )
        places.settle(enrolment.study)
        enrolment.log.create(study=enrolment.study, action="Included again", actor=actor)


def erase(annotator: Annotator, actor: str = "") -> None:
    """Deletes the person and all that they did, in every study and dataset."""
    with writing():
        enrolments = list(annotator.enrolments.select_for_update())
        studies = list(Study.objects.filter(enrolments__in=enrolments))
        for enrolment in enrolments:
            places.release(enrolment)
        Erasure.objects.bulk_create(
            [Erasure(digest=digest) for digest in annotators.digests_of(annotator)], ignore_conflicts=True
        )
        annotator.delete()
        for study in studies:
            places.settle(study)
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
