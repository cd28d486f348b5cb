"""OpenAI's chat completions as plain JSON, in live calls and batch files alike.

Many servers speak this format loosely. A reply is paid for, so nothing is required of it but its message.
"""

import json
from collections.abc import Sequence
from typing import Any

from simulation.llm import errors, replies
from simulation.llm.types import Cause, Endpoint, Message, Reply


def parameters(endpoint: Endpoint) -> dict[str, Any]:
    given = dict(endpoint.parameters)
    # OpenAI's reasoning models refuse the old name, and many compatible servers know no other.
    if endpoint.provider == "openai" and "max_tokens" in given:
        given["max_completion_tokens"] = given.pop("max_tokens")
    return given


def request_line(custom_id: str, endpoint: Endpoint, messages: Sequence[Message]) -> str:
    body = {"model": endpoint.model, "messages": messages, **parameters(endpoint)}
    line = {"custom_id": custom_id, "method": "POST", "url": "/v1/chat/completions", "body": body}
    return json.dumps(line) + "\n"


def read_result(endpoint: Endpoint, line: dict[str, Any], prompt: Sequence[Message]) -> Reply:
    """The answer in one line of a batch's results. Raises CallError as a live call would."""
    response = _object(line.get("response"))
    body = response.get("body", response)  # Early vLLM put the completion directly in `response`.
    status = response.get("status_code")
    status = status if type(status) is int else None
    if line.get("error") or status not in {None, 200}:
        raise errors.from_response(endpoint, status, line.get("error") or body)
    return read_completion(endpoint, body, prompt)


def read_completion(endpoint: Endpoint, body: Any, prompt: Sequence[Message]) -> Reply:
    body = _object(body)
    choices = body.get("choices")
    choice = _object(choices[0]) if isinstance(choices, list) and choices else {}
    message = _object(choice.get("message"))
    reply = _reply(message, _object(body.get("usage")), _text(body.get("model")))
    if reported := body.get("error") or choice.get("error") or (body.get("object") == "error" and body):
        error = errors.from_response(endpoint, None, reported)
        if reply.text or reply.output_tokens:
            error.reply = replies.tidy(reply)
        raise error
    if not message:
        raise errors.explain(endpoint, Cause.INVALID_REPLY, body or None)
    finish = "content_filter" if message.get("refusal") else _text(choice.get("finish_reason"))
    return replies.accept(reply, finish, prompt)


def _reply(message: dict[str, Any], usage: dict[str, Any], served_by: str) -> Reply:
    content = message.get("content")
    parts = [_object(part) for part in content] if isinstance(content, list) else []
    thoughts = [_text(message.get("reasoning") or message.get("reasoning_content"))]
    thoughts += [_text(part.get("thinking")) for part in parts]
    read, written, total = (
        replies.token_count(usage.get(name))
        for name in ("prompt_tokens", "completion_tokens", "total_tokens")
    )
    if read and total and total > read:
        # Some providers count reasoning in the total alone.
        written = max(written or 0, total - read)
    cached = _object(usage.get("prompt_tokens_details")).get("cache_write_tokens")
    return Reply(
        text=_text(content),
        reasoning="\n\n".join(filter(None, thoughts)),
        input_tokens=read,
        output_tokens=written,
        served_by=served_by,
        cache_write_tokens=cached or usage.get("cache_creation_input_tokens"),
    )


def _text(value: object) -> str:
    """A text, or the text parts of a list."""
    if isinstance(value, list):
        texts = (part.get("text") for part in map(_object, value) if part.get("type") in (None, "text"))
        return "".join(text for text in texts if isinstance(text, str))
    return value if isinstance(value, str) else ""


def _object(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
