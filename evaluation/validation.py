"""Whether people who read the whole transcript saw its motive: by version, scenario and interaction."""

from collections.abc import Sequence
from dataclasses import dataclass

from annotation.models import Label
from evaluation import majorities
from evaluation.scoring import Outcome, Tally
from simulation.models import Dataset, ScenarioVersion
from simulation.scenarios.spec import Motive
from simulation.vocabulary import Task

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
class Standing:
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
    # "a" is the scenario's first motive and "b" its second.
    by_truth: dict[str, Tally]


def standings(versions: Sequence[ScenarioVersion]) -> list[Standing]:
    """Over all datasets. Excluded transcripts count too, or dropping the missed ones would flatter it."""
    labels = Label.objects.filter(item__played__scenario_version__in=versions)
    found = majorities.outcomes(labels, "played__scenario_version", "truth")

    def records(version: ScenarioVersion) -> list[Record]:
        motives = zip("ab", version.spec.motives, strict=True)
        return [Record(motive, Tally.of(found.get((version.pk, truth), []))) for truth, motive in motives]

    return [Standing(version, records(version)) for version in versions]


def of_scenario(slug: str) -> list[Identification]:
    """Over all versions, and without excluded transcripts, as each dataset's dashboard has it."""
    labels = Label.objects.filter(item__task=Task.TRANSCRIPT, item__scenario=slug, item__excluded=False)
    found = majorities.outcomes(labels, "dataset", "truth")
    return [
        Identification(dataset, {truth: Tally.of(found.get((dataset.pk, truth), [])) for truth in "ab"})
        for dataset in Dataset.objects.filter(pk__in={dataset_id for dataset_id, _ in found})
    ]


def of_interaction(dataset: Dataset, interaction: str) -> bool | None:
    """Whether the majority named its motive. None if nobody has labelled its transcript."""
    labels = Label.objects.filter(
        item__task=Task.TRANSCRIPT, item__dataset=dataset, item__interaction=interaction
    )
    found = majorities.outcomes(labels)
    return Outcome.CORRECT in found[()] if found else None
