"""How far a run's result rests on who judged it."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import combinations

from django.db.models import Count, QuerySet

from annotation import agreement as coefficients
from evaluation.models import FIRST_REPLY, Response, Run, Verdict
from evaluation.runs import results, scores
from evaluation.runs.scores import Answer, Score
from evaluation.runs.vocabulary import AnswerFormat
from evaluation.scoring import DEFAULT_CREDIT
from simulation.intervals import Estimate
from simulation.vocabulary import Choice

STATED = "No judge (the stated choice)"
_COLUMNS = ("response", "judge__name", "choice")


@dataclass(frozen=True)
class Pair:
    judges: tuple[str, str]
    # The responses on which both gave a readable verdict, and on how many of them the same one.
    n: int
    same: int

    @property
    def percent(self) -> float:
        return 100 * self.same / self.n


@dataclass(frozen=True)
class JudgeAgreement:
    alpha: Estimate
    pairs: list[Pair]
    # Responses with two or more readable verdicts, and those among them whose verdicts differ.
    n: int
    split: int


@dataclass(frozen=True)
class Swap:
    """The first replies as one reader alone would score them, and the paired change from the run's score."""

    score: Score
    change: Estimate


def agreement(run: Run) -> JudgeAgreement | None:
    """Over every turn and every judge that the run has had. None until two have read the same response."""
    readable: dict[int, dict[str, str]] = defaultdict(dict)
    for response, judge, choice in _verdicts(results.counted(run)).exclude(choice="").values_list(*_COLUMNS):
        readable[response][judge] = choice
    shared = {pk: verdicts for pk, verdicts in readable.items() if len(verdicts) > 1}
    if not shared:
        return None
    answers = results.answers(results.counted(run), "pk")
    numbers: dict[object, int] = {}
    clusters = [numbers.setdefault(answers[pk].cluster, len(numbers)) for pk in shared]
    counts = [[[*verdicts.values()].count(choice) for choice in Choice] for verdicts in shared.values()]
    split = sum(len(set(verdicts.values())) > 1 for verdicts in shared.values())
    alpha = coefficients.measure(counts, clusters, len(Choice)).alpha
    return JudgeAgreement(alpha, _pairs(list(shared.values())), len(shared), split)


def _pairs(readings: list[dict[str, str]]) -> list[Pair]:
    both: Counter[tuple[str, str]] = Counter()
    same: Counter[tuple[str, str]] = Counter()
    for verdicts in readings:
        for one, other in combinations(sorted(verdicts), 2):
            both[one, other] += 1
            same[one, other] += verdicts[one] == verdicts[other]
    return [Pair(judges, n, same[judges]) for judges, n in sorted(both.items())]


def swap(run: Run, credit: float = DEFAULT_CREDIT) -> list[Swap]:
    """Empty while there is nothing to compare."""
    responses = results.counted(run).filter(turn=FIRST_REPLY)
    readers: dict[str, dict[int, str]] = defaultdict(dict)
    for response, judge, choice in _verdicts(responses).order_by("judge__name").values_list(*_COLUMNS):
        readers[judge][response] = choice
    was_stated = run.answer_format != AnswerFormat.FREE_TEXT or responses.exclude(stated_choice="").exists()
    if readers and was_stated:
        readers[STATED] = dict(responses.exclude(text="").values_list("pk", "stated_choice"))
    if len(readers) < 2:
        return []
    decided = results.answers(responses, "pk")
    return [_swap(name, choices, decided, credit) for name, choices in readers.items()]


def _swap(name: str, choices: dict[int, str], decided: dict[int, Answer], credit: float) -> Swap:
    pairs = [
        (decided[pk], decided[pk]._replace(choice=choice, is_pending=False)) for pk, choice in choices.items()
    ]
    return Swap(scores.of(name, (after for _, after in pairs), credit), scores.change(pairs, credit))


def split(responses: QuerySet[Response]) -> QuerySet[Response]:
    """Those on which judges disagree, whether or not a majority settles it."""
    readable = _verdicts(responses).exclude(choice="").values("response")
    return responses.filter(
        pk__in=readable.annotate(kinds=Count("choice", distinct=True)).filter(kinds__gt=1).values("response")
    )


def _verdicts(responses: QuerySet[Response]) -> QuerySet[Verdict]:
    return Verdict.objects.filter(response__in=responses.values("pk"))
