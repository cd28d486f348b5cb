"""The providers that Fuse can call, their list prices, and what a valid endpoint looks like."""

import json
import os
import re
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from urllib.parse import urlsplit

from simulation.errors import InputError
from simulation.llm.types import CallError, Cause, Endpoint

SAMPLING = ("max_tokens", "temperature", "top_p", "top_k", "seed")
ALIASES = {"google": "gemini"}
# These would change what is asked or the shape of the reply.
RESERVED = {"model", "messages", "system", "stream", "n", "tools"}
# Providers' keys are in mixed case or hold hyphens, so a key pasted by mistake does not match.
VARIABLE = re.compile(r"[A-Z_][A-Z0-9_]*|[a-z_][a-z0-9_]{0,27}")
HEADER = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,99}")
OWN_HEADERS = {"host", "content-length", "content-type", "transfer-encoding", "connection"}
# The SDKs insist on a key, and would otherwise take one from the environment.
NO_KEY = "none"
# Providers that report cache writes charge a quarter more for them than for other input.
CACHE_WRITE_SURCHARGE = Decimal("0.25")


@dataclass(frozen=True)
class Provider:
    name: str
    dialect: str  # The API that it speaks.
    example: str
    key_variables: tuple[str, ...] = ()
    price_list: str = ""  # Its id in genai-prices.
    parameters: tuple[str, ...] = ()  # Empty where any parameter can be passed on as written.
    note: str = ""
    base_url: str = ""  # Needed by one that speaks another's dialect, or its key would go to that other.


PROVIDERS = {
    provider.name: provider
    for provider in (
        Provider("openai", "openai", "gpt-6.1-terra", ("OPENAI_API_KEY",), "openai"),
        Provider("anthropic", "anthropic", "claude-haiku-4-5", ("ANTHROPIC_API_KEY",), "anthropic"),
        Provider(
            "gemini",
            "gemini",
            "gemini-3.5-flash",
            ("GEMINI_API_KEY", "GOOGLE_API_KEY"),
            "google",
            (*SAMPLING, "stop_sequences", "thinking_config"),
        ),
        Provider("openai-compatible", "openai", "llama3.1"),
        Provider(
            "local",
            "local",
            "HuggingFaceTB/SmolLM2-360M-Instruct",
            parameters=(*SAMPLING, "repetition_penalty"),
            note="Small local models write poor data. Use them to try Fuse out, not to draw conclusions.",
        ),
    )
}


def find(identifier: str) -> Provider | None:
    name = identifier.partition(":")[0]
    return PROVIDERS.get(ALIASES.get(name, name))


def provider_for(endpoint: Endpoint) -> Provider:
    provider = find(endpoint.identifier)
    if provider is None or not re.fullmatch(r"\S(.*\S)?", endpoint.model) or not endpoint.model.isprintable():
        raise InputError(
            f"The model id {endpoint.identifier!r} is not PROVIDER:MODEL, such as openai:gpt-6.1-terra. "
            f"The providers are {', '.join(PROVIDERS)}."
        )
    return provider


def check(endpoint: Endpoint, *, offline: bool = False) -> None:
    """Refuse an endpoint that could never work. An offline one is never called, so it needs no address."""
    provider = provider_for(endpoint)
    if provider.name == "openai-compatible" and not endpoint.base_url and not offline:
        raise InputError(f"{endpoint.identifier!r} needs a base URL, such as http://localhost:11434/v1.")
    if provider.name == "local" and (endpoint.base_url or endpoint.api_key_env or endpoint.headers):
        raise InputError(
            f"{endpoint.identifier!r} runs in the worker, so it takes no base URL, key or header."
        )
    if offline and provider.dialect != "openai":
        raise InputError(
            f"{endpoint.identifier!r} cannot be offline: only openai and openai-compatible models can."
        )
    if endpoint.api_key_env and not VARIABLE.fullmatch(endpoint.api_key_env):
        # Not quoted, since it may be the key itself.
        raise InputError("Give the name of the variable that holds the key, such as MY_API_KEY, not the key.")
    if not 0 < endpoint.timeout <= 86_400:
        raise InputError(f"The time-out {endpoint.timeout!r} must be above 0 and at most 86400 seconds.")
    if endpoint.base_url:
        _check_url(endpoint.base_url, provider)
    _check_headers(endpoint)
    _check_parameters(endpoint, provider)


def key_variable(endpoint: Endpoint) -> str:
    """The variable that the key is read from, or "" when no key is sent."""
    if endpoint.api_key_env or endpoint.base_url:  # A provider's own key must not go to another address.
        return endpoint.api_key_env
    usual = provider_for(endpoint).key_variables
    return next((name for name in usual if os.environ.get(name)), usual[0] if usual else "")


def key(endpoint: Endpoint) -> str:
    variable = key_variable(endpoint)
    return _secret(variable) if variable else ""


def headers(endpoint: Endpoint) -> dict[str, str]:
    return {name: _secret(variable) for name, variable in endpoint.headers.items()}


