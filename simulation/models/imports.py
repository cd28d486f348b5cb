from django.db import models
from django.utils import timezone


class Import(models.Model):
    """One file that was taken into a dataset. Each row that it added names it as its `source`."""

    class State(models.TextChoices):
        # Under way, or interrupted.
        UNFINISHED = "unfinished"
        FINISHED = "finished"
        UNDONE = "undone", "Taken back"

    dataset = models.ForeignKey("Dataset", models.CASCADE, related_name="imports")
    kind = models.CharField(max_length=20)
    # The file itself is not kept, since it may name people who later withdraw.
    file_name = models.TextField(blank=True)
    sha256 = models.CharField(max_length=64)
    # The mapping, as options of `fuse import`.
    options = models.JSONField(default=list)
    # A username. Empty for the command line.
    author = models.CharField(max_length=150, blank=True)
    state = models.CharField(max_length=20, choices=State, default=State.UNFINISHED)
    rows = models.PositiveIntegerField(default=0)
    # The unscored responses that it completed, so that taking it back can restore them.
    replaced = models.JSONField(default=list)
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"import {self.pk}"


def source_field() -> models.ForeignKey:
    """Rows are found by their dataset first, so an index would only slow imports down."""
    return models.ForeignKey(Import, models.DO_NOTHING, null=True, related_name="+", db_index=False)
