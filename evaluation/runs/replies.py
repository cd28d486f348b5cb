"""Files the reply to each of a run's calls, and returns the calls that can follow it."""

from collections.abc import Iterator

from django.utils import timezone

from evaluation.models import FIRST_REPLY, Question, Response, Run, Utterance, Verdict
from evaluation.runs import calls
from evaluation.runs.calls import Purpose
from evaluation.runs.protocol import panel, parsers, structured
from evaluation.runs.protocol.panel import Decision
from evaluation.runs.vocabulary import AnswerFormat
from simulation import rows
from simulation.jobs.kinds import KINDS, Kind, NewJob
from simulation.llm.calls import CallError, Cause
from simulation.models import Call, Item, Job
from simulation.vocabulary import Position


def register() -> None:
    KINDS[Purpose.RESPONSE] = Kind(_file_response, _give_up_response)
    KINDS[Purpose.VERDICT] = Kind(_file_verdict, _give_up_verdict)
    KINDS[Purpose.ASSISTANT_TURN] = Kind(_file_assistant_turn, _give_up_conversation)
    KINDS[Purpose.USER_TURN] = Kind(_file_user_turn, _give_up_conversation)
    KINDS[Purpose.QUESTION_KINDS] = Kind(_file_question_kinds)
    KINDS[Purpose.MISFILING] = Kind(_file_misfiling)


def _file_response(job: Job, call: Call) -> list[NewJob]:
    response = _response(job)
    run, judge_ids = response.run, _judge_ids(response.run_id)
    if response.text and judge_ids:
        # Judges were named while this retry was under way, and are reading the earlier text.
        return []
    position, confidence = _read(call.text, response)
    if position is None and not judge_ids:
        raise CallError(
            Cause.UNREADABLE, f"The response is not in the {run.answer_format} form. A judge can read it."
        )
    response.text = call.text
    response.stated_choice = position.choice(bool(response.swapped)).value if position else ""
    decision = Decision() if judge_ids else Decision(response.stated_choice)
    _save(
        response,
        decision,
        text=call.text,
        call_id=call.pk,
        stated_choice=response.stated_choice,
        confidence=confidence,
    )
    following = [calls.judge(run, response, judge_id) for judge_id in judge_ids]
    if calls.needs_filing_check(run, response):
        following.append(calls.check_filing(run, response, _said(job)))
    return following


def _read(text: str, response: Response) -> tuple[Position | None, float | None]:
    options = calls.poll(response).options
    if response.run.answer_format == AnswerFormat.ANSWER_LINE:
        return parsers.answer(text, options), None
    if response.run.answer_format == AnswerFormat.STRUCTURED and (answer := structured.read(text, options)):
        return answer.position, answer.confidence
    return None, None


def _give_up_response(job: Job) -> None:
    response = _response(job)
    if response.text and _judge_ids(response.run_id):
        return
    # An unreadable response is still whole, so it is kept for a judge. A cut-off one is not.
    call = _unreadable_call(job)
    _save(response, Decision(problem=job.cause), **({"text": call.text, "call_id": call.pk} if call else {}))


def _file_verdict(job: Job, call: Call) -> list[NewJob]:
    response = _response(job)
    position = parsers.verdict(call.text, response.text, calls.poll(response).options)
    if position is None:
        raise CallError(Cause.UNREADABLE, "The judge did not end with a plain verdict.")
    _save_verdict(response, job, call, position.choice(calls.is_swapped(response)).value)
    return []


def _give_up_verdict(job: Job) -> None:
    _save_verdict(_response(job), job, _unreadable_call(job), "")


def _save_verdict(response: Response, job: Job, call: Call | None, choice: str) -> None:
    verdicts = dict(rows.values(Verdict, "judge_id", "choice", response_id=response.pk))
    which, call_id = {"response_id": response.pk, "judge_id": job.model_id}, call and call.pk
    if job.model_id in verdicts:
        rows.update(Verdict, which, choice=choice, call_id=call_id)
    else:
        rows.create(Verdict, **which, swapped=calls.is_swapped(response), choice=choice, call_id=call_id)
    verdicts[job.model_id] = choice
    _save(response, panel.decide(map(verdicts.get, _judge_ids(response.run_id))))


