"""Calls Anthropic and Gemini in their own APIs, through pydantic-ai."""

from collections.abc import Sequence
from typing import Any, cast

import httpx2
from pydantic import ValidationError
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
from pydantic_ai.settings import ModelSettings

from simulation.llm import errors, providers, replies
from simulation.llm.types import CallError, Cause, Endpoint, Message, Reply

# Errors that need no reading of the body. The first match decides.
CAUSES: list[tuple[type[BaseException], Cause]] = [
    (exceptions.ModelTimeoutError, Cause.TIMEOUT),
    (exceptions.ModelConnectionError, Cause.CONNECTION),
    (exceptions.ModelQuotaExceededError, Cause.QUOTA),
    (exceptions.ContentFilterError, Cause.FILTERED),
    (exceptions.UserError, Cause.BAD_PARAMETER),
]
# Anthropic's API requires a limit, and its models think within it.
ANTHROPIC_MAX_TOKENS = 20_000


class NativeClient:
    def __init__(self, dialect: str, name: str, url: str, key: str, connections: httpx2.AsyncClient) -> None:
        self.is_anthropic = dialect == "anthropic"
        build = _anthropic if self.is_anthropic else _gemini
        self.model = build(name, url or None, key or providers.NO_KEY, connections)

    async def ask(self, endpoint: Endpoint, messages: Sequence[Message]) -> Reply:
        history = [_convert(message) for message in messages]
        try:
            settings = self._settings(endpoint)
            response = await model_request(self.model, history, model_settings=settings, instrument=False)
        except (exceptions.AgentRunError, exceptions.UserError) as error:
            raise _explain(endpoint, error) from None
        finish = response.finish_reason or (response.provider_details or {}).get("finish_reason")
        return replies.accept(_reply(response), finish, messages)

    def _settings(self, endpoint: Endpoint) -> ModelSettings:
        given = (_anthropic_settings if self.is_anthropic else _gemini_settings)(dict(endpoint.parameters))
        given["extra_headers"] = given.get("extra_headers", {}) | providers.headers(endpoint)
        # The SDK's own time-out is a little longer, so that the gateway's overall one decides.
        settings = cast(ModelSettings, {**given, "timeout": endpoint.timeout + 10})
        # pydantic-ai leaves out what it knows a model to refuse, and the call's record would then be false.
        kept, _ = self.model.prepare_request(settings, ModelRequestParameters())
        if dropped := _names(settings) - _names(kept or {}):
            raise exceptions.UserError(f"It does not take {', '.join(sorted(dropped))}.")
        return settings


def _names(settings: Any) -> set[str]:
    return {*settings, *settings.get("extra_body", ())} - {"extra_body", "extra_headers"}


def _anthropic_settings(parameters: dict[str, Any]) -> dict[str, Any]:
    thinking = parameters.get("thinking")
    budget = thinking.get("budget_tokens") if isinstance(thinking, dict) else None
    limit = parameters.pop("max_tokens", ANTHROPIC_MAX_TOKENS + (replies.token_count(budget) or 0))
    settings = {"max_tokens": limit, "extra_body": parameters}
    if parameters.keys() & {"temperature", "top_p", "top_k"}:
        settings["extra_headers"] = {"anthropic-version": "2023-06-01"}  # Later versions have no sampling.
    return settings


def _gemini_settings(parameters: dict[str, Any]) -> dict[str, Any]:
    from google.genai.types import GenerateContentConfig

    for name in parameters.keys() - {"max_tokens"}:
        try:
            GenerateContentConfig.model_validate({name: parameters[name]})
        except ValidationError as error:
            problem = error.errors()[0]
            raise exceptions.UserError(f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}") from None
    if "thinking_config" in parameters:
        parameters["google_thinking_config"] = parameters.pop("thinking_config")
    return parameters


def _convert(message: Message) -> ModelMessage:
    if message["role"] == "assistant":
        return ModelResponse([TextPart(message["content"])])
    part = SystemPromptPart if message["role"] == "system" else UserPromptPart
    return ModelRequest([part(message["content"])])


def _reply(response: ModelResponse) -> Reply:
    return Reply(
        text="".join(part.content for part in response.parts if isinstance(part, TextPart)),
        reasoning="\n\n".join(part.content for part in response.parts if isinstance(part, ThinkingPart)),
        input_tokens=response.usage.input_tokens,
        output_tokens=response.usage.output_tokens,
        served_by=response.model_name or "",
        cache_write_tokens=response.usage.cache_write_tokens,
    )


def _explain(endpoint: Endpoint, error: Exception) -> CallError:
    body, retry_after = getattr(error, "body", None) or str(error), getattr(error, "retry_after", None)
    cause = next((cause for kind, cause in CAUSES if isinstance(error, kind)), None)
    if cause is None and isinstance(error, exceptions.ModelHTTPError):
        return errors.from_response(endpoint, error.status_code, body, retry_after)
    return errors.explain(endpoint, cause or Cause.INVALID_REPLY, body, retry_after)


def _anthropic(name: str, base_url: str | None, key: str, connections: httpx2.AsyncClient) -> Model:
    from anthropic import AsyncAnthropic
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    client = AsyncAnthropic(base_url=base_url, api_key=key, max_retries=0, http_client=connections)
    return AnthropicModel(name, provider=AnthropicProvider(anthropic_client=client))


def _gemini(name: str, base_url: str | None, key: str, connections: httpx2.AsyncClient) -> Model:
    from pydantic_ai.models.google import GoogleModel
    from pydantic_ai.providers.google import GoogleProvider

    return GoogleModel(name, provider=GoogleProvider(api_key=key, base_url=base_url, http_client=connections))
