import secrets
from typing import Any

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone

from simulation import languages
from simulation.enums import Task, choices
from simulation.errors import InputError
from simulation.languages import ENGLISH
from simulation.models import Dataset, Item
from simulation.text import MAX_NAME_LENGTH, check_name

MOST_MONEY = 100_000


class Ending(models.TextChoices):
    """The ways in which a person's part in a study can end. Each has its own code."""

    COMPLETED = "completed", "Completed"
    CUT_SHORT = "cut-short", "Work ran out"
    NO_WORK = "no-work", "No work on arrival"
    DECLINED = "declined", "Did not consent"
    SCREENED_OUT = "screened-out", "Failed the comprehension check"


class Ask(models.TextChoices):
    """What a study can ask for beside the choice."""

    CONFIDENCE = "confidence", "How sure they are"
    EVIDENCE = "evidence", "The sentences that decided it"
    REASON = "reason", "A short reason"


class Demographics(models.TextChoices):
    NONE = "", "Keep none"
    PROLIFIC = "prolific", "Keep those that Prolific gives"
    QUESTIONNAIRE = "questionnaire", "Ask three optional questions at the end"


def _between(lowest: int, highest: int) -> list[Any]:
    return [MinValueValidator(lowest), MaxValueValidator(highest)]


def new_token() -> str:
    return secrets.token_hex(12)


def new_codes() -> dict[str, str]:
    # Without the characters that people mistake for each other when they copy a code by hand.
    alphabet = "ACDEFHJKMNPRTWXY34679"
    return {ending: "".join(secrets.choice(alphabet) for _ in range(8)) for ending in Ending.values}


class StudyQuerySet(models.QuerySet["Study"]):
    def named(self, name: str) -> "Study":
        study = self.filter(name=check_name(name, "study")).first()
        if study is None:
            known = ", ".join(self.values_list("name", flat=True)) or "none"
            raise InputError(f"There is no study '{name}' (available: {known}).")
        return study

    def wanting_labels(self) -> "StudyQuerySet":
        """Those whose items can be short of a target."""
        return self.filter(has_target=True, expert=False).exclude(state=Study.State.DRAFT)


