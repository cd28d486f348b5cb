"""Throw-away installations of Fuse: empty, or full of simulated data that is built once and copied."""

import csv
import hashlib
import os
import re
import shutil
import sys
from collections.abc import Iterator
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
_FUSE = [sys.executable, ROOT / "manage.py"]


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

    @property
    def environment(self) -> dict[str, str]:
        return {"FUSE_HOME": str(self.folder / "home"), "DATABASE_URL": self.database_url}

    def run(self, *arguments: object) -> Process:
        return processes.run([*_FUSE, *arguments], self.folder, **self.environment)

    def running(self, *arguments: object) -> AbstractContextManager[Process]:
        return processes.running([*_FUSE, *arguments], self.folder, **self.environment)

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
        fuse = Installation(folder)
        fuse.run("model", "list")  # The first command sets the database up.
        yield fuse


@contextmanager
def full(bench: Bench, database: str = SQLITE, times: int = 1) -> Iterator[Installation]:
    """`times` the paper's size, with an open study of every debrief."""
    kept = bench.folder / "data" / _schema() / f"{database.lower()}-{times}"
    if not kept.exists():
        print(f"Building {times} times the paper's size on {database}…", file=sys.stderr)
        with removed_on_failure(kept), _on(database, kept, kept) as fuse:
            _fill(fuse, times)
    with bench.scratch() as folder:
        shutil.copytree(kept / "home", folder / "home")
        os.sync()  # Or the first commits would wait for the copy to reach the disk.
        with _on(database, kept, folder) as fuse:
            yield fuse


def _schema() -> str:
    """Data that was built under other migrations is not used again."""
    migrations = sorted(ROOT.glob("*/migrations/0*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in migrations)).hexdigest()[:12]


@contextmanager
def _on(database: str, kept: Path, folder: Path) -> Iterator[Installation]:
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        url = stack.enter_context(postgres.serving(kept / "postgres")) if database == POSTGRESQL else ""
        yield Installation(folder, url)


def _fill(fuse: Installation, times: int) -> None:
    size = ["--realizations", 20 * times, "--labels", LABELS * times, "--conversations", 600 * times]
    processes.run([sys.executable, "-m", "benchmarks.simulated", DATASET, *size], **fuse.environment)
    fuse.run("study", "create", OPEN_STUDY, "--dataset", DATASET, "--bare")
    if fuse.database_url:
        # As autovacuum does within a minute or so.
        processes.run([postgres.program("vacuumdb"), "--analyze", "--dbname", fuse.database_url])
