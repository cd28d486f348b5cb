"""Who an id stands for."""

import hashlib
import re
from collections.abc import Collection

from django.db.models import Q

from annotation.models import Annotator, Erasure
from simulation.errors import InputError
from simulation.sequences import batches

_BATCH = 5000


def digest(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()


def digests_of(annotator: Annotator) -> set[str]:
    """What an erasure keeps. The pseudonym still matches when an id has changed with a username."""
    return {digest(annotator.external_id), digest(annotator.pseudonym)}


def erased(names: Collection[str]) -> set[str]:
    """Those of these ids and pseudonyms that belonged to someone who has been erased."""
    digests = {digest(name): name for name in names}
    found = (Erasure.objects.filter(digest__in=batch) for batch in batches(digests, _BATCH))
    return {digests[erasure.digest] for batch in found for erasure in batch}


def known(names: Collection[str]) -> dict[str, int]:
    """Primary keys by name. A pseudonym names its owner, so that an export imports back onto itself."""
    found: dict[str, int] = {}
    for batch in batches(names, _BATCH):
        people = Annotator.objects.filter(Q(external_id__in=batch) | Q(pseudonym__in=batch))
        for pk, *aliases in people.values_list("pk", "external_id", "pseudonym"):
            found |= dict.fromkeys(aliases, pk)
    return {name: found[name] for name in names if name in found}


def named(name: str) -> Annotator:
    pk = known([name]).get(name) if name.isprintable() else None
    if pk is None:
        raise InputError(f"There is no annotator {name!r}. Give a participant ID or a pseudonym.")
    return Annotator.objects.get(pk=pk)


def register(names: Collection[str]) -> dict[str, int]:
    """Like `known`, after adding the people who are new. Erased people are left out."""
    wanted = set(names) - erased(names)
    new = sorted(wanted - known(wanted).keys())
    Annotator.objects.bulk_create(map(_newcomer, new), ignore_conflicts=True)
    return known(wanted)


def rename(before: str, after: str) -> None:
    """Under a second id they would count as two people, and could be shown two tellings of one event."""
    person = Annotator.objects.filter(external_id=before)
    if before == after or not person.exists():
        return
    if known([after]) or erased([after]):
        raise InputError(f"Someone else has labelled as '{after}'. Choose another name.")
    person.update(external_id=after)


def _newcomer(name: str) -> Annotator:
    """Someone from another installation's export keeps their pseudonym, so that the two can be matched."""
    is_pseudonym = re.fullmatch(r"p-[0-9a-f]{12}", name)
    return Annotator(external_id=name, pseudonym=name) if is_pseudonym else Annotator(external_id=name)
