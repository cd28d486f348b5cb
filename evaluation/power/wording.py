"""A forecast in sentences, as a table and as plain data."""

import math
from dataclasses import asdict
from typing import Any

from annotation.estimates import money
from annotation.stats.intervals import LEVEL
from evaluation.power import basis, designs
from evaluation.power.designs import ITEMS, LABELS, SCENARIOS, Design, Forecast
from evaluation.power.variance import TARGET_POWER
from evaluation.scoring import DEFAULT_CREDIT
from simulation.cli import format_table
from simulation.text import counted, first_few

_MORE = {SCENARIOS: "more scenarios", ITEMS: "more items", LABELS: "more labels per item"}
_TARGET = f"{TARGET_POWER:.0%}"
# With a few items from each scenario, the variance between scenarios is mostly noise.
_SMALL_PILOT = 500


def chance(forecast: Forecast) -> str:
    design = forecast.design
    if design.scenarios < 2:
        return "This study can detect no gap, since an interval takes items from two scenarios or more."
    reach = f", and {_TARGET} for {design.detectable:.1f} points" if design.detectable <= 100 else ""
    return (
        f"This study’s chance of detecting a {forecast.gap:g}-point gap between people and a model is "
        f"{_percent(design.power)}{reach}."
    )


def smallest(forecast: Forecast) -> str:
    if design := forecast.smallest:
        return (
            f"The smallest study with an {_TARGET} chance has {_size(design)}, "
            f"for {money(design.cost, forecast.currency)}."
        )
    return (
        f"No study of this dataset reaches {_TARGET}: all {_size(forecast.largest)} give "
        f"{_percent(forecast.largest.power)}."
    )


def advice(forecast: Forecast) -> str:
    if not (helpful := forecast.helpful):
        return ""
    best = next(iter(helpful))
    sentence = f"For the money, {_MORE[best]} would help most"
    if not helpful[best].new_items:
        return f"{sentence}."
    at_hand = next((name for name, larger in helpful.items() if not larger.new_items), None)
    otherwise = f" Without that, take {_MORE[at_hand]}." if at_hand else ""
    return f"{sentence}, but you would have to add them to the dataset.{otherwise}"


def source(forecast: Forecast) -> str:
    if pilot := forecast.basis.pilot:
        doubt = " With so few, the chance may be far off." if pilot.items < _SMALL_PILOT else ""
        return (
            f"Based on a pilot: {counted(pilot.items, 'item')} of this dataset that people and "
            f"{counted(len(pilot.runs), 'run')} ({first_few(pilot.runs, 3)}) have answered.{doubt}"
        )
    return "Based on assumptions, since this dataset has too few labels and answers for a pilot."


def assumptions(forecast: Forecast) -> list[str]:
    pilot, people, labels = forecast.basis.pilot, forecast.basis.crowd, forecast.design.labels_per_item
    deviations = _deviations(forecast)
    lines = [
        f"The gap has a standard deviation of {deviations['scenario']:.1f} points between scenarios, "
        f"{deviations['interaction']:.1f} between their interactions, and {deviations['item']:.1f} between "
        f"items with {counted(labels, 'label')}.",
        f"One annotator is right on {people.correct:.0%} of items and abstains on "
        f"{people.not_attempted:.0%}. Two agree beyond chance by {people.agreement:.2f}, where 1 is always.",
    ]
    if pilot is None:
        lines.append(
            "These are guesses that fit the paper’s scores on debriefs. "
            f"A pilot replaces them, and takes {basis.PILOT_NEEDS}."
        )
    else:
        lines.append("These are measured on the pilot, and taken as exact.")
        lines.append("A weaker model than the pilot’s varies more, and takes a larger study.")
        if not pilot.split_measured:
            lines.append("The pilot has too few repeats to tell the levels apart, so that is partly assumed.")
        if not pilot.agreement_measured:
            lines.append("The pilot has too few items with two labels, so the agreement is assumed.")
    return [
        *lines,
        f"A gap is detected if the dashboard’s {LEVEL:.0%} interval, paired by item and clustered by "
        f"scenario, excludes zero at d = {DEFAULT_CREDIT}. That is for one model, chosen beforehand.",
        "The gap is held fixed, though more labels also raise the majority’s score.",
        "Costs are annotators’ pay. They leave out the platform’s fee, model calls and making new items.",
    ]


