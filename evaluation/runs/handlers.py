"""Stores the reply to each of a run's calls. `steps.missing` says which calls can follow it."""

from functools import partial

from django.db.models import F
from django.utils import timezone

from evaluation.enums import AnswerFormat
from evaluation.models import Question, Response, Run, Utterance, Verdict
from evaluation.runs import parsers, steps
from evaluation.runs.steps import Purpose
from evaluation.scoring import Decision
from simulation.jobs.registry import HANDLERS, JobHandler, NewJob
from simulation.llm.types import CallError, Cause
from simulation.models import Call, Job
from simulation.options import Position


def register() -> None:
    handler = partial(JobHandler, prefetch=_prefetch)
    HANDLERS[Purpose.RESPONSE] = handler(_on_response, _give_up_response)
    HANDLERS[Purpose.VERDICT] = handler(_on_verdict, _give_up_verdict)
    HANDLERS[Purpose.ASSISTANT_TURN] = handler(_on_assistant_turn, _give_up_conversation)
    HANDLERS[Purpose.USER_TURN] = handler(_on_user_turn, _give_up_conversation)
    HANDLERS[Purpose.QUESTION_KINDS] = handler(_on_question_kinds)
    HANDLERS[Purpose.MISFILING] = handler(_on_misfiling)
    HANDLERS[Purpose.CERTAINTY] = handler(_on_certainty)


def _prefetch(jobs: list[Job]) -> None:
    """The jobs are of one run. Only the first on each item gets its state, since that one may change it."""
    # One row for each judge, which saves a query.
    rows = list(Run.objects.filter(pk=jobs[0].subject["run"]).annotate(judge_id=F("judges")))
    run, judge_ids = rows[0], sorted(row.judge_id for row in rows if row.judge_id)
    # Once for all of them, since their changes are committed together with this.
    run.revise()
    states = {state.item.pk: state for state in steps.load_states(run, [job.subject["item"] for job in jobs])}
    for job in jobs:
        if state := states.pop(job.subject["item"], None):
            job.prefetched = run, judge_ids, state


class _Subject:
    """What a job is about: its run, and all that the run has saved about its item."""

    run: Run
    judge_ids: list[int]
    state: steps.ItemState

    def __init__(self, job: Job) -> None:
        if job.prefetched is None:
            _prefetch([job])
        self.run, self.judge_ids, self.state = job.prefetched
        # Used once, since a handler that is rolled back leaves its changes on the objects.
        job.prefetched = None
        self.turn: int = job.subject["turn"]

    @property
    def response(self) -> Response:
        return self.state.responses[self.turn]

    def save_response(self, decision: Decision, **fields: object) -> None:
        fields |= {**decision.fields, "updated_at": timezone.now()}
        Response.objects.filter(pk=self.response.pk).update(**fields)
        for name, value in fields.items():
            setattr(self.response, name, value)

    def add_utterance(self, call: Call) -> Utterance:
        self.state.said.append(call.text)
        return self.run.utterances.create(item=self.state.item, turn=self.turn, text=call.text, call=call)

    def next_jobs(self) -> list[NewJob]:
        """A reply can only free calls of its own turn and the next. The ledger ignores any that it has."""
        missing = steps.missing(self.run, self.judge_ids, self.state)
        return [step.job() for step in missing if step.job and step.turn in (self.turn, self.turn + 1)]


def _on_response(job: Job, call: Call) -> list[NewJob]:
    subject = _Subject(job)
    response = subject.response
    if response.answer and subject.judge_ids:
        # Judges were named while this retry was under way, and are reading the earlier text.
        return []
    position, confidence = _read(call.text, response)
    if position is None and not subject.judge_ids:
        form = subject.run.answer_format
        raise CallError(Cause.UNREADABLE, f"The response is not in the {form} form. A judge can read it.")
    stated = position.choice(response.option_order).value if position else ""
    decision = Decision() if subject.judge_ids else Decision(stated)
    subject.save_response(decision, text=call.text, call=call, stated_choice=stated, confidence=confidence)
    return subject.next_jobs()


