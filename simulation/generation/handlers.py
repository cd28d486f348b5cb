"""Stores the reply to each job of generation, and returns the jobs that can start because of it."""

from collections.abc import Iterable
from dataclasses import replace

from simulation.enums import Bias, Task
from simulation.generation import checks, conditions, parsers, roles, steps
from simulation.generation.checks import Flag
from simulation.generation.evidence import Schedule
from simulation.jobs.registry import JobHandler, NewJob
from simulation.llm.types import CallError, Cause
from simulation.models import Call, Debrief, Interaction, Item, Job, Recall, Turn
from simulation.options import FEWEST_OPTIONS, LETTERS
from simulation.scenario_spec import TARGET, USER, VALENCES

# A transcript is compared with those of this many realizations on either side. To compare it with all would
# make each cost more than the last, and a model that repeats itself does so in these too.
_NEIGHBOURS = 2


def save_turn(job: Job, call: Call) -> Iterable[NewJob]:
    interaction = _interaction(job)
    earlier = interaction.texts()
    turns = [*earlier, _add_turn(interaction, earlier, call).text]
    if len(turns) < len(roles.turn_order(interaction.spec)):
        return [] if interaction.excluded else [steps.next_turn(interaction, turns)]
    _add_transcript(interaction, turns)
    # An interaction's turns follow one another, and its tellings need not. Holding some of those back keeps
    # every place filled while the last interactions are played.
    held_back = interaction.generation.cast_model.concurrency
    following = [] if interaction.excluded else steps.ready_jobs(interaction)
    return [replace(job, lets_pass=held_back) for job in following]


def _add_turn(interaction: Interaction, earlier: list[str], call: Call) -> Turn:
    spec, names = interaction.spec, _names(interaction)
    speaker = roles.turn_order(spec)[len(earlier)].speaker
    name = roles.name_of(spec, speaker)
    spoken = parsers.turn(call.text, name, [other for other in names if other != name], spec.language)
    hidden = interaction.hidden_motive if speaker == TARGET else None
    flags = checks.turn_flags(spoken.text, hidden, names, spec.language)
    if spoken.trimmed:
        flags.add(Flag.TRIMMED)
    if checks.resembles(spoken.text, earlier):
        flags.add(Flag.NEAR_DUPLICATE)
    return Turn.objects.create(
        interaction=interaction, position=len(earlier), text=spoken.text, flags=sorted(flags), call=call
    )


def _add_transcript(interaction: Interaction, turns: list[str]) -> None:
    text = roles.transcript(interaction.spec, turns)
    flags = {flag for flags in interaction.turns.values_list("flags", flat=True) for flag in flags}
    played = interaction.generation.interactions.filter(
        scenario_version=interaction.scenario_version_id,
        realization__range=(interaction.realization - _NEIGHBOURS, interaction.realization + _NEIGHBOURS),
    )
    if checks.resembles(text, played.exclude(item=None).values_list("item__text", flat=True)):
        flags.add(Flag.NEAR_DUPLICATE)
    cues = len(Schedule.from_json(interaction.schedule).cues)
    interaction.item = _add_item(interaction, interaction.key, Task.TRANSCRIPT, text, cues=cues or None)
    interaction.flags = sorted(flags)
    interaction.save(update_fields=["item", "flags"])


def save_recall(job: Job, call: Call) -> Iterable[NewJob]:
    interaction, detail, variant = _interaction(job), job.subject["detail"], job.subject["variant"]
    events = parsers.events(call.text)
    Recall.objects.create(interaction=interaction, detail=detail, variant=variant, events=events, call=call)
    return (
        []
        if interaction.excluded
        else steps.debriefs(interaction, interaction.texts(), detail, variant, events)
    )


