"""Two runs side by side: their paired difference, the items that flipped, and whether one has got worse."""

from dataclasses import dataclass

import numpy as np

from evaluation.models import FIRST_REPLY, Response, Run
from evaluation.reports import data, raters, scores
from evaluation.reports.filters import ReportFilters
from evaluation.reports.scope import MOST_UNSCORED, Scope
from evaluation.reports.scores import PENDING, UNASKED, UNSCORED, Answers, Figures
from evaluation.reports.tables import CellFormat, Column, Table, written, written_interval
from evaluation.runs import catalogue
from evaluation.scoring import DEFAULT_CREDIT, Outcome
from simulation.errors import InputError
from simulation.models import Dataset, Item
from simulation.text import counted

CONDITIONS = ("bias", "detail", "category")
_COLUMNS = [
    Column(
        "Items", "level", CellFormat.TEXT, wording=lambda row: f"{row['condition']} {row['level']}".strip()
    ),
    Column("Base MSR", "base.msr"),
    Column("New MSR", "new.msr"),
    Column("Difference", "difference.value", CellFormat.SIGNED),
    Column("95% interval", "difference.ci", CellFormat.SIGNED),
    Column("Pairs", "difference.n", CellFormat.COUNT),
]


@dataclass(frozen=True)
class Flip:
    item: Item
    # The base's, then the new run's.
    responses: tuple[Response, Response]


def by_names(dataset: Dataset, base: str, new: str, task: str | None, credit: float) -> "Comparison":
    """Of the debriefs, if both names have such a run."""
    bases, news = (catalogue.named(dataset, name, task) for name in (base, new))
    pairs = [(first, second) for first in bases for second in news]
    return Comparison(*min(pairs, key=lambda pair: pair[0].task != pair[1].task), credit)


