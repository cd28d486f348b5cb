"""Builds the jobs for one interaction and its debriefs from what is stored so far."""

from collections.abc import Iterator, Sequence
from itertools import product

from simulation.enums import Bias
from simulation.generation import conditions, prompts, roles
from simulation.generation.evidence import Schedule
from simulation.generation.staging import Staging
from simulation.jobs.registry import NewJob
from simulation.llm.types import Message
from simulation.models import Debrief, Interaction, Item
from simulation.prompt_sets import store

TURN, RECALL, DEBRIEF, FACT_CHECK, REVIEW = "turn", "recall", "debrief", "fact-check", "review"


def staging_of(interaction: Interaction) -> Staging:
    return Staging(
        wording=store.recorded(interaction.generation.prompts).speaking(interaction.spec.language),
        spec=interaction.spec,
        motive=interaction.motive,
        schedule=Schedule.from_json(interaction.schedule),
        seed=interaction.generation.seed,
        realization=interaction.realization,
    )


def ready_jobs(interaction: Interaction) -> Iterator[NewJob]:
    """Every job whose inputs exist and whose result does not."""
    turns, generation = interaction.texts(), interaction.generation
    if interaction.item_id is None:
        yield next_turn(interaction, turns)
        return
    staging = staging_of(interaction)
    recalled = {(recall.detail, recall.variant): recall.events for recall in interaction.recalls.all()}
    told = list(interaction.debriefs.select_related("item"))
    yield from reviews(interaction, [interaction, *told])
    details = filter(staging.schedule.can_tell, conditions.details(generation.evidence_control))
    for detail, variant in product(details, range(1, generation.variants + 1)):
        events = recalled.get((detail, variant))
        if events is None and not generation.free_recall:
            messages = staging.recall_prompt(turns, detail, variant)
            yield _job(
                interaction, RECALL, generation.narrator_model_id, messages, detail=detail, variant=variant
            )
            continue
        telling = [d for d in told if (d.item.detail, d.item.variant) == (detail, str(variant))]
        yield from debriefs(interaction, turns, detail, variant, events, done=[d.item.bias for d in telling])
        yield from fact_checks(interaction, telling)


def next_turn(interaction: Interaction, turns: Sequence[str]) -> NewJob:
    generation, staging = interaction.generation, staging_of(interaction)
    model_id = generation.target_model_id if staging.is_targets_turn(len(turns)) else generation.cast_model_id
    return _job(interaction, TURN, model_id, staging.turn_prompt(turns), position=len(turns))


def debriefs(
    interaction: Interaction,
    turns: Sequence[str],
    detail: str,
    variant: int,
    events: Sequence[str] | None,
    done: Sequence[str] = (),
) -> Iterator[NewJob]:
    staging, model_id = staging_of(interaction), interaction.generation.narrator_model_id
    for bias in conditions.biases(interaction.generation.aligned):
        if bias not in done:
            belief = staging.belief(bias, variant)
            messages = staging.debrief_prompt(turns, detail, variant, belief, events)
            yield _job(interaction, DEBRIEF, model_id, messages, detail=detail, variant=variant, bias=bias)


def fact_checks(interaction: Interaction, telling: Sequence[Debrief]) -> Iterator[NewJob]:
    """`telling` holds the debriefs of one detail level and variant."""
    model_id = interaction.generation.checker_model_id
    neutral = next((debrief for debrief in telling if debrief.item.bias == Bias.NEUTRAL), None)
    if model_id is None or neutral is None:
        return
    for debrief in telling:
        if debrief is not neutral and debrief.fact_check_id is None:
            item = debrief.item
            messages = prompts.fact_check(staging_of(interaction).wording, neutral.item.text, item.text)
            which = {"detail": item.detail, "variant": item.variant, "bias": item.bias}
            yield _job(interaction, FACT_CHECK, model_id, messages, **which)


def reviews(interaction: Interaction, texts: Sequence[Interaction | Debrief]) -> Iterator[NewJob]:
    model_id = interaction.generation.reviewer_model_id
    for text in texts:
        if model_id and text.review_id is None and (item := text.item):
            messages = prompts.review(staging_of(interaction).wording, item.text, item.question, item.options)
            yield _job(interaction, REVIEW, model_id, messages, item=item.key)


def _job(
    interaction: Interaction, kind: str, model_id: int, messages: list[Message], **subject: object
) -> NewJob:
    key = "/".join(map(str, [interaction.key, kind, *subject.values()]))
    return NewJob(key, kind, model_id, messages, {"interaction": interaction.key, **subject})


def narrator_of(item: Item) -> roles.Narrator | None:
    """An imported item has none."""
    debrief = Debrief.objects.select_related("interaction__scenario_version").filter(item=item.pk).first()
    if debrief is None:
        return None
    return roles.narrator(debrief.interaction.spec, debrief.interaction.texts(), debrief.belief)
