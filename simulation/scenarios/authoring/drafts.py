"""Opens, saves and publishes drafts.

Nothing is locked while people write. A save brings the sheet that its writer started from, and is merged with
what has been saved since. Publishing merges in the same way with what has been published since.
"""

import secrets

from django.utils.text import slugify

from simulation.database import writing
from simulation.errors import InputError
from simulation.jobs import works
from simulation.models import Draft, ScenarioVersion
from simulation.scenarios import sheets, versions
from simulation.scenarios.authoring import editing, merging
from simulation.scenarios.checking import checks
from simulation.scenarios.checking.problems import Problem
from simulation.scenarios.sheets import Sheet
from simulation.scenarios.spec import MAX_SLUG, ScenarioSpec


def in_progress(**filters: int) -> list[Draft]:
    """A draft that was opened and never touched is not worth listing."""
    drafts = Draft.objects.filter(closed=False, **filters).select_related("base")
    return [draft for draft in drafts if draft.idea or draft.sheet != draft.base_sheet]


def others(draft: Draft) -> list[Draft]:
    """Other drafts of the same scenario."""
    rivals = in_progress(base__scenario=draft.base.scenario_id) if draft.base else []
    return [other for other in rivals if other != draft]


def new(author: str, premise: str = "") -> Draft:
    sheet = editing.blank()
    return Draft.objects.create(author=author, sheet=sheet | {"premise": premise}, base_sheet=sheet)


def duplicate(version: ScenarioVersion, author: str) -> Draft:
    sheet = sheets.of_spec(version.spec) | {"slug": "", "title": f"{version.spec.title} (copy)"}
    return Draft.objects.create(author=author, sheet=sheet)


def edit(version: ScenarioVersion, author: str) -> Draft:
    """The author's open draft of a published scenario. From an older version, a new draft with its text."""
    with writing():
        latest = versions.lock(version.scenario.slug).versions.published().last()
        if latest is None:
            raise InputError(f"'{version.spec.slug}' has not been published. Edit its draft instead.")
        own = Draft.objects.filter(author=author, base__scenario=version.scenario, closed=False).first()
        if own and version == latest:
            return (
                own if own.base == latest or own.sheet != own.base_sheet else _brought_up_to_date(own, latest)
            )
        base = sheets.of_spec(latest.spec)
        sheet = sheets.of_spec(version.spec, like=base)
        return Draft.objects.create(author=author, base=latest, base_sheet=base, sheet=sheet)


def save(draft: Draft, seen: Sheet, typed: Sheet) -> bool:
    """`typed` is an edit of `seen`. True if the draft also holds changes that somebody else made."""
    with writing():
        _lock(draft)
        before = (draft.sheet, draft.clashes)
        _merge(draft, seen, typed, Sheet(draft.sheet), "saved here at the same time")
        if draft.base:
            draft.sheet["slug"] = typed["slug"] = draft.base.spec.slug
        if (draft.sheet, draft.clashes) != before:
            draft.closed = False
            draft.save()
    return draft.sheet != typed


def settle(draft: Draft, clash_id: str, seen: Sheet, use_theirs: bool) -> None:
    """Does nothing if the field now holds a text that the chooser has not seen."""
    with writing():
        _lock(draft)
        clash = next((clash for clash in draft.clashes if clash["id"] == clash_id), None)
        if clash and draft.sheet[clash["field"]] == seen[clash["field"]]:
            if use_theirs:
                draft.sheet[clash["field"]] = clash["text"]
            draft.clashes.remove(clash)
            draft.save()


def problems(draft: Draft, sheet: Sheet | None = None) -> list[Problem]:
    """Of the draft as it is saved, or as one writer's `sheet` has it."""
    sheet = _with_slug(sheet or Sheet(draft.sheet))
    found = checks.review(sheet)
    if not draft.base and versions.newest().filter(scenario__slug=sheet["slug"]).exists():
        found.insert(0, Problem("slug", f"There is already a scenario '{sheet['slug']}'. Choose another."))
    clashing = {clash["field"] for clash in draft.clashes}
    message = "Two people changed this at once. Choose which text to keep."
    return [Problem(field, message) for field in sheet.fields() if field in clashing] + found


def spec(draft: Draft) -> ScenarioSpec | None:
    """None while there is an error."""
    if any(problem.is_error for problem in problems(draft)):
        return None
    return sheets.to_spec(_with_slug(Sheet(draft.sheet)))


def publish(draft: Draft, author: str) -> ScenarioVersion:
    """Refuses a draft that has an error, and one into which a newer version first had to be merged."""
    with writing():
        latest = versions.lock(_sound_spec(draft).slug).versions.published().last()
        _lock(draft)
        if not (draft.base and latest and latest != draft.base):
            version = versions.publish(_sound_spec(draft), author)
            draft.sheet = draft.base_sheet = _with_slug(Sheet(draft.sheet))
            draft.base, draft.closed = version, True
            draft.save()
            return version
        _catch_up(draft, latest)
    raise InputError(
        f"Version {latest.number} was published while you were editing, and its changes are now in this "
        "draft too. Look them over, then publish again."
    )


def discard(draft: Draft) -> None:
    Draft.objects.filter(pk=draft.pk).update(closed=True)
    if draft.work:
        works.cancel(draft.work)


def slug_from(title: str) -> str:
    return slugify(title.replace("_", " "))[:MAX_SLUG].strip("-")


def _with_slug(sheet: Sheet) -> Sheet:
    return Sheet(sheet | {"slug": sheet["slug"] or slug_from(sheet["title"])})


def _sound_spec(draft: Draft) -> ScenarioSpec:
    if found := spec(draft):
        return found
    raise InputError("The draft is saved, but cannot be published until what is marked below is fixed.")


def _lock(draft: Draft) -> None:
    draft.refresh_from_db(from_queryset=Draft.objects.select_for_update(no_key=True))


def _brought_up_to_date(draft: Draft, latest: ScenarioVersion) -> Draft:
    _lock(draft)
    _catch_up(draft, latest)
    return draft


def _catch_up(draft: Draft, latest: ScenarioVersion) -> None:
    base = Sheet(draft.base_sheet)
    theirs = sheets.of_spec(latest.spec, like=base)
    _merge(draft, base, Sheet(draft.sheet), theirs, f"published in version {latest.number}")
    draft.base, draft.base_sheet, draft.closed = latest, theirs, False
    draft.save()


def _merge(draft: Draft, base: Sheet, mine: Sheet, theirs: Sheet, origin: str) -> None:
    draft.sheet, clashes = merging.merge(base, mine, theirs)
    draft.clashes = [clash for clash in draft.clashes if clash["field"] in draft.sheet] + [
        {"id": secrets.token_hex(4), "field": field, "text": text, "origin": origin}
        for field, text in clashes.items()
    ]
