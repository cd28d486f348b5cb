"""Turn a provider's error into a cause and a message that says what to fix."""

import re

from simulation.llm import providers
from simulation.llm.types import CallError, Cause, Endpoint
from simulation.text import storable

_READ = 4000


def _any_of(*phrases: str) -> re.Pattern[str]:
    return re.compile("|".join(phrases), re.IGNORECASE)


QUOTA = _any_of(
    "insufficient.(quota|credit|balance)", "credit balance", "billing_(hard_limit|error)", "enable billing"
)
FILTER = _any_of("content.(filter|policy|management policy)", "invalid_prompt", "moderation", "was flagged")
REGION = _any_of("unsupported_country", "location is not supported", r"in your (region|country)", "territory")
BAD_KEY = _any_of("API key (not valid|expired)", "API_KEY_INVALID", "invalid_api_key")
ABOUT_THE_KEY = _any_of("key", "token", "authenticat", "unauthori[sz]ed", "credential")
NO_MODEL = _any_of("model_not_found", "invalid model", "not a valid model", "is pinned to")
UNROUTABLE = _any_of("requested parameters")
TOO_LONG = _any_of(
    "context.(length|window|size)",
    "(prompt|input|message|request) (is )?too long",
    "input token count",
    "request.too.large",
)
_BY_TEXT = [
    (QUOTA, Cause.QUOTA),
    (FILTER, Cause.FILTERED),
    (REGION, Cause.DENIED),
    (UNROUTABLE, Cause.BAD_PARAMETER),
    (NO_MODEL, Cause.UNKNOWN_MODEL),
    (BAD_KEY, Cause.BAD_KEY),
]
_BY_STATUS = {
    401: Cause.BAD_KEY,
    403: Cause.DENIED,
    404: Cause.UNKNOWN_MODEL,
    405: Cause.UNKNOWN_MODEL,
    408: Cause.TIMEOUT,
    409: Cause.SERVER_ERROR,
    429: Cause.RATE_LIMIT,
}
SPELLINGS = {"max_tokens": ("max_completion_tokens", "max_output_tokens")}
# The status that a named error stands for, when it comes inside a 200 or a batch file.
_STATUSES = {"rate_limit": 429, "authentication": 401, "permission": 403, "invalid_request": 400}


def from_response(
    endpoint: Endpoint, status: int | None, body: object, retry_after: float | None = None
) -> CallError:
    cause = _classify(endpoint, status or _status_in(body), str(body)[:_READ], retry_after)
    return explain(endpoint, cause, body, retry_after)


def _status_in(body: object) -> int:
    fields = body if isinstance(body, dict) else {}
    code = str(fields.get("code") or fields.get("status"))
    if re.fullmatch("[45][0-9][0-9]", code):
        return int(code)
    return next((status for name, status in _STATUSES.items() if name in f"{code} {fields.get('type')}"), 500)


def _classify(endpoint: Endpoint, status: int, text: str, retry_after: float | None) -> Cause:
    """Providers differ in their statuses, so what the error says comes first."""
    if status == 402:
        # With a time to wait, credit is only held for the calls in flight.
        return Cause.RATE_LIMIT if retry_after else Cause.QUOTA
    for pattern, cause in _BY_TEXT:
        if pattern.search(text):
            return cause
    if status >= 500:
        return Cause.SERVER_ERROR
    if status < 400:
        return Cause.INVALID_REPLY
    if TOO_LONG.search(text):
        return Cause.BAD_REQUEST
    if status == 403 and ABOUT_THE_KEY.search(text):
        return Cause.BAD_KEY
    return _BY_STATUS.get(status, Cause.BAD_PARAMETER if _blamed(endpoint, text) else Cause.BAD_REQUEST)


def explain(endpoint: Endpoint, cause: Cause, body: object, retry_after: float | None = None) -> CallError:
    said = _message(body)
    if secrets := providers.secrets(endpoint):
        # Providers echo a wrong key with its middle starred out, and proxies echo all of it.
        for secret in secrets:
            said = said.replace(secret, "[key]")
        said = " ".join("[key]" if "***" in word else word for word in said[:_READ].split())
    said = " ".join(storable(said[:_READ]).split())[:500]
    advice = _advice(endpoint, cause, str(body)[:_READ])
    return CallError(cause, f"{advice} ({said})" if said else advice, retry_after=retry_after)


def _advice(endpoint: Endpoint, cause: Cause, text: str) -> str:
    server = endpoint.base_url or endpoint.provider
    variable = providers.key_variable(endpoint) or " or ".join(endpoint.headers.values())
    return {
        Cause.BAD_KEY: f"{server} refused the key in {variable}. Correct it and restart Fuse."
        if variable
        else f"{server} wants a key. Name the variable that holds it in the model's settings.",
        Cause.DENIED: f"{server} does not serve this region. Call it from one that it does."
        if REGION.search(text)
        else f"{server} denied access to {endpoint.model!r}.",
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
