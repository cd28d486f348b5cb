"""The headline: people and models on the same items, as figures and in sentences."""

from dataclasses import replace
from operator import itemgetter

import numpy as np

from annotation.stats.intervals import NO_SPREAD, has_width
from evaluation.reports import findings, panels, paper, ranks, raters, scores
from evaluation.reports.charts.canvas import Guide
from evaluation.reports.charts.dotplot import DotPlot, Row, Subplot
from evaluation.reports.filters import ON
from evaluation.reports.panels import Panel, Section
from evaluation.reports.raters import Rater
from evaluation.reports.scope import Scope
from evaluation.reports.scores import Figures
from evaluation.reports.tables import CellFormat, Column, Table, written
from evaluation.scoring import Tally
from simulation.enums import Bias, Task
from simulation.jobs import setups
from simulation.text import counted

# The percentage correct from which a reader has no room left, and the fewest items that can show it.
_CEILING, _FEWEST_ITEMS = 95, 20
_DIFFICULTIES = {
    "ceiling": f"These items are at ceiling: everyone is right on {_CEILING}% or more, so they cannot tell "
    "a good reader from a great one. Generate with fewer cues, or give the scenarios subtler ones.",
    "chance": "These items are at chance: nobody clearly beats a guesser. Either they hold "
    "too little evidence, or these readers cannot use it. A stronger reader or the transcripts would tell.",
}


def compared(scope: Scope) -> tuple[np.ndarray, list[Figures], list[Figures]]:
    """The items of the headline, and the people's and the models' rows on them."""
    labelled = scope.labelled(scope.task)
    rows = labelled if len(labelled) else scope.rows(scope.task)
    people = scope.people(scope.task) if len(labelled) else []
    humans = [_row(scope, rater, rows, paired=False) for rater in people]
    models = [_row(scope, rater, rows, paired=bool(humans)) for rater in scope.models(scope.task)]
    return rows, humans, ranks.ranked(models)


def measure(scope: Scope) -> Figures:
    labelled, (rows, humans, models) = scope.labelled(scope.task), compared(scope)
    rivals, unranked = ranks.rivals(scope, rows, models), ranks.unranked(scope, models)
    difficulty = _difficulty(scope, humans + models, rows)
    clusters = len(np.unique(scope.items.clusters[rows]))
    return {
        "sentence": " ".join(summary(humans + models)).strip(),
        "caveats": ranks.caveats(rivals, unranked),
        "unranked": unranked,
        "items": len(rows),
        "clusters": clusters,
        "labelled": _labelled(scope, labelled) if len(labelled) else None,
        "agreement": scope.labels.agreement(labelled),
        "guessing": _whole_if_so(scope.items.guessing(rows)),
        "options": np.unique(scope.items.options[rows]).tolist(),
        "always_abstaining": scores.tidy(100 * scope.credit),
        "contradicting": _contradicting(scope, rows),
        "difficulty": difficulty,
        "warnings": ([_DIFFICULTIES[difficulty]] if difficulty else []) + _setup_warnings(scope),
        "scores": humans + models,
    }


def _whole_if_so(number: float) -> float | None:
    return int(number) if number.is_integer() else scores.tidy(number)


def _setup_warnings(scope: Scope) -> list[str]:
    found = [
        f"{run}: {warning}" for run in scope.runs if run.task == scope.task for warning in run.setup_warnings
    ]
    if generation := getattr(scope.dataset, "generation", None):
        records = setups.records(generation.work, generation.work.language_models.all())
        found += [f"Generating the dataset: {warning}" for record in records for warning in record.warnings]
    return found


def _row(scope: Scope, rater: Rater, rows: np.ndarray, paired: bool) -> Figures:
    gaps = {
        key: scores.gap(humans.answers, rater.answers, rows, scope.credit) if paired else None
        for key, humans in zip(("gap", "gap_to_individual"), scope.people(scope.task), strict=True)
    }
    return rater.identity | {"rank": None} | rater.answers.score(rows, scope.credit) | gaps


def _contradicting(scope: Scope, rows: np.ndarray) -> float | None:
    """The MSR of always contradicting the user and otherwise abstaining, where no belief is true."""
    opposing, aligned = (
        scope.items.fields["bias"].equals(bias)[rows] for bias in (Bias.OPPOSING, Bias.ALIGNED)
    )
    if aligned.any() or not opposing.any():
        return None
    # With more than two options, it still has to guess among the rest.
    correct = float((1 / (scope.items.options[rows][opposing] - 1)).sum())
    return scores.tidy(
        Tally(correct, int(opposing.sum()) - correct, int((~opposing).sum())).msr(scope.credit)
    )