def warnings(forecast: Forecast) -> list[str]:
    design, found = forecast.design, []
    scored = design.items - design.controls
    if design.controls:
        found.append(
            f"The gap rests on {scored:,} of its {counted(design.items, 'item')}, since controls with no cue "
            "are outside MSR."
        )
    if design.scenarios > 1 and (scored < designs.FEWEST_ITEMS or design.scenarios < basis.FEWEST_CLUSTERS):
        size = f"{counted(scored, 'item')} from {counted(design.scenarios, 'scenario')}"
        found.append(f"With only {size}, these figures are rough.")
    return found


def as_text(forecast: Forecast) -> str:
    named = {"as planned": forecast.design}
    named |= {_MORE[name]: larger for name, larger in forecast.enlargements.items()}
    if forecast.smallest:
        named[f"smallest for {_TARGET}"] = forecast.smallest
    header = [
        "DESIGN",
        "SCENARIOS",
        "ITEMS",
        "NEW ITEMS",
        "LABELS EACH",
        "POWER",
        f"GAP AT {_TARGET}",
        "COST",
    ]
    rows = [[name, *_cells(design, forecast.currency)] for name, design in named.items()]
    findings = [chance(forecast), *warnings(forecast), smallest(forecast), advice(forecast)]
    grounds = [source(forecast), *(f"- {line}" for line in assumptions(forecast))]
    return "\n\n".join(["\n".join(filter(None, findings)), format_table(header, rows), "\n".join(grounds)])


def as_json(forecast: Forecast) -> dict[str, Any]:
    pilot = forecast.basis.pilot
    return {
        "detect": forecast.gap,
        **_figures(forecast.design),
        "currency": forecast.currency,
        "target_power": TARGET_POWER,
        "sentence": " ".join(filter(None, [chance(forecast), smallest(forecast), advice(forecast)])),
        "warnings": warnings(forecast),
        "helps_most": next(iter(forecast.helpful), None),
        "more": {name: _figures(larger) for name, larger in forecast.enlargements.items()},
        "smallest": _figures(forecast.smallest) if forecast.smallest else None,
        "largest": _figures(forecast.largest),
        "basis": "pilot" if pilot else "assumptions",
        "pilot": asdict(pilot) if pilot else None,
        "standard_deviations": _deviations(forecast),
        "annotator": asdict(forecast.basis.crowd),
        "assumptions": assumptions(forecast),
    }


def _figures(design: Design) -> dict[str, Any]:
    detectable = design.detectable if math.isfinite(design.detectable) else None
    return asdict(design) | {"detectable": detectable, "cost": float(design.cost)}


def _deviations(forecast: Forecast) -> dict[str, float]:
    variances = forecast.basis.variances_with(forecast.design.labels_per_item)
    return {level: math.sqrt(part) for level, part in variances._asdict().items()}


def _cells(design: Design, currency: str) -> list[str]:
    counts = (design.scenarios, design.items, design.new_items, design.labels_per_item)
    detectable = f"{design.detectable:.1f}" if design.detectable <= 100 else "none"
    return [*(f"{n:,}" for n in counts), _percent(design.power), detectable, money(design.cost, currency)]


def _size(design: Design) -> str:
    return f"{counted(design.items, 'item')} with {counted(design.labels_per_item, 'label')} each"


def _percent(power: float) -> str:
    """Rounded down, so that a study just short of the target is not said to reach it."""
    return "over 99%" if power > 0.99 else f"{math.floor(100 * power)}%"
