"""OpenAI's chat completions as plain JSON."""

from typing import Any

from simulation.llm.calls import Endpoint


def parameters(endpoint: Endpoint) -> dict[str, Any]:
    given = dict(endpoint.parameters)
    # OpenAI's reasoning models refuse the old name, and many compatible servers know no other.
    if endpoint.provider == "openai" and "max_tokens" in given:
        given["max_completion_tokens"] = given.pop("max_tokens")
    return given
