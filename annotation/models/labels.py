"""Labels, and the places and assignments through which a study collects them."""

from django.db import models
from django.utils import timezone

from annotation.models.people import Annotator, Enrolment
from annotation.models.studies import Study
from simulation.enums import choices
from simulation.models import Item
from simulation.models.imports import source_field
from simulation.options import MAX_OPTIONS, Choice


class LabelQuerySet(models.QuerySet["Label"]):
    def counted(self) -> "LabelQuerySet":
        """The labels that votes, scores and agreement use."""
        return self.filter(counts=True, expert=False)


class Label(models.Model):
    item = models.ForeignKey(Item, models.PROTECT, related_name="labels", db_index=False)
    annotator = models.ForeignKey(Annotator, models.CASCADE, related_name="labels")
    study = models.ForeignKey(Study, models.PROTECT, null=True, related_name="labels")
    choice = models.CharField(max_length=10, choices=choices(Choice))
    # As in `simulation.options`. Imported labels may not say.
    option_order = models.CharField(max_length=MAX_OPTIONS, blank=True)
    seconds = models.FloatField(null=True)
    # What a study may ask for: a probability of being right, the deciding sentences, and a reason.
    confidence = models.FloatField(null=True)
    evidence = models.JSONField(null=True)
    reason = models.TextField(blank=True)
    # From an expert study, and so outside the majority.
    expert = models.BooleanField(default=False)
    # Taken only because the first labels disagreed. It votes, but would bias agreement and the single score.
    extra = models.BooleanField(default=False)
    # False for a label that is kept and paid but is not part of the results.
    counts = models.BooleanField(default=True)
    # An imported label that waits for its author's exclusion to be undone, or for a place in its study.
    suspended = models.BooleanField(default=False)
    source = source_field()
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


class Place(models.Model):
    """Room for one label. An item has as many as the study wants labels, so it cannot get more."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="places", db_index=False)
    item = models.ForeignKey(Item, models.CASCADE, related_name="places", db_index=False)
    number = models.PositiveIntegerField()
    event = models.CharField(max_length=230)
    option_order = models.CharField(max_length=MAX_OPTIONS)
    # Places are given out roughly in order of rank. A lap holds at most one place of each event.
    rank = models.PositiveIntegerField()
    lap = models.PositiveIntegerField()

    # Not on offer, since the item's majority may be settled without it.
    dormant = models.BooleanField(default=False)
    holder = models.ForeignKey(Enrolment, models.SET_NULL, null=True, related_name="places")
    held_until = models.DateTimeField(null=True)
    label = models.ForeignKey(Label, models.SET_NULL, null=True, related_name="places", db_index=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["item", "study", "number"], name="one_place_per_number"),
            # Partial, so that no query planner takes it for a way to find the empty places.
            models.UniqueConstraint(
                fields=["label"], condition=models.Q(label__isnull=False), name="one_place_per_label"
            ),
        ]
        indexes = [
            models.Index(
                fields=["study", "rank"],
                condition=models.Q(label__isnull=True, dormant=False),
                name="place_queue",
            )
        ]

    def __str__(self) -> str:
        return f"place {self.pk}"


class Sighting(models.Model):
    """A person has read of an event, in any study or task, and must not be shown it again."""

    annotator = models.ForeignKey(Annotator, models.CASCADE, related_name="sightings", db_index=False)
    event = models.CharField(max_length=230)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["annotator", "event"], name="one_telling_per_person")]

    def __str__(self) -> str:
        return f"sighting {self.pk}"

    @staticmethod
    def event_of(dataset_id: int, interaction: str, item_id: int) -> str:
        """The same for all items that tell of one interaction. An item without one stands alone."""
        return f"{dataset_id}:{interaction}" if interaction else f"item {item_id}"


class Assignment(models.Model):
    """One page put to one person: an item, or an attention check if `instructed` is set."""

    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="assignments", db_index=False)
    position = models.PositiveIntegerField()
    item = models.ForeignKey(Item, models.CASCADE, null=True, related_name="assignments")
    place = models.ForeignKey(Place, models.SET_NULL, null=True, related_name="assignments")
    # Empty for an attention check.
    option_order = models.CharField(max_length=MAX_OPTIONS, blank=True)
    # These two are as on the screen: "1", "2" or "unsure".
    instructed = models.CharField(max_length=10, blank=True)
    answer = models.CharField(max_length=10, blank=True)
    label = models.OneToOneField(Label, models.SET_NULL, null=True, related_name="assignment")
    # What the person said is wrong with the item.
    problem = models.TextField(blank=True)
    # How often the person copied from the page and left it, if the study counts that.
    copied = models.PositiveSmallIntegerField(default=0)
    left = models.PositiveSmallIntegerField(default=0)
    shown_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["enrolment", "position"], name="one_assignment_per_position")
        ]

    def __str__(self) -> str:
        return f"assignment {self.pk}"
