"""Reviewing a generated dataset: counts of flags, and excluding or regenerating an interaction."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from statistics import median

from django.db.models import QuerySet
from django.dispatch import Signal
from django.utils import timezone

from simulation import languages
from simulation.db import in_batches_by_id, write_transaction
from simulation.enums import Detail
from simulation.errors import InputError
from simulation.generation import config, planning, steps
from simulation.generation.checks import MEANINGS, Flag
from simulation.jobs import control
from simulation.models import Debrief, Generation, Interaction, Item, Work

# Sent with `items` and `excluded`, in the transaction that changes them.
exclusion_changed = Signal()


def items_of(interaction: Interaction) -> QuerySet[Item]:
    return Item.objects.filter(dataset=interaction.generation.dataset_id, interaction=interaction.key)


def is_labelled(interaction: Interaction) -> bool:
    return items_of(interaction).filter(labels__isnull=False).exists()


def set_excluded(interaction: Interaction, excluded: bool) -> None:
    with write_transaction():
        control.lock(interaction.generation.work)
        interaction.refresh_from_db(fields=["replaced"])
        if interaction.replaced:
            raise InputError(f"'{interaction}' has been played again, and the new one has its place.")
        # Dropping what people got wrong would raise their score by construction.
        if excluded and is_labelled(interaction):
            raise InputError(f"People have labelled '{interaction}', so it has to stay as it is.")
        interaction.excluded = excluded
        interaction.save(update_fields=["excluded"])
        items_of(interaction).update(excluded=excluded)
        _adjust_work(interaction)
        exclusion_changed.send(Interaction, items=items_of(interaction), excluded=excluded)


def _adjust_work(interaction: Interaction) -> None:
    """Nothing more is paid for while it is left out."""
    work = interaction.generation.work
    if interaction.excluded:
        control.withdraw(work.jobs.filter(key__startswith=f"{interaction.key}/"))
    else:
        control.add_jobs(work, steps.ready_jobs(interaction), timezone.now())
    control.follow_curation(work)


def regenerate(interaction: Interaction) -> Interaction:
    generation = interaction.generation
    config.check_can_grow(generation)
    with write_transaction():
        studies = items_of(interaction).filter(studies__state__in=["draft", "open", "paused"])
        if study := studies.values_list("studies__name", flat=True).first():
            raise InputError(
                f"'{interaction}' is in the study '{study}', which would lose it and not get the new one. "
                "Close or delete the study first, or only exclude the interaction."
            )
        set_excluded(interaction, True)
        interaction.replaced = True
        interaction.save(update_fields=["replaced"])
        take = generation.interactions.filter(replaced=True).count()
        new = planning.new_interaction(
            generation, interaction.scenario_version, interaction.realization, interaction.motive, take
        )
        new.save()
        control.add_jobs(generation.work, steps.ready_jobs(new), timezone.now())
        planning.count_expected(generation)
        # In a work that someone has stopped it waits with the rest, since going on would pay for them all.
        if generation.work.state == Work.State.FINISHED:
            control.resume(generation.work)
    return new


@dataclass
class FlagCounts:
    """The texts of one motive. Flags that fall on one motive of a pair can give the truth away."""

    scenario: str
    motive: str
    transcripts: int = 0
    debriefs: int = 0
    in_transcripts: Counter[str] = field(default_factory=Counter)
    in_debriefs: Counter[str] = field(default_factory=Counter)

    @property
    def flags(self) -> list[tuple[str, str, int, int, str]]:
        """Flag, meaning, flagged texts, all texts, and what kind of text."""
        kinds = [
            (self.in_transcripts, self.transcripts, "transcripts"),
            (self.in_debriefs, self.debriefs, "debriefs"),
        ]
        return [
            (flag, MEANINGS[Flag(flag)], count, total, kind)
            for counts, total, kind in kinds
            for flag, count in counts.most_common()
        ]


def flags_by_motive(generation: Generation) -> list[FlagCounts]:
    rows = {
        (version.pk, index): FlagCounts(version.spec.slug, motive.key)
        for version in generation.scenario_versions()
        for index, motive in enumerate(version.spec.motives)
    }
    played = Interaction.objects.filter(generation=generation, excluded=False).exclude(item=None)
    for version_id, index, flags in played.values_list("scenario_version", "motive", "flags"):
        rows[version_id, index].transcripts += 1
        rows[version_id, index].in_transcripts.update(flags)
    told = Debrief.objects.filter(interaction__in=played)
    for version_id, index, flags in told.values_list(
        "interaction__scenario_version", "interaction__motive", "flags"
    ):
        rows[version_id, index].debriefs += 1
        rows[version_id, index].in_debriefs.update(flags)
    return list(rows.values())


def median_words(generation: Generation) -> dict[str, int]:
    """By detail level."""
    lengths = defaultdict(list)
    debriefs = generation.dataset.items.included().filter(debrief__isnull=False)
    for batch in in_batches_by_id(debriefs, Item.objects.values_list("detail", "text"), 500):
        for detail, text in batch:
            lengths[detail].append(languages.count_words(text))
    return {detail: round(median(lengths[detail])) for detail in Detail if lengths[detail]}
