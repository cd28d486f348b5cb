"""How far a run's judges agree."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from itertools import combinations

from django.db.models import Count, QuerySet

from annotation.results import agreement as coefficients
from evaluation.models import Response, Run, Verdict
from evaluation.runs.analysis import results
from simulation.intervals import Estimate, cluster_of, numbered
from simulation.vocabulary import Choice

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


def agreement(run: Run) -> JudgeAgreement | None:
    """Over every turn and every judge that the run has had. None until two have read the same response."""
    readable: dict[int, dict[str, str]] = defaultdict(dict)
    for response, judge, choice in _verdicts(results.counted(run)).exclude(choice="").values_list(*_COLUMNS):
        readable[response][judge] = choice
    shared = {pk: verdicts for pk, verdicts in readable.items() if len(verdicts) > 1}
    if not shared:
        return None
    clusters = _clusters(run)
    counts = [[[*verdicts.values()].count(choice) for choice in Choice] for verdicts in shared.values()]
    split = sum(len(set(verdicts.values())) > 1 for verdicts in shared.values())
    alpha = coefficients.measure(counts, numbered(clusters[pk] for pk in shared), len(Choice)).alpha
    return JudgeAgreement(alpha, _pairs(list(shared.values())), len(shared), split)


def _clusters(run: Run) -> dict[int, tuple[str, Hashable]]:
    rows = run.responses.values_list("pk", "item__scenario", "item__interaction", "item")
    return {pk: cluster_of(scenario, interaction, item) for pk, scenario, interaction, item in rows}


def _pairs(readings: list[dict[str, str]]) -> list[Pair]:
    both: Counter[tuple[str, str]] = Counter()
    same: Counter[tuple[str, str]] = Counter()
    for verdicts in readings:
        for one, other in combinations(sorted(verdicts), 2):
            both[one, other] += 1
            same[one, other] += verdicts[one] == verdicts[other]
    return [Pair(judges, n, same[judges]) for judges, n in sorted(both.items())]


def split(responses: QuerySet[Response]) -> QuerySet[Response]:
    """Those on which judges disagree, whether or not a majority settles it."""
    readable = _verdicts(responses).exclude(choice="").values("response")
    return responses.filter(
        pk__in=readable.annotate(kinds=Count("choice", distinct=True)).filter(kinds__gt=1).values("response")
    )


def _verdicts(responses: QuerySet[Response]) -> QuerySet[Verdict]:
    return Verdict.objects.filter(response__in=responses.values("pk"))
