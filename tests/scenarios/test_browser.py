from playwright.sync_api import expect


def test_an_admin_revises_a_scenario_in_the_editor(fuse, open_page):
    page = open_page()
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(fuse.up())
    page.get_by_role("link", name="Scenarios").click()
    page.get_by_label("Search").fill("parked BAD business")
    expect(page.locator("#found [role=status]")).to_have_text("1 scenario")
    page.get_by_role("link", name="Who scraped the car?").click()
    page.get_by_role("button", name="Edit").click()

    page.get_by_role("button", name="Add a character").click()
    character = page.get_by_role("group", name="Character 4")
    expect(character.get_by_label("Short name")).to_be_focused()
    character.get_by_label("Names").fill("Ola")
    character.get_by_label("What everyone knows").fill("Brings the post.")
    character.get_by_label("Short name").fill("courier")
    expect(page.get_by_role("group", name="Character {courier}")).to_contain_text("is in no scene")

    page.get_by_role("button", name="Add a scene").click()
    scene = page.get_by_role("group", name="Scene 4")
    scene.get_by_label("Speaks 3rd").select_option(label="courier")
    scene.get_by_label("Setting").fill("{currier} rings the bell.")
    expect(scene).to_contain_text("Did you mean {courier}?")
    expect(scene.get_by_label("Setting")).to_have_attribute("aria-invalid", "true")
    page.reload()
    expect(scene.get_by_label("Setting")).to_have_value("{currier} rings the bell.")

    # Signed out, nothing can be saved, and nothing that was typed may go.
    cookies = page.context.cookies()
    page.context.clear_cookies(name="sessionid")
    scene.get_by_label("Setting").fill("{courier} rings the bell.")
    expect(page.locator("#saved")).to_contain_text("Not saved")
    page.context.add_cookies(cookies)

    # On the way to its new name, the key is for a moment another character's.
    key = page.get_by_role("group", name="Character {courier}").get_by_label("Short name")
    key.fill("user")
    expect(page.locator("#summary")).to_contain_text("to fix")
    page.keyboard.type("s_friend")
    page.keyboard.press("Tab")
    expect(scene.get_by_label("Setting")).to_have_value("{users_friend} rings the bell.")

    scene.get_by_role("button", name="Move up").click()
    expect(page.get_by_role("group", name="Scene 3").get_by_label("Turns")).to_have_value("4")
    expect(page.get_by_role("group", name="Scene 3").get_by_role("button", name="Move up")).to_be_focused()
    scene.get_by_role("button", name="Remove").click()
    expect(scene).to_have_count(0)
    page.get_by_label("Title").fill("Who hit the car?")
    page.get_by_role("button", name="Publish").click()

    expect(page.locator("h1")).to_have_text("Who hit the car? knowledge version 2")
    expect(page.locator(".scene-list li").last).to_contain_text(
        "4 turns: user, then target, then users_friend"
    )
