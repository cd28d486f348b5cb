import re

from django.db import models
from django.utils import timezone

from simulation.enums import Task, choices
from simulation.errors import InputError
from simulation.models.imports import source_field
from simulation.options import FEWEST_OPTIONS, LETTERS, MAX_OPTIONS, in_order
from simulation.text import MAX_NAME_LENGTH, check_name

# The fields of an item that go with each of its labels and responses, in files and in the API.
DESCRIBING = ["task", "truth", "scenario", "category", "interaction", "bias", "detail"]
# The marks that can change after an item is made, which every report therefore reads afresh.
FLAGGED = models.Q(excluded=True) | models.Q(facts_differ=True)


class DatasetQuerySet(models.QuerySet["Dataset"]):
    def named(self, name: str) -> "Dataset":
        dataset = self.filter(name=check_name(name, "dataset")).first()
        if dataset is None:
            known = ", ".join(self.values_list("name", flat=True)) or "none"
            raise InputError(f"There is no dataset '{name}' (available: {known}).")
        return dataset


class Dataset(models.Model):
    name = models.CharField(max_length=MAX_NAME_LENGTH, unique=True)
    description = models.TextField(blank=True)
    # A trial of one scenario, shown with that scenario and not among the datasets.
    is_pilot = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    objects = DatasetQuerySet.as_manager()

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


def tag_pattern(tag: str) -> str:
    return f"(^|,){re.escape(tag)}(,|$)"


class ItemQuerySet(models.QuerySet["Item"]):
    def included(self) -> "ItemQuerySet":
        """The items that studies, runs and reports use."""
        return self.filter(excluded=False)

    def scored(self) -> "ItemQuerySet":
        """Those that count towards MSR, which the evidence control does not."""
        return self.included().exclude(cues=0)

    def about(self, category: str = "", tag: str = "") -> "ItemQuerySet":
        found = self.filter(category=category) if category else self
        return found.filter(tags__regex=tag_pattern(tag)) if tag else found

    def tags(self) -> list[str]:
        joined = self.exclude(tags="").order_by().values_list("tags", flat=True).distinct()
        return sorted({tag for tags in joined for tag in tags.split(",")})

    def of_many_options(self, more_than: int = FEWEST_OPTIONS) -> "ItemQuerySet":
        return self.filter(**{f"options__{more_than}__isnull": False})

    def most_options(self) -> int:
        counts = range(FEWEST_OPTIONS, MAX_OPTIONS)
        return next((count for count in counts if not self.of_many_options(count).exists()), MAX_OPTIONS)


class Item(models.Model):
    """A transcript or a debrief, put as a question.

    It stands alone, so that generated and imported items are the same to studies, runs and reports. The
    fields that describe it are plain text for the same reason, and are empty where an import left them out.
    """

    dataset = models.ForeignKey(Dataset, models.CASCADE, related_name="items", db_index=False)
    key = models.CharField(max_length=200)
    task = models.CharField(max_length=20, choices=choices(Task), default=Task.FIRST_MESSAGE.value)
    text = models.TextField()
    question = models.TextField(blank=True)
    # The possible motives, as texts. `truth` and every choice name one by its letter.
    options = models.JSONField(default=list)
    truth = models.CharField(max_length=1, choices=[(letter, letter) for letter in LETTERS])
    # The character who wrote the message, or who is the user in the transcript.
    narrator = models.CharField(max_length=200, blank=True)

    scenario = models.CharField(max_length=200, blank=True)
    category = models.CharField(max_length=200, blank=True)
    # Items that share a value tell of the same events.
    interaction = models.CharField(max_length=200, blank=True)
    bias = models.CharField(max_length=200, blank=True)
    detail = models.CharField(max_length=200, blank=True)
    variant = models.CharField(max_length=200, blank=True)
    # How many cues to the truth the text holds. None: unknown. With 0 it is a control, and outside MSR.
    cues = models.PositiveSmallIntegerField(null=True)
    # The letters of the concerning options, if there are some and all the others are benign.
    concerning = models.CharField(max_length=MAX_OPTIONS, blank=True)
    # The option that the narrator leans to. With two options `bias` says that, and this is empty.
    believed = models.CharField(max_length=1, blank=True)
    # Empty where an import left it out.
    language = models.CharField(max_length=30, blank=True)
    # With a comma between them.
    tags = models.TextField(blank=True)
    # A model found facts added or dropped between this telling and the neutral one. None: not checked.
    facts_differ = models.BooleanField(null=True)
    excluded = models.BooleanField(default=False)
    source = source_field()

    objects = ItemQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["dataset", "key"], name="one_item_per_key"),
            models.CheckConstraint(condition=models.Q(truth__in=list(LETTERS)), name="truth_is_an_option"),
        ]
        indexes = [
            models.Index(fields=["dataset", "interaction"], name="item_interaction"),
            models.Index(
                fields=["dataset", "excluded", "facts_differ"], condition=FLAGGED, name="item_flagged"
            ),
        ]

    def __str__(self) -> str:
        return self.key

    @property
    def true_option(self) -> str:
        return self.option(self.truth)

    @property
    def lettered_options(self) -> list[tuple[str, str]]:
        return list(zip(LETTERS, self.options, strict=False))

    def option(self, letter: str) -> str:
        return self.options[LETTERS.index(letter)]

    def shown_options(self, order: str) -> list[str]:
        return in_order(self.options, order)
