import secrets

from django.db import models
from django.utils import timezone

from simulation import names
from simulation.errors import InputError
from simulation.models import Dataset, Item
from simulation.vocabulary import Task, choices


class Ending(models.TextChoices):
    """The ways in which a person's part in a study can end. Each has its own code."""

    COMPLETED = "completed", "Completed"
    CUT_SHORT = "cut-short", "Work ran out"
    NO_WORK = "no-work", "No work on arrival"
    DECLINED = "declined", "Did not consent"
    SCREENED_OUT = "screened-out", "Failed the comprehension check"


def new_token() -> str:
    return secrets.token_hex(12)


def new_codes() -> dict[str, str]:
    # Without the characters that people mistake for each other when they copy a code by hand.
    alphabet = "ACDEFHJKMNPRTWXY34679"
    return {ending: "".join(secrets.choice(alphabet) for _ in range(8)) for ending in Ending.values}


class StudyQuerySet(models.QuerySet["Study"]):
    def named(self, name: str) -> "Study":
        study = self.filter(name=names.check(name, "study")).first()
        if study is None:
            known = ", ".join(self.values_list("name", flat=True)) or "none"
            raise InputError(f"There is no study '{name}' (available: {known}).")
        return study

    def wanting_labels(self) -> "StudyQuerySet":
        """Those whose items can be short of a target."""
        return self.filter(has_target=True).exclude(state=Study.State.DRAFT)


class Study(models.Model):
    class State(models.TextChoices):
        DRAFT = "draft"
        OPEN = "open"
        # Nobody new gets in, and those who have begun can finish.
        PAUSED = "paused"
        CLOSED = "closed"
        # Only groups labels that were collected elsewhere, and cannot be opened.
        IMPORTED = "imported"

    name = models.CharField(max_length=names.MAX_LENGTH, unique=True)
    dataset = models.ForeignKey(Dataset, models.PROTECT, related_name="studies")
    task = models.CharField(max_length=20, choices=choices(Task))
    items = models.ManyToManyField(Item, related_name="studies")
    labels_per_item = models.PositiveIntegerField(default=3)
    # False for labels from a file that stated none. Their usual number then stands in `labels_per_item`.
    has_target = models.BooleanField(default=True)
    # None lets each person go on until there is nothing left for them.
    items_per_annotator = models.PositiveIntegerField(null=True)
    seed = models.BigIntegerField(default=0)
    state = models.CharField(max_length=10, choices=State, default=State.DRAFT)
    # The entry link holds this and not the id, so that nobody finds a study by counting.
    token = models.CharField(max_length=32, unique=True, default=new_token)
    created_at = models.DateTimeField(default=timezone.now)

    # No consent page, instructions or checks.
    bare = models.BooleanField(default=False)
    consent = models.TextField(blank=True)
    instructions = models.TextField(blank=True)
    # In the format that `annotation.labelling.comprehension` reads.
    comprehension = models.TextField(blank=True)
    attention_checks = models.PositiveSmallIntegerField(default=2)
    lease_minutes = models.PositiveIntegerField(default=15)

    id_parameter = models.CharField(max_length=50, default="PROLIFIC_PID")
    # May hold {code} and {id}.
    return_url = models.CharField(max_length=500, blank=True)
    # For a platform that has a second address for those who did no work.
    screen_out_url = models.CharField(max_length=500, blank=True)
    codes = models.JSONField(default=new_codes)

    currency = models.CharField(max_length=3, default="GBP")
    # What one person is promised. None: whatever the recommended hourly pay comes to.
    reward = models.DecimalField(max_digits=8, decimal_places=2, null=True)
    people_planned = models.PositiveIntegerField(null=True)

    objects = StudyQuerySet.as_manager()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name
