"""Annotators who never pause. A cycle is one label sent and the next item received."""

import re
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Event

from benchmarks import installations
from benchmarks.bench import Bench, expect, show
from benchmarks.client import Client
from benchmarks.installations import OPEN_STUDY, POSTGRESQL, SQLITE, Installation
from benchmarks.peers import potato

ANNOTATORS = 20
# The open study's own page refreshes itself this often.
RELOAD_SECONDS = 5
_FORM = re.compile(r'class="choices" method="post" action="([^"]+)".*?name="position" value="(\d+)"', re.S)


@dataclass(frozen=True)
class Load:
    durations: list[float]
    seconds: float

    def __str__(self) -> str:
        p95 = statistics.quantiles(self.durations, n=20)[-1]
        return f"{len(self.durations) / self.seconds:.1f} cycles/s, p95 {p95 * 1000:,.0f} ms"


def run(bench: Bench) -> None:
    for database in (SQLITE, POSTGRESQL):
        for scripted in (True, False):
            with installations.full(bench, database) as fuse:
                show(
                    f"Fuse, {database}{'' if scripted else ', no JavaScript'}", measure(bench, fuse, scripted)
                )
    if bench.with_peers:
        with potato.serving(bench) as (process, port):
            load = _drive([potato.annotator(port, f"new-{n}") for n in range(ANNOTATORS)], bench.seconds)
        show("Potato", load, process.usage.memory)


def measure(bench: Bench, fuse: Installation, scripted: bool = True, watched: bool = True) -> str:
    entry, (_, before) = fuse.entry(), fuse.export("labels")
    with fuse.up() as site:
        cycles = [_annotator(site.port, f"{entry}?PROLIFIC_PID=new-{n}", scripted) for n in range(ANNOTATORS)]
        with _watching(site.researcher, (site.dashboard(), site.study(OPEN_STUDY)) if watched else ()):
            load = _drive(cycles, bench.seconds)
    expect("Labels stored", fuse.export("labels")[1] - before, len(load.durations) + ANNOTATORS)
    return f"{load}, {site.process.usage.memory}"


def _annotator(port: int, entry: str, scripted: bool) -> Callable[[], None]:
    """Without JavaScript a cycle is a POST and a redirect to a whole page."""
    client, headers = Client(port), {"HX-Request": "true"} if scripted else {}
    form = _FORM.findall(client.get(entry))[0]

    def cycle() -> None:
        nonlocal form
        action, position = form
        form = _FORM.findall(client.post_form(action, {"position": position, "choice": "1"}, headers))[0]
        expect("Position", int(form[1]), int(position) + 1)

    return cycle


def _drive(cycles: list[Callable[[], None]], seconds: float) -> Load:
    """Everyone's first cycle is left out, since it makes a server load its code."""

    def repeat(cycle: Callable[[], None]) -> list[float]:
        durations = []
        while (began := time.perf_counter()) < start + seconds:
            cycle()
            durations.append(time.perf_counter() - began)
        return durations

    for cycle in cycles:
        cycle()
    start = time.perf_counter()
    with ThreadPoolExecutor(len(cycles)) as pool:
        durations = [duration for own in pool.map(repeat, cycles) for duration in own]
    return Load(durations, time.perf_counter() - start)


@contextmanager
def _watching(researcher: Client, paths: tuple[str, ...]) -> Iterator[None]:
    done = Event()

    def look() -> None:
        for path in paths:
            researcher.time(path)

    def watch() -> None:
        while not done.wait(RELOAD_SECONDS):
            look()

    look()
    with ThreadPoolExecutor(1) as pool:
        watcher = pool.submit(watch)
        try:
            yield
        finally:
            done.set()
        watcher.result()
