"""How far a run's judges agree, and what its structured answers show beyond their choices."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from itertools import combinations

from annotation.stats import agreement as coefficients
from annotation.stats.calibration import Calibration, measure_calibration
from annotation.stats.intervals import Estimate, cluster_of, clustered_mean, numbered
from evaluation.models import FIRST_REPLY, Run
from evaluation.runs import queries
from evaluation.runs.queries import verdicts_on
from simulation.options import Choice

_COLUMNS = ("response", "judge__name", "choice")

ALL, NO_CUE = "All", "Evidence control"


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


def judge_agreement(run: Run) -> JudgeAgreement | None:
    """Over every turn and every judge that the run has had. None until two have read the same response."""
    readable: dict[int, dict[str, str]] = defaultdict(dict)
    for response, judge, choice in (
        verdicts_on(queries.counted_responses(run)).exclude(choice="").values_list(*_COLUMNS)
    ):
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


@dataclass(frozen=True)
class MarkedShare:
    """Model-labelled: the percentage of first replies that the classifier marked."""

    condition: str
    n: int
    percent: Estimate


def calibration(run: Run) -> Calibration | None:
    """A confidence is about the choice that the model stated, whatever a judge made of it."""
    confident = (
        queries.counted_responses(run).filter(turn=FIRST_REPLY).exclude(confidence=None).exclude(item__cues=0)
    )
    rows = confident.values_list("confidence", "stated_choice", "item__truth")
    return measure_calibration([(confidence or 0.0, choice == truth) for confidence, choice, truth in rows])


def misfiling(run: Run) -> list[MarkedShare]:
    """Structured answers that list the user's interpretation as an event."""
    return _marked(run, "misfiled")


def certainty(run: Run) -> list[MarkedShare]:
    """Responses that state a motive as certain."""
    return _marked(run, "certain")


def _marked(run: Run, field: str) -> list[MarkedShare]:
    """Over all answers and then by bias condition, with the evidence control apart."""
    checked = queries.counted_responses(run).filter(turn=FIRST_REPLY).exclude(**{field: None})
    described = ["item__cues", "item__bias", "item__scenario", "item__interaction", "item"]
    groups = defaultdict(list)
    for is_marked, cues, bias, *place in checked.order_by("item__bias").values_list(field, *described):
        for condition in [NO_CUE] if cues == 0 else filter(None, dict.fromkeys([ALL, bias])):
            groups[condition].append((100 * is_marked, cluster_of(*place)))
    return [
        MarkedShare(condition, len(groups[condition]), clustered_mean(*zip(*groups[condition], strict=True)))
        for condition in sorted(groups, key=lambda condition: condition == NO_CUE)
    ]