class Study(models.Model):
    """The pages, the command and the API all take a setting's label, help and range from its field here."""

    class State(models.TextChoices):
        DRAFT = "draft"
        OPEN = "open"
        # Nobody new gets in, and those who have begun can finish.
        PAUSED = "paused"
        CLOSED = "closed"
        # Only groups labels that were collected elsewhere, and cannot be opened.
        IMPORTED = "imported"

    name = models.CharField(max_length=MAX_NAME_LENGTH, unique=True)
    dataset = models.ForeignKey(Dataset, models.PROTECT, related_name="studies")
    task = models.CharField(max_length=20, choices=choices(Task))
    items = models.ManyToManyField(Item, related_name="studies")
    labels_per_item = models.PositiveIntegerField(
        default=3,
        validators=_between(1, 1000),
        help_text="Different people on each item. An odd number avoids ties.",
    )
    # Set while its places are being made, so that one that was cut off can still get them all.
    planned_target = models.PositiveIntegerField(null=True, editable=False)
    # False for labels from a file that stated none. Their usual number then stands in `labels_per_item`.
    has_target = models.BooleanField(default=True)
    items_per_annotator = models.PositiveIntegerField(
        null=True,
        blank=True,
        validators=_between(1, 1_000_000),
        help_text="If left out: 20 debriefs or 5 transcripts, and no limit in a bare study.",
    )
    seed = models.BigIntegerField(
        default=0,
        validators=_between(0, 2**63 - 1),
        help_text="The same seed draws the same sample and order.",
    )
    state = models.CharField(max_length=10, choices=State, default=State.DRAFT)
    # The entry link holds this and not the id, so that nobody finds a study by counting.
    token = models.CharField(max_length=32, unique=True, default=new_token)
    created_at = models.DateTimeField(default=timezone.now)

    bare = models.BooleanField(
        default=False,
        help_text="No consent page, instructions or checks, for a lab that briefs people in person.",
    )
    stop_early = models.BooleanField(
        default=False, help_text="An item closes once further labels could not change its majority."
    )
    expert = models.BooleanField(
        "expert study",
        default=False,
        help_text="One person may read every item. The labels stay out of the human majority.",
    )
    language = models.CharField(
        max_length=30,
        default=ENGLISH,
        help_text="Of the annotators' pages, as a code such as ko. If left out: that of the items.",
    )
    # Values of `Ask`.
    asks = models.JSONField(default=list, blank=True)
    count_copying = models.BooleanField(
        "count copying and leaving the page",
        default=False,
        help_text="Grounds for a review if someone may be asking a chatbot. Annotators are told.",
    )
    demographics = models.CharField(
        max_length=20, choices=Demographics, blank=True, help_text="They are reported only as totals."
    )
    consent = models.TextField(
        blank=True, help_text="Say who runs the study, how to reach them, and who approved it."
    )
    instructions = models.TextField(blank=True, help_text="Plain text. An empty line starts a paragraph.")
    comprehension = models.TextField(
        "comprehension check",
        blank=True,
        help_text="A question, then its right answer, then its wrong ones, each on a line. An empty line "
        "separates questions. Answers are shuffled.",
    )
    attention_checks = models.PositiveSmallIntegerField(
        default=2,
        validators=_between(0, 20),
        help_text="Pages that say which answer to give, for each person.",
    )
    attention_text = models.TextField(
        "the attention check",
        blank=True,
        help_text="Four lines: a passage, a question that says to choose {answer}, and two options.",
    )
    lease_minutes = models.PositiveIntegerField(
        "minutes for an item",
        default=15,
        validators=_between(1, 1440),
        help_text="After this long, an unanswered item goes to someone else.",
    )

    id_parameter = models.CharField(
        "ID parameter",
        max_length=50,
        default="PROLIFIC_PID",
        help_text="The URL parameter that holds a person's ID.",
    )
    return_url = models.CharField(
        "return address",
        max_length=500,
        blank=True,
        help_text="Fuse fills in {code} and {id}. It starts as Prolific's. "
        "Empty: people only see their code.",
    )
    screen_out_url = models.CharField(
        "return address for those who did no work",
        max_length=500,
        blank=True,
        help_text="Only if your platform has a second one.",
    )
    codes = models.JSONField(default=new_codes)

    currency = models.CharField(
        max_length=3, default="GBP", help_text="GBP, USD, KRW, or another whose pay is set."
    )
    reward = models.DecimalField(
        "reward per person",
        max_digits=8,
        decimal_places=2,
        null=True,
        blank=True,
        validators=_between(0, MOST_MONEY),
        help_text="If left out: the recommended hourly pay for the estimated time.",
    )
    people_planned = models.PositiveIntegerField(
        "people you plan to recruit",
        null=True,
        blank=True,
        validators=_between(1, 1_000_000),
        help_text="Optional. Fuse warns if too few.",
    )

    # Its twin on Prolific, if Fuse has made one, as a worker last saw it.
    prolific_id = models.CharField(max_length=50, blank=True)
    prolific_state = models.CharField(max_length=30, blank=True)
    # Places there that nobody holds.
    prolific_free_places = models.PositiveIntegerField(default=0)
    prolific_checked_at = models.DateTimeField(null=True)
    prolific_error = models.TextField(blank=True)

    objects = StudyQuerySet.as_manager()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def page_language(self) -> str:
        """English stands in where Fuse has no translation."""
        known = dict(settings.LANGUAGES)
        return next(code for code in (self.language, languages.base(self.language), ENGLISH) if code in known)

    @classmethod
    def range_of(cls, name: str) -> tuple[int, int] | None:
        field: Any = cls._meta.get_field(name)
        limits = {type(each): each.limit_value for each in field.validators if hasattr(each, "limit_value")}
        if MinValueValidator not in limits:
            return None
        return limits[MinValueValidator], limits[MaxValueValidator]

    @classmethod
    def help_for(cls, name: str) -> str:
        """With its default, for those who see no form that is filled in."""
        field: Any = cls._meta.get_field(name)
        has_default = (
            field.has_default() and not callable(field.default) and "If left out" not in field.help_text
        )
        return f"{field.help_text} Default: {field.default}." if has_default else field.help_text
