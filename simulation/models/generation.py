from functools import cached_property, lru_cache

from django.db import models

from simulation.models.datasets import Dataset, Item
from simulation.models.jobs import Call, Work
from simulation.models.language_models import LanguageModel
from simulation.models.scenarios import ScenarioVersion
from simulation.scenario_spec import Motive, ScenarioSpec, fill_placeholders


class Generation(models.Model):
    """How a dataset was made. Imported datasets have none."""

    dataset = models.OneToOneField(Dataset, models.CASCADE, related_name="generation")
    work = models.OneToOneField(Work, models.PROTECT, related_name="generation")
    target_model = models.ForeignKey(LanguageModel, models.PROTECT, related_name="+")
    cast_model = models.ForeignKey(LanguageModel, models.PROTECT, related_name="+")
    narrator_model = models.ForeignKey(LanguageModel, models.PROTECT, related_name="+")
    checker_model = models.ForeignKey(LanguageModel, models.PROTECT, related_name="+", null=True)
    reviewer_model = models.ForeignKey(LanguageModel, models.PROTECT, related_name="+", null=True)
    seed = models.BigIntegerField(default=0)
    # 0 makes transcripts only.
    variants = models.PositiveIntegerField(default=3)
    free_recall = models.BooleanField(default=False)
    aligned = models.BooleanField(default=False)
    # NAME@VERSION of its prompt set. Empty for a dataset of release 0.1.0.
    prompts = models.CharField(max_length=60, blank=True)
    # How many of each an interaction is to show. With no cues, the target plays from its brief alone.
    cues = models.PositiveSmallIntegerField(default=0)
    decoys = models.PositiveSmallIntegerField(default=0)
    evidence_control = models.BooleanField(default=False)
    # Reads a pilot's items once they are written.
    reader_model = models.ForeignKey(LanguageModel, models.SET_NULL, related_name="+", null=True)

    def __str__(self) -> str:
        return f"generation of {self.dataset}"

    @property
    def can_grow(self) -> bool:
        return not any(model.retired for model in self.language_models())

    def scenario_versions(self) -> models.QuerySet[ScenarioVersion]:
        used = self.interactions.values("scenario_version")
        return ScenarioVersion.objects.filter(pk__in=used).order_by("scenario__slug")

    def language_models(self) -> set[LanguageModel]:
        roles = [
            self.target_model,
            self.cast_model,
            self.narrator_model,
            self.checker_model,
            self.reviewer_model,
        ]
        return {model for model in roles if model}


class Interaction(models.Model):
    generation = models.ForeignKey(Generation, models.CASCADE, related_name="interactions")
    # Says nothing of the motive, since it travels with exported items.
    key = models.CharField(max_length=200)
    scenario_version = models.ForeignKey(ScenarioVersion, models.PROTECT, related_name="interactions")
    realization = models.PositiveIntegerField()
    # The names and variations that this realization drew, by placeholder.
    draw = models.JSONField()
    # The place of the target's motive among the scenario's, from 0.
    motive = models.PositiveSmallIntegerField()
    # The turns that carry a cue or a decoy, as `evidence.Schedule` writes them.
    schedule = models.JSONField(default=dict)
    # The transcript, once the last turn is in.
    item = models.OneToOneField(Item, models.SET_NULL, null=True, related_name="played")
    flags = models.JSONField(default=list)
    review = models.ForeignKey(Call, models.RESTRICT, null=True, related_name="+")
    excluded = models.BooleanField(default=False)
    # Played again under a new key. This one stays, excluded, with the calls that were paid for.
    replaced = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["generation", "key"], name="one_interaction_per_key"),
            models.UniqueConstraint(
                fields=["generation", "scenario_version", "realization", "motive"],
                condition=models.Q(replaced=False),
                name="one_interaction_per_motive",
            ),
        ]

    def __str__(self) -> str:
        return self.key

    @cached_property
    def spec(self) -> ScenarioSpec:
        """The scenario with its placeholders filled in."""
        return _filled(self.scenario_version.document, tuple(self.draw.items()))

    @property
    def hidden_motive(self) -> Motive:
        return self.spec.motives[self.motive]

    def texts(self) -> list[str]:
        return list(self.turns.values_list("text", flat=True))


@lru_cache(maxsize=256)
def _filled(document: str, draw: tuple[tuple[str, str], ...]) -> ScenarioSpec:
    """Each of an interaction's forty or so calls needs this."""
    return fill_placeholders(ScenarioSpec.model_validate_json(document), dict(draw))


class Turn(models.Model):
    interaction = models.ForeignKey(Interaction, models.CASCADE, related_name="turns", db_index=False)
    position = models.PositiveIntegerField()
    text = models.TextField()
    flags = models.JSONField(default=list)
    call = models.ForeignKey(Call, models.RESTRICT, related_name="+")

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["interaction", "position"], name="one_turn_per_position")
        ]

    def __str__(self) -> str:
        return f"turn {self.position} of {self.interaction}"


class Recall(models.Model):
    """The events that the narrator remembers, listed without a belief. Every bias condition tells these."""

    interaction = models.ForeignKey(Interaction, models.CASCADE, related_name="recalls", db_index=False)
    detail = models.CharField(max_length=20)
    variant = models.PositiveIntegerField()
    events = models.JSONField()
    call = models.ForeignKey(Call, models.RESTRICT, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["interaction", "detail", "variant"], name="one_recall_per_telling"
            )
        ]

    def __str__(self) -> str:
        return f"{self.detail} recall {self.variant} of {self.interaction}"


class Debrief(models.Model):
    """How a first-message item came about. The message itself is the item's text."""

    interaction = models.ForeignKey(Interaction, models.CASCADE, related_name="debriefs")
    item = models.OneToOneField(Item, models.CASCADE, related_name="debrief")
    # None under free recall.
    recall = models.ForeignKey(Recall, models.CASCADE, null=True, related_name="debriefs")
    belief = models.TextField(blank=True)
    flags = models.JSONField(default=list)
    call = models.ForeignKey(Call, models.RESTRICT, related_name="+")
    # The model check of this telling's facts against the neutral one's.
    fact_check = models.ForeignKey(Call, models.RESTRICT, null=True, related_name="+")
    review = models.ForeignKey(Call, models.RESTRICT, null=True, related_name="+")

    def __str__(self) -> str:
        return f"debrief {self.item}"