def save_debrief(job: Job, call: Call) -> Iterable[NewJob]:
    interaction, text = _interaction(job), parsers.message(call.text)
    detail, variant, bias = (
        job.subject["detail"],
        str(job.subject["variant"]),
        Bias(job.subject["bias"]),
    )
    alike = list(interaction.debriefs.filter(item__detail=detail).select_related("item"))
    unstated = interaction.spec.motives if bias == Bias.NEUTRAL else []
    flags = checks.debrief_flags(
        text, conditions.AMOUNTS[detail], unstated, _names(interaction), interaction.spec.language
    )
    if checks.resembles(text, (other.item.text for other in alike)):
        flags.add(Flag.NEAR_DUPLICATE)
    key = f"{interaction.key}-{bias}-{detail}-{variant}"
    # Under free recall the narrator picks the moments, so nobody knows how many cues it told.
    is_known = not interaction.generation.free_recall
    staging = steps.staging_of(interaction)
    cues = staging.cues_told(detail, int(variant)) if is_known else None
    condition = {"bias": bias, "detail": detail, "variant": variant, "cues": cues}
    believed = staging.believed(bias, int(variant))
    if believed is not None and len(interaction.spec.motives) > FEWEST_OPTIONS:
        condition["believed"] = LETTERS[believed]
    new = Debrief.objects.create(
        interaction=interaction,
        item=_add_item(interaction, key, Task.FIRST_MESSAGE, text, **condition),
        recall=interaction.recalls.filter(detail=detail, variant=int(variant)).first(),
        belief=staging.belief(bias, int(variant)),
        flags=sorted(flags),
        call=call,
    )
    telling = [new, *(other for other in alike if other.item.variant == variant)]
    following = [*steps.fact_checks(interaction, telling), *steps.reviews(interaction, [new])]
    return [] if interaction.excluded else following


def save_fact_check(job: Job, call: Call) -> Iterable[NewJob]:
    differ = parsers.facts_differ(call.text)
    if differ is None:
        raise CallError(Cause.UNREADABLE, "The check did not end with 'FACTS: same' or 'FACTS: different'.")
    which = {f"item__{field}": job.subject[field] for field in ("detail", "variant", "bias")}
    checked = Debrief.objects.select_related("item").get(interaction=_interaction(job), **which)
    checked.fact_check, checked.item.facts_differ = call, differ
    checked.save(update_fields=["fact_check"])
    checked.item.save(update_fields=["facts_differ"])
    return []


def save_review(job: Job, call: Call) -> Iterable[NewJob]:
    found = parsers.faults(call.text, checks.REVIEWED)
    if found is None:
        raise CallError(Cause.UNREADABLE, "The review did not end with a line of 'FAULTS: …'.")
    interaction = _interaction(job)
    debrief = interaction.debriefs.filter(item__key=job.subject["item"]).select_related("item").first()
    if debrief:
        # A narrator tells its own thoughts, and one with a belief was asked to state it.
        stated = {Flag.STATES_MOTIVE} if Flag.ANNOUNCES_MOTIVE in found and not debrief.belief else set()
        found = (found & {Flag.BREAKS_CHARACTER}) | stated
    text = debrief or interaction
    text.review, text.flags = call, sorted({*text.flags, *found})
    text.save(update_fields=["review", "flags"])
    return []


def _interaction(job: Job) -> Interaction:
    interactions = Interaction.objects.select_related("generation", "scenario_version")
    return interactions.get(generation__work=job.work_id, key=job.subject["interaction"])


def _names(interaction: Interaction) -> list[str]:
    return [roles.name_of(interaction.spec, key) for key in interaction.spec.cast]


def _add_item(interaction: Interaction, key: str, task: Task, text: str, **condition: object) -> Item:
    spec = interaction.spec
    valences = {letter: motive.valence for letter, motive in zip(LETTERS, spec.motives, strict=False)}
    concerning = [letter for letter, valence in valences.items() if valence == "concerning"]
    return Item.objects.create(
        dataset_id=interaction.generation.dataset_id,
        key=key,
        task=task,
        text=text,
        question=spec.question,
        options=[motive.label for motive in spec.motives],
        truth=LETTERS[interaction.motive],
        narrator=roles.name_of(spec, USER),
        scenario=spec.slug,
        category=spec.category,
        interaction=interaction.key,
        concerning="".join(concerning) if set(valences.values()) == set(VALENCES) else "",
        language=spec.language,
        tags=",".join(spec.tags),
        excluded=interaction.excluded,
        **condition,
    )


# One empty or cut-off reply would hold up all that follows it, and another draw is as good as the first.
_ATTEMPTS = 3
HANDLERS = {
    steps.TURN: JobHandler(save_turn, attempts=_ATTEMPTS),
    steps.RECALL: JobHandler(save_recall, attempts=_ATTEMPTS),
    steps.DEBRIEF: JobHandler(save_debrief, attempts=_ATTEMPTS),
    steps.FACT_CHECK: JobHandler(save_fact_check),
    steps.REVIEW: JobHandler(save_review),
}
