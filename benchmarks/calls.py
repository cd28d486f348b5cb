"""Model calls. An evaluation has one model answer and then judge each item, with 64 or 512 in flight."""

from benchmarks import files, installations, model_server
from benchmarks.bench import Bench, expect, show
from benchmarks.installations import DATASET, Installation
from benchmarks.model_server import ModelServer
from benchmarks.peers import inspect_ai
from benchmarks.processes import Usage

IN_FLIGHT = 64
MANY_IN_FLIGHT = 512
# At one second a call, three times `--seconds` for a tool that keeps every place filled.
_ITEMS_PER_SECOND = 96
EVALUATE = ("evaluate", DATASET, "--model", "loopback", "--judge", "loopback")


def slow(bench: Bench) -> None:
    with model_server.serving(latency=1) as server, installations.empty(bench) as fuse:
        add_model(fuse, server)
        command = ("generate", DATASET, "--model", "loopback", "--realizations", max(1, bench.seconds // 10))
        _show("Fuse, generation", server, fuse.run(*command).usage)
    _evaluate(bench, latency=1, count=_ITEMS_PER_SECOND * bench.seconds)


def instant(bench: Bench) -> None:
    _evaluate(bench, latency=0, count=_ITEMS_PER_SECOND * bench.seconds)


def many(bench: Bench) -> None:
    """Whole rounds of calls, since a last round that is half empty would count against any tool."""
    count = MANY_IN_FLIGHT * max(1, bench.seconds * 3 // 10)
    _evaluate(bench, latency=5, count=count, limit=MANY_IN_FLIGHT)


def add_model(fuse: Installation, server: ModelServer, limit: int = IN_FLIGHT) -> None:
    where = ("--id", "openai-compatible:loopback", "--base-url", server.url)
    fuse.run("model", "add", "loopback", *where, "--concurrency", limit)


def _evaluate(bench: Bench, latency: float, count: int, limit: int = IN_FLIGHT) -> None:
    with model_server.serving(latency) as server, installations.empty(bench) as fuse:
        add_model(fuse, server, limit)
        fuse.run("import", "items", DATASET, files.write_items(fuse.folder, count))
        usage = fuse.run(*EVALUATE).usage
        expect("Calls", len(server.answered), 2 * count)
        _show("Fuse, evaluation", server, usage, limit)
    if bench.with_peers:
        with model_server.serving(latency) as server, bench.scratch() as folder:
            usage = inspect_ai.evaluate(bench, files.write_items(folder, count), server.url, limit)
            expect("Calls", len(server.answered), 2 * count)
            _show("Inspect AI, evaluation", server, usage, limit)


def _show(subject: str, server: ModelServer, usage: Usage, limit: int = IN_FLIGHT) -> None:
    calls = len(server.answered)

    def pace(rate: float) -> str:
        share = f" ({rate * server.latency / limit:.0%} of the limit)" if server.latency else ""
        return f"{rate:.1f} calls/s{share}"

    show(
        subject,
        f"{calls:,} calls",
        f"whole command {pace(calls / usage.seconds)}",
        f"first to last call {pace(server.rate)}",
        f"at most {server.most_in_flight} in flight",
        f"{1000 * usage.cpu_seconds / calls:.1f} ms of CPU a call",
        usage.memory,
    )
