"""What to do with the reply to each kind of job. Apps register their kinds when Django starts."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from simulation.llm.types import Message
from simulation.models import Call, Job


@dataclass(frozen=True)
class NewJob:
    # Unique within its work. A job whose key is already on the ledger is not added again.
    key: str
    kind: str
    model_id: int
    messages: list[Message]
    subject: dict[str, Any] = field(default_factory=dict)
    # How many of the work's later jobs may go before it.
    lets_pass: int = 0


@dataclass(frozen=True)
class JobHandler:
    """The functions run in the transaction that saves the job, one at a time within a work."""

    # Stores the reply and returns the jobs that can now start. Raises CallError if the reply is of no use.
    on_reply: Callable[[Job, Call], Iterable[NewJob]]
    # Runs when the job is given up on, or has failed in a work that pauses. `on_reply` may still follow.
    on_failure: Callable[[Job], None] | None = None
    # How many replies to pay for before giving up, when they are odd or of no use.
    attempts: int = 1
    # Given the jobs that are saved together, reads in one go what they will need, and sets `Job.prefetched`.
    prefetch: Callable[[list[Job]], None] | None = None


HANDLERS: dict[str, JobHandler] = {}
