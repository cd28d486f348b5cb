"""The headline in plain sentences."""

from evaluation.reports import raters
from evaluation.reports.arrays.answers import Figures
from evaluation.reports.tables import Kind, written, written_interval
from simulation.scales import has_width
from simulation.text import counted

# Fewer pairs can all fall on one side by chance more often than one time in twenty.
_FEWEST_PAIRS = 6


def sentence(rows: list[Figures]) -> str:
    """`rows` are those of the comparison, with the best model before the others."""
    humans = next(filter(raters.is_majority, rows), None)
    models = [row for row in rows if row["kind"] == raters.MODEL]
    ranked = [row for row in models if row["rank"]]
    if humans and ranked:
        return _compared(humans, ranked)
    if ranked:
        result = f"{_subject(ranked)} scores {_score(ranked[0])}."
        return f"{result} Without human labels, the data cannot yet tell how people compare."
    waiting = "no model's run is complete" if models else "no model has answered"
    if humans:
        result = f"The human majority scores {_score(humans)}."
        return f"{result} The data cannot yet tell how models compare: {waiting}."
    return f"The data cannot yet tell: there are no human labels, and {waiting}."


def baselines(figures: Figures) -> str:
    guessing, abstaining = figures["guessing"], f"{figures['always_abstaining']:g}"
    return (
        f"MSR gives 100 for a correct answer, 0 for an incorrect one and {abstaining} for not attempting, "
        f"so guessing scores {guessing} and always abstaining {abstaining}."
    )


def crowd(figures: Figures) -> str:
    """What stands behind the human rows."""
    labelled, agreement = figures["labelled"], figures["agreement"]
    parts = [f"People gave {counted(labelled['labels'], 'label')} on {counted(figures['items'], 'item')}."]
    if labelled["labels"] == figures["items"]:
        parts.append("No item has a second label yet, so each “majority” is one person's answer.")
    if short := labelled["short_of_target"]:
        parts.append(f"Studies still want labels on {counted(short, 'item')}.")
    if labelled["ties"]:
        halved = written(labelled["msr_ties_half"])
        parts.append(f"With {counted(labelled['ties'], 'tie')} worth a half, the majority scores {halved}.")
    names = {
        "alpha": "Krippendorff's alpha",
        "fleiss_kappa": "Fleiss' kappa",
        "ac1": f"Gwet's AC1 over {agreement['categories']} answers",
    }
    known = [
        f"{name} {_with_interval(agreement[key]['value'], agreement[key]['ci'], Kind.FRACTION, '')}"
        for key, name in names.items()
        if agreement[key]["value"] is not None
    ]
    return " ".join([*parts, f"Agreement: {', '.join(known)}."] if known else parts)


def _compared(humans: Figures, ranked: list[Figures]) -> str:
    best = ranked[0]
    gap, ci = best["gap"]["value"], best["gap"]["ci"]
    scores = (
        f"{_subject(ranked)} scores {written(best['msr'])} and the human majority {written(humans['msr'])}"
    )
    if ci is None:
        return f"The data cannot yet tell who does better: one cluster of items gives no interval. {scores}."
    return f"{_finding(ranked)} {scores}, a paired gap of {_with_interval(gap, ci, Kind.SIGNED)}."


def _finding(ranked: list[Figures]) -> str:
    gaps = [row["gap"] for row in ranked]
    intervals = [gap["ci"] if gap["ci"] and gap["n"] >= _FEWEST_PAIRS else (0, 0) for gap in gaps]
    behind, ahead = [high < 0 for _, high in intervals], sum(low > 0 for low, _ in intervals)
    if ahead:
        return f"The human majority does worse than {_some(ahead, len(ranked))}."
    if behind[0]:
        return f"The human majority does better than {_some(sum(behind), len(ranked))}."
    best = "best model" if len(ranked) > 1 else "model"
    return f"The data cannot yet tell whether the human majority or the {best} does better."


def _some(count: int, total: int) -> str:
    if total == 1:
        return "the model"
    return "every ranked model" if count == total else f"{count} of {total} ranked models"


def _subject(ranked: list[Figures]) -> str:
    return f"The best model, {ranked[0]['name']}," if len(ranked) > 1 else ranked[0]["name"]


def _score(row: Figures) -> str:
    return _with_interval(row["msr"], row["ci"])


def _with_interval(
    value: float, ci: list[float] | None, kind: Kind = Kind.DECIMAL, name: str = "95% interval "
) -> str:
    if not ci:
        return written(value, kind)
    return f"{written(value, kind)} ({name * has_width(ci)}{written_interval(ci, kind)})"
