import re
from datetime import timedelta
from io import StringIO
from urllib.parse import urlsplit

import pytest
from django.core.management import call_command
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from annotation import participants
from annotation.models import Annotator, Enrolment
from fuse_site import accounts
from fuse_site.models import Token, User
from simulation.errors import InputError
from simulation.scenarios import drafts
from tests.annotation.people import open_study

PASSWORD = "a long walk home"
pytestmark = pytest.mark.usefixtures("db", "quick_passwords")


def choose(link, password=PASSWORD):
    client = Client()
    client.post(urlsplit(link).path, {"new_password1": password, "new_password2": password})
    return client


def is_signed_in(client):
    return client.get(reverse("accounts:account")).status_code == 200


def secret_on(response):
    return re.search(r'class="secret">(.+?)<', response.text)[1]


def fuse_user(*arguments):
    output = StringIO()
    call_command("user", *arguments, stdout=output, stderr=StringIO())
    return output.getvalue().strip()


def test_the_first_admin_gets_in_with_one_get_and_once(client):
    path = urlsplit(accounts.sign_in_link(accounts.first_admin())).path

    client.get(path)

    assert is_signed_in(client)
    assert Client().get(path).status_code == 403


def test_the_first_admin_gets_links_until_they_have_a_password_of_their_own():
    accounts.invite("Admin", "researcher")
    first = accounts.first_admin()
    choose(accounts.invite("second", "admin")[1])

    assert (first.username, accounts.first_admin()) == ("admin2", first)
    accounts.set_password(first, PASSWORD)
    assert accounts.first_admin() is None


def test_an_invitation_survives_previews_and_works_once(as_admin):
    link = secret_on(as_admin.post(reverse("users:list"), {"username": "noor", "role": "researcher"}))
    preview = Client()
    for fetch in (preview.head, preview.get, preview.get):
        assert fetch(urlsplit(link).path).status_code == 200

    assert not is_signed_in(preview)
    assert not is_signed_in(choose(link, "password"))
    assert is_signed_in(choose(link))
    assert not is_signed_in(choose(link, "somebody else's choice"))
    assert Client().login(username="noor", password=PASSWORD)


def test_a_link_ends_when_it_is_replaced_or_old():
    user, first = accounts.invite("noor", "researcher")
    second = accounts.password_link(user)
    assert not is_signed_in(choose(first))

    User.objects.update(link_until=timezone.now() - timedelta(seconds=1))
    assert not is_signed_in(choose(second))
    assert "invitation expired" in fuse_user("list")


def test_a_reset_ends_other_sessions_only_once_it_is_used():
    before = choose(fuse_user("invite", "noor"))
    link = fuse_user("reset", "Noor")
    assert is_signed_in(before)

    assert is_signed_in(choose(link, "another long walk"))
    assert not is_signed_in(before)


def test_changing_a_password_needs_the_old_one_and_keeps_this_session():
    client = choose(fuse_user("invite", "noor"))
    new = {"new_password1": "another long walk", "new_password2": "another long walk"}

    assert client.post(reverse("accounts:password"), new | {"old_password": "wrong"}).status_code == 200
    assert client.post(reverse("accounts:password"), new | {"old_password": PASSWORD}).status_code == 302
    assert is_signed_in(client)


def test_only_the_first_account_is_an_admin_by_default():
    fuse_user("invite", "first")
    fuse_user("invite", "second")

    assert dict(User.objects.values_list("username", "role")) == {"first": "admin", "second": "researcher"}


def test_nothing_of_a_deactivated_user_works_even_after_a_new_invitation(as_admin):
    client = choose(fuse_user("invite", "noor"))
    secret, link = fuse_user("token", "noor", "notebook"), fuse_user("reset", "noor")

    as_admin.post(reverse("users:deactivate", args=[accounts.named("noor").pk]))
    assert not is_signed_in(choose(link))
    again = fuse_user("reset", "noor")

    assert not is_signed_in(client)
    assert accounts.token_owner(secret) is None
    assert not Client().login(username="noor", password=PASSWORD)
    assert is_signed_in(choose(again))


@pytest.mark.parametrize("removal", [("deactivate", "admin"), ("role", "admin", "researcher")])
def test_the_last_admin_stays_until_another_has_signed_in(as_admin, removal):
    with pytest.raises(InputError, match="last admin"):
        fuse_user(*removal)
    link = fuse_user("invite", "noor", "--role", "admin")
    with pytest.raises(InputError, match="last admin"):
        fuse_user(*removal)

    choose(link)
    fuse_user(*removal)
    # Someone who is deactivated is signed out, and someone who is demoted is refused.
    assert as_admin.get(reverse("users:list")).status_code == (302 if removal[0] == "deactivate" else 403)


@pytest.mark.parametrize("name", ["", "two words", "<b>", "nul\x00", "\udcff", "x" * 151, "ADMIN", "ａdmin"])
def test_a_bad_or_taken_username_is_refused(as_admin, name):
    with pytest.raises(InputError, match="username"):
        accounts.invite(name, "researcher")

    assert User.objects.count() == 1


def test_a_new_username_takes_its_records_along(as_admin):
    draft = drafts.new("admin")

    as_admin.post(reverse("accounts:account"), {"username": "noor"})

    draft.refresh_from_db()
    assert draft.author == User.objects.get().username == "noor"
    assert is_signed_in(as_admin)


def test_a_new_username_is_the_same_annotator_and_the_old_one_is_somebody_else(as_admin, as_researcher):
    take_part = reverse("studies:take-part", args=[open_study().pk])
    own = as_admin.post(take_part).url

    as_admin.post(reverse("accounts:account"), {"username": "noor"})
    as_researcher.post(reverse("accounts:account"), {"username": "admin"})

    assert as_admin.post(take_part).url == own
    assert as_researcher.post(take_part).url != own
    assert Annotator.objects.count() == 2


@pytest.mark.parametrize("erased", [False, True])
def test_a_new_username_cannot_merge_two_annotators(as_admin, erased):
    as_admin.post(reverse("studies:take-part", args=[open_study().pk]))
    other = Annotator.objects.create(external_id="guest-account:noor")
    if erased:
        participants.erase(other)

    page = as_admin.post(reverse("accounts:account"), {"username": "noor"})

    assert "Someone else has labelled as" in page.text
    assert User.objects.get().username == "admin"
    assert Enrolment.objects.get().annotator.external_id == "guest-account:admin"


def test_a_token_is_shown_once_stored_hashed_and_revoked_by_its_owner(as_researcher, as_admin):
    secret = secret_on(as_researcher.post(reverse("accounts:account"), {"token_name": "notebook"}))
    revoke = reverse("accounts:revoke", args=[Token.objects.get().pk])

    assert secret not in as_researcher.get(reverse("accounts:account")).text
    assert secret[5:] not in str(Token.objects.values().get())
    as_admin.post(revoke)
    assert accounts.token_owner(secret).username == "researcher"
    as_researcher.post(revoke)
    assert accounts.token_owner(secret) is None
