"""The power and cost of a study, of three ways to enlarge it, and of the cheapest one that is enough."""

import math
from collections import defaultdict
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from decimal import Decimal
from itertools import cycle, islice
from typing import Any

from more_itertools import last

from annotation import estimates, rules, sampling, studies
from annotation.models import Study
from annotation.stats.intervals import cluster_of
from evaluation.power import basis, variance
from evaluation.power.basis import Basis
from evaluation.power.variance import TARGET_POWER, Shape
from simulation.errors import InputError
from simulation.models import Dataset
from simulation.text import quoted

# Two thirds of the gap that the paper found between people and its best model.
USUAL_GAP = 4
SCENARIOS, ITEMS, LABELS = "scenarios", "items", "labels"
# The mean of fewer items is too far from normal for its power to be trusted.
FEWEST_ITEMS = 30
_MOST_LABELS = 9
# Drawing all of a large dataset takes seconds, and most studies need far less of it.
_FIRST_DRAW = 500
_PENNY = Decimal("0.01")


@dataclass(frozen=True)
class Design:
    items: int
    # Those of the items that hold no cue. They are paid for, and no gap rests on them.
    controls: int
    # Clusters, which are interactions or items where those have no scenario.
    scenarios: int
    labels_per_item: int
    power: float
    # The smallest gap that has the target power. Infinite where there is no interval.
    detectable: float
    cost: Decimal
    # Items that the dataset does not have yet. The cost leaves out making them.
    new_items: int


@dataclass(frozen=True)
class Forecast:
    gap: float
    currency: str
    basis: Basis
    design: Design
    # By what each has more of, with the best for the money first.
    enlargements: dict[str, Design]
    # The cheapest that has the target power, if the dataset holds one.
    smallest: Design | None
    largest: Design

    @property
    def helpful(self) -> dict[str, Design]:
        """The enlargements that would detect a smaller gap."""
        planned = self.design.detectable
        return {name: larger for name, larger in self.enlargements.items() if larger.detectable < planned}


def parse_gap(text: str | float) -> float:
    try:
        gap = float(text)
    except ValueError:
        gap = math.nan
    if not 0 < gap <= 100:
        raise InputError(
            f"{quoted(text)} cannot be a gap to detect. Give points of MSR, above 0 and up to 100."
        )
    return gap


def forecast(dataset: Dataset, gap: float, *, run: str = "", **settings: Any) -> Forecast:
    """`settings` are those of `studies.outline`."""
    study, chosen = studies.outline(dataset, **settings)
    if study.expert:
        raise InputError("Experts' labels stay out of the human majority, so there is no gap to detect.")
    whole: dict[str, Any] = settings | {"sample": None, "labels_per_item": 1}
    terms, available = studies.outline(dataset, **whole)
    planner = _Planner(terms, available, basis.for_dataset(dataset, study.task, run), gap)
    design = planner.design(chosen, study.labels_per_item)
    enlargements = sorted(
        planner.enlargements(chosen, design).items(), key=lambda pair: -_worth(design, pair[1])
    )
    label_counts = _label_counts(study.labels_per_item)
    return Forecast(
        gap=gap,
        currency=study.currency,
        basis=planner.basis,
        design=design,
        enlargements=dict(enlargements),
        smallest=planner.cheapest(label_counts),
        largest=planner.design(available, label_counts[-1]),
    )


