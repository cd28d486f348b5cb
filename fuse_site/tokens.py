"""API tokens. Each is shown once, and only its digest is stored."""

import hashlib
import secrets

from django.db import IntegrityError
from django.utils import timezone

from fuse_site.models import Token, User
from simulation import names
from simulation.database import writing
from simulation.errors import InputError


def digest(secret: str) -> str:
    """A fast hash will do, since our secrets are random and too long to guess."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def create(user: User, name: str) -> str:
    """Returns the secret. Its prefix lets a scanner find one that has strayed into a repository."""
    name, secret = names.check(name, "token"), f"fuse_{secrets.token_hex(24)}"
    if not user.is_active:
        raise InputError(f"'{user}' is deactivated. Invite them again first.")
    try:
        with writing():
            user.tokens.create(name=name, digest=digest(secret))
    except IntegrityError:
        raise InputError(f"There is already a token '{name}'. Revoke it, or choose another name.") from None
    return secret


def owner(secret: str) -> User | None:
    token = Token.objects.select_related("user").filter(digest=digest(secret), user__is_active=True).first()
    if token is None:
        return None
    # Only the day is noted, so that reading through the API does not queue for the database's write lock.
    if token.used_on != (today := timezone.localdate()):
        with writing():
            Token.objects.filter(pk=token.pk).update(used_on=today)
    return token.user