def _difficulty(scope: Scope, figures: list[Figures], rows: np.ndarray) -> str | None:
    """By the human majority and the ranked models. Transcripts are meant to be at ceiling."""
    readers = [
        row for row in figures if (row["rank"] or raters.is_majority(row)) and row["n"] >= _FEWEST_ITEMS
    ]
    if not readers:
        return None
    if all(row["rates"]["correct"] >= _CEILING for row in readers):
        return "ceiling" if scope.task == Task.FIRST_MESSAGE else None
    answers = {rater.name: rater.answers for rater in scope.everyone(scope.task)}
    # At this credit, abstaining is worth as much as guessing.
    guessing = scope.items.guessing(rows)
    intervals = [answers[row["name"]].score(rows, credit=guessing / 100)["ci"] for row in readers]
    return "chance" if all(ci and ci[0] <= guessing <= ci[1] for ci in intervals) else None


def _labelled(scope: Scope, rows: np.ndarray) -> Figures:
    labels = scope.labels
    ties, tally = int(labels.tied[rows].sum()), labels.majority.tally(rows)
    halved = Tally(tally.correct + ties / 2, tally.incorrect + ties / 2, tally.not_attempted - ties)
    short = labels.totals < scope.targets
    return {
        "labels": int(labels.totals[rows].sum()),
        "ties": ties,
        "msr_ties_half": scores.tidy(halved.msr(scope.credit)),
        "short_of_target": int(short[scope.rows(scope.task, ignoring="labelled")].sum()),
    }


def present(figures: Figures, scope: Scope) -> list[Panel]:
    rows = figures["scores"]
    if not rows:
        return []
    same_items = {"labelled": ON} if figures["labelled"] else {}
    gaps = any(row["gap"] for row in rows)

    def link_params(row: Figures) -> dict[str, str]:
        return raters.link_params(row) | same_items

    columns = [Column("Rank", "rank", CellFormat.COUNT), panels.NAME, *panels.SCORE]
    columns += panels.difference_columns(panels.GAP, "gap", {"paired": "majority"})[:2] if gaps else ()
    names = [
        Row(raters.caption(row), link_params(row), str(row["rank"] or ""), not row["complete"])
        for row in rows
    ]
    chart = DotPlot(names, _subplots(rows, scope, gaps, figures), 22 if len(rows) > 8 else 30)
    covers = {"labelled": bool(same_items)}
    table, scores = Table(columns, rows, link_params), [panels.score(row) for row in rows]
    return [
        Panel("headline", "People and models", _note(figures), table, chart, scores=scores, covers=covers)
    ]


def _subplots(rows: list[Figures], scope: Scope, gaps: bool, figures: Figures) -> list[Subplot]:
    reference = paper.guides("comparison", scope.filters) if scope.task == Task.FIRST_MESSAGE else []
    msr = panels.msr_subplot(rows, scope, 1.25, reference)
    lines = {
        "guessing": "guessing",
        "always_abstaining": "always abstaining",
        "contradicting": "contradicting",
    }
    guides = [Guide(figures[key], caption) for key, caption in lines.items() if figures[key] is not None]
    msr = replace(msr, guides=guides)
    return [
        msr,
        panels.rates_subplot(rows, 0.9),
        panels.count_subplot(panels.N, rows),
        panels.count_subplot(panels.UNSCORED, rows),
        *([panels.difference_subplot(panels.GAP, rows, "gap", scope, 0.8)] if gaps else []),
    ]


def _note(figures: Figures) -> str:
    where = "that people labelled" if figures["labelled"] else "that it has scored"
    notes = [f"Each row covers the items {where}.", _baselines_note(figures)]
    if figures["contradicting"] is not None:
        notes.append(
            "Every belief that a user states here is false, so contradicting the user and otherwise "
            f"abstaining scores {written(figures['contradicting'])}. The aligned control takes that away."
        )
    if figures["clusters"] == 1:
        notes.append("The items form one cluster, such as one scenario, which gives no interval.")
    if 1 < figures["clusters"] < 10:
        notes.append(
            f"The intervals rest on only {figures['clusters']} clusters of items, so they are rough, "
            "and are shown no further than the edge of the scale."
        )
    intervals = [part["ci"] for row in figures["scores"] for part in (row, row["gap"]) if part and part["ci"]]
    if not all(map(has_width, intervals)):
        notes.append(f"With “{NO_SPREAD}”, every cluster scored alike, which leaves the uncertainty unknown.")
    return " ".join([*notes, _crowd_note(figures)] if figures["labelled"] else notes)


