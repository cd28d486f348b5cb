"""Runs programs, and measures their time and memory."""

import os
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile

ROOT = Path(__file__).resolve().parent.parent
HOST = "127.0.0.1"
Command = Sequence[object]
# The first would time compiling, which users pay once. The others would lead to a real installation or model.
_NOT_INHERITED = ("PYTHONDONTWRITEBYTECODE", "DATABASE_URL", "REDIS_URL", "FUSE_", "OPENAI_", "INSPECT_")


@dataclass(frozen=True)
class Usage:
    seconds: float
    cpu_seconds: float
    # The peak resident memory of the largest process, among the program and its children.
    megabytes: float

    @property
    def memory(self) -> str:
        return f"{self.megabytes:.0f} MB"


class Process:
    """Leads a process group, so that ending it ends all that it started and nothing else."""

    def __init__(self, command: Command, folder: Path = ROOT, **environment: str) -> None:
        inherited = {name: text for name, text in os.environ.items() if not name.startswith(_NOT_INHERITED)}
        self.log, self.started = TemporaryFile("a+"), time.perf_counter()  # noqa: SIM115
        self.child = subprocess.Popen(
            list(map(str, command)),
            cwd=folder,
            env=inherited | environment,
            stdin=subprocess.DEVNULL,
            stdout=self.log,
            stderr=self.log,
            start_new_session=True,
        )
        self.ended = threading.Event()
        threading.Thread(target=self._reap, daemon=True).start()

    def _reap(self) -> None:
        _, status, used = os.wait4(self.child.pid, 0)
        self.child.returncode = os.waitstatus_to_exitcode(status)
        peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        self.usage = Usage(time.perf_counter() - self.started, used.ru_utime + used.ru_stime, peak / 1e6)
        self.ended.set()

    @property
    def output(self) -> str:
        self.log.seek(0)
        return self.log.read()

    def stop(self) -> None:
        if not self.ended.is_set():
            os.kill(self.child.pid, signal.SIGTERM)
            self.ended.wait(15)
        with suppress(ProcessLookupError):
            os.killpg(self.child.pid, signal.SIGKILL)
        self.ended.wait()

    def failure(self) -> RuntimeError:
        return RuntimeError(f"{self.child.args} failed or took too long:\n{self.output[-3000:]}")

    def await_port(self, port: int, seconds: float = 300) -> None:
        while not _listens(port):
            if self.ended.wait(0.1) or time.perf_counter() - self.started > seconds:
                raise self.failure()


@contextmanager
def running(command: Command, folder: Path = ROOT, **environment: str) -> Iterator[Process]:
    process = Process(command, folder, **environment)
    try:
        yield process
    finally:
        process.stop()


def run(command: Command, folder: Path = ROOT, seconds: float = 3600, **environment: str) -> Process:
    with running(command, folder, **environment) as process:
        if not process.ended.wait(seconds) or process.child.returncode:
            raise process.failure()
    return process


def median(usages: Sequence[Usage]) -> Usage:
    return sorted(usages, key=lambda usage: usage.seconds)[len(usages) // 2]


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return probe.getsockname()[1]


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0
