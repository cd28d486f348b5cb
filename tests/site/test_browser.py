"""What only a browser shows: typing during a check, lost connections, errors out of sight."""

from playwright.sync_api import expect


def test_pages_keep_what_is_typed_and_say_what_is_wrong(fuse, open_page, model_server):
    page = open_page(viewport={"width": 390, "height": 600})
    page.goto(fuse.up())

    page.goto(f"{fuse.url}/datasets/import/")
    page.get_by_label("Name of the dataset").fill("typed")
    content = b"item,text,truth\ni1,Simulated.,a\n"
    page.get_by_label("File of items").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": content}
    )
    page.get_by_role("button", name="Preview").click()
    page.locator("#set-option_a").fill("He is tired")
    page.locator("#set-option_b").click()
    page.keyboard.type("She is worried", delay=60)
    page.locator("#where").click()
    page.get_by_role("button", name="Import 1 row").dblclick()
    expect(page.get_by_text("Imported 1 item")).to_be_visible()
    assert "He is tired,She is worried" in fuse.run("export", "items", "typed", "-o", "-").stdout

    fuse.run("model", "add", "batch", "--id", "openai-compatible:batch", "--offline")
    page.goto(f"{fuse.url}/datasets/new/")
    page.get_by_label("Name", exact=True).fill("waiting")
    page.get_by_text("Roles and controls").click()
    page.get_by_label("Seed").fill("1")
    page.get_by_label("Seed").evaluate("field => { field.form.noValidate = true; field.value = -1 }")
    page.get_by_role("button", name="Estimate the cost").click()
    expect(page.locator(".errorlist")).to_be_in_viewport()

    fuse.run("evaluate", "typed", "--model", "batch", "--detach")
    page.goto(f"{fuse.url}/work/")
    page.get_by_role("link", name="Evaluate batch").click()
    page.context.set_offline(True)
    expect(page.get_by_text("No connection to Fuse")).to_be_visible()
    expect(page.get_by_text("Running", exact=True)).to_be_hidden()
    page.context.set_offline(False)
    expect(page.get_by_text("No connection to Fuse")).to_be_hidden()
