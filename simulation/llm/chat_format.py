"""OpenAI's chat completions and batch files as plain JSON."""

import json
from collections.abc import Sequence
from typing import Any

from simulation.llm import errors, replies
from simulation.llm.types import CallError, Cause, Endpoint, Message, Reply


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


def read_result(endpoint: Endpoint, line: dict[str, Any]) -> Reply:
    """The answer in one line of a batch's results. Raises CallError as a live call would."""
    response = line["response"] if isinstance(line.get("response"), dict) else {}
    body = response.get("body", response)  # Early vLLM put the completion directly in `response`.
    status = response.get("status_code")
    status = status if type(status) is int else None
    error = line.get("error") or (body.get("error") if isinstance(body, dict) else None)
    if error or status not in {None, 200}:
        raise errors.explain(endpoint, errors.classify(endpoint, status, error or body), error or body)
    try:
        reply, finish = _completion(body)
    except (AttributeError, LookupError, TypeError):
        raise CallError(Cause.INVALID_REPLY, "The result is not a chat completion.") from None
    return replies.accept(reply, finish)


def _completion(body: Any) -> tuple[Reply, str]:
    choice, usage = body["choices"][0], body.get("usage") or {}
    message = choice["message"]
    reply = Reply(
        text=_text(message.get("content")),
        reasoning=_text(message.get("reasoning") or message.get("reasoning_content")),
        input_tokens=usage.get("prompt_tokens"),
        output_tokens=usage.get("completion_tokens"),
        served_by=_text(body.get("model")),
    )
    return reply, "content_filter" if message.get("refusal") else _text(choice.get("finish_reason"))


def _text(value: object) -> str:
    if value is not None and not isinstance(value, str):
        raise TypeError(value)
    return value or ""
