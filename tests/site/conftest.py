import pytest

from tests.site.world import build


@pytest.fixture
def quick_passwords(settings):
    """The real hasher is slow on purpose."""
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


@pytest.fixture
def world(add_model, model_server):
    return build(add_model, model_server)
