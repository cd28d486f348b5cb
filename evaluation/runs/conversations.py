"""What came of a run's conversations. Every figure is on the items that go to its last turn."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from evaluation.models import Question, Run
from evaluation.runs import results, scores
from evaluation.runs.scores import Answer, Score
from evaluation.runs.vocabulary import QuestionKind
from evaluation.scoring import DEFAULT_CREDIT, Outcome
from simulation.intervals import Estimate

NO_QUESTION = "no question"


@dataclass(frozen=True)
class Asking:
    """The conversations with a question of one kind, scored at their last reply. Kinds are model-labelled."""

    questions: int
    score: Score
    # From the first reply to the last.
    change: Estimate


@dataclass(frozen=True)
class Conversations:
    by_turn: list[Score]
    # From the outcome of the first reply to that of the last, where both are scored.
    moves: Counter[tuple[Outcome, Outcome]]
    change: Estimate
    asking: list[Asking]
    unclassified: int
    # Conversations whose user knew only its own first message.
    without_memory: int

    @property
    def move_rows(self) -> list[tuple[str, list[int]]]:
        return [(first.replace("_", " "), [self.moves[first, last] for last in Outcome]) for first in Outcome]


def of(run: Run, credit: float = DEFAULT_CREDIT) -> Conversations | None:
    responses = results.counted(run)
    turns = list(responses.order_by("turn").values_list("turn", flat=True).distinct())
    if len(turns) < 2:
        return None
    whole = responses.filter(turn=turns[-1])
    by_turn = {
        turn: results.answers(responses.filter(turn=turn, item__in=whole.values("item"))) for turn in turns
    }
    first, last = by_turn[turns[0]], by_turn[turns[-1]]
    ends = {item: (first[item], last[item]) for item in first.keys() & last.keys()}
    asked = _asked(run, ends)
    return Conversations(
        by_turn=[scores.of(f"Turn {turn}", answers.values(), credit) for turn, answers in by_turn.items()],
        moves=Counter(
            (one.outcome, other.outcome) for one, other in ends.values() if one.choice and other.choice
        ),
        change=scores.change(list(ends.values()), credit),
        asking=_asking(asked, ends, credit) if any(kind in asked for kind in QuestionKind) else [],
        unclassified=asked[""].total(),
        without_memory=whole.filter(item__debrief=None).count() if run.user_model_id else 0,
    )


def _asked(run: Run, ends: dict[int, tuple[Answer, Answer]]) -> dict[str, Counter[int]]:
    """For each kind, how many questions each conversation had."""
    asked: dict[str, Counter[int]] = defaultdict(Counter)
    for item, kind in Question.objects.filter(utterance__run=run).values_list("utterance__item", "kind"):
        if item in ends:
            asked[kind][item] += 1
    return asked


def _asking(
    asked: dict[str, Counter[int]], ends: dict[int, tuple[Answer, Answer]], credit: float
) -> list[Asking]:
    silent = ends.keys() - {item for items in asked.values() for item in items}
    groups = {kind.value: asked[kind] for kind in QuestionKind} | {
        NO_QUESTION: Counter(dict.fromkeys(silent, 0))
    }
    return [
        Asking(
            questions=items.total(),
            score=scores.of(kind, (ends[item][1] for item in items), credit),
            change=scores.change([ends[item] for item in items], credit),
        )
        for kind, items in groups.items()
    ]
