"""The annotator's journey in Chromium."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.urls import reverse
from playwright.sync_api import expect

from annotation.models import Label
from tests.annotation.people import entry, open_study
from tests.factories import make_dataset

LAPTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {
    "viewport": {"width": 360, "height": 640},
    "is_mobile": True,
    "has_touch": True,
    "color_scheme": "dark",
}
WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]}
LONG_SCRIPT = (
    "Simulated.\n\nScene 1. A kitchen.\n" + "Ali: Is there any more of that tea?\nKim: [nods] Yes.\n" * 30
)


def accessible(page):
    violations = Axe().run(page, options=WCAG).response["violations"]
    assert [(rule["id"], rule["nodes"][0]["html"]) for rule in violations] == []
    assert page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")


def at_item(page, number):
    expect(page.get_by_role("heading", level=1)).to_contain_text(f"Item {number}")


def choose(page, caption):
    page.get_by_role("button", name=caption).click()


def choices():
    return list(Label.objects.order_by("pk").values_list("choice", flat=True))


@pytest.mark.parametrize(
    ("device", "task"), [(LAPTOP, "first-message"), (PHONE, "transcript")], ids=["laptop", "phone"]
)
def test_the_whole_journey(live_server, open_page, device, task):
    dataset = make_dataset()
    dataset.items.update(text=LONG_SCRIPT)
    back = f"{live_server.url}/healthz?cc="
    settings = {"items_per_annotator": 2, "attention_checks": 1, "return_url": back + "{code}"}
    study = open_study(dataset, task=task, bare=False, **settings)
    page = open_page(**device)

    page.goto(f"{live_server.url}{entry(study)}?PROLIFIC_PID=ann&STUDY_ID=s&SESSION_ID=x")
    accessible(page)
    choose(page, "I agree to take part")
    page.get_by_label("that I think is more likely").check()
    page.get_by_label("no reason to prefer").check()
    accessible(page)
    choose(page, "Start")

    at_item(page, "1 of 3")
    for button in page.locator("[name=choice]").all():
        expect(button).to_be_in_viewport(ratio=1)
    accessible(page)
    page.get_by_text("Report a problem").click()
    choose(page, "wants to stay")
    at_item(page, 2)
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    expect(page).to_have_title("Item 2 · Fuse")
    choose(page, "Can’t tell")
    at_item(page, 3)
    choose(page, "wants to stay")

    page.get_by_role("link", name="Change my last answer").click()
    choose(page, "wants to leave")
    expect(page.locator("#code")).to_have_text(study.codes["completed"])
    accessible(page)
    page.get_by_role("link", name="Return to the platform").click()
    expect(page).to_have_url(back + study.codes["completed"])
    assert choices() == ["a", "b"]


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


def test_the_estimate_follows_the_form(live_server, open_page, as_researcher):
    page = open_page(**LAPTOP)
    page.context.add_cookies(
        [{"name": "sessionid", "value": as_researcher.session.session_key, "url": live_server.url}]
    )
    page.goto(live_server.url + reverse("studies:new", args=[make_dataset().pk]))
    page.get_by_label("People you plan").fill("2")
    expect(page.locator("#plan")).to_contain_text("Too few people")
    page.get_by_label("Name").fill("pilot")
    accessible(page)
    choose(page, "Create the study")
    choose(page, "Open the study")
    expect(page.locator("#live")).to_contain_text("of 48")
    accessible(page)
