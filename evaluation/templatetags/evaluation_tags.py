"""Template tags for runs, and for what lower packages show but cannot import: validation and power."""

from collections.abc import Sequence

from django import template
from django.utils.html import format_html

from annotation.stats import intervals
from evaluation import pilots, scoring, validation
from evaluation.enums import Problem
from evaluation.power.designs import USUAL_GAP
from evaluation.scoring import Outcome
from simulation.llm.types import Cause
from simulation.models import Dataset, Generation, Item, ScenarioVersion
from simulation.options import Choice

register = template.Library()

_TONES = {Outcome.CORRECT: "good", Outcome.INCORRECT: "bad", Outcome.NOT_ATTEMPTED: ""}
_FIGURES = {
    "percent": (intervals.PERCENT, "z.1f"),
    "difference": (intervals.DIFFERENCE, "+z.1f"),
    "coefficient": (intervals.COEFFICIENT, "z.2f"),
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
    texts: dict[str, str] = {**dict(item.lettered_options), Choice.UNSURE: "Can’t tell"}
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


register.simple_tag(validation.validate_versions)


@register.inclusion_tag("evaluation/validation/_version.html")
def version_validation(version: ScenarioVersion, is_latest: bool = False) -> dict[str, object]:
    return {
        "result": validation.validate_versions([version])[0],
        "can_be_generated": is_latest and not version.scenario.retired,
        "pass_mark": validation.PASS_MARK,
        "enough": validation.ENOUGH_TRANSCRIPTS,
    }


@register.inclusion_tag("evaluation/validation/_scenario.html")
def scenario_validation(slug: str) -> dict[str, object]:
    return {"slug": slug, "rows": validation.for_scenario(slug)}


@register.inclusion_tag("evaluation/validation/_interaction.html")
def interaction_validation(dataset: Dataset, interaction: str) -> dict[str, object]:
    return {"validated": validation.for_interaction(dataset, interaction)}


@register.inclusion_tag("evaluation/validation/_pilot.html", takes_context=True)
def pilot_reading(context: template.Context, pilot: Generation) -> dict[str, object]:
    return {"request": context["request"], "pilot": pilot, "reading": pilots.reading_of(pilot)}


@register.inclusion_tag("evaluation/power/_planner.html", takes_context=True)
def power_planner(context: template.RequestContext, dataset: Dataset) -> dict[str, object]:
    return {"dataset": dataset, "gap": context.request.POST.get("detect", USUAL_GAP)}
