"""What the paper reports. It used other scenarios, so these figures never enter a table of ours."""

from evaluation.reports.charts.canvas import Guide
from evaluation.reports.filters import ReportFilters
from evaluation.scoring import DEFAULT_CREDIT

SOURCE = "Taubenfeld, Gekhman et al., “Verifiable Social Reasoning for LLM Assistants”, arXiv 2609.17496"

# By section.
FINDINGS = {
    "comparison": "From the debrief, the human majority was right on 88% of items, for an MSR of 89.8. "
    "The best of twelve models scored 83.7.",
    "validity": "People identified the motive from the transcript in 96.9% of cases.",
    "retelling": "Every model did better from the transcript than from a debrief.",
    "bias": "An opposing belief cost people 3.6 points of MSR and models 7.7 on average. "
    "Models that rarely abstain lost 6.9 to 12.5.",
    "detail": "From low to high detail, people went from 88.3 to 91.1 and models from 74.2 to 80.1.",
    "turns": "Models gained until about turn 4 and then stayed level or fell. 81% of first predictions never "
    "changed. Of first abstentions, 18% remained, 58% became correct and 24% incorrect.",
}
_LINES = {
    "comparison": {"best model": 83.7, "people": 89.8},
    "validity": {"people": 96.9},
    "bias": {"models": -7.7, "people": -3.6},
    "detail": {"people": 91.1 - 88.3, "models": 80.1 - 74.2},
}


def guides(section: str, filters: ReportFilters) -> list[Guide]:
    """Lines for a chart. The paper's MSR means nothing at another d."""
    if not filters.paper or filters.credit != DEFAULT_CREDIT:
        return []
    return [Guide(value, who) for who, value in _LINES.get(section, {}).items()]