@dataclass(frozen=True)
class _Planner:
    """Items are as `studies.describe` gives them."""

    terms: Study
    available: list[Any]
    basis: Basis
    gap: float

    def design(self, items: list[Any], labels: int, new_items: int = 0) -> Design:
        study = copy(self.terms)
        study.labels_per_item = labels
        studies.cap_items_per_annotator(study, items)
        shape, variances = last(_shapes(items)), self.basis.variances_with(labels)
        return Design(
            items=len(items),
            controls=len(items) - shape.items,
            scenarios=shape.clusters,
            labels_per_item=labels,
            power=shape.power(variances, self.gap),
            detectable=shape.detectable(variances),
            cost=estimates.estimate_study(study, items).cost,
            new_items=new_items,
        )

    def enlargements(self, chosen: list[Any], design: Design) -> dict[str, Design]:
        """Each takes about as many labels as the next odd number on every item, so that they compare."""
        labels, more_labels = design.labels_per_item, _next_odd(design.labels_per_item)
        growth = more_labels / labels
        size = math.ceil(len(chosen) * growth)
        drawn = self._draw(size)
        retold = _new_interactions(drawn, max(size - len(drawn), 0))
        found = {
            ITEMS: self.design(drawn + retold, labels, len(retold)),
            LABELS: self.design(chosen, more_labels),
        }
        # While the dataset has scenarios to spare, a larger sample takes those first anyway.
        scenarios = {item.scenario for item in chosen}
        if any(scenarios) and scenarios >= {item.scenario for item in self.available}:
            added = _new_scenarios(chosen, growth)
            found[SCENARIOS] = self.design(chosen + added, labels, len(added))
        return found

    def cheapest(self, label_counts: list[int]) -> Design | None:
        shapes = self._samples_until_enough(label_counts[0])
        best = None
        for design in filter(None, (self._first_enough(shapes, labels) for labels in label_counts)):
            # Each further label helps less than the last, so once they stop paying there is no need to go on.
            if best and design.cost >= best.cost:
                break
            best = design
        return best

    def _samples_until_enough(self, labels: int) -> list[Shape]:
        """A smaller sample is the start of a larger one, so one draw gives the shapes of all up to it."""
        variances, size = self.basis.variances_with(labels), _FIRST_DRAW
        while True:
            shapes = list(_shapes(self._draw(size)))
            if size >= len(self.available) or shapes[-1].detectable(variances) <= self.gap:
                return shapes
            size *= 4

    def _first_enough(self, shapes: list[Shape], labels: int) -> Design | None:
        variances = self.basis.variances_with(labels)
        fewest = min(FEWEST_ITEMS, shapes[-1].items)
        for size, shape in enumerate(shapes, 1):
            is_allowed = shape.items >= fewest and size * labels <= rules.MOST_PLACES
            if is_allowed and shape.detectable(variances) <= self.gap:
                # A sample is rounded up to whole tellings, which can unbalance it a little.
                design = self.design(self._draw(size), labels)
                if design.power >= TARGET_POWER:
                    return design
        return None

    def _draw(self, size: int) -> list[Any]:
        return sampling.draw(self.available, size, self.terms.seed)


def _shapes(items: list[Any]) -> Iterator[Shape]:
    """Of the first item, the first two, and so on. A control is outside MSR, so it changes nothing."""
    scored = variance.shapes(
        (cluster_of(item.scenario, item.interaction, item.pk), item.interaction or item.pk)
        for item in items
        if item.cues != 0
    )
    shape = Shape(0, 0, 0, 0)
    for item in items:
        if item.cues != 0:
            shape = next(scored)
        yield shape


def _worth(design: Design, larger: Design) -> float:
    """Precision gained for the money. Power would not do, since it levels off near 100%."""
    gain = larger.detectable**-2 - design.detectable**-2
    return gain / float(max(larger.cost - design.cost, _PENNY))


def _next_odd(labels: int) -> int:
    return labels + 1 + labels % 2


def _label_counts(asked: int) -> list[int]:
    """Never fewer than were asked for. A smaller majority scores less, so its gap is another question."""
    return [asked, *range(_next_odd(asked), _MOST_LABELS + 1, 2)]


def _new_interactions(items: list[Any], count: int) -> list[Any]:
    """Stand-ins for further items of the same scenarios."""
    return [
        item._replace(interaction=(item.interaction or item.pk, place // len(items)))
        for place, item in enumerate(islice(cycle(items), count))
    ]


def _new_scenarios(items: list[Any], growth: float) -> list[Any]:
    """Stand-ins for the items of further scenarios, which are sampled like the present ones."""
    scenarios = defaultdict(list)
    for item in items:
        scenarios[item.scenario].append(item)
    count = max(round(len(scenarios) * (growth - 1)), 1)
    return [
        item._replace(scenario=(item.scenario, number), interaction=(item.interaction or item.pk, number))
        for number, its in enumerate(islice(cycle(scenarios.values()), count))
        for item in its
    ]
