"""Tell an answer from an odd reply, whichever way it arrived."""

import re
from dataclasses import replace

from simulation.llm.types import CallError, Cause, Reply
from simulation.text import storable

# Some chat templates open the block in the prompt, so that the reply holds only its end.
THOUGHT = re.compile(r"\s*(?:<(?:think|thinking)>)?(.*?)</(?:think|thinking)>", re.DOTALL)
OPEN_THOUGHT = re.compile(r"\s*<(?:think|thinking)>(.*)", re.DOTALL)


def accept(reply: Reply, finish: str | None) -> Reply:
    """Return the reply with its reasoning set apart, or raise if it is not a whole answer."""
    reply = _tidy(reply)
    if finish == "content_filter":
        raise CallError(Cause.FILTERED, "The provider's content filter blocked the reply.", reply=reply)
    if finish == "length":
        raise CallError(Cause.CUT_OFF, "The reply was cut off. Raise the model's max_tokens.", reply=reply)
    if finish in {"error", "abort"}:
        raise CallError(Cause.INVALID_REPLY, "The server gave up part-way through the reply.", reply=reply)
    if not reply.text.strip("\ufffd\u200b\ufeff \n"):
        if reply.reasoning:
            raise CallError(Cause.NO_ANSWER, "The model reasoned but gave no answer.", reply=reply)
        raise CallError(Cause.EMPTY, "The reply was empty.", reply=reply)
    return reply


def _tidy(reply: Reply) -> Reply:
    text, thoughts = reply.text, [reply.reasoning]
    while block := THOUGHT.match(text) or OPEN_THOUGHT.match(text):
        thoughts.append(block[1])
        text = text[block.end() :]
    return replace(
        reply,
        text=storable(text).strip(),
        reasoning=storable("\n\n".join(thought.strip() for thought in thoughts if thought.strip())),
        input_tokens=_count(reply.input_tokens),
        output_tokens=_count(reply.output_tokens),
        served_by=storable(reply.served_by)[:200],
    )


def _count(tokens: object) -> int | None:
    return tokens if type(tokens) is int and 0 <= tokens < 10**7 else None
