"""How many people, minutes and money a study needs."""

import math
from collections import Counter
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from django.conf import settings

from annotation.models import Ask, Study
from annotation.stats import votes
from simulation import languages
from simulation.languages import ENGLISH

SECONDS_TO_DECIDE = 10
SECONDS_TO_EXPLAIN: dict[str, int] = {Ask.CONFIDENCE: 3, Ask.EVIDENCE: 12, Ask.REASON: 25}
SECONDS_PER_CHECK = 20
MINUTES_OF_BRIEFING = 3
_SIGNS = {"GBP": "£", "USD": "$", "EUR": "€", "KRW": "₩", "JPY": "¥"}
_WITHOUT_CENTS = ("KRW", "JPY")


@dataclass(frozen=True)
class StudyEstimate:
    items: int
    labels: int
    # If people always agree. Below `labels` only in a study that stops early.
    fewest_labels: int
    # The fewest who can fill the study.
    people: int
    items_each: int
    minutes_each: int
    reward: Decimal
    cost: Decimal
    warnings: list[str]


def estimate_study(study: Study, items: list[Any]) -> StudyEstimate:
    """`items` are as `studies.describe` gives them."""
    labels = len(items) * study.labels_per_item
    tellings = max(Counter(item.interaction or item.pk for item in items).values(), default=1)
    tellings = 1 if study.expert else tellings
    by_events = tellings * study.labels_per_item
    items_each = study.items_per_annotator or max(math.ceil(labels / by_events), 1)
    by_workload = math.ceil(labels / items_each)
    people = max(by_events, by_workload)
    minutes = _minutes(study, items, items_each)
    reward = fair_reward(study.currency, minutes) if study.reward is None else study.reward
    warnings = [
        _too_few_people(study, people),
        _crowded(tellings, by_events) if by_events > by_workload and study.items_per_annotator else "",
        low_pay(study.currency, reward, minutes),
        _translation(study),
        "An even number of labels an item leads to ties, which flatter the majority's score."
        if study.labels_per_item % 2 == 0 and not study.expert
        else "",
    ]
    return StudyEstimate(
        items=len(items),
        labels=labels,
        fewest_labels=len(items) * votes.labels_needed([], study.labels_per_item)
        if study.stop_early
        else labels,
        people=people,
        items_each=items_each,
        minutes_each=minutes,
        reward=reward,
        cost=reward * people,
        warnings=[*filter(None, warnings)],
    )


def fair_reward(currency: str, minutes: float) -> Decimal:
    _, recommended = settings.FUSE_HOURLY_PAY[currency]
    decimals = _decimals(currency)
    return Decimal(math.ceil(round(recommended * minutes / 60 * 10**decimals, 6))).scaleb(-decimals)


def low_pay(currency: str, reward: Decimal, minutes: float) -> str:
    minimum, _ = settings.FUSE_HOURLY_PAY[currency]
    if float(reward) * 60 >= minimum * minutes:
        return ""
    paid, hourly, least = (money(x, currency) for x in (reward, float(reward) * 60 / minutes, minimum))
    return f"{paid} for {minutes:.0f} min is {hourly} an hour, under the minimum of {least}."


def money(amount: Decimal | float, currency: str) -> str:
    return f"{_SIGNS.get(currency, currency + ' ')}{amount:,.{_decimals(currency)}f}"


def _decimals(currency: str) -> int:
    return 0 if currency in _WITHOUT_CENTS else 2


def _minutes(study: Study, items: list[Any], items_each: int) -> int:
    paces = (languages.pace(item.language or study.language).characters_per_minute for item in items)
    reading = sum(item.length / pace for item, pace in zip(items, paces, strict=True)) / max(len(items), 1)
    deciding = SECONDS_TO_DECIDE + sum(SECONDS_TO_EXPLAIN[ask] for ask in study.asks)
    briefing = 0 if study.bare else MINUTES_OF_BRIEFING + study.attention_checks * SECONDS_PER_CHECK / 60
    return math.ceil(briefing + items_each * (reading + deciding / 60))


def _translation(study: Study) -> str:
    if study.page_language != ENGLISH:
        return "Pages and stock texts in this language are model-translated. Have a speaker check them."
    if languages.base(study.language) != ENGLISH:
        return f"Fuse has no translation for '{study.language}', so annotators get its pages in English."
    return ""


def _too_few_people(study: Study, people: int) -> str:
    if study.people_planned is None or study.people_planned >= people:
        return ""
    return f"Too few people: you plan for {study.people_planned:,}, and the study needs {people:,}."


def _crowded(tellings: int, people: int) -> str:
    return (
        f"Nobody sees two items of one interaction, and one interaction has {tellings:,}. That takes "
        f"{people:,} people, and some will finish early. Lower the items per annotator to share them evenly."
    )