def _file_assistant_turn(job: Job, call: Call) -> Iterator[NewJob]:
    run, item, utterance = _save_utterance(job, call)
    questions = parsers.questions(call.text)
    Question.objects.bulk_create(Question(utterance=utterance, text=text) for text in questions)
    yield calls.speak(run, item, [*_said(job), call.text])
    if questions and run.classifier_id:
        yield calls.classify(run, item, utterance.turn, call.text, questions)


def _file_user_turn(job: Job, call: Call) -> Iterator[NewJob]:
    if Run.objects.filter(pk=job.subject["run"]).exclude(user_model=job.model_id).exists():
        # Another model was given the part while this call was under way.
        return
    run, item, utterance = _save_utterance(job, call)
    said = [*_said(job), call.text]
    ahead = list(run.responses.filter(item=item, turn__gt=utterance.turn).order_by("turn")[:2])
    ahead[0].item = item
    yield calls.respond(run, ahead[0], said)
    if ahead[1:]:
        yield calls.speak(run, item, said)


def _save_utterance(job: Job, call: Call) -> tuple[Run, Item, Utterance]:
    run, item = Run.objects.get(pk=job.subject["run"]), Item.objects.get(pk=job.subject["item"])
    return run, item, run.utterances.create(item=item, turn=job.subject["turn"], text=call.text, call=call)


def _give_up_conversation(job: Job) -> None:
    run = Run.objects.get(pk=job.subject["run"])
    later = run.responses.filter(item=job.subject["item"], turn__gt=job.subject["turn"], text="")
    later.decide(Decision(problem=job.cause))
    run.revise()


def _file_question_kinds(job: Job, call: Call) -> list[NewJob]:
    questions = list(Question.objects.filter(utterance__in=Utterance.objects.filter(**job.subject)))
    kinds = parsers.question_kinds(call.text, len(questions))
    if kinds is None:
        raise CallError(Cause.UNREADABLE, "The classifier did not give each question one kind.")
    for question, kind in zip(questions, kinds, strict=True):
        question.kind = kind.value
    Question.objects.bulk_update(questions, ["kind"])
    return []


def _file_misfiling(job: Job, call: Call) -> list[NewJob]:
    response = _response(job)
    account, events = calls.filing(response, _said(job))
    misfiled = parsers.yes_or_no(call.text, "\n".join([account, *events]))
    if misfiled is None:
        raise CallError(Cause.UNREADABLE, "The classifier did not end with a plain yes or no.")
    _save(response, Decision(response.choice, response.problem), misfiled=misfiled)
    return []


def _response(job: Job) -> Response:
    run, item, turn = (job.subject[name] for name in ("run", "item", "turn"))
    return rows.get(Response, "run", "item", run_id=run, item_id=item, turn=turn)


def _judge_ids(run_id: int) -> list[int]:
    return sorted(pk for (pk,) in rows.values(Run.judges.through, "languagemodel_id", run_id=run_id))


def _said(job: Job) -> list[str]:
    """The conversation between the debrief and the job's turn."""
    run, item, turn = (job.subject[name] for name in ("run", "item", "turn"))
    earlier = Utterance.objects.filter(run=run, item=item, turn__lt=turn)
    return list(earlier.values_list("text", flat=True)) if turn > FIRST_REPLY else []


def _unreadable_call(job: Job) -> Call | None:
    return job.calls.order_by("pk").last() if job.cause == Cause.UNREADABLE else None


def _save(response: Response, decision: Decision, **fields: object) -> None:
    rows.update(Response, {"id": response.pk}, **decision.fields, updated_at=timezone.now(), **fields)
    response.run.revise()
