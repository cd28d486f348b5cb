"""The item page in Chromium: keys, mishaps and weight."""

import pytest
from playwright.sync_api import expect

from annotation.models import Label
from tests.annotation.people import entry, open_study
from tests.browsing import LAPTOP, PHONE, at_item, choose
from tests.factories import make_dataset


def choices():
    return list(Label.objects.order_by("pk").values_list("choice", flat=True))


@pytest.fixture
def link(live_server, transactional_db):
    return f"{live_server.url}{entry(open_study(make_dataset(realizations=2)))}?PROLIFIC_PID=ann"


def test_keys_answer_until_they_are_switched_off(link, open_page):
    page = open_page(**LAPTOP)
    page.goto(link)
    page.keyboard.down("3")
    at_item(page, 2)
    # The key is still held, so this is a repeat.
    page.keyboard.down("3")
    page.keyboard.up("3")
    page.get_by_text("Report a problem").click()
    page.get_by_label("What is wrong").press_sequentially("12")
    page.get_by_label("Answer with the keys").uncheck()
    page.reload()
    page.keyboard.press("1")
    choose(page, "Can’t tell")
    at_item(page, 3)
    assert choices() == ["unsure", "unsure"]


def test_mishaps_lose_nothing_and_repeat_nothing(link, open_page):
    page = open_page(**LAPTOP)
    page.goto(link)
    page.get_by_role("button", name="wants to stay").dblclick()
    at_item(page, 2)

    second_tab = page.context.new_page()
    second_tab.goto(link)
    page.context.clear_cookies()
    page.context.set_offline(True)
    choose(page, "wants to leave")
    expect(page.get_by_role("alert")).to_contain_text("could not be saved")
    at_item(page, 2)
    page.context.set_offline(False)

    # This time the label arrives, and the reply is lost.
    page.route("**/label/**", lambda route: (route.fetch(), route.abort()), times=1)
    with page.expect_event("requestfailed"):
        choose(page, "wants to leave")
    expect(page.get_by_role("alert")).to_be_visible()
    with page.expect_navigation():
        choose(page, "wants to leave")
    at_item(page, 3)

    choose(second_tab, "Can’t tell")
    expect(second_tab.get_by_role("status")).to_contain_text("your earlier answer stands")
    page.goto("about:blank")
    page.go_back()
    at_item(page, 3)
    assert choices() == ["a", "b"]


def test_it_works_without_javascript(link, open_page):
    page = open_page(java_script_enabled=False, **PHONE)
    page.goto(link)
    page.get_by_role("button", name="wants to leave").press("Enter")
    at_item(page, 2)
    page.go_back()
    at_item(page, 2)
    assert choices() == ["b"]


def test_a_first_visit_is_light(link, open_page):
    page, responses = open_page(**LAPTOP), []
    page.on("response", lambda response: response.ok and responses.append(response))
    page.goto(link)
    assert len(responses) < 6
    assert sum(len(response.body()) for response in responses) < 100_000


@pytest.mark.parametrize("width", [320, 390])
def test_no_word_of_a_choice_is_broken_in_a_narrow_window_with_keys(link, open_page, width):
    page = open_page(viewport={"width": width, "height": 800})
    page.goto(link)
    caption = page.get_by_text("Can’t tell", exact=True)
    line = caption.evaluate("caption => parseFloat(getComputedStyle(caption).lineHeight)")
    assert caption.bounding_box()["height"] < 2.5 * line
