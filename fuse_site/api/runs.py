from decimal import Decimal

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from evaluation import models
from evaluation.runs import forecasts, planning
from evaluation.runs.analysis import results
from evaluation.runs.design.experiments import Experiment
from fuse_site.api import diagnostics, inputs
from fuse_site.api.figures import EstimateSerializer
from fuse_site.api.resources import Paging, Resource, Stored, described
from simulation.models import Dataset
from simulation.vocabulary import Task

_MODELS = ("model", "judges", "user_model", "classifier")


class RunSerializer(Stored):
    model = serializers.CharField(allow_null=True, help_text="Null for imported responses.")
    work_id = serializers.IntegerField(allow_null=True, help_text="Null if it needs no calls.")
    judges = serializers.ListField(source="judges.all", child=serializers.CharField())
    user_model = serializers.CharField(allow_null=True)
    classifier = serializers.CharField(allow_null=True)
    responses = serializers.SerializerMethodField(help_text="How many are pending, scored and unscored.")

    class Meta:
        model = models.Run
        fields = [
            *("id", "dataset_id", "name", "task", "model", "work_id", "responses", "turns"),
            *("answer_format", "system_prompt", "judges", "user_model", "classifier", "created_at"),
        ]

    def get_responses(self, run: models.Run) -> dict[str, int]:
        return dict.fromkeys(models.Response.State.values, 0) | results.progress(run)


class RunEstimateSerializer(EstimateSerializer):
    summary = serializers.CharField(help_text="Which run it starts or adds to.")


class NewRun(inputs.Input):
    dataset_id = inputs.whole(required=True)
    model = inputs.text("The name of a model, of a baseline, or in imported responses.", required=True)
    task = inputs.one_of(Task, "Default: first-message, or the study's.")
    judges = serializers.ListField(
        child=serializers.CharField(),
        required=False,
        help_text="Models' names. Default: the run's own, or else code reads an answer line.",
    )
    turns = inputs.whole(
        "The last turn: 2 (the default) is the first reply, 8 the fourth.", 2, models.MAX_TURNS
    )
    study = inputs.text("A study's name, for just its items.")
    sample = inputs.whole("How many items to draw. Default: all.")
    seed = inputs.whole("Draws the sample. Default: 0.", 0)
    name = inputs.text("The run to start or add to, and its row in reports.", source="run")
    system_prompt = inputs.text("For the model under test.", allow_blank=True)
    structured = inputs.switch("Ask for events, inference, confidence and more as JSON.")
    user_model = inputs.text("Plays the user. Default: the dataset's narrator, or else the model.")
    classifier = inputs.text("Labels questions and reported events. Default: the first judge.")
    saved_only = inputs.switch("Add no items, as when a run is only to be judged again.")
    budget = inputs.budget()


class RunFilters(Paging):
    dataset_id = inputs.whole()
    name = inputs.text()
    model = inputs.text("A model's name.", source="model__name")
    task = inputs.one_of(Task)


@described("List the runs. Their scores are in their dataset's report.", "Read a run.")
class Runs(Resource):
    queryset = models.Run.objects.prefetch_related(*_MODELS).order_by("pk")
    serializer_class = RunSerializer
    filters = RunFilters

    @extend_schema(request=NewRun, responses={202: RunSerializer})
    def create(self, request: Request) -> Response:
        """Evaluate a model, or have saved or imported responses judged.

        Repeating it, with more items, more turns or other judges, pays only for what is missing. Follow
        `work_id` for progress.
        """
        return self.show(planning.start(*_asked(request)), 202)

    @extend_schema(request=NewRun, responses=RunEstimateSerializer)
    @action(["post"], detail=False)
    def estimate(self, request: Request) -> Response:
        """Say what a run would do and cost, and start nothing."""
        dataset, experiment, _ = _asked(request)
        forecast = forecasts.of(planning.plan(dataset, experiment))
        words = {"summary": forecast.summary, "notes": [*forecast.notes, *forecast.estimate.notes]}
        return Response({**EstimateSerializer(forecast.estimate).data, **words})

    @extend_schema(responses=diagnostics.DiagnosticsSerializer)
    @action(["get"], detail=True)
    def diagnostics(self, request: Request, pk: int) -> Response:
        """Why responses are unscored, how far its judges agree, and what structured answers show."""
        return Response(diagnostics.DiagnosticsSerializer(diagnostics.of(self.get_object())).data)


def _asked(request: Request) -> tuple[Dataset, Experiment, Decimal | None]:
    asked = inputs.body(request, NewRun)
    dataset, budget = inputs.dataset(asked.pop("dataset_id")), asked.pop("budget", None)
    return dataset, Experiment(**asked), budget
