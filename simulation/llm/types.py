"""What goes into a model call and what comes out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal, TypedDict


class Message(TypedDict):
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True)
class Preview:
    """A prompt, for reading before anything is paid for."""

    role: str
    messages: list[Message]


@dataclass(frozen=True)
class Endpoint:
    """A model and how to reach it. It names the variable that holds the key, never the key."""

    identifier: str  # PROVIDER:MODEL
    base_url: str = ""
    api_key_env: str = ""
    parameters: Mapping[str, Any] = field(default_factory=dict)
    timeout: float = 300
    # For each extra header, the variable that holds its value.
    headers: Mapping[str, str] = field(default_factory=dict)

    @property
    def provider(self) -> str:
        return self.identifier.partition(":")[0]

    @property
    def model(self) -> str:
        return self.identifier.partition(":")[2]


@dataclass(frozen=True)
class Reply:
    """A model's answer. Token counts are None when the server gave none."""

    text: str
    reasoning: str = ""
    input_tokens: int | None = None
    output_tokens: int | None = None
    served_by: str = ""
    # The input tokens that the provider stored in its cache, which can cost more.
    cache_write_tokens: int | None = None


class Cause(StrEnum):
    """Why a call gave no usable answer."""

    RATE_LIMIT = "rate-limit"
    SERVER_ERROR = "server-error"
    TIMEOUT = "timeout"
    CONNECTION = "connection"

    BAD_KEY = "bad-key"
    DENIED = "denied"
    UNKNOWN_MODEL = "unknown-model"
    QUOTA = "quota"
    BAD_PARAMETER = "bad-parameter"
    NOT_INSTALLED = "not-installed"
    BAD_REQUEST = "bad-request"

    EMPTY = "empty"
    CUT_OFF = "cut-off"
    UNFINISHED = "unfinished"
    PROMPT_CUT = "prompt-cut"
    OVERSIZED = "oversized"
    FILTERED = "filtered"
    INVALID_REPLY = "invalid-reply"
    NO_ANSWER = "no-answer"

    # The gateway never raises these; the ledger does.
    UNREADABLE = "unreadable"
    WORKER_LOST = "worker-lost"
    INTERNAL = "internal"


CAUSE_CAPTIONS = {
    Cause.RATE_LIMIT: "Rate limit",
    Cause.SERVER_ERROR: "Server error",
    Cause.TIMEOUT: "Time-out",
    Cause.CONNECTION: "No connection",
    Cause.BAD_KEY: "Wrong key",
    Cause.DENIED: "Access denied",
    Cause.UNKNOWN_MODEL: "Unknown model",
    Cause.QUOTA: "Quota spent",
    Cause.BAD_PARAMETER: "Parameter refused",
    Cause.NOT_INSTALLED: "Not installed",
    Cause.BAD_REQUEST: "Request refused",
    Cause.EMPTY: "Empty reply",
    Cause.CUT_OFF: "Cut off",
    Cause.UNFINISHED: "Unfinished",
    Cause.PROMPT_CUT: "Prompt cut by the server",
    Cause.OVERSIZED: "Reply too long",
    Cause.FILTERED: "Filtered",
    Cause.INVALID_REPLY: "Not an API reply",
    Cause.NO_ANSWER: "Reasoning with no answer",
    Cause.UNREADABLE: "Unreadable reply",
    Cause.WORKER_LOST: "Worker lost",
    Cause.INTERNAL: "Error in Fuse",
}


class CallError(Exception):
    """A failed call. `reply` holds the text and tokens of an odd reply, which was still paid for."""

    def __init__(
        self, cause: Cause, message: str, *, retry_after: float | None = None, reply: Reply | None = None
    ) -> None:
        super().__init__(message)
        self.cause = cause
        self.message = message
        self.retry_after = retry_after
        self.reply = reply
