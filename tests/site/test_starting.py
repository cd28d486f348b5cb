import os
import re
import signal
import site
import subprocess
import sys
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.installation import ROOT, Installation
from tests.servers import listens, wait_until

pytestmark = pytest.mark.slow


def group_is_gone(process):
    listing = subprocess.run(["ps", "-A", "-o", "pgid=,stat="], capture_output=True, text=True, check=True)
    rows = map(str.split, listing.stdout.splitlines())
    return not any(group == str(process.pid) and not state.startswith("Z") for group, state in rows)


def test_the_wheel_serves_a_styled_page_from_anywhere(tmp_path, open_page):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    venv.create(tmp_path / "venv")
    python = tmp_path / "venv/bin/python"
    install = [sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index"]
    subprocess.run([*install, *tmp_path.glob("*.whl")], check=True, capture_output=True)
    # The dependencies are borrowed to keep this quick. A path file does not follow the editable install.
    (next((tmp_path / "venv").glob("lib/*/site-packages")) / "borrowed.pth").write_text(
        site.getsitepackages()[0]
    )
    (tmp_path / "evaluation").mkdir()
    (tmp_path / "evaluation/__init__.py").write_text("raise SystemExit('the working folder shadows Fuse')")
    fuse = Installation(tmp_path, PYTHONPATH="")
    fuse.command = [str(tmp_path / "venv/bin/fuse")]
    try:
        page = open_page()
        page.goto(fuse.up())
        expect(page.get_by_role("link", name="starter", exact=True)).to_be_visible()
        expect(page.locator(".site-header")).to_have_css("display", "flex")
        assert page.evaluate("typeof htmx") == "object"
        where = fuse.run("shell", "-v", "0", "-c", "import simulation; print(simulation.__file__)").stdout
        assert Path(where.strip()).is_relative_to(tmp_path.resolve())
    finally:
        fuse.close()


@pytest.mark.parametrize("ending", ["ctrl-c", "kill -9"])
def test_nothing_outlives_fuse_up(fuse, ending):
    fuse.up()
    port, process = int(fuse.url.rpartition(":")[2]), fuse.processes[0]
    if ending == "ctrl-c":
        assert f"port {port}" in fuse.run("up", "--port", port, succeeds=False).stderr
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(60) == 0
    else:
        process.kill()

    wait_until(lambda: group_is_gone(process))
    assert not listens(port)


def test_commands_that_start_together_set_up_once(fuse):
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda _: fuse.run("scenarios", "list"), range(3)))

    assert sum("Setting up" in result.stderr for result in results) == 1
    assert len({result.stdout for result in results}) == 1
    key = fuse.folder / "home/secret-key"
    assert re.fullmatch(r"[\w-]{64}", key.read_text())
    assert key.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("setting", "value", "quoted"),
    [
        ("DATABASE_URL", "mysql://fuse:hunter2@127.0.0.1/fuse", "'mysql'"),
        ("FUSE_PUBLIC_URL", "fuse.example.org", "'fuse.example.org'"),
        ("FUSE_HOME", f"{os.devnull}/home", f"'{os.devnull}/home'"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, setting, value, quoted):
    message = Installation(tmp_path, **{setting: value}).run("scenarios", "list", succeeds=False).stderr

    assert setting in message
    assert quoted in message
    assert "hunter2" not in message
