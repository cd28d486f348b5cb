"""Sends a prompt to a local or remote model. Every model call in Fuse goes through `ask`."""

from collections.abc import Sequence
from contextlib import suppress

from simulation.errors import InputError
from simulation.llm import providers
from simulation.llm.types import CallError, Cause, Endpoint, Message, Reply
from simulation.text import storable


def warm_up(endpoint: Endpoint) -> None:
    """Do the slow imports of a first call, which would otherwise bunch up calls that were spaced out."""
    if endpoint.provider != "local":
        with suppress(Exception):  # `ask` will say what is wrong.
            from simulation.llm import remote

            remote.connect(endpoint)


def ask(endpoint: Endpoint, messages: Sequence[Message]) -> Reply:
    """Make one call, and return a whole answer or raise CallError. Blocks; any thread may call it.

    Nothing here retries: the ledger does, so that every attempt is counted and limited in one place.
    """
    try:
        providers.check(endpoint)
    except InputError as error:
        raise CallError(Cause.BAD_PARAMETER, str(error)) from None
    messages = [Message(role=message["role"], content=storable(message["content"])) for message in messages]
    # Either module takes seconds to import, which only a process that calls models should pay.
    if endpoint.provider == "local":
        from simulation.llm import local

        return local.ask(endpoint, messages)
    from simulation.llm import remote

    return remote.ask(endpoint, messages)
