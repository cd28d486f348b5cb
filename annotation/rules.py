"""What a study's settings must satisfy, whoever sets them."""

import re
from decimal import Decimal

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from django.db.models import IntegerField

from annotation.labelling import checks
from annotation.models import Ask, Demographics, Ending, Study
from annotation.models.studies import MOST_MONEY
from simulation import languages
from simulation.enums import Task
from simulation.errors import InputError
from simulation.text import UNSTORABLE, listed

LONGEST_TEXT = 20_000
MOST_PLACES = 2_000_000


def check_task(task: str) -> None:
    if task not in set(Task):
        raise InputError(f"'{task}' is not a task. Use {' or '.join(Task)}.")


def check(study: Study) -> None:
    check_task(study.task)
    if not re.fullmatch(languages.TAG, study.language):
        raise InputError(f"{study.language[:40]!r} is not a language's code. Use one such as en or ko.")
    if study.currency not in settings.FUSE_HOURLY_PAY:
        raise InputError(
            f"'{study.currency}' is not a currency here. Use {listed(settings.FUSE_HOURLY_PAY, 'or')}."
        )
    for field in Study._meta.fields:
        if isinstance(field, IntegerField):
            _check_range(field.name, getattr(study, field.name))
    if study.reward is not None:
        amount(study.reward)
    if not set(study.asks) <= set(Ask) or study.demographics not in Demographics.values:
        sources = listed(Demographics.values[1:], "or")
        raise InputError(f"A study can ask for {listed(Ask.values, 'and')}, and demographics by {sources}.")
    _check_texts(study)
    _check_platform(study)


def check_size(items: int, labels_per_item: int) -> None:
    _check_range("labels_per_item", labels_per_item)
    if items * labels_per_item > MOST_PLACES:
        raise InputError(
            f"{items:,} items with {labels_per_item:,} labels each is more than the {MOST_PLACES:,} labels "
            "that one study holds. Take a sample, or ask for fewer labels."
        )


def amount(value: object) -> Decimal:
    if not re.fullmatch(r"\d{1,6}(\.\d\d?)?|\.\d\d?", str(value).strip()) or Decimal(str(value)) > MOST_MONEY:
        raise InputError(f"'{value}' is not an amount of money. Write it like 1.50.")
    return Decimal(str(value))


def text(value: str, what: str, longest: int = LONGEST_TEXT) -> str:
    if len(value) > longest:
        raise InputError(f"The {what} has {len(value):,} characters. Shorten it to {longest:,}.")
    if UNSTORABLE.search(value):
        raise InputError(f"The {what} holds a NUL character or is not valid Unicode. Type it again.")
    return value


def _check_range(field: str, value: int | None) -> None:
    if value is None or not (limits := Study.range_of(field)):
        return
    lowest, highest = limits
    if not lowest <= value <= highest:
        caption = field.replace("_", " ").capitalize()
        raise InputError(f"{caption} cannot be {value}. Use {lowest:,} to {highest:,}.")


def _check_texts(study: Study) -> None:
    for field in ("consent", "instructions", "comprehension", "attention_text"):
        text(getattr(study, field), f"{field.removesuffix('_text')} text")
    checks.parse_questions(study.comprehension)
    if study.attention_text:
        checks.attention_check(study.attention_text)
    if study.bare and (study.consent or study.instructions or study.comprehension or study.attention_checks):
        raise InputError("A bare study has no consent text, instructions or checks. Leave them out.")
    if not study.bare and not (study.consent.strip() and study.instructions.strip()):
        raise InputError("A study needs a consent text and instructions, unless it is bare.")


def _check_platform(study: Study) -> None:
    if not re.fullmatch(r"[\w.-]{1,50}", study.id_parameter, re.ASCII):
        raise InputError(f"{study.id_parameter!r} cannot name a URL parameter. Use one like participantId.")
    for url in filter(None, (study.return_url, study.screen_out_url)):
        _check_url(url)
    if set(study.codes) != set(Ending.values) or len(set(study.codes.values())) < len(Ending):
        raise InputError("Each way of ending needs a code of its own, or people could get one unearned.")
    for code in study.codes.values():
        if not re.fullmatch(r"[\w-]{4,40}", code, re.ASCII):
            raise InputError(f"{code!r} cannot be a code. Use 4 to 40 letters and digits.")


def _check_url(url: str) -> None:
    example = text(url, "return address", 500).replace("{code}", "x").replace("{id}", "x")
    try:
        URLValidator(["http", "https"])(example)
    except ValidationError:
        raise InputError(f"'{url}' is not a web address. Begin it with https://.") from None
    if "{" in example:
        raise InputError(f"'{url}' has a placeholder that Fuse cannot fill. Use {{code}} or {{id}}.")
