"""Calls a model over HTTP. A provider's SDK is imported when first used.

The SDKs' clients are asynchronous and fail when shared between event loops. One loop per process owns them
all, so that hundreds of waiting threads share one client and one pool of connections for each server.
"""

import asyncio
import os
import threading
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Protocol

import httpx2

from simulation.llm import errors, providers
from simulation.llm.types import CallError, Cause, Endpoint, Message, Reply

_setting_up = threading.Lock()


class Client(Protocol):
    async def ask(self, endpoint: Endpoint, messages: Sequence[Message]) -> Reply: ...


def ask(endpoint: Endpoint, messages: Sequence[Message]) -> Reply:
    try:
        loop, client = connect(endpoint)
        request = asyncio.wait_for(client.ask(endpoint, messages), endpoint.timeout)
        return asyncio.run_coroutine_threadsafe(request, loop).result()
    except CallError as error:
        failure = error
    except TimeoutError:
        failure = errors.explain(endpoint, Cause.TIMEOUT, None)
    except ImportError as error:
        failure = errors.explain(endpoint, Cause.NOT_INSTALLED, error)
    except Exception as error:
        failure = errors.explain(endpoint, Cause.INVALID_REPLY, error)
    # The original may hold the key, so it stays out of tracebacks.
    raise failure from None


def connect(endpoint: Endpoint) -> tuple[asyncio.AbstractEventLoop, Client]:
    provider, key = providers.provider_for(endpoint), providers.key(endpoint)
    with _setting_up:
        client = _client(provider.dialect, endpoint.model, endpoint.base_url or provider.base_url, key)
        return _loop(os.getpid()), client


@cache
def _loop(process: int) -> asyncio.AbstractEventLoop:
    """Keyed by process, because a thread does not survive a fork."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="model-calls", daemon=True).start()
    return loop


@lru_cache(maxsize=128)
def _client(dialect: str, name: str, base_url: str, key: str) -> Client:
    if dialect == "openai":
        from simulation.llm.openai_client import OpenAIClient

        return OpenAIClient(base_url, key, _connections(base_url))
    from simulation.llm.native_client import NativeClient

    return NativeClient(dialect, name, base_url, key, _connections(base_url))


@cache
def _connections(base_url: str) -> httpx2.AsyncClient:
    # The ledger limits calls, so the pool must not. A redirect could carry the key to another host.
    limits = httpx2.Limits(max_connections=None, max_keepalive_connections=None)
    return httpx2.AsyncClient(limits=limits, timeout=600, follow_redirects=False)
