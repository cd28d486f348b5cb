"""Counts the calls that generation still needs, and estimates their tokens."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean

from django.db.models import Count, QuerySet

from simulation import languages
from simulation.enums import Detail
from simulation.generation import conditions, config, prompts, roles
from simulation.generation.config import GenerationConfig
from simulation.generation.staging import Staging, stage
from simulation.jobs.estimates import Estimate, tokens_in
from simulation.models import Debrief, Generation, Interaction, Recall, ScenarioVersion, Turn
from simulation.prompt_sets import store

# Stand-ins of a typical length for text that is not written yet.
_WORD = "word "
_TURN, _EVENT = _WORD * 45, _WORD * 30
_CHECK_TOKENS = 80

Design = GenerationConfig | Generation


@dataclass(frozen=True)
class _Progress:
    """How far one interaction has come."""

    version: ScenarioVersion
    is_reviewed: bool = False
    turns: int = 0
    recalls: int = 0
    debriefs: int = 0
    fact_checks: int = 0
    reviewed_debriefs: int = 0


def estimate(plan: GenerationConfig) -> Estimate:
    generation = config.existing_generation(plan.name)
    begun = generation.interactions.all() if generation else Interaction.objects.none()
    present = set(begun.values_list("realization", "scenario_version", "motive"))
    new = [
        _Progress(version)
        for number, version, motive in plan.interactions()
        if (number, version.pk, motive) not in present
    ]
    return _total(plan, [*new, *_progress(begun)])


def remaining(generation: Generation) -> Estimate:
    return _total(generation, _progress(generation.interactions.all()))


def _progress(interactions: QuerySet[Interaction]) -> list[_Progress]:
    made = [
        Turn.objects.all(),
        Recall.objects.all(),
        Debrief.objects.all(),
        Debrief.objects.exclude(fact_check=None),
        Debrief.objects.exclude(review=None),
    ]
    counts = [_per_interaction(rows, interactions) for rows in made]
    return [
        _Progress(
            interaction.scenario_version,
            bool(interaction.review_id),
            *(count.get(interaction.pk, 0) for count in counts),
        )
        for interaction in interactions.filter(excluded=False).prefetch_related("scenario_version")
    ]


def _per_interaction(rows: QuerySet, interactions: QuerySet[Interaction]) -> dict[int, int]:
    return dict(
        rows.filter(interaction__in=interactions).order_by().values_list("interaction").annotate(Count("pk"))
    )


def _total(design: Design, interactions: Iterable[_Progress]) -> Estimate:
    total, wording = Estimate(), store.recorded(design.prompts)
    for progress, count in Counter(interactions).items():
        staging = stage(
            progress.version.spec, wording, seed=design.seed, cues=design.cues, decoys=design.decoys
        )
        _add_turns(total, design, staging, progress, count)
        _add_tellings(total, design, staging, progress, count)
    return total


def _add_turns(total: Estimate, design: Design, staging: Staging, done: _Progress, count: int) -> None:
    for position in range(done.turns, len(roles.turn_order(staging.spec))):
        model = design.target_model if staging.is_targets_turn(position) else design.cast_model
        total.add(model, count, tokens_in(staging.turn_prompt([_TURN] * position)), _tokens(staging, _TURN))


def _add_tellings(total: Estimate, design: Design, staging: Staging, done: _Progress, count: int) -> None:
    turns = [_TURN] * len(roles.turn_order(staging.spec))
    details = list(filter(staging.schedule.can_tell, conditions.details(design.evidence_control)))
    events = [_EVENT] * conditions.AMOUNTS[Detail.MEDIUM].events[1]
    message = _WORD * round(fmean(conditions.AMOUNTS[detail].words[1] for detail in details))
    lists, biases = len(details) * design.variants, len(conditions.biases(design.aligned))
    if not design.free_recall:
        prompt = staging.recall_prompt(turns, Detail.MEDIUM, 1)
        total.add(
            design.narrator_model,
            count * (lists - done.recalls),
            tokens_in(prompt),
            _tokens(staging, *events),
        )
    prompt = staging.debrief_prompt(turns, Detail.MEDIUM, 1, "", None if design.free_recall else events)
    calls = count * (lists * biases - done.debriefs)
    total.add(design.narrator_model, calls, tokens_in(prompt), _tokens(staging, message))
    if design.checker_model:
        prompt = prompts.fact_check(staging.wording, message, message)
        calls = count * (lists * (biases - 1) - done.fact_checks)
        total.add(design.checker_model, calls, tokens_in(prompt), _CHECK_TOKENS)
    if design.reviewer_model:
        missing = {
            roles.transcript(staging.spec, turns): not done.is_reviewed,
            message: lists * biases - done.reviewed_debriefs,
        }
        for text, calls in missing.items():
            prompt = prompts.review(
                staging.wording, text, "", [motive.label for motive in staging.spec.motives]
            )
            total.add(design.reviewer_model, count * calls, tokens_in(prompt), _CHECK_TOKENS)


def _tokens(staging: Staging, *texts: str) -> float:
    in_english = tokens_in({"role": "assistant", "content": text} for text in texts)
    return in_english * languages.pace(staging.spec.language).tokens
