import secrets

from django.db import models
from django.utils import timezone

from annotation.models.studies import Ending, Study, new_token

GONE = ("REJECTED", "RETURNED", "TIMED-OUT", "SCREENED OUT")


def new_pseudonym() -> str:
    # The letter keeps a spreadsheet from reading it as a number.
    return f"p-{secrets.token_hex(6)}"


class Annotator(models.Model):
    # The id that the crowd platform or the imported file gave.
    external_id = models.CharField(max_length=200, unique=True)
    # Stands for the person in exports. It is random, so it cannot be traced back without this table.
    pseudonym = models.CharField(max_length=20, unique=True, default=new_pseudonym)

    def __str__(self) -> str:
        return self.pseudonym


class Erasure(models.Model):
    """A digest of an erased person's id, so that an old file or link cannot bring them back."""

    digest = models.CharField(max_length=64, unique=True)

    def __str__(self) -> str:
        return f"erasure {self.pk}"


class Enrolment(models.Model):
    """One person's part in one study."""

    class Stage(models.TextChoices):
        CONSENT = "consent"
        INSTRUCTIONS = "instructions"
        ITEMS = "items"
        ENDED = "ended"
        # Known only from a file of labels.
        IMPORTED = "imported"

    study = models.ForeignKey(Study, models.CASCADE, related_name="enrolments", db_index=False)
    annotator = models.ForeignKey(Annotator, models.CASCADE, related_name="enrolments")
    # The person's pages are at an address that holds this, so nothing depends on a cookie.
    token = models.CharField(max_length=32, unique=True, default=new_token)
    stage = models.CharField(max_length=20, choices=Stage, default=Stage.CONSENT)
    ending = models.CharField(max_length=20, choices=Ending, blank=True)
    failed_tries = models.PositiveSmallIntegerField(default=0)

    # Running totals, which save reading the person's history for each item.
    position = models.PositiveIntegerField(default=0)
    labelled = models.PositiveIntegerField(default=0)
    checked = models.PositiveSmallIntegerField(default=0)
    skipped = models.PositiveSmallIntegerField(default=0)
    spread = models.JSONField(default=dict)

    entered_at = models.DateTimeField(default=timezone.now)
    consented_at = models.DateTimeField(null=True)
    active_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)

    # Leaving someone out of the results and not paying them are separate decisions.
    excluded = models.BooleanField(default=False)
    pay_withheld = models.BooleanField(default=False)
    platform_status = models.CharField(max_length=30, blank=True)
    submission_id = models.CharField(max_length=50, blank=True)
    # Answers by question, if the study keeps them.
    demographics = models.JSONField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["study", "annotator"], name="one_enrolment_per_study")]

    def __str__(self) -> str:
        return f"enrolment {self.pk}"

    @property
    def has_left_platform(self) -> bool:
        """The platform has given their place to someone else, and will not pay for more work."""
        return self.platform_status in GONE


class LogEntry(models.Model):
    """A decision that a researcher took about a study or about a person in it."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="log")
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, null=True, related_name="log")
    action = models.CharField(max_length=100)
    detail = models.TextField(blank=True)
    # A user's name. Empty for the command line.
    actor = models.CharField(max_length=150, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.action