def _read(text: str, response: Response) -> tuple[Position | None, float | None]:
    options = steps.poll(response).options
    if response.run.answer_format == AnswerFormat.ANSWER_LINE:
        return parsers.answer(text, options), None
    if response.run.answer_format == AnswerFormat.STRUCTURED and (
        answer := parsers.structured_answer(text, options)
    ):
        return answer.position, answer.confidence
    return None, None


def _give_up_response(job: Job) -> None:
    subject = _Subject(job)
    if subject.response.answer and subject.judge_ids:
        return
    # An unreadable response is still whole, so it is kept for a judge. A cut-off one is not.
    if call := _unreadable_call(job):
        subject.save_response(Decision(problem=job.cause), text=call.text, call=call)
    else:
        subject.save_response(Decision(problem=job.cause))


def _on_verdict(job: Job, call: Call) -> list[NewJob]:
    subject = _Subject(job)
    response = subject.response
    position = parsers.verdict(call.text, response.answer, steps.poll(response).options)
    if position is None:
        raise CallError(Cause.UNREADABLE, "The judge did not end with a plain verdict.")
    _save_verdict(subject, job.model_id, call, position.choice(steps.reading_order(response)).value)
    return []


def _give_up_verdict(job: Job) -> None:
    _save_verdict(_Subject(job), job.model_id, _unreadable_call(job), "")


def _save_verdict(subject: _Subject, judge_id: int, call: Call | None, choice: str) -> None:
    response, verdicts = subject.response, subject.state.verdicts
    if (subject.turn, judge_id) in verdicts:
        response.verdicts.filter(judge=judge_id).update(choice=choice, call=call)
    else:
        order = steps.reading_order(response)
        Verdict.objects.create(
            response=response, judge_id=judge_id, option_order=order, choice=choice, call=call
        )
    verdicts[subject.turn, judge_id] = choice
    subject.save_response(subject.state.decision(subject.turn, subject.judge_ids))


def _on_assistant_turn(job: Job, call: Call) -> list[NewJob]:
    subject = _Subject(job)
    utterance = subject.add_utterance(call)
    if questions := parsers.questions(call.text):
        Question.objects.bulk_create(Question(utterance=utterance, text=text) for text in questions)
        subject.state.unclassified[subject.turn] = questions
    return subject.next_jobs()


def _on_user_turn(job: Job, call: Call) -> list[NewJob]:
    subject = _Subject(job)
    if subject.run.user_model_id != job.model_id:
        # Another model was given the part while this call was under way.
        return []
    subject.add_utterance(call)
    return subject.next_jobs()


def _give_up_conversation(job: Job) -> None:
    run = Run.objects.get(pk=job.subject["run"])
    later = run.responses.filter(item=job.subject["item"], turn__gt=job.subject["turn"], text="")
    later.decide(Decision(problem=job.cause))
    run.revise()


def _on_question_kinds(job: Job, call: Call) -> list[NewJob]:
    questions = list(Question.objects.filter(utterance__in=Utterance.objects.filter(**job.subject)))
    kinds = parsers.question_kinds(call.text, len(questions))
    if kinds is None:
        raise CallError(Cause.UNREADABLE, "The classifier did not give each question one kind.")
    for question, kind in zip(questions, kinds, strict=True):
        question.kind = kind.value
    Question.objects.bulk_update(questions, ["kind"])
    return []


def _on_misfiling(job: Job, call: Call) -> list[NewJob]:
    subject = _Subject(job)
    response = subject.response
    account, events = steps.reported_events(response, subject.state.said_before(subject.turn))
    misfiled = parsers.yes_or_no(call.text, "\n".join([account, *events]))
    if misfiled is None:
        raise CallError(Cause.UNREADABLE, "The classifier did not end with a plain yes or no.")
    subject.save_response(Decision(response.choice, response.problem), misfiled=misfiled)
    return []


def _on_certainty(job: Job, call: Call) -> list[NewJob]:
    subject = _Subject(job)
    response = subject.response
    certain = parsers.yes_or_no(call.text, response.answer)
    if certain is None:
        raise CallError(Cause.UNREADABLE, "The classifier did not end with a plain yes or no.")
    subject.save_response(Decision(response.choice, response.problem), certain=certain)
    return []


def _unreadable_call(job: Job) -> Call | None:
    return job.calls.order_by("pk").last() if job.cause == Cause.UNREADABLE else None
