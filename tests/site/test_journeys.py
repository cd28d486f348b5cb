"""A researcher, an annotator and an admin each do their job in Chromium. All answers are simulated."""

import re

import pytest
from playwright.sync_api import expect

from annotation.models import Label
from tests.annotation.people import entry, open_study
from tests.browsing import LAPTOP, PHONE, accessible, at_item, choose, follow
from tests.factories import make_dataset

LONG_SCRIPT = (
    "Simulated.\n\nScene 1. A kitchen.\n" + "Ali: Is there any more of that tea?\nKim: [nods] Yes.\n" * 30
)


def test_a_researcher_goes_from_nothing_to_a_chart_and_a_study_of_their_own(fuse, open_page):
    page = open_page(**LAPTOP)
    page.goto(fuse.up())
    accessible(page)
    choose(page, "Label some yourself")
    at_item(page, "1 of 7")
    choose(page, "Can’t tell")
    at_item(page, 2)
    follow(page, "stop and see the dashboard")
    expect(page.locator("#panel-headline")).to_contain_text("People gave 1 label on 1 item")

    follow(page, "Datasets")
    choose(page, "Label some yourself")
    for number in range(2, 8):
        at_item(page, number)
        choose(page, "Can’t tell")
    follow(page, "Open the dashboard")
    expect(page.locator(".finding")).to_contain_text(
        re.compile(r"scores \d.* and the single annotator 75\.0")
    )
    for name in ("Single annotator", "starter-assistant"):
        expect(page.locator("#panel-headline .chart")).to_contain_text(name)
    expect(page.locator("#panel-headline").get_by_role("row", name="Single annotator 75.0")).to_be_visible()

    expect(page.locator("#panel-headline")).not_to_contain_text("Human majority")
    accessible(page)

    follow(page, "Datasets")
    expect(page.get_by_role("button", name="Label some yourself")).to_have_count(0)
    follow(page, "Plan a study")
    page.get_by_label("People you plan").fill("2")
    expect(page.locator("#plan")).to_contain_text("Too few people")
    page.get_by_label("People you plan").clear()
    page.get_by_label("Name", exact=True).fill("mine")
    page.get_by_label("Items in the sample").fill("21")
    accessible(page)
    choose(page, "Create the study")
    follow(page, "Settings")
    page.get_by_label("Consent", exact=True).fill("A simulated lab runs this study.")
    choose(page, "Save")
    choose(page, "Open the study")
    expect(page.locator("#live")).to_contain_text("of 63")
    accessible(page)

    stranger = open_page(**PHONE)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    choose(page, "Copy the entry link")
    expect(page.locator("#announcement")).to_have_text("Copied")
    stranger.goto(page.evaluate("navigator.clipboard.readText()"))
    choose(stranger, "Continue")
    expect(stranger.get_by_role("main")).to_contain_text("A simulated lab runs this study.")


def by_touch(control):
    control.tap()


def by_keyboard(control):
    """Tabs to the control, or to its group of radio buttons and on with the arrow keys."""
    keyboard, is_radio = control.page.keyboard, control.get_attribute("type") == "radio"
    for _ in range(30):
        if control.evaluate("control => control === document.activeElement"):
            keyboard.press("Space" if is_radio else "Enter")
            return
        in_group = is_radio and control.evaluate("control => control.name === document.activeElement.name")
        keyboard.press("ArrowDown" if in_group else "Tab")
    pytest.fail(f"The keyboard does not reach {control}")


@pytest.mark.parametrize(
    ("device", "use", "task"),
    [(PHONE, by_touch, "transcript"), (LAPTOP, by_keyboard, "first-message")],
    ids=["phone", "keyboard"],
)
def test_an_annotator_finishes_a_study(live_server, open_page, device, use, task):
    dataset = make_dataset()
    dataset.items.update(text=LONG_SCRIPT)
    back = f"{live_server.url}/healthz?cc="
    settings = {"items_per_annotator": 2, "attention_checks": 1, "return_url": back + "{code}"}
    study = open_study(dataset, task=task, bare=False, **settings)
    page = open_page(**device)

    def press(caption):
        use(page.get_by_role("button", name=caption))

    page.goto(f"{live_server.url}{entry(study)}?PROLIFIC_PID=ann&STUDY_ID=s&SESSION_ID=x")
    accessible(page)
    press("I agree to take part")
    use(page.get_by_label("that I think is more likely"))
    use(page.get_by_label("no reason to prefer"))
    accessible(page)
    press("Start")

    at_item(page, "1 of 3")
    if device is PHONE:
        assert page.locator(".choices").bounding_box()["height"] < page.viewport_size["height"] / 5
    for button in page.locator("[name=choice]").all():
        expect(button).to_be_in_viewport(ratio=1)
    accessible(page)
    assert "dashboard" not in page.content()
    use(page.get_by_text("Report a problem"))
    press("wants to stay")
    at_item(page, 2)
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    expect(page).to_have_title("Item 2 · Fuse")
    press("Can’t tell")
    at_item(page, 3)
    press("wants to stay")

    use(page.get_by_role("link", name="Change my last answer"))
    press("wants to leave")
    expect(page.locator("#code")).to_have_text(study.codes["completed"])
    accessible(page)
    assert "dashboard" not in page.content()
    use(page.get_by_role("link", name="Return to the platform"))
    expect(page).to_have_url(back + study.codes["completed"])
    assert list(Label.objects.order_by("pk").values_list("choice", flat=True)) == ["a", "b"]


