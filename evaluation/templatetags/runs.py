from collections.abc import Sequence

from django import template
from django.utils.html import format_html

from evaluation import scoring
from evaluation.runs.vocabulary import Problem
from evaluation.scoring import Outcome
from simulation import scales
from simulation.llm.calls import Cause
from simulation.models import Item
from simulation.vocabulary import Choice

register = template.Library()

_TONES = {Outcome.CORRECT: "good", Outcome.INCORRECT: "bad", Outcome.NOT_ATTEMPTED: ""}
_FIGURES = {
    "percent": (scales.PERCENT, "z.1f"),
    "difference": (scales.DIFFERENCE, "+z.1f"),
    "coefficient": (scales.COEFFICIENT, "z.2f"),
}
_PROBLEMS: dict[str, str] = {
    Problem.NOT_JUDGED: "not judged yet",
    Problem.NO_VERDICT: "no readable verdict",
    Problem.DISPUTED: "the judges tie",
    Problem.MISSING: "imported without an answer",
    Cause.UNREADABLE: "not in the form asked for",
}


@register.filter
def option(choice: str, item: Item) -> str:
    texts: dict[str, str] = {Choice.A: item.option_a, Choice.B: item.option_b, Choice.UNSURE: "Can’t tell"}
    return texts.get(choice, "unreadable")


@register.filter
def outcome_badge(choice: str, item: Item) -> str:
    outcome = scoring.outcome(choice, item.truth)
    return format_html('<span class="badge {}">{}</span>', _TONES[outcome], outcome.replace("_", " "))


@register.filter
def problem(name: str) -> str:
    return _PROBLEMS.get(name) or f"a call failed with {name or 'no known cause'}"


@register.simple_tag
def estimated(value: float | None, ci: Sequence[float] | None, kind: str = "percent") -> str:
    """A figure and its interval, or a dash where there is none."""
    scale, form = _FIGURES[kind]
    if value is None:
        return "–"
    if not ci:
        return format(value, form)
    return format_html(
        '{} <span class="muted small">({})</span>', format(value, form), scale.written(ci, form)
    )


@register.filter
def words(name: str) -> str:
    return name.replace("_", " ").capitalize()


@register.filter
def percent(value: float | None) -> str:
    return "–" if value is None else f"{value:.1f}%"
