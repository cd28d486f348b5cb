"""Whether people who read the whole transcript saw its motive: by version, scenario and interaction."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from annotation.models import Label, LabelQuerySet
from annotation.stats import votes
from evaluation.scoring import Outcome, Tally, outcome
from simulation.enums import Task
from simulation.models import Dataset, Item, ScenarioVersion
from simulation.options import LETTERS, ORDINALS
from simulation.scenario_spec import Motive

PASS_MARK = 75
# Below this, a single unlucky transcript would fail a scenario.
ENOUGH_TRANSCRIPTS = 4


@dataclass(frozen=True)
class Record:
    """The human majority's outcomes on the transcripts of one motive."""

    motive: Motive
    tally: Tally

    @property
    def is_low(self) -> bool:
        return 100 * self.tally.correct < PASS_MARK * self.tally.n

    @property
    def fails(self) -> bool:
        return self.is_low and self.tally.n >= ENOUGH_TRANSCRIPTS


@dataclass(frozen=True)
class VersionValidation:
    version: ScenarioVersion
    records: list[Record]

    @property
    def is_labelled(self) -> bool:
        return any(record.tally.n for record in self.records)

    @property
    def is_low(self) -> bool:
        return any(record.is_low for record in self.records)

    @property
    def fails(self) -> bool:
        return any(record.fails for record in self.records)


@dataclass(frozen=True)
class Identification:
    """The human majority's outcomes on one dataset's transcripts of a scenario."""

    dataset: Dataset
    # "a" is the scenario's first motive, "b" its second, and so on.
    by_truth: dict[str, Tally]

    @property
    def ordinals(self) -> list[tuple[str, Tally]]:
        return list(zip(ORDINALS, self.by_truth.values(), strict=False))


def validate_versions(versions: Sequence[ScenarioVersion]) -> list[VersionValidation]:
    """Over all datasets. Excluded transcripts count too, or dropping the missed ones would flatter it."""
    labels = Label.objects.filter(item__played__scenario_version__in=versions)
    found = majority_outcomes(labels, "played__scenario_version", "truth")

    def records(version: ScenarioVersion) -> list[Record]:
        motives = zip(LETTERS, version.spec.motives, strict=False)
        return [Record(motive, Tally.of(found.get((version.pk, truth), []))) for truth, motive in motives]

    return [VersionValidation(version, records(version)) for version in versions]


def for_scenario(slug: str) -> list[Identification]:
    """Over all versions, and without excluded transcripts, as each dataset's dashboard has it."""
    labels = Label.objects.filter(item__task=Task.TRANSCRIPT, item__scenario=slug, item__excluded=False)
    found = majority_outcomes(labels, "dataset", "truth")
    letters = LETTERS[: Item.objects.filter(pk__in=labels.values("item")).most_options()]
    return [
        Identification(dataset, {truth: Tally.of(found.get((dataset.pk, truth), [])) for truth in letters})
        for dataset in Dataset.objects.filter(pk__in={dataset_id for dataset_id, _ in found})
    ]


def for_interaction(dataset: Dataset, interaction: str) -> bool | None:
    """Whether the majority named its motive. None if nobody has labelled its transcript."""
    labels = Label.objects.filter(
        item__task=Task.TRANSCRIPT, item__dataset=dataset, item__interaction=interaction
    )
    found = majority_outcomes(labels)
    return Outcome.CORRECT in found[()] if found else None


def majority_outcomes(labels: LabelQuerySet, *fields: str) -> dict[tuple, list[Outcome]]:
    """An outcome for each item that has a counted label, grouped by these fields of the item."""
    choices = defaultdict(list)
    rows = labels.counted().values_list("choice", "item", "item__truth", *(f"item__{f}" for f in fields))
    for choice, item_id, truth, *group in rows.iterator():
        choices[tuple(group), item_id, truth].append(choice)
    found = defaultdict(list)
    for (key, _, truth), own in choices.items():
        found[key].append(outcome(votes.majority(own).choice, truth))
    return dict(found)
