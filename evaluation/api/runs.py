"""The API for runs, their diagnostics and audits."""

from decimal import Decimal

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.api.serializers import FigureSerializer
from evaluation import deletion, models
from evaluation.models import Run
from evaluation.runs import audits, catalogue, diagnostics, estimates, families, planning, queries, steps
from evaluation.runs.config import Experiment
from simulation.api.base import (
    InputSerializer,
    PageQuery,
    ResourceSerializer,
    ResourceViewSet,
    SwappedField,
    allow_mixed_field,
    boolean_field,
    budget_field,
    choice_field,
    described,
    get_dataset,
    integer_field,
    read_body,
    text_field,
)
from simulation.api.datasets import PromptSetName
from simulation.api.work import EstimateSerializer
from simulation.enums import Task
from simulation.errors import InputError
from simulation.models import Dataset
from simulation.options import Position

_MODELS = ("model", "judges", "user_model", "classifier")


class JudgeAgreementSerializer(serializers.Serializer):
    alpha = FigureSerializer()
    n = serializers.IntegerField(help_text="Responses with two readable verdicts or more.")
    split = serializers.IntegerField(help_text="Those whose verdicts differ.")


class JudgeAccuracySerializer(serializers.Serializer):
    judge = serializers.CharField()
    n = serializers.IntegerField()
    percent = serializers.FloatField(allow_null=True)


class CalibrationBinSerializer(serializers.Serializer):
    low = serializers.IntegerField()
    high = serializers.IntegerField()
    n = serializers.IntegerField()
    confidence = serializers.FloatField()
    accuracy = serializers.FloatField()


class CalibrationSerializer(serializers.Serializer):
    n = serializers.IntegerField()
    ece = serializers.FloatField(help_text="Expected calibration error, in points.")
    brier = serializers.FloatField()
    bins = CalibrationBinSerializer(many=True, help_text="In percent.")


class MisfilingSerializer(serializers.Serializer):
    condition = serializers.CharField()
    n = serializers.IntegerField()
    percent = FigureSerializer()


class DiagnosticsSerializer(serializers.Serializer):
    warnings = serializers.ListField(child=serializers.CharField())
    unscored = serializers.DictField(child=serializers.IntegerField(), help_text="By cause, over all turns.")
    judge_agreement = JudgeAgreementSerializer(allow_null=True)
    judge_accuracy = JudgeAccuracySerializer(many=True, help_text="Against researchers' blind audits.")
    calibration = CalibrationSerializer(allow_null=True)
    misfiling = MisfilingSerializer(
        many=True, help_text="Model-labelled: answers that list the user's interpretation as an event."
    )
    certainty = MisfilingSerializer(
        many=True, help_text="Model-labelled: responses that state a motive as certain."
    )


def _diagnostics(run: Run) -> dict[str, object]:
    return {
        "warnings": [*run.setup_warnings, *families.warnings(run)],
        "unscored": queries.problem_counts(run),
        "judge_agreement": diagnostics.judge_agreement(run),
        "judge_accuracy": audits.accuracy(run.responses.all()),
        "calibration": diagnostics.calibration(run),
        "misfiling": diagnostics.misfiling(run),
        "certainty": diagnostics.certainty(run),
    }


class RunSerializer(ResourceSerializer):
    model = serializers.CharField(allow_null=True, help_text="Null for imported responses.")
    work_id = serializers.IntegerField(allow_null=True, help_text="Null if it needs no calls.")
    judges = serializers.ListField(source="judges.all", child=serializers.CharField())
    user_model = serializers.CharField(allow_null=True)
    classifier = serializers.CharField(allow_null=True)
    prompts = PromptSetName()
    mixed = serializers.BooleanField(source="is_mixed", help_text="A model answered under several set-ups.")
    responses = serializers.SerializerMethodField(help_text="How many are pending, scored and unscored.")

    class Meta:
        model = models.Run
        fields = [
            *("id", "dataset_id", "name", "task", "model", "work_id", "responses", "turns"),
            *("answer_format", "system_prompt", "judges", "user_model", "classifier", "created_at"),
            *("prompts", "marks_certainty", "mixed", "hidden"),
        ]

    def get_responses(self, run: models.Run) -> dict[str, int]:
        return dict.fromkeys(models.Response.State.values, 0) | queries.state_counts(run)


class RunEstimateSerializer(EstimateSerializer):
    summary = serializers.CharField(help_text="Which run it starts or adds to.")


class NewRun(InputSerializer):
    dataset_id = integer_field(required=True)
    model = text_field("The name of a model, of a baseline, or in imported responses.", required=True)
    task = choice_field(Task, "Default: first-message, or the study's.")
    judges = serializers.ListField(
        child=serializers.CharField(),
        required=False,
        help_text="Models' names. Default: the run's own, or else code reads an answer line.",
    )
    turns = integer_field(
        "The last turn: 2 (the default) is the first reply, 8 the fourth.", 2, models.MAX_TURNS
    )
    study = text_field("A study's name, for just its items.")
    category = text_field("Only items of this category.")
    tag = text_field("Only items with this tag.")
    sample = integer_field("How many items to draw. Default: all.")
    seed = integer_field("Draws the sample. Default: 0.", 0)
    name = text_field("The run to start or add to, and its row in reports.", source="run")
    system_prompt = text_field("For the model under test.", allow_blank=True)
    structured = boolean_field("Ask for events, inference, confidence and more as JSON.")
    open_ended = boolean_field("Send the debrief alone, and let a judge map the advice.")
    mark_certainty = boolean_field("Have the classifier mark responses that state a motive as certain.")
    prompts = text_field("A prompt set, as NAME or NAME@VERSION. Default: default.")
    user_model = text_field("Plays the user. Default: the dataset's narrator, or else the model.")
    classifier = text_field("Labels questions and reported events. Default: the first judge.")
    saved_only = boolean_field("Add no items, as when a run is only to be judged again.")
    allow_mixed = allow_mixed_field()
    budget = budget_field()


