"""Build pydantic-ai's model and settings for each API. A provider's SDK is imported when first used."""

from functools import cache, lru_cache
from typing import Any, cast

import httpx2
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.profiles import ModelProfile
from pydantic_ai.settings import ModelSettings

from simulation.llm import chat_format, providers
from simulation.llm.calls import Endpoint

NO_KEY = "none"  # The SDKs insist on a key, and would otherwise take one from the environment.
ANTHROPIC_MAX_TOKENS = 8192  # Anthropic's API requires a limit.


@lru_cache(maxsize=128)
def model(dialect: str, name: str, base_url: str, key: str) -> Model:
    build = {"openai": _openai, "anthropic": _anthropic, "gemini": _gemini}[dialect]
    return build(name, base_url or None, key or NO_KEY)


def settings(endpoint: Endpoint) -> ModelSettings:
    """Parameters go into the body as written where they can.

    As settings, pydantic-ai drops those that it believes a model refuses, and the record of the call would
    then name a temperature that was never used.
    """
    dialect = providers.of(endpoint).dialect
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


def dropped(model: Model, wanted: ModelSettings) -> list[str]:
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
