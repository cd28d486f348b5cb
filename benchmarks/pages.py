"""The weight of an annotator's page, and the time that researchers' pages take."""

import re
import shutil
import time

from benchmarks import installations
from benchmarks.bench import LABELS, Bench, expect, show
from benchmarks.installations import DATASET, POSTGRESQL, SQLITE, Site
from benchmarks.peers import potato
from benchmarks.processes import HOST

# It holds nine tenths of the labels.
_DEBRIEF_STUDY = f"{DATASET} first-message"
_HTMX = {"HX-Request": "true"}
_CHANGES = ("credit=0.5", "credit=0.9", "bias=opposing", "detail=low", "category=belief")


def weight(bench: Bench) -> None:
    with installations.full(bench) as fuse, fuse.up() as site:
        show("Fuse", _weigh(site.port, f"{fuse.entry()}?PROLIFIC_PID=new"))
    if bench.with_peers:
        with potato.serving(bench) as (_, port):
            show("Potato", _weigh(port, "/?PROLIFIC_PID=new"))


def _weigh(port: int, path: str) -> str:
    """All that Chromium with an empty cache fetches from the entry link on, with headers and redirects."""
    from playwright.sync_api import sync_playwright

    # Nothing but the loopback server is asked, whatever a page links to.
    arguments = [f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}", "--no-proxy-server"]
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=arguments).new_page()
        finished = []
        page.on("requestfinished", lambda request: finished.append(request))
        page.goto(f"http://{HOST}:{port}{path}", wait_until="networkidle", timeout=120_000)
        page.get_by_text("Simulated text.").filter(visible=True).first.wait_for()
        sizes = [request.sizes() for request in list(finished)]
        redirects = sum(bool(request.redirected_to) for request in finished)
    total = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
    return f"{total / 1000:,.0f} KB, {len(sizes) - redirects} requests, redirects before them: {redirects}"


def agreement(bench: Bench) -> None:
    for database in (SQLITE, POSTGRESQL):
        with installations.full(bench, database) as fuse, fuse.up() as site:
            path = f"{site.study(_DEBRIEF_STUDY)}agreement/"
            first, again = (site.researcher.time(path) for _ in range(2))
        show(f"Fuse, {database}", f"{first:.2f} s cold", f"{again:.2f} s again")
    if bench.with_peers:
        with potato.serving(bench) as (_, port):
            show("Potato", _potato_agreement(port, 3 * bench.seconds))


def _potato_agreement(port: int, seconds: int) -> str:
    start = time.perf_counter()
    try:
        potato.agreement(port, seconds)
    except TimeoutError:
        return f"no answer in {seconds} s"
    return f"{time.perf_counter() - start:.2f} s"


def dashboard(bench: Bench) -> None:
    for database in (SQLITE, POSTGRESQL):
        with installations.full(bench, database) as fuse, fuse.up() as site:
            figures = time_dashboard(site)
        show(f"Fuse, {database}", figures, site.process.usage.memory)


def time_dashboard(site: Site, times: int = 1) -> str:
    """As a browser asks: the page, each section as it scrolls into view, and each folded panel."""
    researcher, path = site.researcher, site.dashboard()
    cold, page = researcher.timed(path)
    expect(
        "Labels shown", re.findall(r"People gave ([\d,]+) labels", page), [f"{times * LABELS * 9 // 10:,}"]
    )
    sections = [researcher.timed(link, _HTMX) for link in re.findall(rf'hx-get="({path}[\w-]+/)"', page)]
    folded = [link for _, text in sections for link in re.findall(r'hx-get="([^"]+panel=[^"]+)"', text)]
    whole = cold + sum(seconds for seconds, _ in sections)
    unfolded = whole + sum(researcher.timed(link, _HTMX)[0] for link in folded)
    again, change = researcher.time(path), max(researcher.time(f"{path}?{query}") for query in _CHANGES)
    return (
        f"{cold:.2f} s cold, {whole:.2f} s with its {len(sections)} sections "
        f"(slowest {max(sections)[0]:.2f} s), {unfolded:.2f} s with {len(folded)} panels unfolded, "
        f"{again:.2f} s again, slowest change {change:.2f} s"
    )
