"""How often the screens flagged a dataset's texts, and how long its debriefs are."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from statistics import median

from simulation.generation.screens import MEANINGS, Flag
from simulation.models import Debrief, Generation, Interaction
from simulation.vocabulary import Detail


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
    for detail, text in debriefs.values_list("detail", "text").iterator():
        lengths[detail].append(len(text.split()))
    return {detail: round(median(lengths[detail])) for detail in Detail if lengths[detail]}