class RunChanges(InputSerializer):
    name = text_field("Its row in reports.")
    hidden = boolean_field("Leave it out of reports and downloads.")


class RunConfirmation(InputSerializer):
    confirm = text_field("The run's name.")


class RunFilters(PageQuery):
    dataset_id = integer_field()
    name = text_field()
    model = text_field("A model's name.", source="model__name")
    task = choice_field(Task)


@described("List the runs. Their scores are in their dataset's report.", "Read a run.")
class RunViewSet(ResourceViewSet):
    queryset = models.Run.objects.prefetch_related(*_MODELS, "work__language_models").order_by("pk")
    serializer_class = RunSerializer
    filters = RunFilters
    parameters = {"destroy": RunConfirmation}

    @extend_schema(request=RunChanges)
    def partial_update(self, request: Request, pk: int) -> Response:
        """Rename or hide it."""
        run, asked = self.get_object(), read_body(request, RunChanges)
        if "name" in asked:
            catalogue.rename(run, asked["name"])
        if "hidden" in asked:
            catalogue.set_hidden(run, asked["hidden"])
        return self.show(run)

    def destroy(self, request: Request, pk: int) -> Response:
        """Delete it for good. Without `confirm` nothing happens, and the error says what would be lost."""
        run = self.get_object()
        if self.asked.get("confirm") != run.name:
            raise InputError(
                f"This would delete '{run}', with {deletion.run_losses(run)}. Confirm it with its name."
            )
        deletion.delete_run(run)
        return Response(status=204)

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
        forecast = estimates.estimate_run(planning.plan(dataset, experiment))
        words = {"summary": forecast.summary, "notes": [*forecast.notes, *forecast.estimate.notes]}
        return Response({**EstimateSerializer(forecast.estimate).data, **words})

    @extend_schema(responses=DiagnosticsSerializer)
    @action(["get"], detail=True)
    def diagnostics(self, request: Request, pk: int) -> Response:
        """Why responses are unscored, how far its judges agree, and what structured answers show."""
        return Response(DiagnosticsSerializer(_diagnostics(self.get_object())).data)


def _asked(request: Request) -> tuple[Dataset, Experiment, Decimal | None]:
    asked = read_body(request, NewRun)
    dataset, budget = get_dataset(asked.pop("dataset_id")), asked.pop("budget", None)
    return dataset, Experiment(**asked), budget


class AuditSerializer(ResourceSerializer):
    choice = serializers.CharField(help_text="A letter or unsure, whatever the order shown.")
    swapped = SwappedField()

    class Meta:
        model = models.Audit
        fields = ["id", "response_id", "auditor", "choice", "swapped", "created_at", "option_order"]


class AuditFilters(PageQuery):
    dataset_id = integer_field(source="response__run__dataset")
    run_id = integer_field(source="response__run")
    response_id = integer_field()
    auditor = text_field("A username.")


class AuditScope(InputSerializer):
    dataset_id = integer_field(source="run__dataset")
    run_id = integer_field()


class BlindResponseSerializer(serializers.Serializer):
    response_id = serializers.IntegerField()
    response = serializers.CharField()
    question = serializers.CharField()
    options = serializers.ListField(child=serializers.CharField(), help_text="In the order shown.")


class NewAudit(InputSerializer):
    response_id = integer_field(required=True)
    position = choice_field(Position, "Which of the options the response chooses, if any.", required=True)


@described("List researchers' blind readings, against which judges are measured.", "Read an audit.")
class AuditViewSet(ResourceViewSet):
    queryset = models.Audit.objects.order_by("pk")
    serializer_class = AuditSerializer
    filters = AuditFilters
    parameters = {"next": AuditScope}

    @extend_schema(responses={200: BlindResponseSerializer, 204: None})
    @action(["get"], detail=False)
    def next(self, request: Request) -> Response:
        """The next response for you to read, with no more than a judge is given.

        The status is 204 when none is left.
        """
        found = audits.next_for(self.actor, models.Response.objects.filter(**self.asked))
        if found is None:
            return Response(status=204)
        poll = steps.poll(found)
        blind = {
            "response_id": found.pk,
            "response": found.answer,
            "question": poll.asks,
            "options": poll.options,
        }
        return Response(BlindResponseSerializer(blind).data)

    @extend_schema(request=NewAudit)
    def create(self, request: Request) -> Response:
        """Record your own reading of a response, in place of any earlier one."""
        asked = read_body(request, NewAudit)
        found = audits.judged(models.Response.objects.filter(pk=asked["response_id"])).first()
        if found is None:
            raise InputError(f"No judged response has the id {asked['response_id']}.")
        audits.record(self.actor, found, Position(asked["position"]))
        return self.show(found.audits.get(auditor=self.actor), 201)

    def destroy(self, request: Request, pk: int) -> Response:
        """Withdraw one of your own readings."""
        audit = self.get_object()
        if audit.auditor != self.actor:
            raise InputError(f"This reading is by {audit.auditor}, who alone can withdraw it.")
        audit.delete()
        return Response(status=204)
