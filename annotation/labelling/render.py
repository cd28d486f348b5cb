"""Everything that an annotator receives.

These functions take plain values, and only those that an annotator may know. No item, study or request
reaches a template, so no later change to one can let the truth, the condition or an id slip out.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from django.template.loader import render_to_string
from django.utils.translation import get_language, gettext

from annotation.labelling import checks, explanations
from annotation.labelling.explanations import Explanation
from simulation.enums import Task
from simulation.options import FEWEST_OPTIONS, Position


@dataclass(frozen=True, kw_only=True)
class Frame:
    """What stands around an item. It is about the person, and is the same whichever item they get."""

    action: str
    position: int
    number: int
    total: int | None
    instructions: str = ""
    revise_url: str = ""
    # The earlier answer, on the page where it can be changed.
    chosen: str = ""
    notice: str = ""
    # Only the part that htmx swaps.
    partial: bool = False
    # Only for a researcher who labels in person.
    dashboard_url: str = ""
    # What the study asks for beside the choice, and what the person said before if they are changing it.
    asks: Sequence[str] = ()
    said: Explanation = field(default_factory=Explanation)
    counts_copying: bool = False
    # There was no consent page to say so on.
    tells_of_counting: bool = False


def item(
    task: str,
    narrator: str,
    text: str,
    question: str,
    options: Sequence[str],
    frame: Frame,
    language: str = "",
) -> str:
    """`options` are in the order in which they are shown. Without a `language`, the text is in the page's."""
    return _render(
        "_item" if frame.partial else "item",
        is_script=task == Task.TRANSCRIPT,
        narrator=narrator,
        text=text,
        text_language=language or get_language(),
        paragraphs=_to_mark(task, text) if "evidence" in frame.asks else None,
        question=question,
        choices=[
            (position.value, key, caption)
            for key, (position, caption) in enumerate(
                zip(Position.among(len(options)), [*options, gettext("Can’t tell")], strict=True), 1
            )
        ],
        has_many_options=len(options) > FEWEST_OPTIONS,
        levels=explanations.confidence_levels(len(options)),
        frame=frame,
    )


def _to_mark(task: str, text: str) -> list[list[tuple[int, str]]]:
    """A transcript stores the word "Scene" in English, whatever its language."""
    scene = gettext("Scene %(number)s") % {"number": r"\1"}
    return [
        [(number, re.sub(r"^Scene (\d+)(?=\. )", scene, piece)) for number, piece in paragraph]
        for paragraph in explanations.paragraphs(task, text)
    ]


def attention_check(task: str, text: str, instructed: str, frame: Frame) -> str:
    answers = {
        "1": gettext("the first option"),
        "2": gettext("the second option"),
        "unsure": gettext("“Can’t tell”"),
    }
    check = checks.attention_check(text, answers[instructed])
    return item(task, "", check.passage, check.question, check.options, frame)


def welcome(participant: str, guest_id: str, problem: str = "") -> str:
    return _render("welcome", participant=participant, guest_id=guest_id, problem=problem)


def consent(text: str, action: str, *, counts_copying: bool = False, demographics: str = "") -> str:
    return _render(
        "consent", text=text, action=action, counts_copying=counts_copying, demographics=demographics
    )


def instructions(
    text: str, questions: Sequence[tuple[str, list[str]]], attempt: int, action: str, notice: str = ""
) -> str:
    return _render(
        "instructions", text=text, questions=questions, attempt=attempt, action=action, notice=notice
    )


def ending(
    kind: str,
    code: str,
    way_back: str,
    *,
    guest_id: str = "",
    revise_url: str = "",
    more_url: str = "",
    notice: str = "",
    questions: Mapping[str, object] | None = None,
    is_preview: bool = False,
) -> str:
    links = {"way_back": way_back, "revise_url": revise_url, "more_url": more_url}
    extras = {"guest_id": guest_id, "notice": notice, "questions": questions, "is_preview": is_preview}
    return _render("ending", kind=kind, code=code, **extras, **links)


def researchers_ending(labelled: int, dashboard_url: str) -> str:
    return _render("researchers_ending", labelled=labelled, dashboard_url=dashboard_url)


def not_open() -> str:
    return _render("not_open")


def _render(name: str, **context: object) -> str:
    return render_to_string(f"annotation/annotate/{name}.html", context)
