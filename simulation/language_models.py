"""Tests, describes, retires and removes models. `forms.language_models` adds and changes them."""

import time
from dataclasses import replace

from django.db.models import ProtectedError, RestrictedError

from simulation.errors import InputError
from simulation.llm import gateway, providers
from simulation.llm.calls import CallError, Message
from simulation.models import LanguageModel

TEST_PROMPT = [Message(role="user", content="Reply with the single word OK.")]


def try_out(model: LanguageModel, timeout: float | None = None) -> str:
    """Make one small call from this process, and say how it went."""
    if model.offline:
        raise InputError(f"'{model}' is offline, so there is no connection to test.")
    endpoint = replace(model.endpoint, timeout=min(model.timeout, timeout or model.timeout))
    gateway.warm_up(endpoint)
    started = time.monotonic()
    try:
        reply = gateway.ask(endpoint, TEST_PROMPT)
    except CallError as error:
        raise InputError(f"Model '{model}': {error}") from None
    return f"'{model}' answered in {time.monotonic() - started:.1f} s: {reply.text[:100]!r}"


def note(model: LanguageModel) -> str:
    provider = providers.find(model.identifier)
    return provider.note if provider else ""


def price(model: LanguageModel) -> str:
    """Per million tokens, in and out."""
    if (known := model.price) is None:
        return "unknown"
    return f"${known.input.normalize():f} in, ${known.output.normalize():f} out"


def set_retired(model: LanguageModel, retired: bool) -> str:
    """Work that is under way goes on either way."""
    model.retired = retired
    model.save(update_fields=["retired"])
    return f"Retired '{model}'. What it made is kept." if retired else f"Restored '{model}'."


def remove(model: LanguageModel) -> None:
    try:
        model.delete()
    except (ProtectedError, RestrictedError):
        raise InputError(
            f"'{model}' cannot be removed, because work rests on it. Retire it instead."
        ) from None
