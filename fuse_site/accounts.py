"""Sign-in links, which stand in for a default password and for a mail server."""

from django.contrib.auth.tokens import default_token_generator
from django.urls import reverse

from fuse_site.models import User
from simulation import links


def first_admin() -> User | None:
    """The admin who can only get in by a link, or None once any admin has a password."""
    admins = list(User.objects.filter(role=User.Role.ADMIN, is_active=True).order_by("pk"))
    if any(admin.has_usable_password() for admin in admins):
        return None
    return admins[0] if admins else User.objects.create_user("admin", role=User.Role.ADMIN)


def sign_in_link(user: User) -> str:
    """The link works once: the token covers the time of the last sign-in."""
    return links.absolute(reverse("accounts:link", args=[user.pk, default_token_generator.make_token(user)]))


def user_of_link(user_id: int, token: str) -> User | None:
    user = User.objects.filter(pk=user_id, is_active=True).first()
    return user if default_token_generator.check_token(user, token) else None
