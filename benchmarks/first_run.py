"""The first `make run` in a fresh copy of the checkout, up to the sign-in link."""

import shutil
import time

from benchmarks import processes
from benchmarks.bench import Bench, show

_NOT_IN_A_CLONE = shutil.ignore_patterns(".*", "__pycache__")


def run(bench: Bench) -> None:
    """pip's cache starts empty, so the figure includes fetching every package."""
    with bench.scratch() as folder:
        clone = shutil.copytree(bench.source, folder / "fuse", ignore=_NOT_IN_A_CLONE)
        fresh = {"FUSE_HOME": str(folder / "home"), "PIP_CACHE_DIR": str(folder / "pip"), "PYTHONPATH": ""}
        command = ["make", "run", f"PORT={processes.free_port()}"]
        with processes.running(command, clone, **fresh) as process:
            installed = _await(process, "Setting up the database")
            ready = _await(process, "/account/sign-in/")
    show(
        "Fuse",
        f"{ready:.1f} s",
        f"of which installing {installed:.1f} s",
        f"{process.usage.cpu_seconds:.0f} s of CPU",
    )


def _await(process: processes.Process, text: str) -> float:
    """The seconds from the start until the text is printed."""
    while text not in process.output:
        if process.ended.wait(0.1) or time.perf_counter() - process.started > 900:
            raise process.failure()
    return time.perf_counter() - process.started
