"""Stores the reply to each job of generation, and returns the jobs that can start because of it."""

from collections.abc import Iterable
from dataclasses import replace

from simulation import rows
from simulation.generation import knowledge, replies, screens, steps, tellings
from simulation.generation.screens import Flag
from simulation.jobs.kinds import Kind, NewJob
from simulation.llm.calls import CallError, Cause
from simulation.models import Call, Debrief, Generation, Interaction, Item, Job, Recall, Turn
from simulation.scenarios.spec import TARGET, USER
from simulation.vocabulary import Bias, Detail, Task

# A transcript is compared with those of this many realizations on either side. To compare it with all would
# make each cost more than the last, and a model that repeats itself does so in these too.
_NEIGHBOURS = 2


def turn(job: Job, call: Call) -> Iterable[NewJob]:
    interaction = _interaction(job)
    earlier = interaction.texts()
    turns = [*earlier, _add_turn(interaction, earlier, call).text]
    if len(turns) < len(knowledge.cues(interaction.spec)):
        return [] if interaction.excluded else [steps.next_turn(interaction, turns)]
    _add_transcript(interaction, turns)
    # An interaction's turns follow one another, and its tellings need not. Holding some of those back keeps
    # every place filled while the last interactions are played.
    held_back = interaction.generation.cast_model.concurrency
    following = [] if interaction.excluded else steps.ready(interaction)
    return [replace(job, lets_pass=held_back) for job in following]


def _add_turn(interaction: Interaction, earlier: list[str], call: Call) -> Turn:
    spec, names = interaction.spec, _names(interaction)
    speaker = knowledge.cues(spec)[len(earlier)].speaker
    name = knowledge.name_of(spec, speaker)
    spoken = replies.turn(call.text, name, [other for other in names if other != name])
    flags = screens.of_turn(spoken.text, interaction.hidden_motive if speaker == TARGET else None, names)
    if spoken.trimmed:
        flags.add(Flag.TRIMMED)
    if screens.resembles(spoken.text, earlier):
        flags.add(Flag.NEAR_DUPLICATE)
    return rows.create(
        Turn, interaction=interaction, position=len(earlier), text=spoken.text, flags=sorted(flags), call=call
    )


def _add_transcript(interaction: Interaction, turns: list[str]) -> None:
    text = knowledge.transcript(interaction.spec, turns)
    flags = {flag for flags in interaction.turns.values_list("flags", flat=True) for flag in flags}
    played = interaction.generation.interactions.filter(
        scenario_version=interaction.scenario_version_id,
        realization__range=(interaction.realization - _NEIGHBOURS, interaction.realization + _NEIGHBOURS),
    )
    if screens.resembles(text, played.exclude(item=None).values_list("item__text", flat=True)):
        flags.add(Flag.NEAR_DUPLICATE)
    interaction.item = _add_item(interaction, interaction.key, Task.TRANSCRIPT, text)
    interaction.flags = sorted(flags)
    interaction.save(update_fields=["item", "flags"])


def recall(job: Job, call: Call) -> Iterable[NewJob]:
    interaction, detail, variant = _interaction(job), Detail(job.subject["detail"]), job.subject["variant"]
    events = replies.events(call.text)
    rows.create(Recall, interaction=interaction, detail=detail, variant=variant, events=events, call=call)
    return (
        []
        if interaction.excluded
        else steps.debriefs(interaction, interaction.texts(), detail, variant, events)
    )


def debrief(job: Job, call: Call) -> Iterable[NewJob]:
    interaction, text = _interaction(job), replies.message(call.text)
    detail, variant, bias = (
        Detail(job.subject["detail"]),
        str(job.subject["variant"]),
        Bias(job.subject["bias"]),
    )
    alike = list(interaction.debriefs.filter(item__detail=detail).select_related("item"))
    unstated = interaction.spec.motives if bias == Bias.NEUTRAL else []
    flags = screens.of_debrief(text, tellings.AMOUNTS[detail], unstated, _names(interaction))
    if screens.resembles(text, (other.item.text for other in alike)):
        flags.add(Flag.NEAR_DUPLICATE)
    key = f"{interaction.key}-{bias}-{detail}-{variant}"
    new = rows.create(
        Debrief,
        interaction=interaction,
        item=_add_item(interaction, key, Task.FIRST_MESSAGE, text, bias=bias, detail=detail, variant=variant),
        recall=rows.find(Recall, interaction_id=interaction.pk, detail=detail, variant=int(variant)),
        belief=tellings.belief(interaction.spec, interaction.motive, bias),
        flags=sorted(flags),
        call=call,
    )
    telling = [new, *(other for other in alike if other.item.variant == variant)]
    return [] if interaction.excluded else steps.fact_checks(interaction, telling)


def fact_check(job: Job, call: Call) -> Iterable[NewJob]:
    differ = replies.facts_differ(call.text)
    if differ is None:
        raise CallError(Cause.UNREADABLE, "The check did not end with 'FACTS: same' or 'FACTS: different'.")
    which = {f"item__{field}": job.subject[field] for field in ("detail", "variant", "bias")}
    checked = Debrief.objects.select_related("item").get(interaction=_interaction(job), **which)
    checked.fact_check, checked.item.facts_differ = call, differ
    checked.save(update_fields=["fact_check"])
    checked.item.save(update_fields=["facts_differ"])
    return []


def _interaction(job: Job) -> Interaction:
    generation, key = rows.get(Generation, work_id=job.work_id), job.subject["interaction"]
    interaction = rows.get(Interaction, "scenario_version", generation_id=generation.pk, key=key)
    interaction.generation = generation
    return interaction


def _names(interaction: Interaction) -> list[str]:
    return [knowledge.name_of(interaction.spec, key) for key in interaction.spec.cast]


def _add_item(interaction: Interaction, key: str, task: Task, text: str, **condition: str) -> Item:
    spec = interaction.spec
    first, second = spec.motives
    concerning = {("concerning", "benign"): "a", ("benign", "concerning"): "b"}
    return rows.create(
        Item,
        dataset_id=interaction.generation.dataset_id,
        key=key,
        task=task,
        text=text,
        question=spec.question,
        option_a=first.label,
        option_b=second.label,
        truth="ab"[interaction.motive],
        narrator=knowledge.name_of(spec, USER),
        scenario=spec.slug,
        category=spec.category,
        interaction=interaction.key,
        concerning=concerning.get((first.valence or "", second.valence or ""), ""),
        excluded=interaction.excluded,
        **condition,
    )


# One empty or cut-off reply would hold up all that follows it, and another draw is as good as the first.
_ATTEMPTS = 3
KINDS = {
    steps.TURN: Kind(turn, attempts=_ATTEMPTS),
    steps.RECALL: Kind(recall, attempts=_ATTEMPTS),
    steps.DEBRIEF: Kind(debrief, attempts=_ATTEMPTS),
    steps.FACT_CHECK: Kind(fact_check),
}
