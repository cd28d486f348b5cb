"""What a run's page shows beyond the figures of a report."""

from rest_framework import serializers

from evaluation.models import Run
from evaluation.runs.analysis import audits, judging, results, structured_results
from evaluation.runs.design import families
from fuse_site.api.figures import FigureSerializer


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


def of(run: Run) -> dict[str, object]:
    return {
        "warnings": families.warnings(run),
        "unscored": results.problems(run),
        "judge_agreement": judging.agreement(run),
        "judge_accuracy": audits.accuracy(run.responses.all()),
        "calibration": structured_results.calibration(run),
        "misfiling": structured_results.misfiling(run),
    }
