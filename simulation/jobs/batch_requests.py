"""Writes an offline model's waiting jobs as an OpenAI batch file."""

from collections.abc import Iterator
from itertools import islice

from django.db.models import Avg, QuerySet

from simulation.database import writing
from simulation.errors import InputError
from simulation.jobs import estimates
from simulation.llm import chat_format
from simulation.models import BatchRequest, Call, Job, LanguageModel, Work
from simulation.sequences import batches

# The most that OpenAI takes in one file.
MAX_REQUESTS = 50_000
# Assumed for the budget until a work has replies of its own.
OUTPUT_TOKENS = 500
_CHUNK = 500


def waiting(model: LanguageModel) -> QuerySet[Job]:
    running = list(model.works.filter(state=Work.State.RUNNING))
    return Job.objects.filter(work__in=running, state=Job.State.WAITING, model=model)


class Export:
    """Yields the lines of a batch file. A request keeps its id when it is exported again."""

    def __init__(self, model: LanguageModel, *, only_new: bool = False, limit: int = MAX_REQUESTS) -> None:
        if not model.offline:
            raise InputError(f"'{model}' is not offline. Mark it with `fuse model set NAME --offline`.")
        self.model = model
        self.limit = limit
        self.over_budget: list[Work] = []
        chosen = {job.pk: job.exported for job in islice(self._wanted(only_new), limit)}
        self.repeated = sum(chosen.values())
        # Jobs are planned motive by motive, so their own order would give the truth away.
        self.requests = sorted(self._requests(list(chosen)), key=str)

    def __iter__(self) -> Iterator[str]:
        for chunk in batches(self.requests, _CHUNK):
            jobs = Job.objects.only("messages").in_bulk([request.job_id for request in chunk])
            for request in chunk:
                yield chat_format.request_line(
                    str(request), self.model.endpoint, jobs[request.job_id].messages
                )

    def mark(self) -> None:
        """Call once the file is safely written."""
        for chunk in batches(self.requests, _CHUNK):
            jobs = Job.objects.filter(pk__in=[request.job_id for request in chunk])
            jobs.exclude(state=Job.State.DONE).update(exported=True)

    def _wanted(self, only_new: bool) -> Iterator[Job]:
        for work in list(self.model.works.filter(state=Work.State.RUNNING).order_by("pk")):
            yield from (job for job in self._affordable(work) if not (only_new and job.exported))

    def _affordable(self, work: Work) -> Iterator[Job]:
        """A file is paid for whole, so the budget must act before it is sent."""
        replies = Call.objects.filter(job__work=work, job__model=self.model)
        written = round(replies.aggregate(mean=Avg("output_tokens"))["mean"] or OUTPUT_TOKENS)
        price, spent = self.model.price, work.spent
        jobs = work.jobs.filter(state=Job.State.WAITING, model=self.model)
        for job in jobs.order_by("-exported", "due_at", "pk").iterator(_CHUNK):
            if work.budget is not None and spent >= work.budget and not job.exported:
                self.over_budget.append(work)
                return
            spent += price.cost(round(estimates.tokens_in(job.messages)), written) if price else 0
            yield job

    def _requests(self, job_ids: list[int]) -> list[BatchRequest]:
        settings = {"identifier": self.model.identifier, "parameters": self.model.parameters}
        with writing():
            earlier = BatchRequest.objects.filter(job__in=waiting(self.model), **settings)
            known = {request.job_id: request for request in earlier}
            new = [BatchRequest(job_id=pk, **settings) for pk in job_ids if pk not in known]
            return BatchRequest.objects.bulk_create(new, _CHUNK) + [
                known[pk] for pk in job_ids if pk in known
            ]
