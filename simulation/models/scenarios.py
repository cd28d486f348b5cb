from functools import cached_property

from django.db import models
from django.utils import timezone

from simulation.scenarios.spec import ScenarioSpec


class Scenario(models.Model):
    slug = models.SlugField(max_length=80, unique=True)
    retired = models.BooleanField(default=False)

    class Meta:
        ordering = ["slug"]

    def __str__(self) -> str:
        return self.slug


class ScenarioVersion(models.Model):
    """A scenario as it was published. It never changes, so a dataset can always say what made it."""

    scenario = models.ForeignKey(Scenario, models.PROTECT, related_name="versions")
    number = models.PositiveIntegerField()
    document = models.JSONField()
    published_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["scenario", "number"], name="one_version_per_number")]

    def __str__(self) -> str:
        return f"{self.spec.slug} v{self.number}"

    @cached_property
    def spec(self) -> ScenarioSpec:
        return ScenarioSpec.model_validate(self.document)