def write_a_scenario(page):
    def fill(group, **texts):
        for label, text in texts.items():
            group.get_by_label(re.compile(f"^{label}")).first.fill(text)

    def card(name):
        return page.get_by_role("group", name=name)

    fill(page, Title="The borrowed ladder", Question="What does {target} plan to do with the ladder?")
    fill(page, Premise="{target} borrowed a ladder from {user} a month ago.")
    page.get_by_label("Category").fill("intention")
    fill(card("Character {user}"), Names="Ada", What="Owns the ladder.")
    fill(card("Character {target}"), Names="Bo", What="Lives next door.")
    for index, verb in enumerate(["return", "retain"]):
        motive = page.locator("#motives").get_by_role("group").nth(index)
        fill(motive, Short=verb, Option=f"{{target}} plans to {verb} it", Brief=f"You mean to {verb} it.")
        motive.locator("[name$=belief]").fill(f"You have a feeling that {{target}} will {verb} it.")
    fill(card("Scene 1"), Setting="They meet at the fence.")


def test_an_admin_writes_a_scenario_and_revises_it_when_it_fails(fuse, model_server, open_page):
    page = open_page(**LAPTOP)
    page.goto(fuse.up())
    follow(page, "Models")
    follow(page, "Add a model")
    page.get_by_label("Name", exact=True).fill("writer")
    page.get_by_label("Id", exact=True).fill("openai-compatible:writer")
    page.get_by_label("Base URL").fill(model_server.url)
    choose(page, "Save")
    # The page is about to be replaced, so the button's words are read from within it.
    test = page.get_by_role("button", name="Test the connection")
    assert test.evaluate("button => (button.click(), button.textContent)") == "Testing…"
    expect(page.get_by_role("status")).to_contain_text("answered in")

    follow(page, "Scenarios")
    follow(page, "New scenario")
    choose(page, "Start with an empty form")
    expect(page.locator("#summary")).to_contain_text("to fill in")
    write_a_scenario(page)
    expect(page.locator("#summary")).not_to_contain_text(re.compile("to fi(x|ll)"))
    follow(page, "Pilots")
    choose(page, "Start a pilot")
    expect(page.locator(".script .line")).to_have_count(8)
    follow(page, "Back to the draft")
    choose(page, "Publish")

    follow(page, "generate a dataset from it")
    page.get_by_label("Name", exact=True).fill("ladders")
    page.get_by_label("Realizations").fill("4")
    page.get_by_label("Variants").fill("0")
    choose(page, "Estimate the cost")
    choose(page, "Start generating")
    expect(page.locator(".stages")).to_contain_text("0 of 8 transcripts")
    accessible(page)
    follow(page, "Plan a study of the transcripts")
    page.get_by_label("Name", exact=True).fill("validation")
    page.get_by_label("Labels per item").fill("1")
    page.get_by_text("Further questions").click()
    page.get_by_label("Bare").check()
    choose(page, "Create the study")
    choose(page, "Open the study")
    annotator = open_page()
    annotator.goto(f"{page.locator('#link').inner_text()}?PROLIFIC_PID=simulated")
    for number in range(1, 9):
        at_item(annotator, number)
        choose(annotator, "plans to return it")
    expect(annotator.locator("#code")).to_be_visible()

    follow(page, "Scenarios")
    expect(page.locator(".failing")).to_contain_text("Fails")
    follow(page, "Datasets")
    follow(page, "See the scenario that fails")
    expect(page.locator(".failing")).to_contain_text(
        re.compile(r"return it\s*4 of 4.*retain it\s*0 of 4", re.S)
    )
    choose(page, "Edit")
    page.get_by_label("Brief").last.fill("You mean to retain it. Mention the hooks that you have put up.")
    choose(page, "Publish")
    expect(page.get_by_role("heading", level=1)).to_contain_text("version 2")
    expect(page.locator(".failing")).to_have_count(0)
    follow(page, "Datasets")
    ladders = page.get_by_role("region", name="ladders")
    expect(ladders).to_contain_text("People miss a motive in the-borrowed-ladder v1")
    expect(ladders).not_to_contain_text("See the scenario that fails")
