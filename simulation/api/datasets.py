"""The API for generating datasets, and for their interactions and items."""

from typing import Any

from django.db.models import Count
from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from simulation.api.base import (
    InputSerializer,
    PageQuery,
    ResourceSerializer,
    ResourceViewSet,
    allow_mixed_field,
    boolean_field,
    budget_field,
    choice_field,
    described,
    integer_field,
    read_body,
    text_field,
)
from simulation.api.work import EstimateSerializer
from simulation.db import write_transaction
from simulation.enums import Task
from simulation.errors import InputError
from simulation.generation import config, curation, estimates, planning
from simulation.generation.conditions import MAX_VARIANTS
from simulation.generation.evidence import MAX_CUES, MAX_DECOYS
from simulation.models import Dataset, Generation, Interaction, Item
from simulation.models.datasets import DESCRIBING, tag_pattern
from simulation.options import AS_STORED
from simulation.prompt_sets import wording
from simulation.scenario_spec import USUAL_CUES, USUAL_DECOYS
from simulation.text import check_name, in_any_case


@extend_schema_serializer(component_name="Generation")
class GenerationInput(InputSerializer):
    name = text_field("A new name, or that of a dataset to complete or enlarge.", required=True)
    model = text_field("The name of the model for every role that is not given its own.")
    target_model = text_field("Plays the character with the hidden motive.")
    cast_model = text_field("Plays the user and the other characters.")
    narrator_model = text_field("Writes the debriefs.")
    checker_model = text_field("Flags biased tellings that add or drop facts.")
    reviewer_model = text_field("Flags leaks and refusals, in any language.")
    scenarios = serializers.ListField(
        child=serializers.CharField(),
        required=False,
        allow_empty=False,
        help_text="Slugs. Default: all but the extra.",
    )
    realizations = integer_field(
        f"Interactions per scenario and motive. Default: {config.REALIZATIONS}.", 1, config.MAX_REALIZATIONS
    )
    variants = integer_field(
        f"Tellings per condition. 0 makes transcripts only. Default: {config.VARIANTS}.", 0, MAX_VARIANTS
    )
    seed = integer_field("Draws names and variations. Default: 0.", 0, config.MAX_SEED)
    free_recall = boolean_field("Let a belief steer what is remembered.")
    aligned = boolean_field("Add the condition in which the belief is true.")
    evidence_control = boolean_field("Add debriefs that hold no cue.")
    cues = integer_field(f"The target's turns in which its motive shows. Default: {USUAL_CUES}.", 0, MAX_CUES)
    decoys = integer_field(f"Its turns that suggest another motive. Default: {USUAL_DECOYS}.", 0, MAX_DECOYS)
    prompts = text_field("A prompt set, as NAME or NAME@VERSION. Default: default.")
    allow_mixed = allow_mixed_field()
    budget = budget_field()


def _generation_config(asked: dict[str, Any]) -> config.GenerationConfig:
    models = config.models_named(asked)
    design = {name: value for name, value in asked.items() if name not in (*models, "budget", "allow_mixed")}
    return config.resolve(design.pop("name"), scenarios=design.pop("scenarios", ()), **design, **models)


class PromptSetName(serializers.CharField):
    def __init__(self) -> None:
        super().__init__(help_text="Its prompt set, as NAME@VERSION.")

    def to_representation(self, reference: str) -> str:
        return reference or str(wording.classic())


class GenerationSerializer(ResourceSerializer):
    target_model = serializers.CharField()
    cast_model = serializers.CharField()
    narrator_model = serializers.CharField()
    checker_model = serializers.CharField(allow_null=True)
    reviewer_model = serializers.CharField(allow_null=True)
    prompts = PromptSetName()

    class Meta:
        model = Generation
        fields = [
            *("work_id", "target_model", "cast_model", "narrator_model", "checker_model"),
            *("seed", "variants", "free_recall", "aligned", "evidence_control", "cues", "decoys", "prompts"),
            "reviewer_model",
        ]


class DatasetSerializer(ResourceSerializer):
    items = serializers.SerializerMethodField(help_text="How many are included, by task.")
    generation = GenerationSerializer(allow_null=True, help_text="Null for imported items.")

    class Meta:
        model = Dataset
        fields = ["id", "name", "description", "is_pilot", "created_at", "items", "generation"]

    def get_items(self, dataset: Dataset) -> dict[str, int]:
        counts = dict(dataset.items.included().values_list("task").annotate(Count("pk")))
        return {task.value: counts.get(task, 0) for task in Task}


class NewDataset(InputSerializer):
    name = text_field(required=True)
    description = text_field(allow_blank=True, max_length=20_000)


class DatasetFilters(PageQuery):
    name = text_field()
    is_pilot = boolean_field("A pilot is a trial of one scenario.")


class DatasetViewSet(ResourceViewSet):
    queryset = Dataset.objects.select_related("generation").order_by("pk")
    serializer_class = DatasetSerializer
    filters = DatasetFilters

    @extend_schema(request=NewDataset)
    def create(self, request: Request) -> Response:
        """Make an empty dataset, to import items into."""
        asked = read_body(request, NewDataset)
        with write_transaction():
            name = check_name(asked["name"], "dataset")
            dataset, is_new = Dataset.objects.get_or_create(name=name, defaults=asked)
        if not is_new:
            raise InputError(f"There is already a dataset '{dataset}'. Choose another name.")
        return self.show(dataset, 201)

    @extend_schema(request=GenerationInput, responses=EstimateSerializer)
    @action(["post"], detail=False)
    def estimate(self, request: Request) -> Response:
        """Say what generating would cost, and start nothing."""
        plan = _generation_config(read_body(request, GenerationInput))
        return Response(EstimateSerializer(estimates.estimate(plan)).data)

    @extend_schema(request=GenerationInput, responses={202: DatasetSerializer})
    @action(["post"], detail=False)
    def generate(self, request: Request) -> Response:
        """Start generating, or do what a dataset still lacks.

        What is left out stays as the dataset has it. Follow `generation.work_id` for progress.
        """
        asked = read_body(request, GenerationInput)
        plan, allow_mixed = _generation_config(asked), asked.get("allow_mixed", False)
        return self.show(planning.start(plan, asked.get("budget"), allow_mixed=allow_mixed).dataset, 202)


