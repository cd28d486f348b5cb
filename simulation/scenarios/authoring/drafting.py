"""Has a model write a draft from one sentence, as a job on the ledger."""

from django.urls import reverse
from django.utils.text import Truncator

from simulation.database import writing
from simulation.errors import InputError
from simulation.jobs import works
from simulation.jobs.kinds import Kind, NewJob
from simulation.llm.calls import CallError, Cause
from simulation.models import Call, Draft, Job, LanguageModel, Work
from simulation.scenarios import library
from simulation.scenarios.authoring import suggestions
from simulation.scenarios.sheets import Sheet

KIND = "scenario-draft"
MAX_IDEA = 2_000


def start(idea: str, model: LanguageModel, author: str, category: str = "") -> Draft:
    """The draft's sheet stays empty until the reply is in."""
    if not 0 < len(idea.strip()) <= MAX_IDEA:
        raise InputError(f"Describe the situation in 1 to {MAX_IDEA:,} characters.")
    job = NewJob("draft", KIND, model.pk, suggestions.prompt(idea, category, library.example(category)))
    with writing():
        draft = Draft.objects.create(author=author, idea=idea, sheet={})
        title, page = f"Draft “{Truncator(idea).chars(60)}”", reverse("curate:draft", args=[draft.pk])
        draft.work = Work.objects.create(title=title, result_path=page)
        draft.save()
        works.start(draft.work, [job], models=[model], expected_jobs=1)
    return draft


def _on_reply(job: Job, call: Call) -> list[NewJob]:
    sheet = suggestions.read(call.text)
    if sheet is None:
        raise CallError(Cause.UNREADABLE, "The reply holds no scenario. Try again, or use a larger model.")
    _file(job, sheet)
    return []


def _on_failure(job: Job) -> None:
    """A reply that was cut off still saves typing."""
    call = job.calls.order_by("pk").last()
    if call and job.cause == Cause.CUT_OFF and (sheet := suggestions.read(call.text)):
        _file(job, sheet)


def _file(job: Job, sheet: Sheet) -> None:
    draft = Draft.objects.select_for_update(no_key=True).get(work=job.work)
    if draft.sheet:
        # Somebody may have worked on the first reply since.
        draft = Draft(author=draft.author, idea=draft.idea)
    draft.sheet = sheet
    draft.save()


KINDS = {KIND: Kind(_on_reply, _on_failure)}
