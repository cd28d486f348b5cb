from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils import timezone

from simulation.text import MAX_NAME_LENGTH


class User(AbstractUser):
    """A researcher or an admin. Annotators have no account."""

    class Role(models.TextChoices):
        RESEARCHER = "researcher"
        ADMIN = "admin"

    role = models.CharField(max_length=20, choices=Role, default=Role.RESEARCHER)
    # The newest link by which they can choose a password. Only its digest is kept.
    link_digest = models.CharField(max_length=64, blank=True)
    link_until = models.DateTimeField(null=True, blank=True)
    # Who made it. Empty for a link from release 0.1.0, which did not say.
    link_author = models.CharField(max_length=150, blank=True)

    @property
    def is_admin(self) -> bool:
        return self.role == self.Role.ADMIN

    @property
    def has_link(self) -> bool:
        return bool(self.link_until and self.link_until > timezone.now())

    @property
    def status(self) -> str:
        if not self.is_active:
            return "deactivated"
        if self.last_login:
            return "active"
        if self.link_until and not self.has_link:
            return "invitation expired"
        return "invited"


class Token(models.Model):
    """Lets a script use the API in its owner's name and role."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens", db_index=False)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)
    used_on = models.DateField(null=True)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["user", "name"], name="one_token_per_name")]

    def __str__(self) -> str:
        return self.name


class Allowance(models.Model):
    """How much of a rate limit someone has used. The key is a keyed hash, so no address is stored."""

    key = models.CharField(max_length=64, primary_key=True)
    used = models.PositiveIntegerField(default=0)
    until = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key


class Submission(models.Model):
    """A form that was sent a moment ago, so that a double click does not repeat it."""

    digest = models.CharField(max_length=64, primary_key=True)
    # Where it led. Empty while it is being handled.
    location = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.digest


class SetUpStep(models.Model):
    """A part of the first set-up that is done, so that what someone later removes stays removed."""

    name = models.CharField(max_length=50, unique=True)

    def __str__(self) -> str:
        return self.name
