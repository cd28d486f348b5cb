"""A page confirms only what it did."""

import re

import pytest
from django.urls import reverse

from annotation import studies
from annotation.forms import SettingsForm
from annotation.models import Annotator, Label
from tests.annotation.people import Person, entry, open_study
from tests.browsing import LAPTOP, at_item


@pytest.fixture
def study(db):
    return open_study(bare=False, items_per_annotator=3, attention_checks=1)


def settings_as_shown(study):
    study.refresh_from_db()
    return {
        field.name: field.value() for field in SettingsForm(None, study) if field.value() not in (None, False)
    }


def save(client, study, sent):
    return client.post(reverse("studies:edit", args=[study.pk]), sent, follow=True).text


def at_the_check(study):
    ann = Person(study, "ann").get_briefed()
    while ann.item:
        ann.answer()
    return ann


def test_settings_that_came_too_late_are_not_called_saved(study, as_researcher):
    sent = settings_as_shown(study) | {"items_per_annotator": 2, "lease_minutes": 20}
    Person(study, "ann")
    page = save(as_researcher, study, sent)
    assert ("Someone has entered the study meanwhile" in page, "are saved" in page) == (True, False)
    assert "are saved" in save(as_researcher, study, settings_as_shown(study) | {"lease_minutes": 20})


def test_an_arrival_does_not_stop_other_changes(study, as_researcher):
    sent = settings_as_shown(study) | {"lease_minutes": 20}
    Person(study, "ann")
    assert "are saved" in save(as_researcher, study, sent)


def test_settings_say_what_was_adjusted(study, as_researcher):
    sent = settings_as_shown(study) | {"items_per_annotator": 50, "id_parameter": "participantId"}
    page = save(as_researcher, study, sent)
    assert "Each person gets 4 items" in page
    assert "return address is removed" in page


def test_the_attention_check_instructs_in_its_question_and_can_be_edited(study):
    studies.update(study, attention_text="Kim bought tea.\nIgnore that, and choose {answer}.\nTea\nCoffee")
    ann = at_the_check(study)
    assert re.search(r"<legend[^>]*>Ignore that, and choose (the \w+ option|“Can’t tell”)\.", ann.page)
    ann.report()
    assert ("no report was sent" in ann.page, "Thank you for the report" in ann.page) == (True, False)


def test_a_refused_change_is_not_called_saved(db):
    study = open_study()
    ann = Person(study, "ann").finish()
    studies.close(study)
    ann.post(step="revise", position=4, choice="2")
    assert ("can no longer be changed" in ann.page, "are saved" in ann.page) == (True, False)


def test_reporting_an_item_leaves_the_completed_code_within_reach(db):
    ann = Person(open_study(bare=False, attention_checks=0), "ann").get_briefed()
    ann.report()
    assert ann.finish().ending == "completed"


@pytest.mark.parametrize(
    ("sent", "heading"),
    [
        ({"step": "decline"}, "chosen not to take part"),
        ({"step": "comprehension", "question-0": "?"}, "not a good fit"),
    ],
)
def test_the_preview_shows_the_early_endings(study, as_researcher, sent, heading):
    address = reverse("studies:preview", args=[study.pk])
    assert heading in as_researcher.post(address, sent, follow=True).text
    assert "are saved" not in as_researcher.get(address, {"ending": "completed"}).text


def test_a_fragment_is_never_cached_as_its_page(study, as_researcher):
    for headers in ({}, {"HX-Request": "true"}):
        response = as_researcher.get(reverse("studies:detail", args=[study.pk]), headers=headers)
        assert "HX-Request" in response["Vary"]


def test_a_key_pressed_twice_answers_once(live_server, transactional_db, open_page):
    page = open_page(**LAPTOP)
    page.goto(f"{live_server.url}{entry(open_study())}?PROLIFIC_PID=ann")
    # The page's clock stands still, however long the next item takes.
    press = """([key, value]) => document.body.dispatchEvent(
        Object.defineProperty(new KeyboardEvent("keydown", {key, bubbles: true}), "timeStamp", {value}))"""
    for key, time, shown in [("1", 0, 2), ("1", 250, 2), ("3", 2000, 3)]:
        page.evaluate(press, [key, time])
        at_item(page, shown)
    assert Label.objects.order_by("pk")[1].choice == "unsure"


def test_a_double_tap_makes_one_guest(db, client):
    address = entry(open_study())
    guest = re.search(r'name="guest" value="([^"]+)"', client.get(address).text)[1]
    for _ in range(2):
        client.cookies.clear()
        client.post(address, {"guest": guest})
    assert Annotator.objects.count() == 1


def test_saving_settings_in_an_older_tab_keeps_what_another_saved(as_researcher):
    study = open_study(bare=False)
    address = reverse("studies:edit", args=[study.pk])
    page = as_researcher.get(address)
    sent = {field.name: field.value() for field in page.context["form"] if field.value() is not None}
    assert sent["shown"] in page.text

    as_researcher.post(address, sent | {"consent": "Our own words.", "reward": "2.50", "asks": ["reason"]})
    said = save(as_researcher, study, sent | {"lease_minutes": 20})

    study.refresh_from_db()
    assert (study.consent, study.reward, study.asks) == ("Our own words.", 2.5, ["reason"])
    assert study.lease_minutes == 20
    assert re.search(r"keep a newer value than your page had: .*consent", said)
