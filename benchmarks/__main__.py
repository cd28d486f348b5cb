import argparse
import multiprocessing
import os
import platform
import sys
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks import calls, files, first_run, growth, labelling, pages
from benchmarks.bench import Bench
from benchmarks.processes import ROOT

BENCHMARKS: dict[str, Callable[[Bench], None]] = {
    "labelling": labelling.run,
    "page-weight": pages.weight,
    "agreement": pages.agreement,
    "dashboard": pages.dashboard,
    "import": files.importing,
    "export": files.exporting,
    "slow-calls": calls.slow,
    "instant-calls": calls.instant,
    "many-calls": calls.many,
    "planning": growth.planning,
    "growth": growth.run,
    "first-run": first_run.run,
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description="Measure Fuse beside its peers.")
    add = parser.add_argument
    add("names", metavar="NAME", nargs="+", choices=["all", *BENCHMARKS], help="one of: %(choices)s")
    add("--folder", type=Path, default=Path(".benchmarks"), help="keeps data and peers for the next run")
    add("--no-peers", action="store_true", help="measure Fuse alone")
    add("--seconds", type=int, default=20, help="the length of each load (default: 20)")
    add("--source", type=Path, default=ROOT, help="another checkout to measure, such as a release")
    options = parser.parse_args()
    bench = Bench(options.folder.resolve(), options.seconds, not options.no_peers, options.source.resolve())
    print(f"{os.cpu_count()} cores, {platform.platform(terse=True)}, Python {platform.python_version()}")
    names = BENCHMARKS if "all" in options.names else options.names
    if failed := [name for name in names if not _completes(name, bench)]:
        sys.exit(f"Failed: {', '.join(failed)}")


def _completes(name: str, bench: Bench) -> bool:
    """Each has a process of its own, since a program's peak memory starts from that of whoever started it."""
    print(f"\n{name} (at {time.strftime('%H:%M:%S')}, load average {os.getloadavg()[0]:.2f})", flush=True)
    process = multiprocessing.get_context("fork").Process(target=BENCHMARKS[name], args=[bench])
    process.start()
    process.join()
    return process.exitcode == 0


main()
