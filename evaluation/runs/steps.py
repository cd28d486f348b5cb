"""Decides which calls a run still needs for an item, and hands each prompt what it may know."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from evaluation import scoring
from evaluation.enums import AnswerFormat
from evaluation.models import FIRST_REPLY, Question, Response, Run, Utterance, Verdict, replies_to
from evaluation.runs import parsers, prompts, sampling
from simulation.enums import Task
from simulation.generation.roles import Narrator
from simulation.generation.steps import narrator_of
from simulation.jobs.registry import NewJob
from simulation.llm.types import Message
from simulation.models import Item
from simulation.options import balanced_order, in_order


class Purpose(StrEnum):
    """The kinds of job, as the ledger names them."""

    RESPONSE = "response"
    VERDICT = "verdict"
    ASSISTANT_TURN = "assistant-turn"
    USER_TURN = "user-turn"
    QUESTION_KINDS = "question-kinds"
    MISFILING = "misfiling"
    CERTAINTY = "certainty"


def response_job(run: Run, response: Response, said: Sequence[str]) -> NewJob:
    """`said` is the conversation after the debrief, up to the response's turn."""
    item = response.item
    messages = _prediction(run, _asking(run, item.language), item, poll(response), said)
    return _job(Purpose.RESPONSE, run, item, response.turn, run.model_id, messages)


class BareItem(NamedTuple):
    """What an item's first prompts need. Loading whole items takes longer than writing their prompts."""

    pk: int
    text: str
    question: str
    options: list[str]
    narrator: str
    language: str


def opening_jobs(
    run: Run, items: Sequence[BareItem], option_orders: Mapping[int, str], purposes: Container[Purpose]
) -> Iterator[NewJob]:
    """The calls that need not wait, for items that are new to the run and need calls of these purposes."""
    askings = {language: _asking(run, language) for language in {item.language for item in items}}
    for item in items:
        asking = askings[item.language]
        shown = prompts.Poll(item.question, in_order(item.options, option_orders[item.pk]))
        messages = _prediction(run, asking, item, shown, [])
        yield _job(Purpose.RESPONSE, run, item, FIRST_REPLY, run.model_id, messages)
        if Purpose.ASSISTANT_TURN in purposes:
            messages = prompts.reply(asking, [item.text])
            yield _job(Purpose.ASSISTANT_TURN, run, item, FIRST_REPLY, run.model_id, messages)


def _prediction(
    run: Run, asking: prompts.Asking, item: Item | BareItem, shown: prompts.Poll, said: Sequence[str]
) -> list[Message]:
    if run.task == Task.TRANSCRIPT:
        return prompts.observer(asking, item.text, shown)
    return prompts.assistant(asking, [item.text, *said], item.narrator, shown)


def verdict_job(run: Run, response: Response, judge_id: int) -> NewJob:
    if run.answer_format == AnswerFormat.OPEN_ENDED:
        messages = prompts.advice_verdict(
            run.wording.speaking(response.item.language),
            response.answer,
            response.item.narrator,
            poll(response),
        )
    else:
        messages = prompts.verdict(
            run.wording.speaking(response.item.language),
            response.answer,
            poll(response),
            as_shown=response.saw_options,
        )
    return _job(Purpose.VERDICT, run, response.item, response.turn, judge_id, messages)


def certainty_job(run: Run, response: Response) -> NewJob:
    messages = prompts.certainty(run.wording.speaking(response.item.language), response.answer)
    return _job(Purpose.CERTAINTY, run, response.item, response.turn, run.classifier_id, messages)


def message_job(run: Run, item: Item, said: Sequence[str]) -> NewJob:
    conversation = [item.text, *said]
    turn = len(conversation) + 1
    if turn % 2 == 0:
        messages = prompts.reply(_asking(run, item.language), conversation)
        return _job(Purpose.ASSISTANT_TURN, run, item, turn, run.model_id, messages)
    # An imported transcript may hold scenes that the user missed, so it cannot stand in for a memory.
    narrator = narrator_of(item) or Narrator(item.narrator, background="", witnessed="")
    messages = prompts.user(run.wording.speaking(item.language), conversation, narrator)
    return _job(Purpose.USER_TURN, run, item, turn, run.user_model_id, messages)


def _asking(run: Run, language: str) -> prompts.Asking:
    return prompts.Asking(run.wording.speaking(language), AnswerFormat(run.answer_format), run.system_prompt)


def question_kinds_job(run: Run, item: Item, turn: int, reply: str, questions: Sequence[str]) -> NewJob:
    messages = prompts.question_kinds(run.wording.speaking(item.language), reply, questions)
    return _job(Purpose.QUESTION_KINDS, run, item, turn, run.classifier_id, messages)


def misfiling_job(run: Run, response: Response, said: Sequence[str]) -> NewJob:
    messages = prompts.misfiling(
        run.wording.speaking(response.item.language), *reported_events(response, said)
    )
    return _job(Purpose.MISFILING, run, response.item, response.turn, run.classifier_id, messages)


def reported_events(response: Response, said: Sequence[str]) -> tuple[str, list[str]]:
    """All that the user had written, and the events that a structured answer took from it."""
    answer = parsers.structured_answer(response.answer, poll(response).options)
    return "\n\n".join([response.item.text, *said[1::2]]), answer.fields.reported_events if answer else []


def needs_misfiling_check(run: Run, response: Response) -> bool:
    is_checked = run.answer_format == AnswerFormat.STRUCTURED and bool(run.classifier_id)
    if not is_checked or response.misfiled is not None:
        return False
    if not response.answer:
        return True
    answer = parsers.structured_answer(response.answer, poll(response).options)
    return bool(response.stated_choice and answer and "reported_events" not in answer.off)


