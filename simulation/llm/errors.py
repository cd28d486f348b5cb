"""Turn a provider's error into a cause and a message that says what to fix."""

import re

from simulation.llm import providers
from simulation.llm.types import CallError, Cause, Endpoint
from simulation.text import storable

QUOTA = re.compile(
    r"insufficient_quota|credit balance|billing_(hard_limit|error)|enable billing", re.IGNORECASE
)
BAD_KEY = re.compile(r"API key not valid|API key expired|API_KEY_INVALID|invalid_api_key")
NO_MODEL = re.compile(r"model_not_found|invalid model|not a valid model|is pinned to", re.IGNORECASE)
FILTER = re.compile(r"content_filter|content_policy|invalid_prompt")
TOO_LONG = re.compile(r"context.(length|window|size)|too long|input token count", re.IGNORECASE)
SPELLINGS = {"max_tokens": ("max_completion_tokens", "max_output_tokens")}


def classify(endpoint: Endpoint, status: int | None, body: object) -> Cause:
    text = str(body)
    if status == 402 or QUOTA.search(text):
        return Cause.QUOTA
    if FILTER.search(text):
        return Cause.FILTERED
    if status in {404, 405} or NO_MODEL.search(text):
        return Cause.UNKNOWN_MODEL
    if status in {401, 403} or BAD_KEY.search(text):
        return Cause.BAD_KEY
    if status in {408, 429}:
        return Cause.TIMEOUT if status == 408 else Cause.RATE_LIMIT
    if status is None or status == 409 or status >= 500:
        return Cause.SERVER_ERROR
    return Cause.BAD_PARAMETER if _blamed(endpoint, text) and not TOO_LONG.search(text) else Cause.BAD_REQUEST


def explain(
    endpoint: Endpoint, cause: Cause, body: object, *, key: str = "", retry_after: float | None = None
) -> CallError:
    said = _message(body)
    if key:
        # Providers echo a wrong key with its middle starred out, and proxies echo all of it.
        said = re.sub(r"[\w-]*\*{3,}[\w-]*", "[key]", said.replace(key, "[key]")[:2000])
    said = " ".join(storable(said).split())[:500]
    advice = _advice(endpoint, cause, str(body))
    return CallError(cause, f"{advice} ({said})" if said else advice, retry_after=retry_after)


def _advice(endpoint: Endpoint, cause: Cause, text: str) -> str:
    server = endpoint.base_url or endpoint.provider
    variable = providers.key_variable(endpoint)
    return {
        Cause.BAD_KEY: f"{server} refused the key in {variable}. Correct it and restart Fuse."
        if variable
        else f"{server} wants a key. Name the variable that holds it in the model's settings.",
        Cause.UNKNOWN_MODEL: f"{server} does not serve {endpoint.model!r}. Check its id and base URL.",
        Cause.QUOTA: f"The quota or credit at {server} is spent. Top it up or wait for it to renew.",
        Cause.BAD_PARAMETER: f"{endpoint.model} refused {_blamed(endpoint, text) or 'a parameter'}. "
        "Change or remove it in the model's parameters.",
        Cause.RATE_LIMIT: f"{server} is limiting the rate of calls.",
        Cause.SERVER_ERROR: f"{server} had an error.",
        Cause.TIMEOUT: f"{server} did not answer within {endpoint.timeout:g} s.",
        Cause.CONNECTION: f"The connection to {server} failed.",
        Cause.FILTERED: "The provider's content filter blocked the request.",
        Cause.INVALID_REPLY: f"What {server} sent is not a valid API reply. Check the base URL.",
    }.get(cause, f"{server} refused the request.")


def _blamed(endpoint: Endpoint, text: str) -> str:
    """The parameters of ours that an error names."""
    return ", ".join(
        repr(name)
        for name in endpoint.parameters
        if any(re.search(rf"\b{re.escape(word)}\b", text) for word in (name, *SPELLINGS.get(name, ())))
    )


def _message(body: object) -> str:
    while isinstance(body, dict) and (
        inner := body.get("error") or body.get("message") or body.get("detail")
    ):
        body = inner
    return "" if body is None else str(body)
