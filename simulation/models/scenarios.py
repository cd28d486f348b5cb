from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone

from simulation.models.jobs import Work
from simulation.scenario_spec import MAX_SLUG, ScenarioSpec

UNPUBLISHED = 0


class Scenario(models.Model):
    slug = models.SlugField(max_length=MAX_SLUG, unique=True)
    retired = models.BooleanField(default=False)

    class Meta:
        ordering = ["slug"]

    def __str__(self) -> str:
        return self.slug


class ScenarioVersionQuerySet(models.QuerySet["ScenarioVersion"]):
    def published(self) -> "ScenarioVersionQuerySet":
        return self.exclude(number=UNPUBLISHED).order_by("number")


class ScenarioVersion(models.Model):
    """A scenario as it was published. It never changes, so a dataset can always say what made it.

    Number 0 is a draft as it stood when it was piloted, and no other dataset can use it.
    """

    scenario = models.ForeignKey(Scenario, models.PROTECT, related_name="versions")
    number = models.PositiveIntegerField()
    # JSON as text, because PostgreSQL's own type would lose the order of the cast.
    document = models.TextField()
    author = models.CharField(max_length=150, blank=True)
    published_at = models.DateTimeField(default=timezone.now)
    piloted_draft = models.ForeignKey("Draft", models.PROTECT, null=True, related_name="snapshots")

    objects = ScenarioVersionQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["scenario", "number"],
                condition=~models.Q(number=UNPUBLISHED),
                name="one_version_per_number",
            )
        ]

    def __str__(self) -> str:
        return f"{self.spec.slug} v{self.number}" if self.number else f"{self.spec.slug} (draft)"

    def get_absolute_url(self) -> str:
        return reverse("scenarios:version", args=[self.pk])

    @cached_property
    def spec(self) -> ScenarioSpec:
        return ScenarioSpec.model_validate_json(self.document)


class Draft(models.Model):
    """A scenario that is being written, and may be wrong in any way.

    Publishing or discarding only closes it, so that someone who still has it open can go on and save.
    """

    author = models.CharField(max_length=150)
    data = models.JSONField()
    # The version that it changes, and that version as form data with this draft's row ids.
    base = models.ForeignKey(ScenarioVersion, models.PROTECT, null=True, related_name="drafts")
    base_data = models.JSONField(default=dict)
    # What somebody else wrote in a field at the same time, kept until one of the two texts is chosen.
    clashes = models.JSONField(default=list)
    # By field, who last changed it.
    writers = models.JSONField(default=dict)
    # The sentence that a model was asked to draft from, and the work that asks it.
    idea = models.TextField(blank=True)
    work = models.OneToOneField(Work, models.SET_NULL, null=True, related_name="draft")
    closed = models.BooleanField(default=False)
    saved_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["-saved_at"]

    def __str__(self) -> str:
        return (self.data.get("title") or self.idea or "Untitled scenario")[:200]