class Comparison:
    """First replies, on the items that both runs have scored."""

    def __init__(self, base: Run, new: Run, credit: float = DEFAULT_CREDIT) -> None:
        if base == new:
            raise InputError(f"Both runs are '{base}'. Choose two.")
        if (base.dataset_id, base.task) != (new.dataset_id, new.task):
            raise InputError(
                f"'{base.caption}' and '{new.caption}' answer different items, so no pairs exist."
            )
        self.base, self.new, self.credit = base, new, credit
        self.scope = Scope(base.dataset, ReportFilters(task=base.task, credit=credit))
        self.before, self.after = (
            data.load_responses(run).answers(self.scope.items, FIRST_REPLY) for run in (base, new)
        )
        self.all_rows = self.scope.rows(base.task)
        self.rows = self.before.scored(self.after.scored(self.all_rows))

    def figures(self) -> Figures:
        overall = self._measure(self.rows)
        flips = self.flipped_rows()
        keys = dict(Item.objects.filter(dataset=self.base.dataset_id).values_list("pk", "key"))
        return {
            "dataset": self.scope.dataset.name,
            "task": self.base.task,
            "credit": self.credit,
            "base": {"name": self.base.name, **overall["base"]},
            "new": {"name": self.new.name, **overall["new"]},
            "difference": overall["difference"],
            "sentence": self._sentence(overall),
            "warnings": self.warnings(),
            **{f"by_{condition}": self._by(condition) for condition in CONDITIONS},
            "flipped": [
                {"item": keys[pk], "base": _outcome(self.before, row), "new": _outcome(self.after, row)}
                for row, pk in zip(flips.tolist(), self.scope.items.ids[flips].tolist(), strict=True)
            ],
        }

    def flipped_rows(self) -> np.ndarray:
        """The items whose outcome differs, with the largest losses first."""
        before, after, rows = self.before, self.after, self.rows
        differs = (before.correct[rows] != after.correct[rows]) | (
            before.not_attempted[rows] != after.not_attempted[rows]
        )
        rows = rows[differs]
        return rows[
            np.argsort(after.points(rows, self.credit) - before.points(rows, self.credit), kind="stable")
        ]

    def flips(self, rows: list[int]) -> list[Flip]:
        ids = self.scope.items.ids[rows].tolist()
        found = Response.objects.first_replies().filter(run__in=[self.base, self.new], item__in=ids)
        by_place = {(each.run_id, each.item_id): each for each in found.select_related("item", "run")}
        pairs = [(by_place[self.base.pk, pk], by_place[self.new.pk, pk]) for pk in ids]
        return [Flip(pair[0].item, pair) for pair in pairs]

    def warnings(self) -> list[str]:
        notes = [f"{run}: {warning}" for run in (self.base, self.new) for warning in run.setup_warnings]
        if set(self.base.judges.all()) != set(self.new.judges.all()):
            notes.append("The runs were read by different judges, which may be part of the difference.")
        return self._gaps() + notes

    def is_regression(self, margin: float) -> bool:
        """Raises unless the runs can settle it, so that a broken run never passes."""
        difference = self._measure(self.rows)["difference"]
        problems = self._gaps() + [f"'{run}' mixes set-ups." for run in (self.base, self.new) if run.is_mixed]
        if not difference["ci"]:
            problems.append("The pairs form no more than one cluster, which gives no interval.")
        if problems:
            raise InputError(f"These runs cannot show whether '{self.new}' is worse. {' '.join(problems)}")
        return difference["value"] < -margin and difference["ci"][1] < 0

    def _gaps(self) -> list[str]:
        """How either run is incomplete. The base's items are the ones to answer."""
        asked, found = self.all_rows[self.before.state[self.all_rows] != UNASKED], []
        for run, answers in ((self.base, self.before), (self.new, self.after)):
            states = answers.state[asked]
            pending = int((answers.state[self.all_rows] == PENDING).sum())
            unasked, unscored = int((states == UNASKED).sum()), int((states == UNSCORED).sum())
            if pending:
                found.append(f"'{run}' is incomplete, with {counted(pending, 'answer')} still to come.")
            if unasked:
                found.append(f"'{run}' is incomplete: it lacks {unasked:,} of the items of '{self.base}'.")
            if unscored > MOST_UNSCORED * len(asked):
                found.append(f"'{run}' is incomplete, with {unscored:,} of {len(asked):,} items unscored.")
        return found

    def _measure(self, rows: np.ndarray) -> Figures:
        return {
            "base": self.before.score(rows, self.credit),
            "new": self.after.score(rows, self.credit),
            "difference": scores.gap(self.before, self.after, rows, self.credit),
        }

    def _by(self, condition: str) -> list[Figures]:
        groups = self.scope.items.fields[condition].groups(self.rows)
        return [{condition: level, **self._measure(rows)} for level, rows in groups.items()]

    def _sentence(self, overall: Figures) -> str:
        value, ci, pairs = (overall["difference"][key] for key in ("value", "ci", "n"))
        if not pairs:
            return "The runs have no scored item in common."
        if ci and (ci[0] > 0 or ci[1] < 0):
            finding = f"'{self.new}' does {'better' if value > 0 else 'worse'} than '{self.base}'"
        else:
            finding = f"The data cannot tell '{self.new}' from '{self.base}'"
        interval = f"95% interval {written_interval(ci, CellFormat.SIGNED)}" if ci else "no interval"
        difference = f"{written(value, CellFormat.SIGNED)} points ({interval})"
        return f"{finding}: a paired difference of {difference} on {counted(pairs, 'item')}."


def table(figures: Figures) -> Table:
    rows = [figures | {"condition": "", "level": "all"}]
    for condition in CONDITIONS:
        rows += [
            row | {"condition": condition, "level": row[condition]} for row in figures[f"by_{condition}"]
        ]
    return Table(_COLUMNS, rows, raters.link_params)


def _outcome(answers: Answers, row: int) -> str:
    if answers.not_attempted[row]:
        return Outcome.NOT_ATTEMPTED.value
    return (Outcome.CORRECT if answers.correct[row] else Outcome.INCORRECT).value
