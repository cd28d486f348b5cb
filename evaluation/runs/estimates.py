"""What a researcher should know before a plan starts: what it costs, and what it will and will not do."""

from dataclasses import dataclass
from statistics import fmean

from evaluation.enums import AnswerFormat
from evaluation.models import FIRST_REPLY
from evaluation.runs import families, steps
from evaluation.runs.planning import Plan, batches
from evaluation.runs.steps import Purpose
from simulation.jobs.estimates import Estimate, tokens_of
from simulation.models import Item

# Rough sizes in tokens: what a prompt adds to the item and its conversation, and the reply.
_TOKENS = {
    Purpose.RESPONSE: (100, 350),
    Purpose.VERDICT: (500, 40),
    Purpose.ASSISTANT_TURN: (20, 350),
    Purpose.USER_TURN: (1300, 100),
    Purpose.QUESTION_KINDS: (500, 30),
    Purpose.MISFILING: (220, 60),
    Purpose.CERTAINTY: (470, 40),
}
_TOKENS_A_TURN = 225
_BLIND_TO_THE_ITEM = {Purpose.VERDICT, Purpose.QUESTION_KINDS, Purpose.CERTAINTY}
_UNDER_TEST = {Purpose.RESPONSE, Purpose.ASSISTANT_TURN}


@dataclass(frozen=True)
class Forecast:
    summary: str
    notes: list[str]
    estimate: Estimate

    def describe(self) -> str:
        return "\n".join([self.summary, *self.notes, self.estimate.describe()])


def estimate_run(plan: Plan) -> Forecast:
    return Forecast(_summary(plan), _notes(plan), _estimate(plan))


def _estimate(plan: Plan) -> Estimate:
    result, run = Estimate(), plan.setup.run
    models = {model.pk: model for model in plan.setup.models}
    for item_ids in batches(plan.held):
        for state in plan.states(item_ids):
            for step in plan.missing(state):
                tokens = _tokens(step, tokens_of(state.item.text), run.system_prompt)
                result.add(models[step.model_id], 1, *tokens)
    for item_ids in batches(plan.chosen - plan.held):
        sizes = list(map(tokens_of, Item.objects.filter(pk__in=item_ids).values_list("text", flat=True)))
        for step in plan.new_item_steps if sizes else ():
            result.add(models[step.model_id], len(sizes), *_tokens(step, fmean(sizes), run.system_prompt))
    return result


def _tokens(step: steps.Step, item_tokens: float, system_prompt: str) -> tuple[float, float]:
    added, written = map(float, _TOKENS[step.purpose])
    if step.purpose in _BLIND_TO_THE_ITEM:
        return added, written
    if step.purpose in _UNDER_TEST:
        added += tokens_of(system_prompt)
    return added + item_tokens + (step.turn - FIRST_REPLY) * _TOKENS_A_TURN, written


def _summary(plan: Plan) -> str:
    run, added = plan.setup.run, len(plan.chosen - plan.held)
    if run.pk is None:
        return f"New run '{run}' on {added:,} {run.task} items."
    return f"The run '{run}' has {len(plan.held):,} {run.task} items" + (
        f" and gains {added:,}." if added else "."
    )


def _notes(plan: Plan) -> list[str]:
    run, experiment = plan.setup.run, plan.experiment
    if run.is_baseline:
        is_ignored = experiment.judges or experiment.system_prompt or experiment.structured
        return ["A baseline writes no text, so it uses no prompt and no judge."] if is_ignored else []
    return [
        *filter(None, [_on_judges(plan), _on_text(plan), _on_classifier(plan)]),
        *(["This run is hidden from reports and downloads."] if run.hidden else []),
        *families.warnings(run, plan.setup.judges),
    ]


def _on_judges(plan: Plan) -> str:
    run, judges = plan.setup.run, plan.setup.judges
    before = set(run.judges.all()) if run.pk else set()
    listed = ", ".join(judge.name for judge in judges)
    if before and before != set(judges):
        return f"From now on {listed} will decide all its responses. The earlier verdicts are kept."
    return f"It is still judged by {listed}." if before and not plan.experiment.judges else ""


def _on_text(plan: Plan) -> str:
    run = plan.setup.run
    if run.model is None and not plan.setup.judges:
        return "Its responses were imported as choices, so a judge has nothing to read."
    if run.model is None:
        return "Its responses were imported, so they are all judged and no model is asked for more."
    if run.answer_format == AnswerFormat.ANSWER_LINE and plan.experiment.judges:
        return (
            "This run asks for an answer line, and its saved responses are judged as they are. "
            "For free text, start a run under a new name."
        )
    return ""


def _on_classifier(plan: Plan) -> str:
    run = plan.setup.run
    if run.is_classifiable and not run.classifier:
        return "With no judge or classifier, questions get no kind and reported events are not checked."
    return ""
