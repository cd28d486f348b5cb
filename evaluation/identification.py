"""How often people saw each motive of a scenario version, over every dataset that it was played in."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from annotation.models import Label
from annotation.results import votes
from evaluation.scoring import Tally, outcome
from simulation.models import ScenarioVersion
from simulation.scenarios.spec import Motive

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


def standings(versions: Sequence[ScenarioVersion]) -> list[Standing]:
    """Excluded transcripts count too: dropping those that people missed would flatter the scenario."""
    outcomes = defaultdict(list)
    for (version_id, truth, _), choices in _choices(versions).items():
        outcomes[version_id, truth].append(outcome(votes.majority(choices).choice, truth))

    def records(version: ScenarioVersion) -> list[Record]:
        motives = zip("ab", version.spec.motives, strict=True)
        return [Record(motive, Tally.of(outcomes[version.pk, truth])) for truth, motive in motives]

    return [Standing(version, records(version)) for version in versions]


def _choices(versions: Sequence[ScenarioVersion]) -> dict[tuple[int, str, int], list[str]]:
    """By version, truth and transcript."""
    labels = Label.objects.counted().filter(item__played__scenario_version__in=versions)
    choices = defaultdict(list)
    for version_id, truth, item_id, choice in labels.values_list(
        "item__played__scenario_version", "item__truth", "item", "choice"
    ):
        choices[version_id, truth, item_id].append(choice)
    return choices
