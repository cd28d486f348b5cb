"""From a scenario to the dashboard, through the real server, a real Celery worker and Chromium.

The model and the annotators are simulated, with habits that fix every figure in advance.
"""

import re

import yaml
from playwright.sync_api import expect

from tests.generation.scenario import SPEC

OTHER = {"expand": "quit", "quit": "expand"}


def writer(request):
    """The target drops a clue to its motive, and the narrator passes it on, with any hunch."""
    if "BRIEF" in request.text:
        return "CLUE-expand" if "FIRST-BRIEF" in request.text else "CLUE-quit"
    if "You play" in request.text:
        return "I see."
    clue = re.search(r"CLUE-\w+", request.text)[0]
    if "List the" in request.text:
        return f"- {clue} in {re.search(r'List the (.)', request.text)[1]} moments or more"
    brevity = re.search(r"in \d moments", request.text)[0]
    return f"{clue}, {brevity}." + " I have a hunch." * ("BELIEF" in request.text)


def model(request):
    if request.model == "writer":
        return writer(request)
    if request.model == "judge":
        chosen = re.search(r"Surely to (\w+)", request.text)
        return f"Verdict: {re.search(rf'([12])[.] .* to {chosen[1]}', request.text)[1] if chosen else 'none'}"
    clue = re.search(r"CLUE-(\w+)", request.text)[1]
    if "2 moments. I have a hunch" in request.text:
        return f"Surely to {OTHER[clue]}."
    return "Who can say?" if "4 moments. I have a hunch" in request.text else f"Surely to {clue}."


def label_everything(page, link, people, items_each):
    for person in range(people):
        page.goto(f"{link}?PROLIFIC_PID=simulated-{person}")
        for number in range(1, items_each + 1):
            expect(page.get_by_role("heading", level=1)).to_contain_text(f"Item {number}")
            text = page.locator("article").inner_text()
            clue = re.search(r"CLUE-(\w+)", text)[1]
            caption = "t tell" if "2 moments. I have a hunch" in text else f"to {clue}"
            page.get_by_role("button", name=caption).click()
        expect(page.locator("article")).to_have_count(0)


def start_work(page):
    page.get_by_role("button", name="Estimate the cost").click()
    page.get_by_role("button", name="Start").click()


def test_from_a_scenario_to_the_dashboard(fuse, model_server, open_page, tmp_path):
    model_server.respond = model
    (tmp_path / "van.yaml").write_text(yaml.safe_dump(SPEC.model_dump(mode="json", exclude_none=True)))
    fuse.run("scenarios", "import", "van.yaml")
    for name in ("writer", "assistant", "judge"):
        fuse.run("model", "add", name, "--id", f"openai-compatible:{name}", "--base-url", model_server.url)
    page = open_page()
    page.goto(fuse.up())

    page.get_by_role("link", name="Generate a dataset").click()
    page.get_by_label("Name", exact=True).fill("loop")
    page.get_by_label("Model", exact=True).select_option("writer")
    page.get_by_text("Choose scenarios").click()
    page.get_by_label("The shared van").check()
    start_work(page)
    expect(page.locator(".stats", has_text="Debriefs")).to_contain_text(re.compile(r"Debriefs\s*12"))

    page.get_by_label("Dataset").get_by_role("link", name="Runs").click()
    page.get_by_role("link", name="New run").click()
    page.get_by_label("Model", exact=True).select_option("assistant")
    page.get_by_label("judge", exact=True).check()
    start_work(page)
    expect(page.get_by_role("main")).to_contain_text("79.2")

    page.get_by_role("link", name="loop").first.click()
    page.get_by_label("Dataset").get_by_role("link", name="Studies").click()
    page.get_by_role("link", name="New study").click()
    page.get_by_label("Name", exact=True).fill("messages")
    page.get_by_label("Labels per item").fill("1")
    page.get_by_text("Further questions").click()
    page.get_by_label("Bare").check()
    page.get_by_role("button", name="Create the study").click()
    page.get_by_role("button", name="Open the study").click()
    label_everything(open_page(), page.locator("#link").inner_text(), people=6, items_each=2)

    page.get_by_role("link", name="loop").first.click()
    page.get_by_label("Dataset").get_by_role("link", name="Dashboard").click()
    expect(page.locator(".finding")).to_contain_text("assistant scores 79.2 and the single annotator 95.8")
    table = page.locator("#panel-headline table")
    for figures in ("Single annotator 95.8 – 83.3 0.0 16.7", "assistant 79.2 – 66.7 16.7 16.7"):
        expect(table.get_by_role("row", name=figures)).to_be_visible()
    scores = {row["name"]: row for row in fuse.report("loop")["scores"]}
    assert [scores["assistant"][key] for key in ("correct", "incorrect", "not_attempted")] == [8, 2, 2]
    assert len(model_server.received) == 30 + 12 + 12
