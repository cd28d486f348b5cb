"""Counts the calls that generation still needs, and estimates their tokens."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from statistics import fmean

from django.db.models import Count, QuerySet

from simulation.enums import Detail
from simulation.generation import conditions, config, prompts, roles
from simulation.generation.config import GenerationConfig
from simulation.jobs.estimates import Estimate, tokens_in
from simulation.models import Debrief, Generation, Interaction, Recall, ScenarioVersion, Turn
from simulation.scenario_spec import TARGET, ScenarioSpec, draw_realization, fill_placeholders

# Stand-ins of a typical length for text that is not written yet.
_WORD = "word "
_TURN, _EVENT = _WORD * 45, _WORD * 30
_CHECK_TOKENS = 80

Design = GenerationConfig | Generation


@dataclass(frozen=True)
class _Progress:
    """How far one interaction has come."""

    version: ScenarioVersion
    turns: int = 0
    recalls: int = 0
    debriefs: int = 0
    fact_checks: int = 0


def estimate(plan: GenerationConfig) -> Estimate:
    generation = config.existing_generation(plan.name)
    begun = generation.interactions.all() if generation else Interaction.objects.none()
    present = set(begun.values_list("realization", "scenario_version", "motive"))
    wanted = product(range(1, plan.realizations + 1), plan.scenario_versions, (0, 1))
    new = [
        _Progress(version)
        for number, version, motive in wanted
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
    ]
    counts = [_per_interaction(rows, interactions) for rows in made]
    return [
        _Progress(interaction.scenario_version, *(count.get(interaction.pk, 0) for count in counts))
        for interaction in interactions.filter(excluded=False).prefetch_related("scenario_version")
    ]


def _per_interaction(rows: QuerySet, interactions: QuerySet[Interaction]) -> dict[int, int]:
    return dict(
        rows.filter(interaction__in=interactions).order_by().values_list("interaction").annotate(Count("pk"))
    )


def _total(design: Design, interactions: Iterable[_Progress]) -> Estimate:
    total = Estimate()
    for progress, count in Counter(interactions).items():
        scenario = progress.version.spec
        spec = fill_placeholders(scenario, draw_realization(scenario, design.seed, 1))
        _add_turns(total, design, spec, progress, count)
        _add_tellings(total, design, spec, progress, count)
    return total


def _add_turns(total: Estimate, design: Design, spec: ScenarioSpec, done: _Progress, count: int) -> None:
    for position, cue in list(enumerate(roles.turn_order(spec)))[done.turns :]:
        is_target = cue.speaker == TARGET
        brief = spec.motives[0].brief if is_target else ""
        prompt = prompts.turn(roles.player(spec, [_TURN] * position), brief)
        total.add(
            design.target_model if is_target else design.cast_model, count, tokens_in(prompt), _tokens(_TURN)
        )


def _add_tellings(total: Estimate, design: Design, spec: ScenarioSpec, done: _Progress, count: int) -> None:
    narrator = roles.narrator(spec, [_TURN] * len(roles.turn_order(spec)))
    amount, manner = conditions.AMOUNTS[Detail.MEDIUM], conditions.manner(0, spec.slug, 1, 1)
    events = [_EVENT] * amount.events[1]
    message = _WORD * round(fmean(amount.words[1] for amount in conditions.AMOUNTS.values()))
    lists, biases = len(Detail) * design.variants, len(conditions.biases(design.aligned))
    if not design.free_recall:
        prompt = prompts.recall(narrator, TARGET, amount, manner.attention)
        total.add(design.narrator_model, count * (lists - done.recalls), tokens_in(prompt), _tokens(*events))
    prompt = prompts.debrief(narrator, TARGET, amount, manner.voice, None if design.free_recall else events)
    total.add(
        design.narrator_model, count * (lists * biases - done.debriefs), tokens_in(prompt), _tokens(message)
    )
    if design.checker_model:
        calls = count * (lists * (biases - 1) - done.fact_checks)
        total.add(design.checker_model, calls, tokens_in(prompts.fact_check(message, message)), _CHECK_TOKENS)


def _tokens(*texts: str) -> float:
    return tokens_in({"role": "assistant", "content": text} for text in texts)
