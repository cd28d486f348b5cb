"""The way in from a crowd platform, and the way back."""

import re
import secrets
from dataclasses import dataclass
from urllib.parse import quote

from django.utils.translation import gettext

from annotation.models import Ending, Study
from simulation.errors import InputError


@dataclass(frozen=True)
class Platform:
    name: str
    # The URL parameter in which it sends a person's id. A study is known to use the platform by it.
    id_parameter: str
    # What to add to the entry link, unless the platform adds it by itself.
    query: str = ""


PROLIFIC = Platform(
    "Prolific",
    "PROLIFIC_PID",
    "?PROLIFIC_PID={{%PROLIFIC_PID%}}&STUDY_ID={{%STUDY_ID%}}&SESSION_ID={{%SESSION_ID%}}",
)
CONNECT = Platform("CloudResearch Connect", "participantId")
PLATFORMS = [PROLIFIC, CONNECT]
PROLIFIC_RETURN_URL = "https://app.prolific.com/submissions/complete?cc={code}"
EARNED = (Ending.COMPLETED, Ending.CUT_SHORT)
_GUEST = "guest-"
_ACCOUNT = "guest-account:"


def for_study(study: Study) -> Platform | None:
    return next((platform for platform in PLATFORMS if platform.id_parameter == study.id_parameter), None)


def participant_id(text: str) -> str:
    """An id that somebody gives at the entry, where nobody is signed in."""
    text = text.strip()
    if re.search(r"\{\{|\$\{|^%.*%$", text):
        problem = gettext(
            "Your link holds '{text}' where your participant ID should be. Open the study from the "
            "platform, which fills the ID in, or type it below. If you are the researcher, use the study’s "
            "preview or put any name in its place."
        )
    elif not text or len(text) > 200 or not text.isprintable():
        problem = gettext("{text!r} cannot be a participant ID. Copy it again from your invitation.")
    elif is_account(text):
        problem = gettext(
            "{text!r} cannot be a participant ID: those that begin with '{prefix}' are kept for "
            "researchers who are signed in."
        )
    else:
        return text
    raise InputError(problem.format(text=text[:60], prefix=_ACCOUNT))


def new_guest_id() -> str:
    """For someone who came by a plain link, and has no id from a platform."""
    return _GUEST + secrets.token_hex(5)


def offered_guest_id(text: str) -> str:
    """The welcome page carries a new id, so that a double tap makes one guest."""
    return text if re.fullmatch(f"{_GUEST}[0-9a-f]{{10}}", text) else new_guest_id()


def account_id(username: str) -> str:
    """For a signed-in researcher who labels in person. No platform pays them, so they are a guest too."""
    return _ACCOUNT + username


def is_account(participant: str) -> bool:
    return participant.startswith(_ACCOUNT)


def is_guest(participant: str) -> bool:
    return participant.startswith(_GUEST)


def own_return_url(study: Study) -> str:
    """A study starts with Prolific's, which would send another platform's people to the wrong place."""
    return "" if (for_study(study), study.return_url) == (CONNECT, PROLIFIC_RETURN_URL) else study.return_url


def return_url(study: Study, ending: str, participant: str) -> str:
    """The address to leave by, if there is one."""
    url = own_return_url(study)
    if ending not in EARNED:
        # An address with no code in it grants the reward by itself.
        url = study.screen_out_url or (url if "{code}" in url else "")
    if is_guest(participant):
        return ""
    return url.replace("{code}", study.codes[ending]).replace("{id}", quote(participant, safe=""))
