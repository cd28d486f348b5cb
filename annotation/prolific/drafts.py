"""Creates a study's twin on Prolific, as a draft. The researcher publishes it, since that spends money."""

import math
from typing import Any

from django.utils.html import escape

from annotation import estimates, platforms, studies
from annotation.models import Ending, Study
from annotation.prolific import client
from simulation.db import write_transaction
from simulation.errors import InputError

_CODE_TYPES = {Ending.COMPLETED: "COMPLETED", Ending.DECLINED: "NO_CONSENT"}


def create(study: Study, title: str, description: str, actor: str = "") -> None:
    """Repeating it makes no second draft."""
    if study.state in (Study.State.CLOSED, Study.State.IMPORTED) or study.bare:
        raise InputError("Prolific needs a study that can take people, and has a consent page.")
    if platforms.for_study(study) != platforms.PROLIFIC:
        raise InputError(f"Set the study's ID parameter to {platforms.PROLIFIC.id_parameter} first.")
    if study.currency not in ("GBP", "USD"):
        raise InputError(f"Prolific pays in GBP or USD, and this study in {study.currency}.")
    if not title.strip() or not description.strip():
        raise InputError("Give the title and the description that people will see on Prolific.")
    if study.prolific_id:
        return
    plan = estimates.estimate_study(study, studies.describe(study.items.included()))
    body = _body(study, plan) | {
        "name": title.strip(),
        "description": f"<p>{escape(description.strip())}</p>",
    }
    # An earlier attempt may have timed out after Prolific had made the draft.
    earlier = (
        each for each in client.listed("studies/") if each.get("internal_name") == body["internal_name"]
    )
    [study.prolific_id] = client.fields(
        next(earlier, None) or client.call("POST", "studies/", json=body), id=str
    )
    study.reward, study.prolific_state = plan.reward, "UNPUBLISHED"
    study.prolific_free_places = body["total_available_places"]
    with write_transaction():
        study.save(update_fields=["prolific_id", "prolific_state", "prolific_free_places", "reward"])
        study.log.create(action="Created a draft on Prolific", detail=study.prolific_id, actor=actor)


def _body(study: Study, plan: estimates.StudyEstimate) -> dict[str, Any]:
    minutes = plan.minutes_each
    # With early stopping fewer may do. Places can be added on Prolific, and never taken away.
    people = study.people_planned or math.ceil(plan.people * plan.fewest_labels / plan.labels)
    return {
        "internal_name": f"Fuse {study.token[:12]}",
        "external_study_url": studies.link(study) + platforms.PROLIFIC.query,
        "prolific_id_option": "url_parameters",
        "total_available_places": people,
        "estimated_completion_time": minutes,
        "maximum_allowed_time": math.ceil(2 + 2 * minutes + 2 * math.sqrt(minutes)),
        # In pence or cents.
        "reward": round(plan.reward * 100),
        "completion_codes": [_code(study, ending) for ending in Ending],
        "device_compatibility": ["desktop", "tablet", "mobile"],
    }


def _code(study: Study, ending: Ending) -> dict[str, Any]:
    action = {"action": "REQUEST_RETURN", "return_reason": str(ending.label)}
    return {
        "code": study.codes[ending],
        "code_type": _CODE_TYPES.get(ending, "OTHER"),
        "actions": [{"action": "MANUALLY_REVIEW"} if ending in platforms.EARNED else action],
    }
