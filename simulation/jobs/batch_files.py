"""Exports an offline model's waiting jobs as an OpenAI batch file, and imports the results."""

import json
import uuid
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from django.db.models import Avg, QuerySet
from more_itertools import chunked

from simulation.db import write_transaction
from simulation.errors import InputError
from simulation.jobs import control, estimates, results
from simulation.llm import chat_format
from simulation.llm.types import CallError, Endpoint, Reply
from simulation.models import BatchRequest, Call, Job, LanguageModel, Work
from simulation.text import counted

# The most that OpenAI takes in one file.
MAX_REQUESTS, MAX_BYTES = 50_000, 200_000_000
# Assumed for the budget until a work has replies of its own.
OUTPUT_TOKENS = 500
_CHUNK = 500


def waiting_jobs(model: LanguageModel) -> QuerySet[Job]:
    running = list(model.works.filter(state=Work.State.RUNNING))
    return Job.objects.filter(work__in=running, state=Job.State.WAITING, model=model)


class BatchExport:
    """Yields the lines of a batch file. A request keeps its id when it is exported again."""

    def __init__(
        self,
        model: LanguageModel,
        *,
        only_new: bool = False,
        limit: int = MAX_REQUESTS,
        max_bytes: int = MAX_BYTES,
    ) -> None:
        if not model.offline:
            raise InputError(f"'{model}' is not offline. Mark it with `fuse model set NAME --offline`.")
        self.model = model
        self.is_full = False
        self.over_budget: list[Work] = []
        chosen = {job.pk: job.exported for job in self._fitting(self._wanted(only_new), limit, max_bytes)}
        self.repeated = sum(chosen.values())
        # Jobs are planned motive by motive, so their own order would give the truth away.
        self.requests = sorted(self._requests(list(chosen)), key=str)

    def __iter__(self) -> Iterator[str]:
        for chunk in chunked(self.requests, _CHUNK):
            jobs = Job.objects.only("messages").in_bulk([request.job_id for request in chunk])
            for request in chunk:
                yield chat_format.request_line(
                    str(request), self.model.endpoint, jobs[request.job_id].messages
                )

    def mark(self) -> None:
        """Call once the file is safely written."""
        for chunk in chunked(self.requests, _CHUNK):
            jobs = Job.objects.filter(pk__in=[request.job_id for request in chunk])
            jobs.exclude(state=Job.State.DONE).update(exported=True)

    def _fitting(self, jobs: Iterable[Job], limit: int, max_bytes: int) -> Iterator[Job]:
        size = 0
        for count, job in enumerate(jobs, 1):
            size += len(chat_format.request_line(str(uuid.UUID(int=0)), self.model.endpoint, job.messages))
            if count > limit or size > max_bytes:
                self.is_full = True
                return
            yield job

    def _wanted(self, only_new: bool) -> Iterator[Job]:
        for work in list(self.model.works.filter(state=Work.State.RUNNING).order_by("pk")):
            is_awaited = work.jobs.filter(state=Job.State.WAITING, model=self.model).exists()
            if is_awaited and not control.pause_if_changed(work, self.model):
                yield from (job for job in self._affordable(work) if not (only_new and job.exported))

    def _affordable(self, work: Work) -> Iterator[Job]:
        """A file is paid for whole, so the budget must act before it is sent."""
        replies = Call.objects.filter(job__work=work, job__model=self.model)
        written = round(replies.aggregate(mean=Avg("output_tokens"))["mean"] or OUTPUT_TOKENS)
        price, spent = self.model.price, work.spent
        jobs = work.jobs.filter(state=Job.State.WAITING, model=self.model)
        queue = chunked(jobs.order_by("-exported", "due_at", "pk").values_list("pk", flat=True), _CHUNK)
        for job in (
            job for ids in queue for job in jobs.filter(pk__in=ids).order_by("-exported", "due_at", "pk")
        ):
            if work.budget is not None and spent >= work.budget and not job.exported:
                self.over_budget.append(work)
                return
            spent += price.cost(round(estimates.tokens_in(job.messages)), written) if price else 0
            yield job

    def _requests(self, job_ids: list[int]) -> list[BatchRequest]:
        settings = {"identifier": self.model.identifier, "parameters": self.model.parameters}
        with write_transaction():
            earlier = BatchRequest.objects.filter(job__in=waiting_jobs(self.model), **settings)
            known = {request.job_id: request for request in earlier}
            new = [BatchRequest(job_id=pk, **settings) for pk in job_ids if pk not in known]
            return BatchRequest.objects.bulk_create(new, _CHUNK) + [
                known[pk] for pk in job_ids if pk in known
            ]


@dataclass
class ImportSummary:
    answers: int = 0
    repeats: int = 0
    errors: Counter[str] = field(default_factory=Counter)
    # Lines that are not results of ours, each with its number and the reason.
    skipped: list[str] = field(default_factory=list)
    work_ids: set[int] = field(default_factory=set)

    def describe(self) -> str:
        causes = ", ".join(f"{count:,} {cause}" for cause, count in self.errors.most_common())
        return (
            f"{counted(self.answers, 'answer')} imported, "
            f"{counted(self.errors.total(), 'error')}{causes and f' ({causes})'}, "
            f"{counted(self.repeats, 'repeated line')}, {counted(len(self.skipped), 'line')} skipped."
        )


def import_results(lines: Iterable[str]) -> ImportSummary:
    """Each line stands alone, so a file may be partial, repeated or in any order."""
    imported = ImportSummary()
    for number, text in enumerate(lines, 1):
        try:
            if text := text.strip("\ufeff\x1a \t\r\n"):
                line = _parse(text)
                _import_line(line, _request(str(line["custom_id"])), imported)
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


def _import_line(line: dict[str, Any], request: BatchRequest, imported: ImportSummary) -> None:
    job = request.job
    endpoint = replace(job.model.endpoint, identifier=request.identifier, parameters=request.parameters)
    outcome = _outcome(endpoint, line, job)
    receipt = uuid.uuid5(request.custom_id, json.dumps(line.get("response"), sort_keys=True))
    imported.work_ids.add(job.work_id)
    if not _save(job, outcome, endpoint, receipt):
        imported.repeats += 1
    elif job.cause:
        imported.errors[job.cause] += 1
    else:
        imported.answers += 1


def _outcome(endpoint: Endpoint, line: dict[str, Any], job: Job) -> Reply | CallError:
    try:
        return chat_format.read_result(endpoint, line, job.messages)
    except CallError as error:
        return error


def _save(job: Job, outcome: Reply | CallError, endpoint: Endpoint, receipt: uuid.UUID) -> bool:
    with write_transaction():
        work, call = results.lock_work(job.work_id), results.to_call(job, outcome, endpoint, receipt)
        if work is None or (call and not results.is_new(call)):
            return False
        job.work = work
        now = Job.objects.select_for_update(no_key=True).values("state", "exported").get(pk=job.pk)
        results.record_calls(work, [call] if call else [])
        # An answer is welcome until the job is done. An error speaks only of the request that is out.
        out = now["exported"] and now["state"] == Job.State.WAITING
        wanted = now["state"] != Job.State.DONE if isinstance(outcome, Reply) else out
        if wanted:
            results.finish_job(job, call, outcome, endpoint)
        control.update_state(work)
        return wanted
