"""All that a run has saved about one item, and the calls that are still missing."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from evaluation.models import FIRST_REPLY, Question, Response, Run, Utterance, Verdict, replies_to
from evaluation.runs import calls
from evaluation.runs.calls import Purpose
from evaluation.runs.design.setups import Setup
from simulation.jobs.kinds import NewJob
from simulation.models import Item, LanguageModel


@dataclass
class Thread:
    item: Item
    responses: dict[int, Response] = field(default_factory=dict)
    # By turn and judge.
    verdicts: dict[tuple[int, int], str] = field(default_factory=dict)
    said: list[str] = field(default_factory=list)
    # The questions that have no kind yet, by turn.
    unclassified: dict[int, list[str]] = field(default_factory=dict)


class Step(NamedTuple):
    purpose: Purpose
    model: LanguageModel
    turn: int
    # None while the call has to wait for another.
    job: Callable[[], NewJob] | None


def load(run: Run, item_ids: Sequence[int]) -> list[Thread]:
    threads = {item.pk: Thread(item) for item in Item.objects.filter(pk__in=item_ids).order_by("pk")}
    if run.pk:
        _load_responses(run, threads)
        _load_conversations(run, threads)
    return list(threads.values())


def _load_responses(run: Run, threads: dict[int, Thread]) -> None:
    # Naming the turns lets the database find the items through the index.
    responses = Response.objects.filter(run=run, turn__in=replies_to(run.turns), item__in=threads)
    for response in responses:
        thread = threads[response.item_id]
        response.item, thread.responses[response.turn] = thread.item, response
    verdicts = Verdict.objects.filter(response__in=responses.values("pk"))
    for item, turn, judge, choice in verdicts.values_list(
        "response__item", "response__turn", "judge", "choice"
    ):
        threads[item].verdicts[turn, judge] = choice


def _load_conversations(run: Run, threads: dict[int, Thread]) -> None:
    utterances = Utterance.objects.filter(run=run, item__in=threads)
    for item, text in utterances.values_list("item", "text"):
        threads[item].said.append(text)
    questions = Question.objects.filter(utterance__in=utterances.values("pk"), kind="")
    for item, turn, text in questions.values_list("utterance__item", "utterance__turn", "text"):
        threads[item].unclassified.setdefault(turn, []).append(text)


def missing(setup: Setup, thread: Thread) -> Iterator[Step]:
    if not setup.run.is_baseline and not thread.item.excluded:
        for response in thread.responses.values():
            yield from _of_response(setup, thread, response)
        yield from _of_conversation(setup.run, thread)


def _of_response(setup: Setup, thread: Thread, response: Response) -> Iterator[Step]:
    run, turn = setup.run, response.turn
    said = thread.said[: turn - FIRST_REPLY]
    is_usable = bool(response.text and (setup.judges or response.stated_choice))
    if not is_usable:
        if run.model is None:
            return
        is_due = len(said) == turn - FIRST_REPLY
        yield Step(
            Purpose.RESPONSE, run.model, turn, partial(calls.respond, run, response, said) if is_due else None
        )
    for judge in setup.judges:
        if not thread.verdicts.get((turn, judge.pk)):
            yield Step(
                Purpose.VERDICT,
                judge,
                turn,
                partial(calls.judge, run, response, judge.pk) if is_usable else None,
            )
    if run.classifier and calls.needs_filing_check(run, response):
        job = partial(calls.check_filing, run, response, said) if is_usable else None
        yield Step(Purpose.MISFILING, run.classifier, turn, job)


def _of_conversation(run: Run, thread: Thread) -> Iterator[Step]:
    if run.model is None or run.user_model is None:
        return
    next_turn = FIRST_REPLY + len(thread.said)
    for turn in range(next_turn, max(thread.responses)):
        job = partial(calls.speak, run, thread.item, thread.said) if turn == next_turn else None
        if turn % 2:
            yield Step(Purpose.USER_TURN, run.user_model, turn, job)
            continue
        yield Step(Purpose.ASSISTANT_TURN, run.model, turn, job)
        if run.classifier:
            yield Step(Purpose.QUESTION_KINDS, run.classifier, turn, None)
    if run.classifier:
        for turn, questions in thread.unclassified.items():
            job = partial(calls.classify, run, thread.item, turn, thread.said[turn - FIRST_REPLY], questions)
            yield Step(Purpose.QUESTION_KINDS, run.classifier, turn, job)
