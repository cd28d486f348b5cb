"""User accounts, their API tokens, and the links that replace a default password and a mail server."""

import hashlib
import secrets
from datetime import timedelta
from itertools import chain, count

from django.contrib.auth.tokens import default_token_generator
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from annotation import participants, platforms
from annotation.models import LogEntry
from evaluation.models import Audit
from fuse_site.models import Token, User
from simulation.db import write_transaction
from simulation.errors import InputError
from simulation.http import absolute_url
from simulation.models import Draft, Import, PromptSet, ScenarioVersion
from simulation.text import check_name, in_any_case

LINK_DAYS = 7
# No username holds a space.
COMMAND_LINE = "the command line"
# Records that hold a username as text, so that they outlast the account.
_SIGNED = (
    (Audit, "auditor"),
    (Draft, "author"),
    (Import, "author"),
    (LogEntry, "actor"),
    (User, "link_author"),
    (ScenarioVersion, "author"),
    (PromptSet, "author"),
)


def first_admin() -> User | None:
    """The admin who can only get in by a link, or None once they have a password."""
    if admin := _admins().first():
        return None if admin.has_usable_password() else admin
    names = chain(["admin"], (f"admin{number}" for number in count(2)))
    return User.objects.create_user(next(name for name in names if not _called(name)), role=User.Role.ADMIN)


def sign_in_link(user: User) -> str:
    """The link works once: the token covers the time of the last sign-in."""
    return absolute_url(reverse("accounts:link", args=[user.pk, default_token_generator.make_token(user)]))


def user_of_link(user_id: int, token: str) -> User | None:
    user = User.objects.filter(pk=user_id, is_active=True).first()
    return user if default_token_generator.check_token(user, token) else None


def named(name: str) -> User:
    user = _called(name).first() if name.isprintable() else None
    if user is None:
        raise InputError(f"Nobody is called {name!r}. `fuse user list` shows who has an account.")
    return user


def stored_username(typed: str) -> str:
    """Usernames are unique whatever their case, and a phone capitalises the first letter."""
    found = list(_called(typed[:150]).values_list("username", flat=True)) if typed.isprintable() else []
    return found[0] if len(found) == 1 else typed


def invite(name: str, role: str, author: str = COMMAND_LINE) -> tuple[User, str]:
    """The new user, and their link."""
    with write_transaction():
        user = User(role=_role(role))
        user.set_unusable_password()
        _save_as(user, name)
        return user, password_link(user, author)


def password_link(user: User, author: str = COMMAND_LINE) -> str:
    """Replaces any earlier link, and brings a deactivated user back. Opening it uses nothing up."""
    secret = secrets.token_hex(24)
    user.link_digest, user.link_until = digest(secret), timezone.now() + timedelta(days=LINK_DAYS)
    user.is_active, user.link_author = True, author
    user.save(update_fields=["link_digest", "link_until", "link_author", "is_active"])
    return absolute_url(reverse("accounts:choose-password", args=[secret]))


def revoke_links(users: QuerySet[User]) -> int:
    """They then count as expired."""
    return users.filter(link_until__gt=timezone.now()).update(link_digest="", link_until=timezone.now())


def _revoke_links_made_by(admin: User) -> None:
    """Whoever made a link may have kept it. One whose author is unknown could be theirs."""
    if admin.is_admin:
        revoke_links(User.objects.filter(link_author__in=[admin.username, ""]))


def user_of_password_link(secret: str) -> User | None:
    return User.objects.filter(link_digest=digest(secret), link_until__gt=timezone.now()).first()


def set_password(user: User, password: str | None) -> None:
    """Ends the user's sessions and voids their link. None leaves them without a password."""
    user.set_password(password)
    user.link_digest, user.link_until = "", None
    user.save(update_fields=["password", "link_digest", "link_until"])


def rename(user: User, name: str) -> None:
    """Their records follow, or they could audit a response twice and leave their drafts to a stranger."""
    before = user.username
    with write_transaction():
        _save_as(user, name)
        for model, field in _SIGNED:
            model.objects.filter(**{field: before}).update(**{field: user.username})
        participants.rename(platforms.account_id(before), platforms.account_id(user.username))


def set_role(user: User, role: str) -> None:
    with write_transaction():
        if _role(role) != User.Role.ADMIN:
            _keep_an_admin(user)
            _revoke_links_made_by(user)
        user.role = role
        user.save(update_fields=["role"])


def deactivate(user: User) -> None:
    """No password, session, link or token of theirs works again, even if they are later invited back."""
    with write_transaction():
        _keep_an_admin(user)
        _revoke_links_made_by(user)
        user.is_active, user.last_login = False, None
        user.save(update_fields=["is_active", "last_login"])
        set_password(user, None)
        user.tokens.all().delete()


def _admins() -> QuerySet[User]:
    return User.objects.filter(role=User.Role.ADMIN, is_active=True).order_by("pk")


def _called(name: str) -> QuerySet[User]:
    return User.objects.filter(username__regex=f"^{in_any_case(User.normalize_username(name.strip()))}$")


def _keep_an_admin(leaving: User) -> None:
    # The lock keeps two admins from removing each other at the same moment.
    admins = list(_admins().select_for_update(no_key=True))
    arrived = [admin for admin in admins if admin.last_login]
    if [leaving] in (admins, arrived):
        raise InputError(
            f"'{leaving}' is the last admin. Make someone else an admin, and let them sign in first."
        )


def _role(role: str) -> str:
    if role not in User.Role.values:
        raise InputError(f"{role[:40]!r} is not a role. Choose {' or '.join(User.Role.values)}.")
    return role


def _save_as(user: User, name: str) -> None:
    name = User.normalize_username(name.strip())
    try:
        User._meta.get_field("username").clean(name, user)
    except ValidationError:
        raise InputError(
            f"{name[:160]!r} cannot be a username. Use up to 150 letters, digits and @.+-_ with no spaces."
        ) from None
    taken = InputError(f"Someone is already called '{name}'. Choose another username.")
    if _called(name).exclude(pk=user.pk).exists():
        raise taken
    user.username = name
    try:
        user.save(update_fields=["username"] if user.pk else None)
    except IntegrityError:
        raise taken from None


def digest(secret: str) -> str:
    """A fast hash will do, since our secrets are random and too long to guess."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def create_token(user: User, name: str) -> str:
    """Returns the secret. Its prefix lets a scanner find one that has strayed into a repository."""
    name, secret = check_name(name, "token"), f"fuse_{secrets.token_hex(24)}"
    if not user.is_active:
        raise InputError(f"'{user}' is deactivated. Invite them again first.")
    try:
        with write_transaction():
            user.tokens.create(name=name, digest=digest(secret))
    except IntegrityError:
        raise InputError(f"There is already a token '{name}'. Revoke it, or choose another name.") from None
    return secret


def token_owner(secret: str) -> User | None:
    token = Token.objects.select_related("user").filter(digest=digest(secret), user__is_active=True).first()
    if token is None:
        return None
    # Only the day is noted, so that reading through the API does not queue for the database's write lock.
    if token.used_on != (today := timezone.localdate()):
        with write_transaction():
            Token.objects.filter(pk=token.pk).update(used_on=today)
    return token.user
