"""Calls a model over HTTP through pydantic-ai. A provider's SDK is imported when first used.

Its clients are asynchronous and fail when shared between event loops. One loop per process owns them all, so
that hundreds of waiting threads share one client and one pool of connections for each server.
"""

import asyncio
import os
import threading
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, cast

import httpx2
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
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.profiles import ModelProfile
from pydantic_ai.settings import ModelSettings

from simulation.llm import chat_format, errors, providers, replies
from simulation.llm.types import CallError, Cause, Endpoint, Message, Reply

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

NO_KEY = "none"  # The SDKs insist on a key, and would otherwise take one from the environment.
ANTHROPIC_MAX_TOKENS = 8192  # Anthropic's API requires a limit.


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
    provider = providers.provider_for(endpoint)
    base_url = endpoint.base_url or provider.base_url
    with _setting_up:
        return _loop(os.getpid()), _client(provider.dialect, endpoint.model, base_url, key)


@cache
def _loop(process: int) -> asyncio.AbstractEventLoop:
    """Keyed by process, because a thread does not survive a fork."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="model-calls", daemon=True).start()
    return loop


async def _request(model: Model, endpoint: Endpoint, messages: Sequence[Message]) -> ModelResponse:
    history = [_convert(message) for message in messages]
    settings = _settings(endpoint)
    if endpoint.parameters and (dropped := _dropped_parameters(model, settings)):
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
        cause = errors.classify(endpoint, error.status_code, body)
    retry_after = getattr(error, "retry_after", None)
    return errors.explain(endpoint, cause or Cause.INVALID_REPLY, body, key=key, retry_after=retry_after)


@lru_cache(maxsize=128)
def _client(dialect: str, name: str, base_url: str, key: str) -> Model:
    build = {"openai": _openai, "anthropic": _anthropic, "gemini": _gemini}[dialect]
    return build(name, base_url or None, key or NO_KEY)


def _settings(endpoint: Endpoint) -> ModelSettings:
    """Parameters go into the body as written where they can.

    As settings, pydantic-ai drops those that it believes a model refuses, and the record of the call would
    then name a temperature that was never used.
    """
    dialect = providers.provider_for(endpoint).dialect
    given: dict[str, Any] = dict(endpoint.parameters)
    if dialect == "openai":
        given = {"extra_body": chat_format.parameters(endpoint)}
    elif dialect == "anthropic":
        given = {"max_tokens": given.pop("max_tokens", ANTHROPIC_MAX_TOKENS), "extra_body": given}
        if endpoint.parameters.keys() & {"temperature", "top_p", "top_k"}:
            given["extra_headers"] = {"anthropic-version": "2023-06-01"}  # Later versions have no sampling.
    elif "thinking_config" in given:
        given["google_thinking_config"] = given.pop("thinking_config")
    # The SDK's own time-out is a little longer, so that the gateway's overall one decides.
    return cast(ModelSettings, {**given, "timeout": endpoint.timeout + 10})


def _dropped_parameters(model: Model, wanted: ModelSettings) -> list[str]:
    """The parameters that pydantic-ai would leave out because it knows that the model refuses them."""

    def names(settings: Any) -> set[str]:
        return {*settings, *settings.get("extra_body", ())} - {"extra_body"}

    kept, _ = model.prepare_request(wanted, ModelRequestParameters())
    return sorted(names(wanted) - names(kept or {}))


@cache
def _connections(base_url: str | None) -> httpx2.AsyncClient:
    # The ledger limits calls, so the pool must not. A redirect could carry the key to another host.
    limits = httpx2.Limits(max_connections=None, max_keepalive_connections=None)
    return httpx2.AsyncClient(limits=limits, timeout=600, follow_redirects=False)


def _openai(name: str, base_url: str | None, key: str) -> Model:
    from openai import AsyncOpenAI
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider

    client = AsyncOpenAI(base_url=base_url, api_key=key, max_retries=0, http_client=_connections(base_url))
    # Tags that never occur: the library would pass off an unclosed <think> block as the answer.
    profile = ModelProfile(thinking_tags=("<\0>", "</\0>"))
    return OpenAIChatModel(name, provider=OpenAIProvider(openai_client=client), profile=profile)


def _anthropic(name: str, base_url: str | None, key: str) -> Model:
    from anthropic import AsyncAnthropic
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    client = AsyncAnthropic(base_url=base_url, api_key=key, max_retries=0, http_client=_connections(base_url))
    return AnthropicModel(name, provider=AnthropicProvider(anthropic_client=client))


def _gemini(name: str, base_url: str | None, key: str) -> Model:
    from pydantic_ai.models.google import GoogleModel
    from pydantic_ai.providers.google import GoogleProvider

    provider = GoogleProvider(api_key=key, base_url=base_url, http_client=_connections(base_url))
    return GoogleModel(name, provider=provider)
