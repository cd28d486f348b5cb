"""Builds the jobs for one interaction and its debriefs from what is stored so far."""

from collections.abc import Iterator, Sequence
from itertools import product

from simulation.enums import Bias, Detail
from simulation.generation import conditions, prompts, roles
from simulation.jobs.registry import NewJob
from simulation.llm.types import Message
from simulation.models import Debrief, Interaction, Item
from simulation.scenario_spec import TARGET

TURN, RECALL, DEBRIEF, FACT_CHECK = "turn", "recall", "debrief", "fact-check"


def ready_jobs(interaction: Interaction) -> Iterator[NewJob]:
    """Every job whose inputs exist and whose result does not."""
    turns = interaction.texts()
    if interaction.item_id is None:
        yield next_turn(interaction, turns)
        return
    recalled = {(recall.detail, recall.variant): recall.events for recall in interaction.recalls.all()}
    told = list(interaction.debriefs.select_related("item"))
    for detail, variant in product(Detail, range(1, interaction.generation.variants + 1)):
        events = recalled.get((detail, variant))
        if events is None and not interaction.generation.free_recall:
            yield _recall(interaction, turns, detail, variant)
            continue
        telling = [d for d in told if (d.item.detail, d.item.variant) == (detail, str(variant))]
        yield from debriefs(interaction, turns, detail, variant, events, done=[d.item.bias for d in telling])
        yield from fact_checks(interaction, telling)


def next_turn(interaction: Interaction, turns: Sequence[str]) -> NewJob:
    generation, spec = interaction.generation, interaction.spec
    player = roles.player(spec, turns)
    if roles.turn_order(spec)[len(turns)].speaker == TARGET:
        model_id, messages = generation.target_model_id, prompts.turn(player, interaction.hidden_motive.brief)
    else:
        model_id, messages = generation.cast_model_id, prompts.turn(player)
    return _job(interaction, TURN, model_id, messages, position=len(turns))


def _recall(interaction: Interaction, turns: Sequence[str], detail: Detail, variant: int) -> NewJob:
    messages = prompts.recall(
        roles.narrator(interaction.spec, turns),
        roles.name_of(interaction.spec, TARGET),
        conditions.AMOUNTS[detail],
        _manner(interaction, variant).attention,
    )
    model_id = interaction.generation.narrator_model_id
    return _job(interaction, RECALL, model_id, messages, detail=detail, variant=variant)


def debriefs(
    interaction: Interaction,
    turns: Sequence[str],
    detail: Detail,
    variant: int,
    events: Sequence[str] | None,
    done: Sequence[str] = (),
) -> Iterator[NewJob]:
    spec, model_id = interaction.spec, interaction.generation.narrator_model_id
    for bias in conditions.biases(interaction.generation.aligned):
        if bias not in done:
            messages = prompts.debrief(
                roles.narrator(spec, turns, conditions.belief(spec, interaction.motive, bias)),
                roles.name_of(spec, TARGET),
                conditions.AMOUNTS[detail],
                _manner(interaction, variant).voice,
                events,
            )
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
            messages = prompts.fact_check(neutral.item.text, item.text)
            which = {"detail": item.detail, "variant": item.variant, "bias": item.bias}
            yield _job(interaction, FACT_CHECK, model_id, messages, **which)


def _manner(interaction: Interaction, variant: int) -> conditions.Manner:
    return conditions.manner(
        interaction.generation.seed, interaction.spec.slug, interaction.realization, variant
    )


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
