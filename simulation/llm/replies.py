"""Tell an answer from an odd reply, whichever way it arrived."""

from collections.abc import Sequence
from dataclasses import replace

from simulation.llm import reasoning
from simulation.llm.types import CallError, Cause, Message, Reply
from simulation.text import storable

# In characters. No answer that Fuse asks for comes near the first, and thinking seldom nears the second.
MAX_ANSWER, MAX_REASONING = 100_000, 1_000_000
# Any other reason for finishing means that the model did not choose to stop.
_WHOLE = {"", "stop", "end", "end_turn", "eos", "eos_token", "stop_sequence", "complete", "completed", "null"}
_FAULTS = {
    "content_filter": (Cause.FILTERED, "The provider's content filter blocked the reply."),
    "length": (Cause.CUT_OFF, "The reply was cut off. Raise the model's max_tokens."),
    "error": (Cause.INVALID_REPLY, "The server gave up part-way through the reply."),
}
_FAULTS |= {"max_tokens": _FAULTS["length"], "abort": _FAULTS["error"]}
# No server cuts a prompt shorter than the first, or to fewer tokens than the second.
_SHORTEST_CUT, _SMALLEST_CONTEXT = 1500, 500


def accept(reply: Reply, finish: str | None, prompt: Sequence[Message]) -> Reply:
    """Return the reply with its reasoning set apart, or raise if it is not a whole answer to the prompt."""
    reply = tidy(reply)
    if fault := _fault(reply, storable(finish or "").strip().lower()) or _cut_prompt(reply, prompt):
        raise CallError(*fault, reply=replace(reply, text=reply.text[:MAX_ANSWER]))
    return reply


def _fault(reply: Reply, finish: str) -> tuple[Cause, str] | None:
    if finish not in _WHOLE:
        return _FAULTS.get(finish, (Cause.UNFINISHED, f"The server stopped the reply: {finish[:60]!r}."))
    if len(reply.text) > MAX_ANSWER:
        return Cause.OVERSIZED, f"The reply has over {MAX_ANSWER:,} characters. Set the model's max_tokens."
    if reply.text.strip("\ufffd\u200b\ufeff \n"):
        return None
    if reply.reasoning:
        return Cause.NO_ANSWER, "The model reasoned but gave no answer."
    return Cause.EMPTY, "The reply was empty."


def _cut_prompt(reply: Reply, prompt: Sequence[Message]) -> tuple[Cause, str] | None:
    """A token is at most a word, and seldom over eight letters, so a lower count means that text was lost."""
    words = [word for message in prompt for word in message["content"].split()]
    fewest = max(len(words), sum(map(len, words)) // 8)
    if fewest < _SHORTEST_CUT or not _SMALLEST_CONTEXT <= (reply.input_tokens or 0) < 0.9 * fewest:
        return None
    return Cause.PROMPT_CUT, (
        f"The server read {reply.input_tokens:,} tokens of a prompt that has at least {fewest:,}. Give it a "
        "longer context: for Ollama, set OLLAMA_CONTEXT_LENGTH where it runs, or num_ctx in a Modelfile."
    )


def tidy(reply: Reply) -> Reply:
    parts = reasoning.split(reply.text)
    thoughts = "\n\n".join(filter(None, [reply.reasoning.strip(), parts.reasoning]))
    return Reply(
        text=storable(parts.answer),
        reasoning=storable(thoughts[:MAX_REASONING]),
        input_tokens=token_count(reply.input_tokens),
        output_tokens=token_count(reply.output_tokens),
        served_by=storable(reply.served_by)[:200],
        cache_write_tokens=token_count(reply.cache_write_tokens),
    )


def token_count(value: object) -> int | None:
    """No prompt is free, so 0 also means that the server did not say."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return round(value) if 0 < value < 10**7 else None
