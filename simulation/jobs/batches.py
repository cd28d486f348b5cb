"""An offline model's requests go out as an OpenAI batch file, and its results come back as one."""

import json
import re
import uuid
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from django.db.models import Avg, QuerySet

from simulation.database import writing
from simulation.errors import InputError
from simulation.jobs import estimates, results, works
from simulation.llm import chat_format
from simulation.llm.calls import CallError, Endpoint, Reply
from simulation.models import Batch, Call, Job, LanguageModel, Work

# The most that OpenAI takes in one file.
MAX_REQUESTS = 50_000
# Assumed for the budget until a work has replies of its own.
OUTPUT_TOKENS = 500
_CHUNK = 500
_CUSTOM_ID = re.compile(r"fuse-([0-9]{1,18})-([0-9a-f]{32})")


def waiting(model: LanguageModel) -> QuerySet[Job]:
    running = list(model.works.filter(state=Work.State.RUNNING))
    return Job.objects.filter(work__in=running, state=Job.State.WAITING, model=model)


class Export:
    """Yields the lines of a batch file. A request keeps its id when it is exported again."""

    def __init__(self, model: LanguageModel, *, only_new: bool = False, limit: int = MAX_REQUESTS) -> None:
        if not model.offline:
            raise InputError(f"'{model}' is not offline. Mark it with `fuse model set NAME --offline`.")
        self.model, self.only_new, self.limit = model, only_new, limit
        self.jobs: list[int] = []
        self.repeated = 0
        self.over_budget: list[Work] = []

    def __iter__(self) -> Iterator[str]:
        batch = _batch(self.model)
        for job in islice(self._wanted(), self.limit):
            self.jobs.append(job.pk)
            self.repeated += job.exported
            yield chat_format.request_line(f"fuse-{job.pk}-{batch}", self.model.endpoint, job.messages) + "\n"

    def mark(self) -> None:
        """Call once the file is safely written."""
        with writing():
            for start in range(0, len(self.jobs), _CHUNK):
                chunk = Job.objects.filter(pk__in=self.jobs[start : start + _CHUNK], state=Job.State.WAITING)
                chunk.update(exported=True)

    def _wanted(self) -> Iterator[Job]:
        for work in self.model.works.filter(state=Work.State.RUNNING).order_by("pk"):
            yield from (job for job in self._affordable(work) if not (self.only_new and job.exported))

    def _affordable(self, work: Work) -> Iterator[Job]:
        """A file is paid for whole, so the budget must act before it is sent."""
        replies = Call.objects.filter(job__work=work, job__model=self.model)
        written = round(replies.aggregate(mean=Avg("output_tokens"))["mean"] or OUTPUT_TOKENS)
        price, spent = self.model.price, work.spent
        jobs = work.jobs.filter(state=Job.State.WAITING, model=self.model).order_by(
            "-exported", "due_at", "pk"
        )
        for job in jobs.iterator(_CHUNK):
            if work.budget is not None and spent >= work.budget and not job.exported:
                self.over_budget.append(work)
                return
            spent += price.cost(round(estimates.tokens_in(job.messages)), written) if price else 0
            yield job


def _batch(model: LanguageModel) -> Batch:
    for batch in model.batches.filter(identifier=model.identifier).order_by("pk"):
        if batch.parameters == model.parameters:
            return batch
    return model.batches.create(identifier=model.identifier, parameters=model.parameters)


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


def import_results(lines: Iterable[str]) -> Imported:
    """Each line stands alone, so a file may be partial, repeated or in any order."""
    imported = Imported()
    batches = {str(batch): batch for batch in Batch.objects.select_related("model")}
    for number, text in enumerate(lines, 1):
        try:
            if text := text.strip("\ufeff\x1a \t\r\n"):
                line = _parse(text)
                _take(line, *_find(line["custom_id"], batches), imported)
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


def _find(custom_id: object, batches: dict[str, Batch]) -> tuple[Job, Batch]:
    match = _CUSTOM_ID.fullmatch(str(custom_id))
    batch = match and batches.get(match[2])
    job = match and batch and Job.objects.filter(pk=match[1], model=batch.model).first()
    if not batch or not job:
        raise InputError(
            f"has the custom_id {str(custom_id)[:80]!r}, which is no request of this installation."
        )
    job.model = batch.model
    return job, batch


def _take(line: dict[str, Any], job: Job, batch: Batch, imported: Imported) -> None:
    endpoint = replace(job.model.endpoint, identifier=batch.identifier, parameters=batch.parameters)
    outcome = _outcome(endpoint, line)
    receipt = uuid.uuid5(batch.token, json.dumps([job.pk, line.get("response")], sort_keys=True))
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
        if not results.lock_work(job) or Call.objects.filter(receipt=receipt).exists():
            return False
        now = Job.objects.select_for_update(no_key=True).values("state", "exported").get(pk=job.pk)
        call = results.record(job, outcome, endpoint, receipt)
        # An answer is welcome until the job is done. An error speaks only of the request that is out.
        out = now["exported"] and now["state"] == Job.State.WAITING
        wanted = now["state"] != Job.State.DONE if isinstance(outcome, Reply) else out
        if wanted:
            results.settle(job, call, outcome)
        works.pause_if_over_budget(job.work)
        return wanted