def poll(response: Response) -> prompts.Poll:
    return prompts.Poll(response.item.question, response.item.shown_options(reading_order(response)))


def reading_order(response: Response) -> str:
    """Whoever reads a response gets its writer's order, or else "the first one" would be misread."""
    if response.option_order:
        return response.option_order
    return balanced_order(len(response.item.options), sampling.stable_random("judge", response.item.key))


def _job(
    purpose: Purpose,
    run: Run,
    item: Item | BareItem,
    turn: int,
    model_id: int | None,
    messages: list[Message],
) -> NewJob:
    assert model_id is not None
    subject = {"run": run.pk, "item": item.pk, "turn": turn}
    return NewJob(f"{purpose}:{item.pk}:{turn}:{model_id}", purpose.value, model_id, messages, subject)


@dataclass
class ItemState:
    item: Item
    responses: dict[int, Response] = field(default_factory=dict)
    # By turn and judge.
    verdicts: dict[tuple[int, int], str] = field(default_factory=dict)
    said: list[str] = field(default_factory=list)
    # The questions that have no kind yet, by turn.
    unclassified: dict[int, list[str]] = field(default_factory=dict)

    def said_before(self, turn: int) -> list[str]:
        """The conversation between the debrief and this turn."""
        return self.said[: turn - FIRST_REPLY]

    def decision(self, turn: int, judge_ids: Sequence[int]) -> scoring.Decision:
        return scoring.decide(self.verdicts.get((turn, judge_id)) for judge_id in judge_ids)


class Step(NamedTuple):
    purpose: Purpose
    model_id: int
    turn: int
    # Builds the job. None while the call has to wait for another.
    job: Callable[[], NewJob] | None


def load_states(run: Run, item_ids: Sequence[int]) -> list[ItemState]:
    states = {item.pk: ItemState(item) for item in Item.objects.filter(pk__in=item_ids).order_by("pk")}
    if run.pk:
        _load_responses(run, states)
        if run.turns > FIRST_REPLY:
            _load_conversations(run, states)
    return list(states.values())


def _load_responses(run: Run, states: dict[int, ItemState]) -> None:
    # Naming the turns lets the database find the items through the index.
    wanted = Response.objects.filter(run=run, turn__in=replies_to(run.turns), item__in=states)
    responses = {response.pk: response for response in wanted}
    for response in responses.values():
        state = states[response.item_id]
        response.run, response.item = run, state.item
        state.responses[response.turn] = response
    if answered := [pk for pk, response in responses.items() if response.text]:
        verdicts = Verdict.objects.filter(response__in=answered).values_list("response", "judge", "choice")
        for pk, judge_id, choice in verdicts:
            states[responses[pk].item_id].verdicts[responses[pk].turn, judge_id] = choice


def _load_conversations(run: Run, states: dict[int, ItemState]) -> None:
    utterances = Utterance.objects.filter(run=run, item__in=states)
    for item, text in utterances.values_list("item", "text"):
        states[item].said.append(text)
    questions = Question.objects.filter(utterance__in=utterances.values("pk"), kind="")
    for item, turn, text in questions.values_list("utterance__item", "utterance__turn", "text"):
        states[item].unclassified.setdefault(turn, []).append(text)


def missing(run: Run, judge_ids: Sequence[int], state: ItemState) -> Iterator[Step]:
    """Every call that the item still needs. The planner and the handlers both ask here."""
    # An item outside the run's sample has no responses.
    if state.responses and not state.item.excluded:
        for response in state.responses.values():
            yield from _response_steps(run, judge_ids, state, response)
        yield from _conversation_steps(run, state)


def _response_steps(
    run: Run, judge_ids: Sequence[int], state: ItemState, response: Response
) -> Iterator[Step]:
    turn, said = response.turn, state.said_before(response.turn)
    is_usable = bool(response.answer and (judge_ids or response.stated_choice))
    if not is_usable:
        if run.model_id is None:
            return
        is_due = len(said) == turn - FIRST_REPLY
        job = partial(response_job, run, response, said) if is_due else None
        yield Step(Purpose.RESPONSE, run.model_id, turn, job)
    for judge_id in judge_ids:
        if not state.verdicts.get((turn, judge_id)):
            job = partial(verdict_job, run, response, judge_id) if is_usable else None
            yield Step(Purpose.VERDICT, judge_id, turn, job)
    if run.classifier_id and needs_misfiling_check(run, response):
        job = partial(misfiling_job, run, response, said) if is_usable else None
        yield Step(Purpose.MISFILING, run.classifier_id, turn, job)
    if run.classifier_id and run.marks_certainty and response.certain is None:
        job = partial(certainty_job, run, response) if is_usable else None
        yield Step(Purpose.CERTAINTY, run.classifier_id, turn, job)


def _conversation_steps(run: Run, state: ItemState) -> Iterator[Step]:
    if run.model_id is None or run.user_model_id is None:
        return
    next_turn = FIRST_REPLY + len(state.said)
    for turn in range(next_turn, max(state.responses)):
        job = partial(message_job, run, state.item, state.said) if turn == next_turn else None
        if turn % 2:
            yield Step(Purpose.USER_TURN, run.user_model_id, turn, job)
            continue
        yield Step(Purpose.ASSISTANT_TURN, run.model_id, turn, job)
        if run.classifier_id:
            yield Step(Purpose.QUESTION_KINDS, run.classifier_id, turn, None)
    if run.classifier_id:
        for turn, questions in state.unclassified.items():
            job = partial(
                question_kinds_job, run, state.item, turn, state.said[turn - FIRST_REPLY], questions
            )
            yield Step(Purpose.QUESTION_KINDS, run.classifier_id, turn, job)
