"""Follows a study on Prolific, and confirms that those who arrive come from it."""

import io
import time
from contextlib import suppress
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from annotation import progress
from annotation.models import Demographics, Study
from annotation.models.people import GONE
from annotation.prolific import client, payouts, statuses
from annotation.prolific.client import ProlificError
from simulation.db import release_connection, write_transaction
from simulation.errors import InputError

ACTOR = "Prolific"
INTERVAL = timedelta(minutes=1)
ARRIVAL_SECONDS, _REST_SECONDS = 3, 30
_UNDECIDED = ("ACTIVE", "RESERVED", "AWAITING REVIEW")
# When this process may next ask about an arrival, after Prolific has failed to answer.
_outage = {"until": 0.0}


def due() -> QuerySet[Study]:
    """A closed study is followed until everybody's pay is settled."""
    now = timezone.now()
    unsettled = Q(enrolments__platform_status__in=_UNDECIDED) | Q(bonus_payments__state="sent")
    followed = Study.objects.exclude(prolific_id="").filter(~Q(state=Study.State.CLOSED) | unsettled)
    return followed.exclude(prolific_checked_at__range=(now - INTERVAL, now + INTERVAL)).distinct()


def follow_if_due(study_id: int) -> None:
    study = due().filter(pk=study_id).first()
    if study is None:
        return
    # Of several workers, one gets it.
    with write_transaction():
        unchanged = Study.objects.filter(pk=study.pk, prolific_checked_at=study.prolific_checked_at)
        is_ours = unchanged.update(prolific_checked_at=timezone.now())
    if is_ours:
        with suppress(InputError):
            follow(study)


def follow(study: Study) -> statuses.Outcome:
    """A failure is also kept, for the study's pages to show."""
    if not study.prolific_id:
        raise InputError(f"'{study}' has no draft on Prolific. Create one, or apply Prolific's export.")
    stored = Study.objects.filter(pk=study.pk)
    try:
        release_connection()
        twin = client.call("GET", f"studies/{study.prolific_id}/")
        state, places = client.fields(twin, status=str, total_available_places=int)
        submissions = _submissions(study)
        outcome = statuses.apply(study, submissions, keep_labels=False, actor=ACTOR)
        payouts.confirm_sent(study)
    except InputError as error:
        stored.update(prolific_error=str(error))
        raise
    free = max(places - sum(each.status not in GONE for each in submissions.values()), 0)
    stored.update(
        prolific_state=state[:30],
        prolific_free_places=free,
        prolific_checked_at=timezone.now(),
        prolific_error="",
    )
    study.refresh_from_db()
    return outcome


def places_to_add(study: Study) -> int:
    return max(progress.people_needed(study) - study.prolific_free_places, 0)


def _submissions(study: Study) -> dict[str, statuses.Submission]:
    # Counted first, since more may arrive while the pages are read.
    [total] = client.fields(client.call("GET", f"studies/{study.prolific_id}/submissions/counts/"), TOTAL=int)
    rows = list(client.listed("submissions/", study=study.prolific_id, ordering="started_at"))
    if len(rows) < total:
        raise ProlificError(
            f"Prolific listed {len(rows):,} of its {total:,} submissions, so none was applied."
        )
    found = {}
    for row in rows:
        participant, status = client.fields(row, participant_id=str, status=str)
        found[participant] = statuses.Submission(statuses.status_named(status) or "UNKNOWN", row["id"][:50])
    lacking = study.enrolments.filter(demographics__isnull=True, labelled__gt=0).exclude(submission_id="")
    if study.demographics == Demographics.PROLIFIC and lacking.exists():
        export = client.call("POST", f"studies/{study.prolific_id}/demographic-export/", json={"filters": []})
        content = export if isinstance(export, bytes) else str(export).encode(errors="replace")
        for participant, about in statuses.read_export(study, io.BytesIO(content)).items():
            if participant in found:
                found[participant] = found[participant]._replace(demographics=about.demographics)
    return found


def check_arrival(study: Study, participant: str, submission_id: str) -> None:
    """Refuses only on Prolific's word. While it is down everyone gets in, and `follow` marks any stranger."""
    is_back = study.enrolments.filter(annotator__external_id=participant).exists
    if not study.prolific_id or not client.is_set_up() or is_back():
        return
    refusal = InputError(gettext("Prolific does not know this visit. Please open the study from Prolific."))
    if not client.is_id(submission_id):
        raise refusal
    if time.monotonic() < _outage["until"]:
        return
    release_connection()
    try:
        found = client.call("GET", f"submissions/{submission_id}/", timeout=ARRIVAL_SECONDS)
        theirs = client.fields(found, participant=str, study_id=str)
    except ProlificError as error:
        if error.status == 404:
            raise refusal from None
        _outage["until"] = time.monotonic() + _REST_SECONDS
        return
    if theirs != [participant, study.prolific_id]:
        raise refusal
