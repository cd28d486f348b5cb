from django.db import models
from django.utils import timezone

from simulation import names
from simulation.models import Dataset, Item
from simulation.vocabulary import Choice, Task, choices


class Study(models.Model):
    name = models.CharField(max_length=names.MAX_LENGTH, unique=True)
    dataset = models.ForeignKey(Dataset, models.PROTECT, related_name="studies")
    task = models.CharField(max_length=20, choices=choices(Task))
    items = models.ManyToManyField(Item, related_name="studies")
    labels_per_item = models.PositiveIntegerField(default=3)

    def __str__(self) -> str:
        return self.name


class Annotator(models.Model):
    # The id that the crowd platform or the imported file gave.
    external_id = models.CharField(max_length=200, unique=True)

    def __str__(self) -> str:
        return f"annotator {self.pk}"


class LabelQuerySet(models.QuerySet["Label"]):
    def counted(self) -> "LabelQuerySet":
        """The labels that votes, scores and agreement use."""
        return self.filter(counts=True)


class Label(models.Model):
    item = models.ForeignKey(Item, models.PROTECT, related_name="labels", db_index=False)
    annotator = models.ForeignKey(Annotator, models.CASCADE, related_name="labels")
    study = models.ForeignKey(Study, models.PROTECT, null=True, related_name="labels")
    choice = models.CharField(max_length=10, choices=choices(Choice))
    # Whether option b was shown first. Imported labels may not say.
    swapped = models.BooleanField(null=True)
    seconds = models.FloatField(null=True)
    # False for a label that is kept and paid but is not part of the results.
    counts = models.BooleanField(default=True)
    updated_at = models.DateTimeField(default=timezone.now)

    objects = LabelQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["item", "annotator"], name="one_label_per_person")]

    def __str__(self) -> str:
        return f"label {self.pk}"
