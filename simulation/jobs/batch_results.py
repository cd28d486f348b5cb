"""Takes in the results of a batch file, as a lane would have taken the replies."""

import json
import uuid
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from simulation.database import writing
from simulation.errors import InputError
from simulation.jobs import results, works
from simulation.llm import chat_format
from simulation.llm.calls import CallError, Endpoint, Reply
from simulation.models import BatchRequest, Job


@dataclass
class Imported:
    answers: int = 0
    repeats: int = 0
    errors: Counter[str] = field(default_factory=Counter)
    # Lines that are not results of ours, each with its number and the reason.
    skipped: list[str] = field(default_factory=list)
    work_ids: set[int] = field(default_factory=set)

    def describe(self) -> str:
        causes = ", ".join(f"{count:,} {cause}" for cause, count in self.errors.most_common())
        return (
            f"{self.answers:,} answers imported, {self.errors.total():,} errors{causes and f' ({causes})'}, "
            f"{self.repeats:,} repeated lines, {len(self.skipped):,} lines skipped."
        )


def take_in(lines: Iterable[str]) -> Imported:
    """Each line stands alone, so a file may be partial, repeated or in any order."""
    imported = Imported()
    for number, text in enumerate(lines, 1):
        try:
            if text := text.strip("\ufeff\x1a \t\r\n"):
                line = _parse(text)
                _take(line, _request(str(line["custom_id"])), imported)
        except InputError as error:
            imported.skipped.append(f"Line {number} {error}")
    return imported


def _parse(text: str) -> dict[str, Any]:
    try:
        line = json.loads(text.encode())
    except UnicodeError:
        raise InputError("is not UTF-8. Import the file as the batch wrote it.") from None
    except (ValueError, RecursionError):
        line = None
    if not isinstance(line, dict) or "custom_id" not in line:
        raise InputError(f"is not one whole JSON object with a custom_id: {text[:60]!r}")
    if not line.keys() & {"response", "error"}:
        raise InputError("has no response or error. Import the batch's results, not its requests.")
    return line


def _request(custom_id: str) -> BatchRequest:
    try:
        return BatchRequest.objects.select_related("job__model").get(pk=uuid.UUID(custom_id))
    except (ValueError, BatchRequest.DoesNotExist):
        raise InputError(f"has the custom_id {custom_id[:80]!r}, which is no request of ours.") from None


def _take(line: dict[str, Any], request: BatchRequest, imported: Imported) -> None:
    job = request.job
    endpoint = replace(job.model.endpoint, identifier=request.identifier, parameters=request.parameters)
    outcome = _outcome(endpoint, line)
    receipt = uuid.uuid5(request.custom_id, json.dumps(line.get("response"), sort_keys=True))
    imported.work_ids.add(job.work_id)
    if not _save(job, outcome, endpoint, receipt):
        imported.repeats += 1
    elif job.cause:
        imported.errors[job.cause] += 1
    else:
        imported.answers += 1


def _outcome(endpoint: Endpoint, line: dict[str, Any]) -> Reply | CallError:
    try:
        return chat_format.read_result(endpoint, line)
    except CallError as error:
        return error


def _save(job: Job, outcome: Reply | CallError, endpoint: Endpoint, receipt: uuid.UUID) -> bool:
    with writing():
        work, call = results.lock_work(job.work_id), results.to_call(job, outcome, endpoint, receipt)
        if work is None or (call and not results.is_new(call)):
            return False
        job.work = work
        now = Job.objects.select_for_update(no_key=True).values("state", "exported").get(pk=job.pk)
        results.record(work, [call] if call else [])
        # An answer is welcome until the job is done. An error speaks only of the request that is out.
        out = now["exported"] and now["state"] == Job.State.WAITING
        wanted = now["state"] != Job.State.DONE if isinstance(outcome, Reply) else out
        if wanted:
            results.settle(job, call, outcome)
        works.take_stock(work)
        return wanted