def secrets(endpoint: Endpoint) -> list[str]:
    """What must not appear in a message. Of a header such as "Bearer KEY", a server may echo one word."""
    variables = filter(None, [key_variable(endpoint), *endpoint.headers.values()])
    return [word for variable in variables for word in os.environ.get(variable, "").split()[-1:]]


def _secret(variable: str) -> str:
    value = os.environ.get(variable, "").strip()
    if not value:
        raise CallError(Cause.BAD_KEY, f"{variable} is not set. Set it where Fuse runs, and restart Fuse.")
    if not (value.isascii() and value.isprintable()):
        raise CallError(Cause.BAD_KEY, f"{variable} holds a line break or another character that no key has.")
    return value


def names_another_model(identifier: str, served_by: str) -> bool:
    """Whether a server's name for its model is more than the asked one with a date, version or owner."""
    asked, served = (
        name.casefold().rpartition("/")[2].removesuffix("-latest").removesuffix(":latest")
        for name in (identifier.partition(":")[2], served_by)
    )
    return bool(served) and not re.fullmatch(rf"{re.escape(asked)}([-@:]v?[0-9][0-9-]{{2,}})?", served)


def _check_headers(endpoint: Endpoint) -> None:
    # Nothing is quoted, since a secret may have been pasted in.
    for name, variable in endpoint.headers.items():
        if not HEADER.fullmatch(name) or name.lower() in OWN_HEADERS:
            raise InputError("That is not a header that can be set. Give a name such as X-Team.")
        if not isinstance(variable, str) or not VARIABLE.fullmatch(variable):
            raise InputError(f"For {name}, give the name of the variable that holds it, not its value.")


def _check_url(url: str, provider: Provider) -> None:
    if provider.dialect == "openai":
        url = re.sub(r"\?api-version=[\w.-]{1,40}$", "", url)
    if re.search(r"[@?#]", url):  # Not quoted, since this is where a URL carries a secret.
        raise InputError(
            "A base URL cannot hold a password, a fragment, or any query but Azure's ?api-version=. "
            "Put the key in a variable."
        )
    try:
        parts = urlsplit(url)
        valid = parts.scheme in {"http", "https"} and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or " " in url or not url.isprintable():
        raise InputError(f"The base URL {url!r} is not an address such as http://localhost:11434/v1.")
    if parts.path.rstrip("/").endswith("/chat/completions"):
        raise InputError(f"Leave /chat/completions off the end of the base URL {url!r}.")


def _check_parameters(endpoint: Endpoint, provider: Provider) -> None:
    for name, value in endpoint.parameters.items():
        if name in RESERVED or not name.isidentifier():
            raise InputError(f"{name!r} cannot be set as a parameter. Remove it.")
        if re.search(r"api_?key|authorization|headers", name, re.IGNORECASE):
            raise InputError(f"{name!r} cannot be set as a parameter. Put the key in a variable.")
        if provider.parameters and name not in provider.parameters:
            raise InputError(
                f"{provider.name} has no parameter {name!r}. It has {', '.join(provider.parameters)}."
            )
        if not _is_valid(name, value):
            raise InputError(f"{value!r} is not a valid value for the parameter {name!r}.")
    if provider.name == "openai" and endpoint.parameters.keys() >= {"max_tokens", "max_completion_tokens"}:
        raise InputError("max_tokens is sent to OpenAI as max_completion_tokens. Give only one of them.")
    if provider.name == "local" and endpoint.parameters.get("temperature") == 0:
        for name in sorted(endpoint.parameters.keys() & {"top_p", "top_k"}):
            raise InputError(f"At a temperature of 0 nothing is sampled, so {name} has no effect. Remove it.")


def _is_valid(name: str, value: object) -> bool:
    try:
        text = json.dumps(value, allow_nan=False, ensure_ascii=False).encode()
    except (TypeError, ValueError):
        return False
    if name == "max_tokens":
        return type(value) is int and 0 < value < 10**9
    return type(value) in (int, float) if name in SAMPLING else rb"\u0000" not in text


@dataclass(frozen=True)
class Price:
    """US dollars per million tokens."""

    input: Decimal
    output: Decimal

    def cost(self, input_tokens: int, output_tokens: int, cache_write_tokens: int = 0) -> Decimal:
        """The cache writes are among the input tokens."""
        read = input_tokens + CACHE_WRITE_SURCHARGE * cache_write_tokens
        return (self.input * read + self.output * output_tokens) / 1_000_000


@lru_cache(maxsize=256)
def list_price(identifier: str) -> Price | None:
    """The price of PROVIDER:MODEL, or None when it is unknown, as on anyone's own server."""
    provider = find(identifier)
    if provider and provider.name == "local":
        return Price(Decimal(0), Decimal(0))
    if not provider or not provider.price_list:
        return None
    from genai_prices import Usage, calc_price

    # A call of Fuse's size, which falls in the first tier where prices rise with the prompt's length.
    usage = Usage(input_tokens=1000, output_tokens=1000)
    try:
        listed = calc_price(usage, identifier.partition(":")[2], provider_id=provider.price_list)
    except LookupError:
        return None
    if not listed.total_price:  # The table also lists models for which it has no price.
        return None
    return Price(listed.input_price * 1000, listed.output_price * 1000)
