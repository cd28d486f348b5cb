"""Calls OpenAI and the servers that speak its API. `chat_format` reads the reply, as it does a batch's."""

import json
from collections.abc import Sequence
from contextlib import suppress
from email.utils import parsedate_to_datetime
from time import time
from typing import Any, cast
from urllib.parse import parse_qsl, urlsplit

import httpx2
import openai

from simulation.llm import chat_format, errors, providers
from simulation.llm.types import CallError, Cause, Endpoint, Message, Reply

MAX_BYTES = 16_000_000


class OpenAIClient:
    def __init__(self, base_url: str, key: str, connections: httpx2.AsyncClient) -> None:
        address, _, query = base_url.partition("?")
        self.client = openai.AsyncOpenAI(
            base_url=address or None,
            api_key=key or providers.NO_KEY,
            default_query=dict(parse_qsl(query)),
            max_retries=0,
            http_client=connections,
        )
        self.headers: dict[str, Any] = {} if key else {"Authorization": openai.omit}
        is_azure = bool(query) or (urlsplit(address).hostname or "").endswith(".azure.com")
        if key and is_azure:
            self.headers["api-key"] = key

    async def ask(self, endpoint: Endpoint, messages: Sequence[Message]) -> Reply:
        try:
            body = await self._post(endpoint, messages)
        except openai.APIStatusError as error:
            wait = _retry_after(error.response.headers.get("retry-after", ""))
            raise errors.from_response(endpoint, error.status_code, error.body, wait) from None
        except (openai.APIConnectionError, httpx2.TransportError) as error:
            raise errors.explain(endpoint, Cause.CONNECTION, error.__cause__ or error) from None
        # Some servers leave line breaks unescaped, or cut a character in two.
        return chat_format.read_completion(
            endpoint, json.loads(body.decode("utf-8-sig", "replace"), strict=False), messages
        )

    async def _post(self, endpoint: Endpoint, messages: Sequence[Message]) -> bytearray:
        body = bytearray()
        async with self.client.chat.completions.with_streaming_response.create(
            model=endpoint.model,
            messages=cast(Any, messages),
            extra_body=chat_format.parameters(endpoint),
            extra_headers=self.headers | providers.headers(endpoint),
            timeout=None,
        ) as response:
            async for chunk in response.iter_bytes():
                body += chunk
                if len(body) > MAX_BYTES:
                    problem = f"The reply has over {MAX_BYTES:,} bytes. Set the model's max_tokens."
                    raise CallError(Cause.OVERSIZED, problem, reply=Reply(""))
        return body


def _retry_after(header: str) -> float | None:
    """It holds seconds or a date."""
    with suppress(ValueError):
        return float(header)
    with suppress(ValueError):
        return parsedate_to_datetime(header).timestamp() - time()
    return None
