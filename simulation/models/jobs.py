import uuid
from typing import Any

from django.db import models
from django.utils import timezone

from simulation.models.language_models import LanguageModel


class Work(models.Model):
    """The jobs that are watched, paused and budgeted together, such as one dataset's or one run's."""

    class State(models.TextChoices):
        RUNNING = "running"
        PAUSED = "paused"
        CANCELLED = "cancelled"
        FINISHED = "finished"

    # As arguments of a form field, for pages and commands alike.
    BUDGET_LIMITS: dict[str, Any] = {"min_value": 0, "max_value": 999_999, "decimal_places": 4}

    title = models.TextField()
    # Where the results are shown.
    result_path = models.TextField(blank=True)
    state = models.CharField(max_length=20, choices=State, default=State.FINISHED, db_index=True)
    # Why the work paused itself, and what to fix.
    notice = models.TextField(blank=True)
    language_models = models.ManyToManyField(LanguageModel, related_name="works")
    # Most jobs only come into being when the one before them is done, so the planner says how many to expect.
    expected_jobs = models.PositiveIntegerField(default=0)
    budget = models.DecimalField(max_digits=12, decimal_places=4, null=True, blank=True)
    spent = models.DecimalField(max_digits=15, decimal_places=9, default=0)
    # Running totals over its calls, so that watching a large work stays cheap.
    input_tokens = models.PositiveBigIntegerField(default=0)
    output_tokens = models.PositiveBigIntegerField(default=0)
    unpriced_calls = models.PositiveIntegerField(default=0)
    uncounted_calls = models.PositiveIntegerField(default=0)
    # By the id of each model: what its calls cost lately, which the budget keeps back for each in flight.
    usual_costs = models.JSONField(default=dict)
    # By the id of each model: the set-ups under which it has answered, as `jobs.setups` keeps them.
    setups = models.JSONField(default=dict)
    started_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.title

    @property
    def is_budget_spent(self) -> bool:
        return self.budget is not None and self.spent >= self.budget

    @property
    def budget_text(self) -> str | None:
        """As someone would type it."""
        return None if self.budget is None else f"{self.budget.normalize():f}"


class Job(models.Model):
    """One model call that is wanted. Its key names what it makes, so planning twice adds nothing."""

    class State(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    work = models.ForeignKey(Work, models.CASCADE, related_name="jobs", db_index=False)
    key = models.CharField(max_length=200)
    kind = models.CharField(max_length=50)
    # What the kind's handler needs in order to store the reply. It is never sent to the model.
    subject = models.JSONField(default=dict)
    model = models.ForeignKey(LanguageModel, models.PROTECT, related_name="jobs", db_index=False)
    messages = models.JSONField()
    state = models.CharField(max_length=20, choices=State, default=State.WAITING)
    due_at = models.DateTimeField(default=timezone.now)
    lease = models.UUIDField(null=True)
    lease_until = models.DateTimeField(null=True)
    # The request is in a batch file whose results have not come back.
    exported = models.BooleanField(default=False)
    failures = models.PositiveIntegerField(default=0)
    cause = models.CharField(max_length=30, blank=True)
    error = models.TextField(blank=True)

    # Not stored: see `JobHandler.prefetch`. A handler must be able to do without it.
    prefetched: Any = None

    class Meta:
        constraints = [models.UniqueConstraint(fields=["work", "key"], name="one_job_per_key")]
        indexes = [
            models.Index(fields=["work", "state", "model", "due_at"], name="job_queue"),
            models.Index(fields=["state", "model"], name="job_in_flight"),
            models.Index(
                fields=["work", "state", "cause"], condition=~models.Q(cause=""), name="job_set_back"
            ),
        ]

    def __str__(self) -> str:
        return self.key


class BatchRequest(models.Model):
    """A job as it went out in a batch file. Its result can come back after the model's settings changed."""

    # Random, so that it tells whoever answers nothing and matches nothing in another installation.
    custom_id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    job = models.ForeignKey(Job, models.CASCADE, related_name="batch_requests")
    identifier = models.CharField(max_length=300)
    parameters = models.JSONField(default=dict)

    def __str__(self) -> str:
        return str(self.custom_id)


class Call(models.Model):
    """One reply that was paid for, usable or not, with the settings that it was made under."""

    job = models.ForeignKey(Job, models.CASCADE, related_name="calls")
    # Names the reply, so that saving or importing it twice records it once.
    receipt = models.UUIDField(default=uuid.uuid4, unique=True)
    identifier = models.CharField(max_length=300)
    parameters = models.JSONField(default=dict)
    served_by = models.TextField(blank=True)
    text = models.TextField(blank=True)
    reasoning = models.TextField(blank=True)
    input_tokens = models.PositiveBigIntegerField(null=True)
    output_tokens = models.PositiveBigIntegerField(null=True)
    cost = models.DecimalField(max_digits=15, decimal_places=9, null=True)
    # Why the reply could not be used.
    cause = models.CharField(max_length=30, blank=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"call {self.pk}"


class Worker(models.Model):
    """A worker's last sign of life."""

    name = models.CharField(max_length=300, unique=True)
    seen_at = models.DateTimeField()
    # Set for the worker that a waiting command starts for itself.
    only_work = models.ForeignKey(Work, models.CASCADE, null=True, related_name="+")

    def __str__(self) -> str:
        return self.name
