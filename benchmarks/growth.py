"""The same work at the paper's size and at ten times that size, on SQLite."""

import re

from benchmarks import calls, installations, labelling, model_server, pages
from benchmarks.bench import DEBRIEFS, Bench, expect, show
from benchmarks.installations import DATASET, Installation


def run(bench: Bench) -> None:
    for times in (1, 10):
        with installations.full(bench, times=times) as fuse:
            _measure(bench, fuse, times)


def planning(bench: Bench) -> None:
    """Only the items matter to a new run, and data without labels or runs is much quicker to build."""
    with installations.items_only(bench, times=10) as fuse, model_server.serving(latency=0) as server:
        calls.add_model(fuse, server)
        process = fuse.run(*calls.EVALUATE, "--detach")
    expect("Responses planned", re.findall(r"([\d,]+) pending", process.output), [f"{10 * DEBRIEFS:,}"])
    usage = process.usage
    show(
        "10× planning an evaluation",
        f"{usage.seconds:.2f} s",
        f"{usage.cpu_seconds:.2f} s of CPU",
        usage.memory,
    )


def _measure(bench: Bench, fuse: Installation, times: int) -> None:
    size = f"{times}×"
    usage = fuse.run("report", DATASET, "--json").usage
    show(f"{size} fuse report", f"{usage.seconds:.2f} s", usage.memory)
    for kind in ("labels", "items"):
        usage, rows = fuse.export(kind)
        show(f"{size} export of {rows:,} {kind}", f"{usage.seconds:.2f} s", usage.memory)
    with fuse.up() as site:
        figures = pages.time_dashboard(site, times)
    show(f"{size} dashboard", figures, site.process.usage.memory)
    show(f"{size} labelling alone", labelling.measure(bench, fuse, watched=False))
    _jobs(bench, fuse, size)


def _jobs(bench: Bench, fuse: Installation, size: str) -> None:
    """A worker's pace at no latency, with a job for every debrief on the ledger."""
    with model_server.serving(latency=0) as server:
        calls.add_model(fuse, server)
        planning = fuse.run(*calls.EVALUATE, "--detach").usage
        with fuse.running("worker") as worker:
            # The clock starts at the first call, so that a slow start cannot leave one burst to be timed.
            if not server.asked.wait(120) or worker.ended.wait(bench.seconds):
                raise worker.failure()
    show(f"{size} planning an evaluation", f"{planning.seconds:.2f} s", planning.memory)
    show(f"{size} worker", f"{server.rate:.1f} calls/s", worker.usage.memory)
