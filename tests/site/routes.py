"""Every route, with who may reach it. This is written out apart from `access.RULES`, so as to check them."""

from contextlib import contextmanager

from django.contrib.auth.tokens import default_token_generator
from django.db import transaction
from django.urls import get_resolver, reverse

from evaluation.models import Audit
from fuse_site import accounts
from simulation.models import Import

URLCONF = "fuse_site.api.urls"
_ANYONE = {
    "": "healthz",
    "accounts": "sign-in link choose-password",
    "annotate": "enter page revise",
}
_RESEARCHERS = {
    "": "home api-reference power",
    "accounts": "account sign-out password revoke",
    "datasets": "new detail enlarge items item interaction",
    "deletion": "dataset",
    "files": "new of-dataset export preview undo",
    "models": "list",
    "prompts": "list detail",
    "reports": "dashboard items summary html json section panel",
    "runs": """of-dataset new responses audit detail judge audit-run item audits audits-of-run compare
        change delete""",
    "scenarios": "list download-all detail prompts pilots pilot history version download",
    "studies": """list of-dataset new detail agreement edit open pause close raise-target delete preview
        people pay statuses approvals bonuses person erase take-part
        prolific-draft prolific-refresh approve prepare-bonuses pay-bonuses""",
    "work": "list detail live control jobs job call",
    "api": """schema calls-list calls-detail jobs-list jobs-detail models-list models-detail
        datasets-list datasets-detail datasets-estimate datasets-generate datasets-export datasets-import
        datasets-compare imports-list imports-detail imports-undo
        datasets-report interactions-list interactions-detail items-list items-detail labels-list
        labels-detail enrolments-list enrolments-detail enrolments-erase enrolments-exclude enrolments-include
        enrolments-release-pay enrolments-withhold-pay responses-list responses-detail utterances-list
        utterances-detail runs-list runs-detail runs-estimate runs-diagnostics scenarios-list scenarios-detail
        scenario-versions-list scenario-versions-detail scenario-versions-check studies-list studies-detail
        studies-demographics
        studies-estimate studies-agreement studies-open studies-pause studies-close studies-pay
        studies-quality studies-raise-target studies-statuses work-list work-detail work-cancel work-pause
        work-resume work-retry studies-turnout audits-list audits-detail audits-next log-entries-list
        log-entries-detail jobs-export-batch jobs-import-batch""",
}
_ADMINS = {
    "curate": """new blank import edit duplicate retire restore pilot draft changes prompts pilots discard
        recover""",
    "datasets": "exclude include regenerate",
    "model-admin": "add edit test remove retire restore",
    "prompts": "edit",
    "users": "list detail link revoke-link deactivate",
    "api": """interactions-exclude interactions-include interactions-regenerate scenario-versions-publish
        scenarios-retire scenarios-restore scenarios-pilot""",
}
EXPECTED = {
    f"{namespace}:{name}".lstrip(":"): audience
    for audience, table in {"anyone": _ANYONE, "researchers": _RESEARCHERS, "admins": _ADMINS}.items()
    for namespace, names in table.items()
    for name in names.split()
}


def every(patterns=None, namespace="", parameters=()):
    """Each route's name, with the names of its parameters."""
    for pattern in get_resolver(URLCONF).url_patterns if patterns is None else patterns:
        found = (*parameters, *pattern.pattern.regex.groupindex)
        if hasattr(pattern, "url_patterns"):
            yield from every(pattern.url_patterns, pattern.namespace or namespace, found)
        else:
            yield f"{namespace}:{pattern.name}".lstrip(":"), found


def addresses(world, upload="none", number=None):
    """A working address for each route. `number` stands in for every id."""
    values = _values(world) | {"files:preview token": upload}
    found = {}
    for route, parameters in every():
        # The most particular key wins: the route's own, then its resource's or namespace's.
        scopes = [f"{route} ", f"{route.split('-')[0]} ", f"{route.split(':')[0]} ", ""]
        given = {name: next(values[s + name] for s in scopes if s + name in values) for name in parameters}
        given = {
            name: number if isinstance(v, int) and number is not None else v for name, v in given.items()
        }
        found[route] = reverse(route, URLCONF, kwargs=given)
    return found


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def _values(world):
    response, enrolment = world.run.responses.first(), world.person.enrolment
    interaction, item = world.dataset.generation.interactions.first(), world.dataset.items.last()
    return {
        "dataset_id": world.dataset.pk,
        "draft_id": world.draft.pk,
        "enrolment_id": enrolment.pk,
        "interaction_id": interaction.pk,
        "import_id": Import.objects.first().pk,
        "api:imports pk": Import.objects.first().pk,
        "item_id": item.pk,
        "payment_id": world.study.bonus_payments.get().pk,
        "pilot_id": world.pilot.pk,
        "run_id": world.run.pk,
        "study_id": world.study.pk,
        "token_id": 1,
        "user_id": world.colleague.pk,
        "version_id": world.version.pk,
        "slug": world.version.scenario.slug,
        "reference": "default@1",
        "kind": "labels",
        "key": "comparison",
        "name": "headline",
        "form": "svg",
        "secret": accounts.password_link(world.colleague).split("/")[-2],
        "accounts:link token": default_token_generator.make_token(world.colleague),
        "annotate token": enrolment.token,
        "annotate:enter token": world.study.token,
        "model-admin pk": world.model.pk,
        "work pk": world.run.work_id,
        "work:job pk": response.call.job_id,
        "work:call pk": response.call_id,
        "api:audits pk": Audit.objects.first().pk,
        "api:log pk": world.study.log.first().pk,
        "api:calls pk": response.call_id,
        "api:datasets pk": world.dataset.pk,
        "api:enrolments pk": enrolment.pk,
        "api:interactions pk": interaction.pk,
        "api:items pk": item.pk,
        "api:jobs pk": response.call.job_id,
        "api:labels pk": item.labels.first().pk,
        "api:models pk": world.model.pk,
        "api:responses pk": response.pk,
        "api:runs pk": world.run.pk,
        "api:scenario pk": world.version.pk,
        "api:studies pk": world.study.pk,
        "api:utterances pk": world.run.utterances.first().pk,
        "api:work pk": world.run.work_id,
    }
