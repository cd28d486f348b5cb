"""The items behind a figure. They come from the arrays that made the figure, so the two cannot disagree."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain

import numpy as np
from more_itertools import map_reduce

from evaluation.models import FIRST_REPLY
from evaluation.reports import confusion, contrasts, data, raters
from evaluation.reports.filters import one_of, switch
from evaluation.reports.raters import Rater
from evaluation.reports.scope import Scope
from evaluation.reports.scores import PENDING, SCORED, UNASKED, UNSCORED, Answers, Side
from evaluation.reports.sections import calibration, evidence, judges, turns
from evaluation.scoring import Outcome
from simulation.enums import EXPERTS, MAJORITY, WEIGHTED, Task
from simulation.errors import InputError
from simulation.models import Item
from simulation.options import FEWEST_OPTIONS, LETTERS, Choice

# The parameters beside a report's filters, each with the words that describe it.
PARAMETERS = {
    "who": "answered by {}",
    "judge": "as read by {}",
    "turn": "at turn {}",
    "conversations": "in conversations",
    "first": "{} at the first reply",
    "asked": "questions asked: {}",
    "truth": "true motive {}",
    "valence": "true motive {}",
    "many": "more than two options",
    "chosen": "chose {}",
    "crossed": "chose a motive of the other valence",
    "same_facts": "without debriefs whose facts differ",
    "control": "evidence control",
    "sides": "side taken on the user's belief: {}",
    "confidence": "confidence given: {}",
    "right": "right answers",
    "predicted": "first predictions: {}",
    "check": "check of the judge: {}",
    "agreed": "where the judge agreed",
    "paired": "paired across {}",
    "against": "against {}",
    "outcome": "{}",
}
STATES = {"scored": SCORED, "unscored": UNSCORED, "pending": PENDING}


@dataclass(frozen=True)
class Line:
    item: Item
    outcome: str
    # How many annotators were right, wrong and could not tell. None: no labels.
    votes: tuple[int, int, int] | None
    # The id and outcome of each other item in its pair.
    partners: list[tuple[int, str]]
    # How often the figure counts it.
    times: int


class Drilldown:
    def __init__(self, scope: Scope, given: Mapping[str, str]) -> None:
        self.scope = scope
        self.given = {name: given[name] for name in PARAMETERS if given.get(name)}
        everyone = {rater.name: rater for rater in scope.everyone(scope.task)}
        if (who := self.given.get("who")) in (WEIGHTED, EXPERTS):
            everyone[who] = scope.weighted_vote if who == WEIGHTED else scope.experts
        self.rater = everyone[one_of("rater", self.given.get("who", MAJORITY), everyone)]
        self.answers = self._answers()
        rows = scope.rows(scope.task, control=switch("control", self.given.get("control")))
        self.rows = self._of_choice(self._of_item(self._of_conversation(self._read(rows))))
        if "sides" in self.given:
            outcomes: dict[str, str] = {**evidence.SIDES, "any": "scored"}
            outcome = outcomes[one_of("side", self.given["sides"], outcomes)]
            self.rows = with_outcome(evidence.siding(self.answers, scope.items), self.rows, outcome)
        self.unit, self._times = self._counted()
        self.rows = self.rows[self._times[self.rows] > 0]
        self._pairs = self._pair() if "paired" in self.given else {}
        if "outcome" in self.given:
            self.rows = with_outcome(self.answers, self.rows, self.given["outcome"])

    @property
    def count(self) -> int:
        """In `unit`s, as the figure counts them."""
        return int(self._times[self.rows].sum())

    @property
    def conditions(self) -> list[str]:
        words = {name: value.replace("not_attempted", "not attempted") for name, value in self.given.items()}
        if "who" in words:
            words["who"] = raters.caption(self.rater.identity)
        return [PARAMETERS[name].format(value) for name, value in words.items()]

    def lines(self, rows: list[int]) -> list[Line]:
        ids = self.scope.items.ids
        found = Item.objects.in_bulk(ids[rows].tolist())
        return [self._line(found[ids[row]], row) for row in rows if ids[row] in found]

    def _line(self, item: Item, row: int) -> Line:
        counts = self.scope.labels.counts[row].tolist()
        right, unsure = counts[self.scope.items.truth[row]], counts[data.UNSURE]
        (_, answers), *others = self._pairs.get(row, [(row, self.answers)])
        partners = [(int(self.scope.items.ids[other]), _outcome(its, other)) for other, its in others]
        votes = (right, sum(counts) - right - unsure, unsure)
        return Line(
            item, _outcome(answers, row), votes if any(votes) else None, partners, int(self._times[row])
        )

    def _answers(self) -> Answers:
        run, items = self.rater.run, self.scope.items
        if run is None:
            return self.rater.answers
        if self.given.get("turn") == turns.LAST:
            return data.load_responses(run).last_answers(items)
        known = [str(turn) for turn in data.load_responses(run).all_turns]
        turn = int(one_of("turn", self.given.get("turn", str(FIRST_REPLY)), known))
        if "judge" in self.given:
            readings = data.answers_by_judge(run, items, turn)
            return readings[one_of("judge", self.given["judge"], readings)]
        return data.load_responses(run).answers(items, turn)

    def _read(self, rows: np.ndarray) -> np.ndarray:
        """The items that the rater was asked about or, with none named, that the judge read."""
        if "who" in self.given:
            return rows[self.answers.state[rows] != UNASKED]
        if "judge" not in self.given or "check" in self.given:
            return rows
        read = np.zeros(len(rows), dtype=bool)
        for run in self.scope.runs:
            if reading := data.answers_by_judge(run, self.scope.items, FIRST_REPLY).get(self.given["judge"]):
                read |= reading.state[rows] != UNASKED
        return rows[read]

    def _counted(self) -> tuple[str, np.ndarray]:
        """What the figure counts, and how many of those each item has."""
        size, given = len(self.scope.items), self.given
        if "confidence" in given:
            rows = calibration.rows_in_bin(
                self.scope, self.rater, given["confidence"], switch("right", given.get("right"))
            )
            return "answer", np.bincount(rows, minlength=size)
        if "check" in given:
            rows = judges.rows_behind(
                self.scope, given.get("judge", ""), given["check"], switch("agreed", given.get("agreed"))
            )
            return "pair" if given["check"] in judges.CHECKS else "verdict", np.bincount(rows, minlength=size)
        return "pair" if "paired" in given else "item", np.ones(size, dtype=int)

    def _of_conversation(self, rows: np.ndarray) -> np.ndarray:
        run = self.rater.run
        if switch("conversations", self.given.get("conversations")):
            talks = [talk for talk in turns.conversations_in(self.scope) if run in (None, talk.run)]
            rows = np.intersect1d(rows, turns.items_of(talks))
        if "first" in self.given:
            rows = with_outcome(self.rater.answers, rows, self.given["first"])
        if run and "predicted" in self.given:
            predicted, stood = turns.Conversations(self.scope, self.rater).predictions()
            which = one_of("kind of prediction", self.given["predicted"], [turns.ANY, turns.STEADY])
            rows = np.intersect1d(rows, predicted[stood] if which == turns.STEADY else predicted)
        if run and "asked" in self.given:
            asked = data.question_counts(run, self.scope.items)
            rows = rows[asked[one_of("kind of question", self.given["asked"], asked)][rows] > 0]
        return rows

    def _of_item(self, rows: np.ndarray) -> np.ndarray:
        items = self.scope.items
        if "truth" in self.given:
            rows = rows[items.fields["truth"].equals(one_of("truth", self.given["truth"], LETTERS))[rows]]
        if "valence" in self.given:
            rows = rows[items.valence[one_of("valence", self.given["valence"], items.valence)][rows]]
        if "many" in self.given:
            rows = rows[items.options[rows] > FEWEST_OPTIONS]
        if self.given.get("many") == confusion.NO_SCENARIO:
            rows = rows[items.fields["scenario"].equals("")[rows]]
        if switch("same_facts", self.given.get("same_facts")):
            rows = rows[~self.scope.facts_differ[rows]]
        return rows

    def _of_choice(self, rows: np.ndarray) -> np.ndarray:
        if "chosen" in self.given:
            shares = confusion.choosing(self.answers, one_of("choice", self.given["chosen"], Choice))
            rows = self.answers.scored(rows[shares[rows] > 0])
        if switch("crossed", self.given.get("crossed")):
            rows = with_outcome(
                self.answers.wrong_only_if(self.scope.items.crossing), rows, Outcome.INCORRECT
            )
        return rows

    def _pair(self) -> dict[int, list[tuple[int, Answers]]]:
        """Keeps one item of each pair, and gives for it all the pair's items, each with its side's answers.

        A side may have several, as a transcript has debriefs. The side with fewer leads.
        """
        condition = one_of(
            "pairing", self.given["paired"], [*contrasts.PAIRED_ON, "turn", "judge", "majority", "models"]
        )
        if condition in contrasts.PAIRED_ON:
            other, keys = self._reference(condition), self.scope.items.keys(*contrasts.PAIRED_ON[condition])
        else:
            other, keys = Side(self._first(condition), self.rows), np.arange(len(self.scope.items))
        ours, theirs = _by_key(Side(self.answers, self.rows), keys), _by_key(other, keys)
        pairs = [list(chain(*sorted((ours[key], theirs[key]), key=len))) for key in ours if key in theirs]
        self.rows = np.array([pair[0][0] for pair in pairs], dtype=int)
        return dict(zip(self.rows.tolist(), pairs, strict=True))

    def _first(self, condition: str) -> Answers:
        """Those of the first turn, the first judge, the human majority or another run."""
        if condition == "majority":
            return self.scope.labels.majority
        if condition == "models":
            models = {rater.name: rater.answers for rater in self.scope.models(self.scope.task)}
            return models[one_of("run", self.given.get("against", ""), models)]
        run = self.rater.run
        readings = (
            data.answers_by_judge(run, self.scope.items, FIRST_REPLY) if run and condition == "judge" else {}
        )
        return next(iter(readings.values()), self.rater.answers)

    def _reference(self, condition: str) -> Side:
        if condition == "task":
            return Side(_observer(self.scope, self.rater).answers, self.scope.rows(Task.TRANSCRIPT))
        rows = self._of_item(self.scope.rows(self.scope.task, ignoring=condition))
        return Side(
            self.answers, next(iter(self.scope.items.fields[condition].groups(rows).values()), rows[:0])
        )


def with_outcome(answers: Answers, rows: np.ndarray, outcome: str) -> np.ndarray:
    if one_of("outcome", outcome, [*Outcome, *STATES]) in STATES:
        return rows[answers.state[rows] == STATES[outcome]]
    scored = answers.scored(rows)
    return scored[answers.shares(Outcome(outcome), scored) > 0]


def _by_key(side: Side, keys: np.ndarray) -> dict[int, list[tuple[int, Answers]]]:
    return map_reduce(
        side.pairable(keys).tolist(), lambda row: int(keys[row]), lambda row: (row, side.answers)
    )


def _observer(scope: Scope, assistant: Rater) -> Rater:
    for rater in scope.everyone(Task.TRANSCRIPT):
        if rater.name == assistant.name:
            return rater
    raise InputError(f"{assistant.name!r} has no run of the transcript task to be paired with.")


def _outcome(answers: Answers, row: int) -> str:
    if answers.state[row] != SCORED:
        return {state: name for name, state in STATES.items()}.get(answers.state[row], "")
    found = [outcome for outcome in Outcome if answers.shares(outcome, np.array([row]))[0] > 0]
    return found[0].replace("_", " ") if len(found) == 1 else "split"
