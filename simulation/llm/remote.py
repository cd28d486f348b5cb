"""Call a model over HTTP through pydantic-ai.

Its clients are asynchronous and fail when shared between event loops. One loop per process owns them all, so
that hundreds of waiting threads share one client and one pool of connections for each server.
"""

import asyncio
import os
import threading
from collections.abc import Sequence
from functools import cache

from pydantic_ai import exceptions
from pydantic_ai.direct import model_request
from pydantic_ai.messages import (
    ModelMessage,
    ModelRequest,
    ModelResponse,
    SystemPromptPart,
    TextPart,
    ThinkingPart,
    UserPromptPart,
)
from pydantic_ai.models import Model

from simulation.llm import clients, providers, refusals, replies
from simulation.llm.calls import CallError, Cause, Endpoint, Message, Reply

# Errors that need no reading of the body. The first match decides.
CAUSES: list[tuple[type[BaseException], Cause]] = [
    (TimeoutError, Cause.TIMEOUT),
    (ImportError, Cause.NOT_INSTALLED),
    (exceptions.ModelTimeoutError, Cause.TIMEOUT),
    (exceptions.ModelConnectionError, Cause.CONNECTION),
    (exceptions.ModelQuotaExceededError, Cause.QUOTA),
    (exceptions.ContentFilterError, Cause.FILTERED),
    (exceptions.UserError, Cause.BAD_PARAMETER),
]
_setting_up = threading.Lock()


def ask(endpoint: Endpoint, messages: Sequence[Message]) -> Reply:
    key = providers.key(endpoint)
    try:
        loop, model = connect(endpoint, key)
        response = asyncio.run_coroutine_threadsafe(_request(model, endpoint, messages), loop).result()
    except Exception as error:
        # The original may hold the key, so it stays out of tracebacks.
        raise _explain(endpoint, error, key) from None
    return replies.accept(_reply(response), _finish(response))


def connect(endpoint: Endpoint, key: str) -> tuple[asyncio.AbstractEventLoop, Model]:
    provider = providers.of(endpoint)
    base_url = endpoint.base_url or provider.base_url
    with _setting_up:
        return _loop(os.getpid()), clients.model(provider.dialect, endpoint.model, base_url, key)


@cache
def _loop(process: int) -> asyncio.AbstractEventLoop:
    """Keyed by process, because a thread does not survive a fork."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="model-calls", daemon=True).start()
    return loop


async def _request(model: Model, endpoint: Endpoint, messages: Sequence[Message]) -> ModelResponse:
    history = [_convert(message) for message in messages]
    settings = clients.settings(endpoint)
    if endpoint.parameters and (dropped := clients.dropped(model, settings)):
        raise exceptions.UserError(f"It does not take {', '.join(dropped)}.")
    async with asyncio.timeout(endpoint.timeout):
        return await model_request(model, history, model_settings=settings, instrument=False)


def _convert(message: Message) -> ModelMessage:
    if message["role"] == "assistant":
        return ModelResponse([TextPart(message["content"])])
    part = SystemPromptPart if message["role"] == "system" else UserPromptPart
    return ModelRequest([part(message["content"])])


def _reply(response: ModelResponse) -> Reply:
    counted = bool(response.usage.input_tokens)  # No prompt is free, so 0 means that the server did not say.
    return Reply(
        text="".join(part.content for part in response.parts if isinstance(part, TextPart)),
        reasoning="\n\n".join(part.content for part in response.parts if isinstance(part, ThinkingPart)),
        input_tokens=response.usage.input_tokens if counted else None,
        output_tokens=response.usage.output_tokens if counted else None,
        served_by=response.model_name or "",
    )


def _finish(response: ModelResponse) -> str | None:
    return response.finish_reason or (response.provider_details or {}).get("finish_reason")


def _explain(endpoint: Endpoint, error: Exception, key: str) -> CallError:
    body = getattr(error, "body", None) or str(error)
    cause = next((cause for kind, cause in CAUSES if isinstance(error, kind)), None)
    if cause is None and isinstance(error, exceptions.ModelHTTPError):
        cause = refusals.classify(endpoint, error.status_code, body)
    retry_after = getattr(error, "retry_after", None)
    return refusals.explain(endpoint, cause or Cause.INVALID_REPLY, body, key=key, retry_after=retry_after)