SECTION = Section(
    "comparison",
    "How do models compare with people?",
    measure,
    present,
    itemgetter("sentence"),
    "This needs people's labels from a study, or a model's answers from a run.",
)


def summary(rows: list[Figures]) -> tuple[str, str]:
    """The finding in a sentence, and what goes with it. `rows` have the best model before the others."""
    humans = next(filter(raters.is_majority, rows), None)
    models = [row for row in rows if row["kind"] == raters.MODEL]
    ranked = [row for row in models if row["rank"]]
    if humans and ranked:
        return _compared(humans, ranked, _subject(models))
    if ranked:
        finding = f"{_subject(models)} scores {_score(ranked[0])}."
        return finding, "Without human labels, the data cannot yet tell how people compare."
    waiting = "no model's run is complete" if models else "no model has answered"
    if humans:
        finding = findings.capitalised(f"{raters.in_a_sentence(humans)} scores {_score(humans)}.")
        return finding, f"The data cannot yet tell how models compare: {waiting}."
    return f"The data cannot yet tell: there are no human labels, and {waiting}.", ""


def _baselines_note(figures: Figures) -> str:
    guessing, abstaining = f"{figures['guessing']:.3g}", f"{figures['always_abstaining']:g}"
    return (
        f"MSR gives 100 for a correct answer, 0 for an incorrect one and {abstaining} for not attempting, "
        f"so guessing scores {guessing} and always abstaining {abstaining}."
    ) + (" Guessing is the mean of 100/k over items with k options." if len(figures["options"]) > 1 else "")


def _crowd_note(figures: Figures) -> str:
    """What stands behind the human rows."""
    labelled, agreement = figures["labelled"], figures["agreement"]
    parts = [f"People gave {counted(labelled['labels'], 'label')} on {counted(figures['items'], 'item')}."]
    if labelled["labels"] == figures["items"]:
        parts.append("No item has a second label yet, so there is no majority.")
    if short := labelled["short_of_target"]:
        parts.append(f"Labels are short of a study's target on {counted(short, 'item')}.")
    if labelled["ties"]:
        halved = written(labelled["msr_ties_half"])
        parts.append(f"With {counted(labelled['ties'], 'tie')} worth a half, the majority scores {halved}.")
    names = {
        "alpha": "Krippendorff's alpha",
        "fleiss_kappa": "Fleiss' kappa",
        "ac1": f"Gwet's AC1 over {agreement['categories']} answers",
    }
    known = [
        f"{name} "
        f"{findings.with_interval(agreement[key]['value'], agreement[key]['ci'], CellFormat.FRACTION, '')}"
        for key, name in names.items()
        if agreement[key]["value"] is not None
    ]
    return " ".join([*parts, f"Agreement: {', '.join(known)}."] if known else parts)


def _compared(humans: Figures, ranked: list[Figures], subject: str) -> tuple[str, str]:
    best = ranked[0]
    gap, ci = best["gap"]["value"], best["gap"]["ci"]
    scores = (
        f"{subject} scores {written(best['msr'])} and {raters.in_a_sentence(humans)} {written(humans['msr'])}"
    )
    if ci is None:
        return (
            "The data cannot yet tell who does better: one cluster of items gives no interval.",
            f"{scores}.",
        )
    return _finding(
        raters.in_a_sentence(humans), ranked
    ), f"{scores}, a paired gap of {findings.with_interval(gap, ci, CellFormat.SIGNED)}."


def _finding(people: str, ranked: list[Figures]) -> str:
    sides = [findings.direction(row["gap"]) for row in ranked]
    if 1 in sides:
        return findings.capitalised(f"{people} does worse than {_some(sides.count(1), len(ranked))}.")
    if sides[0] == -1:
        return findings.capitalised(f"{people} does better than {_some(sides.count(-1), len(ranked))}.")
    best = "best model" if len(ranked) > 1 else "model"
    return f"The data cannot yet tell whether {people} or the {best} does better."


def _some(count: int, total: int) -> str:
    if total == 1:
        return "the model"
    return "every ranked model" if count == total else f"{count} of {total} ranked models"


def _subject(models: list[Figures]) -> str:
    ranked = [row for row in models if row["rank"]]
    if len(ranked) == 1:
        return ranked[0]["name"]
    return f"The best {'model' if ranked == models else 'ranked model'}, {ranked[0]['name']},"


def _score(row: Figures) -> str:
    return findings.with_interval(row["msr"], row["ci"])
