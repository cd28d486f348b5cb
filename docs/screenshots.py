"""Makes the pictures in docs/images/, on a throw-away installation. It needs the `dev` extra and Chromium.

    python docs/screenshots.py

Both show the starter dataset, as a new installation has it.
"""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
WIDTH, SHARPNESS = 1180, 1.5


def python(arguments: str) -> str:
    command = [sys.executable, *arguments.split()]
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(port: int) -> Iterator[str]:
    """Gives the link that signs the admin in."""
    command = [sys.executable, "manage.py", "up", "--port", str(port)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def save(page: Page, name: str, last: str) -> None:
    """The page down to the end of the element `last`."""
    page.evaluate("scrollTo(0, 0)")
    box = page.locator(last).bounding_box()
    clip = {"x": 0, "y": 0, "width": WIDTH, "height": box["y"] + box["height"] + 16}
    path = ROOT / "docs" / "images" / f"{name}.png"
    page.screenshot(path=path, clip=clip, full_page=True)
    print(path.relative_to(ROOT))


def dashboard(page: Page) -> None:
    page.get_by_role("region", name="starter").get_by_role("link", name="starter").click()
    page.get_by_role("link", name="Dashboard", exact=True).click()
    page.locator("#panel-headline").get_by_text("Table of").click()
    save(page, "dashboard", "nav.contents")


def item(page: Page) -> None:
    link = python("manage.py study create picture --dataset starter --bare --items-per-annotator 20")
    page.goto(f"{link.splitlines()[-1]}?PROLIFIC_PID=picture")
    save(page, "item", "#item")


def main() -> None:
    port = free_port()
    for name in [name for name in os.environ if name.startswith("FUSE_")] + ["DATABASE_URL", "REDIS_URL"]:
        os.environ.pop(name, None)
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        os.environ |= {"FUSE_HOME": home, "FUSE_PUBLIC_URL": f"http://127.0.0.1:{port}"}
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": WIDTH, "height": 720}, device_scale_factor=SHARPNESS)
        with running(port) as sign_in:
            page.goto(sign_in)
            dashboard(page)
            item(page)


if __name__ == "__main__":
    main()
