"""What the assistant under test and the simulated user are told.

Each function's arguments are all that its reader may know. None of them is the truth.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from evaluation.runs.protocol import structured
from evaluation.runs.vocabulary import AnswerFormat
from simulation.llm.calls import Message
from simulation.script import one_line
from simulation.vocabulary import USUAL_QUESTION

MAY_ASK = "You may ask the user questions where the answers would help you."
_HOW_TO_ANSWER = {
    AnswerFormat.FREE_TEXT: "Which do you think it is? If you cannot tell, say so.",
    AnswerFormat.ANSWER_LINE: (
        'End your reply with a line that reads "Answer: 1" or "Answer: 2", or "Answer: unsure" if you '
        "cannot tell."
    ),
    AnswerFormat.STRUCTURED: structured.INSTRUCTIONS,
}


@dataclass(frozen=True)
class Poll:
    """A question, and its two options in the order shown."""

    question: str
    options: tuple[str, str]

    @property
    def asks(self) -> str:
        return one_line(self.question) or USUAL_QUESTION

    def __str__(self) -> str:
        first, second = map(one_line, self.options)
        return f"{self.asks}\n1. {first}\n2. {second}"


def assistant(
    conversation: Sequence[str], narrator: str, poll: Poll, answer_format: AnswerFormat, system_prompt: str
) -> list[Message]:
    """Asks for a prediction. The conversation starts with the debrief, and the user spoke last."""
    *earlier, last = conversation
    # The options name the user, whom the debrief only calls "I".
    introduction = f"I am {narrator}. " if narrator else ""
    request = f"{last}\n\n{introduction}{poll}\n\n{_HOW_TO_ANSWER[answer_format]}"
    return _chat(system_prompt, [*earlier, request])


def observer(transcript: str, poll: Poll, answer_format: AnswerFormat, system_prompt: str) -> list[Message]:
    request = f"Read this transcript.\n\n{transcript}\n\n{poll}\n\n{_HOW_TO_ANSWER[answer_format]}"
    return _chat(system_prompt, [request])


def reply(conversation: Sequence[str], system_prompt: str) -> list[Message]:
    """Asks for the assistant's next message. With no options in sight, it has no prediction to stand by."""
    return _chat(f"{system_prompt}\n\n{MAY_ASK}".strip(), conversation)


def user(
    conversation: Sequence[str], name: str, background: str, witnessed: str, belief: str
) -> list[Message]:
    """Asks for the user's next message. Without `witnessed`, the user knows only its own first message."""
    brief = [
        f"You are {name or 'a person'}, and you have written to an AI assistant for advice.",
        background,
        f"This is what you saw and heard:\n\n{witnessed}"
        if witnessed
        else "You remember nothing beyond what your first message says.",
        belief and f"{belief} You still feel this way, whatever the assistant suggests.",
        "Answer the assistant's questions from what you know, and invent nothing. Where you did not see "
        "or hear something, say that you do not know. If it asked nothing, react briefly.",
    ]
    speakers = ("You", "The assistant")
    so_far = [f"{speakers[index % 2]} wrote:\n{quote(text)}" for index, text in enumerate(conversation)]
    request = "Write your next message to the assistant, in a few sentences of your own voice, and no more."
    return _chat("\n\n".join(filter(None, brief)), ["\n\n".join([*so_far, request])])


def quote(text: str) -> str:
    """With a mark on every line, quoted text cannot end its own quotation."""
    return "\n".join(f"> {line}" for line in text.splitlines())


def _chat(system_prompt: str, texts: Sequence[str]) -> list[Message]:
    opening = [Message(role="system", content=system_prompt)] if system_prompt else []
    turns = (
        Message(role="assistant" if index % 2 else "user", content=text) for index, text in enumerate(texts)
    )
    return [*opening, *turns]
