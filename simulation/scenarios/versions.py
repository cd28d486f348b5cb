"""Publishes, retires and searches scenarios, and finds the version that new datasets use."""

from collections.abc import Sequence

from django.db.models import OuterRef, QuerySet, Subquery

from simulation.db import write_transaction
from simulation.enums import Category
from simulation.errors import InputError
from simulation.models import Scenario, ScenarioVersion
from simulation.scenario_spec import EXTRA, ScenarioSpec
from simulation.scenarios import form_data


def publish(spec: ScenarioSpec, author: str = "") -> ScenarioVersion:
    """Publishing what is already the newest version adds nothing. A retired scenario comes back into use."""
    document = spec.model_dump_json()
    with write_transaction():
        scenario = lock(spec.slug)
        if scenario.retired:
            set_retired(scenario, False)
        latest = scenario.versions.published().last()
        if latest and latest.spec.model_dump_json() == document:
            return latest
        number = latest.number + 1 if latest else 1
        return scenario.versions.create(number=number, document=document, author=author)


def lock(slug: str) -> Scenario:
    """Until the transaction ends, nobody else can publish under this slug."""
    return Scenario.objects.select_for_update(no_key=True).get_or_create(slug=slug)[0]


def set_retired(scenario: Scenario, retired: bool) -> None:
    """New datasets leave a retired scenario out. Those that have it keep it."""
    scenario.retired = retired
    scenario.save(update_fields=["retired"])


def newest() -> QuerySet[ScenarioVersion]:
    """The newest version of every scenario that has been published, retired or not."""
    published = ScenarioVersion.objects.published()
    latest = published.filter(scenario=OuterRef("scenario")).order_by("-number").values("pk")[:1]
    return published.filter(pk=Subquery(latest)).select_related("scenario").order_by("scenario__slug")


def current(slugs: Sequence[str] = ()) -> list[ScenarioVersion]:
    """The newest version of the named scenarios, or of all that are not retired."""
    by_slug = {version.scenario.slug: version for version in newest()}
    for slug in slugs:
        if slug not in by_slug:
            raise InputError(f"There is no published scenario '{slug}'. `fuse scenarios list` shows them.")
        if by_slug[slug].scenario.retired:
            raise InputError(f"The scenario '{slug}' is retired. An admin can restore it on its page.")
    # Databases sort hyphens differently.
    chosen = [by_slug[slug] for slug in dict.fromkeys(slugs or sorted(by_slug))]
    return [version for version in chosen if not version.scenario.retired]


def search(
    words: str = "", category: str = "", retired: bool = False, tag: str = ""
) -> list[ScenarioVersion]:
    """Newest versions that hold every word somewhere, by category and title."""
    found = [
        version
        for version in newest().filter(scenario__retired=retired)
        if _is_of(version.spec, category, tag) and _holds(version, words.casefold().split())
    ]
    order = categories()
    return sorted(found, key=lambda v: (order.index(v.spec.category), v.spec.title.casefold()))


def categories() -> list[str]:
    """The method's five, then the lab's own."""
    return list(dict.fromkeys([*Category, *sorted(version.spec.category for version in newest())]))


def usual() -> list[ScenarioVersion]:
    """What a new dataset takes if no scenario is named."""
    return [version for version in current() if EXTRA not in version.spec.tags]


def slugs_of(category: str = "", tag: str = "") -> list[str]:
    found = [version.spec.slug for version in current() if _is_of(version.spec, category, tag)]
    if not found:
        raise InputError("No published scenario has that category or tag. The Scenarios page lists them.")
    return found


def _is_of(spec: ScenarioSpec, category: str, tag: str) -> bool:
    return category in ("", spec.category) and tag in ("", *spec.tags)


def _holds(version: ScenarioVersion, words: list[str]) -> bool:
    if not words:
        return True
    data = form_data.from_spec(version.spec)
    text = "\n".join(map(data.text, data.fields())).casefold()
    return all(word in text for word in words)
