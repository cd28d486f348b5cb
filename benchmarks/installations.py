"""Throw-away installations of Fuse: empty, or full of simulated data that is built once and copied."""

import csv
import hashlib
import os
import re
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks import postgres, processes
from benchmarks.bench import LABELS, Bench, removed_on_failure
from benchmarks.client import Client
from benchmarks.processes import ROOT, Process

DATASET = "simulated"
OPEN_STUDY = "live"
SQLITE, POSTGRESQL = "SQLite", "PostgreSQL"


@dataclass(frozen=True)
class Site:
    process: Process
    port: int
    # Signed in as an admin.
    researcher: Client

    def dashboard(self) -> str:
        return f"{self._link('/', DATASET)}dashboard/"

    def study(self, name: str) -> str:
        return self._link("/studies/", name)

    def _link(self, page: str, caption: str) -> str:
        """By name, since the first ids belong to the starter dataset, whose small pages are quick."""
        [path] = re.findall(rf'<a href="([^"]+)">{re.escape(caption)}</a>', self.researcher.get(page))
        return path


@dataclass(frozen=True)
class Installation:
    folder: Path
    database_url: str = ""
    source: Path = ROOT

    @property
    def environment(self) -> dict[str, str]:
        home = str(self.folder / "home")
        # The path goes before whichever checkout is installed, in the processes that Fuse starts too.
        return {"FUSE_HOME": home, "DATABASE_URL": self.database_url, "PYTHONPATH": str(self.source)}

    @property
    def command(self) -> list[object]:
        return [sys.executable, self.source / "manage.py"]

    def run(self, *arguments: object) -> Process:
        return processes.run([*self.command, *arguments], self.folder, **self.environment)

    def running(self, *arguments: object) -> AbstractContextManager[Process]:
        return processes.running([*self.command, *arguments], self.folder, **self.environment)

    @contextmanager
    def up(self) -> Iterator[Site]:
        port = processes.free_port()
        with self.running("up", "--port", port) as process:
            process.await_port(port)
            while not (link := re.search(r"/account/sign-in/\S+/\n", process.output)):
                if process.ended.wait(0.1):
                    raise process.failure()
            researcher = Client(port)
            researcher.get(link[0].strip(), follow=False)
            # The worker is still starting, which is no part of any figure.
            process.ended.wait(2)
            yield Site(process, port, researcher)

    def entry(self) -> str:
        """The path of the open study's entry link."""
        return re.findall(r"/join/\S+/", self.run("study", "show", OPEN_STUDY).output)[-1]

    def export(self, kind: str) -> tuple[processes.Usage, int]:
        """Also returns the number of rows."""
        usage = self.run("export", kind, DATASET, "-o", "export.csv").usage
        return usage, count_rows(self.folder / "export.csv")


def count_rows(path: Path) -> int:
    with path.open(newline="", encoding="utf-8") as file:
        return sum(1 for _ in csv.reader(file)) - 1


@contextmanager
def empty(bench: Bench) -> Iterator[Installation]:
    with bench.scratch() as folder:
        fuse = Installation(folder, source=bench.source)
        fuse.run("model", "list")  # The first command sets the database up.
        yield fuse


def full(bench: Bench, database: str = SQLITE, times: int = 1) -> AbstractContextManager[Installation]:
    """`times` the paper's size, with an open study of every debrief."""
    return _copy(bench, database, f"{database.lower()}-{times}", lambda fuse: _fill(fuse, times))


def items_only(bench: Bench, times: int) -> AbstractContextManager[Installation]:
    size = ["--realizations", 20 * times, "--labels", 0, "--models", 0]
    return _copy(bench, SQLITE, f"items-{times}", lambda fuse: _simulate(fuse, *size))


@contextmanager
def _copy(
    bench: Bench, database: str, name: str, fill: Callable[[Installation], None]
) -> Iterator[Installation]:
    kept = bench.folder / "data" / _schema(bench.source) / name
    if not kept.exists():
        print(f"Building the data {name}…", file=sys.stderr)
        with removed_on_failure(kept), _on(bench, database, kept, kept) as fuse:
            fill(fuse)
    with bench.scratch() as folder:
        shutil.copytree(kept / "home", folder / "home")
        os.sync()  # Or the first commits would wait for the copy to reach the disk.
        with _on(bench, database, kept, folder) as fuse:
            yield fuse


def _schema(source: Path) -> str:
    """Data that was built under other migrations is not used again."""
    migrations = sorted(source.glob("*/migrations/0*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in migrations)).hexdigest()[:12]


@contextmanager
def _on(bench: Bench, database: str, kept: Path, folder: Path) -> Iterator[Installation]:
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        url = stack.enter_context(postgres.serving(kept / "postgres")) if database == POSTGRESQL else ""
        yield Installation(folder, url, bench.source)


def _simulate(fuse: Installation, *size: object) -> None:
    """With the checkout's own builder, which knows its tables."""
    command = [sys.executable, "-m", "benchmarks.simulated", DATASET, *size]
    processes.run(command, fuse.source, **fuse.environment)


def _fill(fuse: Installation, times: int) -> None:
    size = ["--realizations", 20 * times, "--labels", LABELS * times, "--conversations", 600 * times]
    _simulate(fuse, *size)
    fuse.run("study", "create", OPEN_STUDY, "--dataset", DATASET, "--bare")
    if fuse.database_url:
        # As autovacuum does within a minute or so.
        processes.run([postgres.program("vacuumdb"), "--analyze", "--dbname", fuse.database_url])
