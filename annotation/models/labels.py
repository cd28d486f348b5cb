from django.db import models
from django.utils import timezone

from annotation.models.people import Annotator
from annotation.models.studies import Study
from simulation.models import Item
from simulation.vocabulary import Choice, choices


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
    # An imported label that will count again if its author's exclusion is undone.
    suspended = models.BooleanField(default=False)
    updated_at = models.DateTimeField(default=timezone.now)

    objects = LabelQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["item", "annotator"], name="one_label_per_person"),
            models.CheckConstraint(
                condition=models.Q(choice__in=[choice.value for choice in Choice]), name="label_is_a_choice"
            ),
        ]

    def __str__(self) -> str:
        return f"label {self.pk}"
