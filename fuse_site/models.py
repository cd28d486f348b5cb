from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    """A researcher or an admin. Annotators have no account."""

    class Role(models.TextChoices):
        RESEARCHER = "researcher"
        ADMIN = "admin"

    role = models.CharField(max_length=20, choices=Role, default=Role.RESEARCHER)

    @property
    def is_admin(self) -> bool:
        return self.role == self.Role.ADMIN


class SetUpStep(models.Model):
    """A part of the first set-up that is done, so that what someone later removes stays removed."""

    name = models.CharField(max_length=50, unique=True)

    def __str__(self) -> str:
        return self.name
