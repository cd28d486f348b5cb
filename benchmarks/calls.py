"""Model calls. An evaluation has one model answer and then judge each item, with 64 calls in flight."""

from benchmarks import files, installations, model_server
from benchmarks.bench import Bench, expect, show
from benchmarks.installations import DATASET, Installation
from benchmarks.model_server import ModelServer
from benchmarks.peers import inspect_ai
from benchmarks.processes import Usage

IN_FLIGHT = 64
# At one second a call, three times `--seconds` for a tool that keeps every place filled.
_ITEMS_PER_SECOND = 96
EVALUATE = ("evaluate", DATASET, "--model", "loopback", "--judge", "loopback")


def slow(bench: Bench) -> None:
    with model_server.serving(latency=1) as server, installations.empty(bench) as fuse:
        add_model(fuse, server)
        command = ("generate", DATASET, "--model", "loopback", "--realizations", max(1, bench.seconds // 10))
        _show("Fuse, generation", server, fuse.run(*command).usage)
    _evaluate(bench, latency=1)


def instant(bench: Bench) -> None:
    _evaluate(bench, latency=0)


def add_model(fuse: Installation, server: ModelServer) -> None:
    where = ("--id", "openai-compatible:loopback", "--base-url", server.url)
    fuse.run("model", "add", "loopback", *where, "--concurrency", IN_FLIGHT)


def _evaluate(bench: Bench, latency: float) -> None:
    count = _ITEMS_PER_SECOND * bench.seconds
    with model_server.serving(latency) as server, installations.empty(bench) as fuse:
        add_model(fuse, server)
        fuse.run("import", "items", DATASET, files.write_items(fuse.folder, count))
        usage = fuse.run(*EVALUATE).usage
        expect("Calls", len(server.answered), 2 * count)
        _show("Fuse, evaluation", server, usage)
    if bench.with_peers:
        with model_server.serving(latency) as server, bench.scratch() as folder:
            usage = inspect_ai.evaluate(bench, files.write_items(folder, count), server.url, IN_FLIGHT)
            expect("Calls", len(server.answered), 2 * count)
            _show("Inspect AI, evaluation", server, usage)


def _show(subject: str, server: ModelServer, usage: Usage) -> None:
    calls = len(server.answered)

    def pace(rate: float) -> str:
        share = f" ({rate * server.latency / IN_FLIGHT:.0%} of the limit)" if server.latency else ""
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