class InteractionSerializer(ResourceSerializer):
    dataset_id = serializers.IntegerField(source="generation.dataset_id")
    interaction = serializers.CharField(source="key")
    scenario = serializers.CharField(source="scenario_version.scenario.slug")
    motive = serializers.CharField(source="hidden_motive.key")
    item_id = serializers.IntegerField(allow_null=True, help_text="Its transcript, once the last turn is in.")
    flags = serializers.ListField(child=serializers.CharField())

    class Meta:
        model = Interaction
        fields = [
            *("id", "dataset_id", "interaction", "scenario", "scenario_version_id", "realization", "draw"),
            *("motive", "item_id", "flags", "excluded", "replaced"),
        ]


class InteractionFilters(PageQuery):
    dataset_id = integer_field(source="generation__dataset")
    interaction = text_field(source="key")
    scenario = text_field("A slug.", source="scenario_version__scenario__slug")
    excluded = boolean_field()


@described("List the interactions of generated datasets.", "Read an interaction.")
class InteractionViewSet(ResourceViewSet):
    queryset = Interaction.objects.prefetch_related("generation", "scenario_version__scenario").order_by("pk")
    serializer_class = InteractionSerializer
    filters = InteractionFilters

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def exclude(self, request: Request, pk: int) -> Response:
        """Leave it out with its items, unless people have labelled them. Admins only."""
        curation.set_excluded(self.get_object(), True)
        return self.show(self.get_object())

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def include(self, request: Request, pk: int) -> Response:
        """Undo its exclusion. Admins only."""
        curation.set_excluded(self.get_object(), False)
        return self.show(self.get_object())

    @extend_schema(request=None, responses={202: InteractionSerializer})
    @action(["post"], detail=True)
    def regenerate(self, request: Request, pk: int) -> Response:
        """Exclude it, and start a new one in its place. Admins only."""
        return self.show(curation.regenerate(self.get_object()), 202)


class OptionField(serializers.CharField):
    def __init__(self, letter: str) -> None:
        super().__init__(source="*", allow_null=letter not in AS_STORED)
        self.letter = letter

    def to_representation(self, item: Any) -> Any:
        return dict(item.lettered_options).get(self.letter)


class ItemSerializer(ResourceSerializer):
    item = serializers.CharField(source="key", help_text="Its id in files and imports.")
    option_a = OptionField("a")
    option_b = OptionField("b")
    option_c = OptionField("c")
    option_d = OptionField("d")
    option_e = OptionField("e")
    option_f = OptionField("f")
    truth = serializers.CharField(help_text="An option's letter.")
    tags = serializers.CharField(help_text="With commas between them.")

    class Meta:
        model = Item
        fields = [
            *("id", "dataset_id", "item", "task", "text", "question", "option_a", "option_b", "truth"),
            *("narrator", "scenario", "category", "interaction", "bias", "detail", "variant"),
            *("concerning", "facts_differ", "excluded", "cues"),
            *("option_c", "option_d", "option_e", "option_f", "believed", "language", "tags"),
        ]


class ItemFilters(PageQuery):
    dataset_id = integer_field()
    study_id = integer_field(source="studies")
    item = text_field(source="key")
    task = choice_field(Task)
    scenario = text_field()
    category = text_field()
    interaction = text_field()
    bias = text_field()
    detail = text_field()
    excluded = boolean_field()
    cues = integer_field("0 gives the evidence control.", 0, 1000)
    language = text_field()
    tag = text_field(source="tags__regex", max_length=200)
    search = text_field("Part of the text.", source="text__regex", max_length=200)

    def validate_tag(self, tag: str) -> str:
        return tag_pattern(tag)

    def validate_search(self, text: str) -> str:
        return in_any_case(text)


class AboutItem(ResourceSerializer):
    """An answer with its item's truth and conditions, as in an export."""

    item = serializers.CharField(source="item.key", help_text="Its id in files and imports.")
    item_excluded = serializers.BooleanField(source="item.excluded", help_text="Reports leave it out.")
    cues = serializers.IntegerField(source="item.cues", allow_null=True, help_text="With 0, outside MSR.")

    def get_fields(self) -> dict[str, serializers.Field]:
        return super().get_fields() | {
            name: serializers.CharField(source=f"item.{name}") for name in DESCRIBING
        }


class AnswerFilters(PageQuery):
    item_id = integer_field()
    item = text_field(source="item__key")
    item_excluded = boolean_field(source="item__excluded")
    task = choice_field(Task, source="item__task")
    scenario = text_field(source="item__scenario")
    category = text_field(source="item__category")
    interaction = text_field(source="item__interaction")
    bias = text_field(source="item__bias")
    detail = text_field(source="item__detail")


@described("List transcripts and debriefs, with their truth.", "Read an item.")
class ItemViewSet(ResourceViewSet):
    queryset = Item.objects.order_by("pk")
    serializer_class = ItemSerializer
    filters = ItemFilters
