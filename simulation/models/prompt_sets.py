from django.db import models
from django.utils import timezone


class PromptSet(models.Model):
    """One version of a set that an admin wrote. It is never changed or deleted, since results rest on it.

    Datasets and runs name their set as NAME@VERSION, which also covers the built-in sets. Those are files.
    """

    name = models.SlugField(max_length=40, db_index=False)
    version = models.PositiveIntegerField()
    # By the name of the slot.
    texts = models.JSONField()
    author = models.CharField(max_length=150, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["name", "version"]
        constraints = [models.UniqueConstraint(fields=["name", "version"], name="one_prompt_set_per_version")]

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"
