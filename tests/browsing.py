"""What the browser tests do on many pages."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

LAPTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {
    "viewport": {"width": 360, "height": 640},
    "is_mobile": True,
    "has_touch": True,
    "color_scheme": "dark",
}
WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]}


def accessible(page):
    violations = Axe().run(page, options=WCAG).response["violations"]
    assert [(rule["id"], rule["nodes"][0]["html"]) for rule in violations] == []
    assert page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")


def at_item(page, number):
    expect(page.get_by_role("heading", level=1)).to_contain_text(f"Item {number}")


def choose(page, caption):
    page.get_by_role("button", name=caption).click()


def follow(page, caption):
    page.get_by_role("link", name=caption, exact=True).first.click()
