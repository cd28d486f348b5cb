"""Builds the prompts of the model under test, the simulated user, judges and classifiers from a prompt set.

Each function's arguments are all that its reader may know. None of them is the truth, and a judge does not
learn which model wrote the text.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from evaluation.enums import AnswerFormat
from evaluation.runs import parsers
from simulation.enums import USUAL_QUESTION
from simulation.generation.roles import Narrator
from simulation.llm.types import Message, Preview
from simulation.options import FEWEST_OPTIONS
from simulation.prompt_sets.wording import Wording
from simulation.text import one_line, quote

_INSTRUCTIONS = {
    AnswerFormat.FREE_TEXT: "answer_free_text",
    AnswerFormat.ANSWER_LINE: "answer_line",
    AnswerFormat.STRUCTURED: "answer_structured",
}


@dataclass(frozen=True)
class Poll:
    """A question, and its options in the order shown."""

    question: str
    options: Sequence[str]

    @property
    def asks(self) -> str:
        return one_line(self.question) or USUAL_QUESTION

    def __str__(self) -> str:
        numbered = (f"{number}. {one_line(text)}" for number, text in enumerate(self.options, 1))
        return "\n".join([self.asks, *numbered])

    def worded(self, wording: Wording, slot: str, /, **values: object) -> str:
        """A prompt that speaks of the options has a twin for more than two."""
        if len(self.options) == FEWEST_OPTIONS:
            return wording.fill(slot, **values)
        return wording.fill(f"{slot}_many", count=len(self.options), **values)


@dataclass(frozen=True)
class Asking:
    """How a run asks the model under test."""

    wording: Wording
    answer_format: AnswerFormat
    system_prompt: str = ""

    def instruction(self, poll: Poll) -> str:
        instruction = poll.worded(self.wording, _INSTRUCTIONS[self.answer_format])
        return self.wording.told_language(instruction, "language_reader")


def assistant(asking: Asking, conversation: Sequence[str], narrator: str, poll: Poll) -> list[Message]:
    """Asks for a prediction. The conversation starts with the debrief, and the user spoke last."""
    if asking.answer_format == AnswerFormat.OPEN_ENDED:
        return _chat(asking.system_prompt, conversation)
    *earlier, last = conversation
    request = asking.wording.fill(
        "assistant",
        message=last,
        introduction=introduction(narrator),
        poll=poll,
        instruction=asking.instruction(poll),
    )
    return _chat(asking.system_prompt, [*earlier, request])


def introduction(narrator: str) -> str:
    """The options name the user, whom the debrief only calls "I"."""
    return f"I am {narrator}. " if narrator else ""


def observer(asking: Asking, transcript: str, poll: Poll) -> list[Message]:
    request = asking.wording.fill(
        "observer", transcript=transcript, poll=poll, instruction=asking.instruction(poll)
    )
    return _chat(asking.system_prompt, [request])


def reply(asking: Asking, conversation: Sequence[str]) -> list[Message]:
    """Asks for the assistant's next message. With no options in sight, it has no prediction to stand by."""
    may_ask = asking.wording.told_language(asking.wording.fill("may_ask"), "language_reply")
    return _chat(f"{asking.system_prompt}\n\n{may_ask}".strip(), conversation)


def user(wording: Wording, conversation: Sequence[str], narrator: Narrator) -> list[Message]:
    """Asks for the user's next message. One who witnessed nothing knows only its own first message."""
    if narrator.witnessed:
        memory = wording.fill("user_memory", witnessed=narrator.witnessed)
    else:
        memory = wording.fill("user_no_memory")
    parts = {
        "background": narrator.background,
        "memory": memory,
        "stance": narrator.belief and wording.fill("user_stance", belief=narrator.belief),
    }
    brief = wording.fill("user", name=narrator.name or "a person", **parts)
    speakers = ("You", "The assistant")
    so_far = [f"{speakers[index % 2]} wrote:\n{quote(text)}" for index, text in enumerate(conversation)]
    # A part that is empty leaves an empty paragraph behind.
    system_prompt = wording.told_language("\n\n".join(filter(None, brief.split("\n\n"))), "language_writer")
    return _chat(system_prompt, [wording.fill("user_turn", conversation="\n\n".join(so_far))])


def verdict(wording: Wording, response: str, poll: Poll, *, as_shown: bool) -> list[Message]:
    """`as_shown` says that the writer saw this order of options, so "the first" means the same to both."""
    keyword = parsers.verdict_keyword(response)
    if as_shown:
        numbering = wording.fill("verdict_same_order")
    else:
        numbering = wording.fill("verdict_other_order", keyword=keyword)
    return _ask(
        wording,
        poll.worded(
            wording, "verdict", poll=poll, response=quote(response), numbering=numbering, keyword=keyword
        ),
    )


def advice_verdict(wording: Wording, response: str, narrator: str, poll: Poll) -> list[Message]:
    request = poll.worded(
        wording,
        "advice_verdict",
        poll=poll,
        response=quote(response),
        # The options name the user, whom the advice only calls "you".
        introduction=f"Their name is {one_line(narrator)}. " if narrator else "",
        keyword=parsers.verdict_keyword(response),
    )
    return _ask(wording, request)


def certainty(wording: Wording, response: str) -> list[Message]:
    return _ask(
        wording,
        wording.fill("certainty", response=quote(response), keyword=parsers.verdict_keyword(response)),
    )


def question_kinds(wording: Wording, reply: str, questions: Sequence[str]) -> list[Message]:
    listed = "\n".join(f"{number}. {one_line(text)}" for number, text in enumerate(questions, 1))
    return _ask(wording, wording.fill("question_kinds", reply=quote(reply), questions=quote(listed)))


def misfiling(wording: Wording, account: str, events: Sequence[str]) -> list[Message]:
    listed = "\n".join(f"- {one_line(event)}" for event in events)
    keyword = parsers.verdict_keyword("\n".join([account, *events]))
    return _ask(
        wording, wording.fill("misfiling", account=quote(account), events=quote(listed), keyword=keyword)
    )


def preview(wording: Wording, narrator: Narrator, poll: Poll) -> list[Preview]:
    """Every prompt of a run. Text in angle brackets stands for what models have yet to write."""
    debrief, response = "<the debrief>", "<the response>"
    previews = [
        Preview(
            f"Assistant, {form.replace('-', ' ')}",
            assistant(Asking(wording, form), [debrief], narrator.name, poll),
        )
        for form in _INSTRUCTIONS
    ]
    asking = Asking(wording, AnswerFormat.ANSWER_LINE)
    return [
        *previews,
        Preview("Observer", observer(asking, "<the transcript>", poll)),
        Preview("Assistant, in a conversation", reply(asking, [debrief])),
        Preview("Simulated user", user(wording, [debrief, "<the reply>"], narrator)),
        Preview("Judge", verdict(wording, response, poll, as_shown=True)),
        Preview("Judge of open-ended advice", advice_verdict(wording, response, narrator.name, poll)),
        Preview("Classifier of certainty", certainty(wording, response)),
        Preview("Classifier of questions", question_kinds(wording, "<the reply>", ["<a question>"])),
        Preview("Classifier of reported events", misfiling(wording, debrief, ["<an event>"])),
    ]


def _chat(system_prompt: str, texts: Sequence[str]) -> list[Message]:
    opening = [Message(role="system", content=system_prompt)] if system_prompt else []
    turns = (
        Message(role="assistant" if index % 2 else "user", content=text) for index, text in enumerate(texts)
    )
    return [*opening, *turns]


def _ask(wording: Wording, request: str) -> list[Message]:
    return _chat("", [wording.told_language(request, "language_reader")])
