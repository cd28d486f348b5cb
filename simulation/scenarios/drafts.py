"""Opens, saves and publishes drafts, and has a model write one from a sentence.

Nothing is locked while people write. A save brings the data that its writer started from, and is merged with
what has been saved since. Publishing merges in the same way with what has been published since.
"""

import secrets

from anyascii import anyascii
from django.urls import reverse
from django.utils import timezone
from django.utils.text import Truncator, slugify

from simulation.db import write_transaction
from simulation.errors import InputError
from simulation.jobs import control
from simulation.jobs.registry import JobHandler, NewJob
from simulation.llm.types import CallError, Cause
from simulation.models import Call, Draft, Job, LanguageModel, ScenarioVersion, Work
from simulation.scenario_spec import MAX_SLUG, ScenarioSpec
from simulation.scenarios import checks, diff, form_data, shipped, suggestions, versions
from simulation.scenarios.form_data import Problem, ScenarioData
from simulation.scenarios.stale_files import StaleFile

JOB_KIND = "scenario-draft"
# No username holds a space.
LIBRARY_AUTHOR = "the Fuse library"
MAX_IDEA = 2_000
_SAME_TIME = "saved here at the same time"


def in_progress(**filters: int) -> list[Draft]:
    """A draft that was opened and never touched is not worth listing."""
    drafts = Draft.objects.filter(closed=False, **filters).select_related("base")
    return [draft for draft in drafts if draft.idea or draft.data != draft.base_data]


def discarded() -> list[Draft]:
    """The latest, which can be brought back. A published draft equals its base."""
    drafts = Draft.objects.filter(closed=True).select_related("base")[:200]
    return [draft for draft in drafts if draft.data and draft.data != draft.base_data][:30]


def others(draft: Draft) -> list[Draft]:
    """Other drafts of the same scenario."""
    rivals = in_progress(base__scenario=draft.base.scenario_id) if draft.base else []
    return [other for other in rivals if other != draft]


def new(author: str, premise: str = "") -> Draft:
    data = form_data.blank()
    return Draft.objects.create(author=author, data=data | {"premise": premise}, base_data=data)


def duplicate(version: ScenarioVersion, author: str) -> Draft:
    data = form_data.from_spec(version.spec) | {"slug": "", "title": f"{version.spec.title} (copy)"}
    return Draft.objects.create(author=author, data=data)


def edit(version: ScenarioVersion, author: str) -> Draft:
    """The author's open draft of a published scenario. From an older version, a new draft with its text."""
    with write_transaction():
        latest = versions.lock(version.scenario.slug).versions.published().last()
        if latest is None:
            raise InputError(f"'{version.spec.slug}' has not been published. Edit its draft instead.")
        own = Draft.objects.filter(author=author, base__scenario=version.scenario, closed=False).first()
        if own and version == latest:
            return (
                own if own.base == latest or own.data != own.base_data else _brought_up_to_date(own, latest)
            )
        base = form_data.from_spec(latest.spec)
        data = form_data.from_spec(version.spec, like=base)
        return Draft.objects.create(author=author, base=latest, base_data=base, data=data)


def save(draft: Draft, seen: ScenarioData, typed: ScenarioData, writer: str = "") -> bool:
    """`typed` is an edit of `seen`. True if the draft also holds changes that somebody else made."""
    with write_transaction():
        _lock(draft)
        before = (draft.data, draft.clashes)
        _merge(draft, seen, typed, ScenarioData(draft.data), _SAME_TIME)
        _keep_newest_clashes(draft, before[1], writer)
        draft.writers |= {field: writer for field in typed.fields() if typed[field] != seen[field]}
        if draft.base:
            draft.data["slug"] = typed["slug"] = draft.base.spec.slug
        if (draft.data, draft.clashes) != before:
            draft.closed = False
            draft.save()
    return draft.data != typed


def _keep_newest_clashes(draft: Draft, earlier: list[dict[str, str]], writer: str) -> None:
    """Two people who go on typing clash at every autosave. Each one's newest text is all that is wanted."""
    for clash in [clash for clash in draft.clashes if clash not in earlier]:
        clash["writer"] = draft.writers.get(clash["field"], "")
        outdated = [(clash["field"], _SAME_TIME, name) for name in (clash["writer"], writer)]
        draft.clashes = [
            other
            for other in draft.clashes
            if other is clash or (other["field"], other["origin"], other.get("writer")) not in outdated
        ]


def resolve_clash(draft: Draft, clash_id: str, seen: ScenarioData, use_theirs: bool) -> None:
    """Does nothing if the field now holds a text that the chooser has not seen."""
    with write_transaction():
        _lock(draft)
        clash = next((clash for clash in draft.clashes if clash["id"] == clash_id), None)
        if clash and draft.data[clash["field"]] == seen[clash["field"]]:
            if use_theirs:
                draft.data[clash["field"]] = clash["text"]
            draft.clashes.remove(clash)
            draft.save()


def problems(draft: Draft, data: ScenarioData | None = None) -> list[Problem]:
    """Of the draft as it is saved, or as one writer's `data` has it."""
    data = _with_slug(data or ScenarioData(draft.data))
    found = checks.review(data)
    if not draft.base and versions.newest().filter(scenario__slug=data["slug"]).exists():
        found.insert(0, Problem("slug", f"There is already a scenario '{data['slug']}'. Choose another."))
    clashing = {clash["field"] for clash in draft.clashes}
    message = "Two people changed this at once. Choose which text to keep."
    return [Problem(field, message) for field in data.fields() if field in clashing] + found


def valid_spec(draft: Draft) -> ScenarioSpec | None:
    """None while there is an error."""
    if any(problem.is_error for problem in problems(draft)):
        return None
    return form_data.to_spec(_with_slug(ScenarioData(draft.data)))


