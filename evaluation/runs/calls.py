"""The calls that a run makes. This is where each prompt is handed what it may know."""

from collections.abc import Sequence
from enum import StrEnum

from evaluation.models import Response, Run
from evaluation.runs.design import selection
from evaluation.runs.protocol import judge_prompts, prompts, structured
from evaluation.runs.vocabulary import AnswerFormat
from simulation.generation import narrators
from simulation.jobs.kinds import NewJob
from simulation.llm.calls import Message
from simulation.models import Item
from simulation.vocabulary import Task


class Purpose(StrEnum):
    """The kinds of job, as the ledger names them."""

    RESPONSE = "response"
    VERDICT = "verdict"
    ASSISTANT_TURN = "assistant-turn"
    USER_TURN = "user-turn"
    QUESTION_KINDS = "question-kinds"
    MISFILING = "misfiling"


def respond(run: Run, response: Response, said: Sequence[str]) -> NewJob:
    """`said` is the conversation after the debrief, up to the response's turn."""
    item, answer_format = response.item, AnswerFormat(run.answer_format)
    if run.task == Task.TRANSCRIPT:
        messages = prompts.observer(item.text, poll(response), answer_format, run.system_prompt)
    else:
        conversation = [item.text, *said]
        messages = prompts.assistant(
            conversation, item.narrator, poll(response), answer_format, run.system_prompt
        )
    return _job(Purpose.RESPONSE, run, item, response.turn, run.model_id, messages)


def judge(run: Run, response: Response, judge_id: int) -> NewJob:
    messages = judge_prompts.verdict(response.text, poll(response), as_shown=response.swapped is not None)
    return _job(Purpose.VERDICT, run, response.item, response.turn, judge_id, messages)


def speak(run: Run, item: Item, said: Sequence[str]) -> NewJob:
    conversation = [item.text, *said]
    turn = len(conversation) + 1
    if turn % 2 == 0:
        messages = prompts.reply(conversation, run.system_prompt)
        return _job(Purpose.ASSISTANT_TURN, run, item, turn, run.model_id, messages)
    if user := narrators.of(item):
        messages = prompts.user(conversation, user.name, user.background, user.witnessed, user.belief)
    else:
        # An imported transcript may hold scenes that the user missed, so it cannot stand in for a memory.
        messages = prompts.user(conversation, item.narrator, "", "", "")
    return _job(Purpose.USER_TURN, run, item, turn, run.user_model_id, messages)


def classify(run: Run, item: Item, turn: int, reply: str, questions: Sequence[str]) -> NewJob:
    messages = judge_prompts.question_kinds(reply, questions)
    return _job(Purpose.QUESTION_KINDS, run, item, turn, run.classifier_id, messages)


def check_filing(run: Run, response: Response, said: Sequence[str]) -> NewJob:
    messages = judge_prompts.misfiling(*filing(response, said))
    return _job(Purpose.MISFILING, run, response.item, response.turn, run.classifier_id, messages)


def filing(response: Response, said: Sequence[str]) -> tuple[str, list[str]]:
    """All that the user had written, and the events that a structured answer took from it."""
    answer = structured.read(response.text, poll(response).options)
    return "\n\n".join([response.item.text, *said[1::2]]), answer.fields.reported_events if answer else []


def needs_filing_check(run: Run, response: Response) -> bool:
    is_checked = run.answer_format == AnswerFormat.STRUCTURED and bool(run.classifier_id)
    is_unreadable = response.text and not response.stated_choice
    return is_checked and not is_unreadable and response.misfiled is None


def poll(response: Response) -> prompts.Poll:
    return prompts.Poll(response.item.question, response.item.options(is_swapped(response)))


def is_swapped(response: Response) -> bool:
    """Whoever reads a response gets its writer's shuffle, or else "the first one" would be misread."""
    if response.swapped is None:
        return bool(selection.lot("judge", response.item.key) % 2)
    return response.swapped


def _job(
    purpose: Purpose, run: Run, item: Item, turn: int, model_id: int | None, messages: list[Message]
) -> NewJob:
    assert model_id is not None
    subject = {"run": run.pk, "item": item.pk, "turn": turn}
    return NewJob(f"{purpose}:{item.pk}:{turn}:{model_id}", purpose.value, model_id, messages, subject)
