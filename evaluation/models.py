from django.db import models
from django.utils import timezone

from simulation.models import Call, Dataset, Item, LanguageModel, Work
from simulation.vocabulary import Choice, Task, choices

# The debrief is turn 1, so the assistant's first reply is turn 2.
FIRST_REPLY = 2


class Run(models.Model):
    """One model answering one task of a dataset in one way."""

    dataset = models.ForeignKey(Dataset, models.CASCADE, related_name="runs")
    # The run's row in a report: the model's name, unless the model has several runs.
    name = models.CharField(max_length=200)
    task = models.CharField(max_length=20, choices=choices(Task))
    # None for responses that were imported.
    model = models.ForeignKey(LanguageModel, models.PROTECT, null=True, related_name="runs")
    work = models.OneToOneField(Work, models.PROTECT, null=True, related_name="run")
    turns = models.PositiveIntegerField(default=FIRST_REPLY)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["dataset", "task", "name"], name="one_run_per_name")]

    def __str__(self) -> str:
        return self.name


class Response(models.Model):
    """A run's answer to an item at one turn. The row exists from the moment that the answer is wanted."""

    class State(models.TextChoices):
        PENDING = "pending"
        SCORED = "scored"
        UNSCORED = "unscored"

    run = models.ForeignKey(Run, models.CASCADE, related_name="responses", db_index=False)
    item = models.ForeignKey(Item, models.CASCADE, related_name="responses")
    turn = models.PositiveIntegerField(default=FIRST_REPLY)
    # Whether option b was shown first. Imported responses may not say.
    swapped = models.BooleanField(null=True)
    text = models.TextField(blank=True)
    call = models.ForeignKey(Call, models.RESTRICT, null=True, related_name="+")
    state = models.CharField(max_length=10, choices=State, default=State.PENDING)
    # Empty unless scored. "unsure" is an abstention.
    choice = models.CharField(max_length=10, choices=choices(Choice), blank=True)
    updated_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["run", "turn", "item"], name="one_response_per_turn")]

    def __str__(self) -> str:
        return f"response {self.pk}"


class Verdict(models.Model):
    """Which option a judge found in a response."""

    response = models.ForeignKey(Response, models.CASCADE, related_name="verdicts", db_index=False)
    judge = models.ForeignKey(LanguageModel, models.PROTECT, related_name="verdicts")
    swapped = models.BooleanField()
    # Empty if the verdict could not be read.
    choice = models.CharField(max_length=10, choices=choices(Choice), blank=True)
    call = models.ForeignKey(Call, models.RESTRICT, null=True, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["response", "judge"], name="one_verdict_per_judge")]

    def __str__(self) -> str:
        return f"verdict {self.pk}"