def publish(draft: Draft, author: str) -> ScenarioVersion:
    """Refuses a draft that has an error, and one into which a newer version first had to be merged."""
    with write_transaction():
        latest = versions.lock(_require_valid_spec(draft).slug).versions.published().last()
        _lock(draft)
        if not (draft.base and latest and latest != draft.base):
            version = versions.publish(_require_valid_spec(draft), author)
            draft.data = draft.base_data = _with_slug(ScenarioData(draft.data))
            draft.base, draft.closed = version, True
            draft.save()
            return version
        _catch_up(draft, latest)
    raise InputError(
        f"Version {latest.number} was published while you were editing, and its changes are now in this "
        "draft too. Look them over, then publish again."
    )


def install_library() -> None:
    """Publishes the shipped scenarios. An admin's own version stays, and a draft merges the two."""
    for spec in shipped.specs():
        scenario = versions.lock(spec.slug)
        published = list(scenario.versions.published())
        ours = [version for version in published if shipped.holds(version)]
        if not published or published[-1] in ours:
            versions.publish(spec)
            # Publishing brings a retired scenario back, which nobody has asked for here.
            versions.set_retired(scenario, scenario.retired)
        elif ours and ours[-1].spec != spec:
            _offer_update(published[-1], ancestor=ours[-1].spec, update=spec)


def _offer_update(latest: ScenarioVersion, *, ancestor: ScenarioSpec, update: ScenarioSpec) -> None:
    base = form_data.from_spec(ancestor)
    edited, updated = (form_data.from_spec(spec, like=base) for spec in (latest.spec, update))
    draft = Draft(author=LIBRARY_AUTHOR, base=latest, base_data=edited)
    _merge(draft, base, edited, updated, "shipped with this release of Fuse")
    draft.save()


def discard(draft: Draft) -> None:
    Draft.objects.filter(pk=draft.pk).update(closed=True, saved_at=timezone.now())
    if draft.work:
        control.cancel(draft.work)


def recover(draft: Draft) -> None:
    Draft.objects.filter(pk=draft.pk).update(closed=False, saved_at=timezone.now())


def from_stale_file(stale: StaleFile, author: str) -> Draft:
    """The file's edits merged with what was published since, and any clashes left to choose."""
    base = form_data.from_spec(stale.base.spec)
    draft = Draft(author=author, base_data=base, data=form_data.from_spec(stale.spec, like=base))
    _catch_up(draft, stale.latest)
    return draft


def slug_from(title: str) -> str:
    return slugify(anyascii(title).replace("_", " "))[:MAX_SLUG].strip("-")


def _with_slug(data: ScenarioData) -> ScenarioData:
    return ScenarioData(data | {"slug": data["slug"] or slug_from(data["title"])})


def _require_valid_spec(draft: Draft) -> ScenarioSpec:
    if found := valid_spec(draft):
        return found
    raise InputError("The draft is saved, but cannot be published until what is marked below is fixed.")


def _lock(draft: Draft) -> None:
    draft.refresh_from_db(from_queryset=Draft.objects.select_for_update(no_key=True))


def _brought_up_to_date(draft: Draft, latest: ScenarioVersion) -> Draft:
    _lock(draft)
    _catch_up(draft, latest)
    return draft


def _catch_up(draft: Draft, latest: ScenarioVersion) -> None:
    base = ScenarioData(draft.base_data)
    theirs = form_data.from_spec(latest.spec, like=base)
    _merge(draft, base, ScenarioData(draft.data), theirs, f"published in version {latest.number}")
    draft.base, draft.base_data, draft.closed = latest, theirs, False
    draft.save()


def _merge(draft: Draft, base: ScenarioData, mine: ScenarioData, theirs: ScenarioData, origin: str) -> None:
    draft.data, clashes = diff.merge(base, mine, theirs)
    draft.clashes = [clash for clash in draft.clashes if clash["field"] in draft.data] + [
        {"id": secrets.token_hex(4), "field": field, "text": text, "origin": origin}
        for field, text in clashes.items()
    ]


def start_from_idea(idea: str, model: LanguageModel, author: str, category: str = "") -> Draft:
    """The draft's data stays empty until the reply is in."""
    if not 0 < len(idea.strip()) <= MAX_IDEA:
        raise InputError(f"Describe the situation in 1 to {MAX_IDEA:,} characters.")
    job = NewJob("draft", JOB_KIND, model.pk, suggestions.prompt(idea, category, shipped.example(category)))
    with write_transaction():
        draft = Draft.objects.create(author=author, idea=idea, data={})
        title, page = f"Draft “{Truncator(idea).chars(60)}”", reverse("curate:draft", args=[draft.pk])
        draft.work = Work.objects.create(title=title, result_path=page)
        draft.save()
        control.start(draft.work, [job], models=[model], expected_jobs=1)
    return draft


def _on_reply(job: Job, call: Call) -> list[NewJob]:
    data = suggestions.read(call.text)
    if data is None:
        raise CallError(Cause.UNREADABLE, "The reply holds no scenario. Try again, or use a larger model.")
    _store_suggestion(job, data)
    return []


def _on_failure(job: Job) -> None:
    """A reply that was cut off still saves typing."""
    call = job.calls.order_by("pk").last()
    if call and job.cause == Cause.CUT_OFF and (data := suggestions.read(call.text)):
        _store_suggestion(job, data)


def _store_suggestion(job: Job, data: ScenarioData) -> None:
    draft = Draft.objects.select_for_update(no_key=True).get(work=job.work)
    if draft.data:
        # Somebody may have worked on the first reply since.
        draft = Draft(author=draft.author, idea=draft.idea)
    draft.data = data
    draft.save()


HANDLERS = {JOB_KIND: JobHandler(_on_reply, _on_failure)}
