"""Kills the web server, a worker and Redis in turn, under simulated annotators and a simulated model.

    python -m benchmarks.soak

It starts its own PostgreSQL and Redis on loopback, takes about two minutes, and fails if anything is lost.
"""

import csv
import random
import re
import sys
import tempfile
import threading
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

from tests.installation import Installation, kill_group
from tests.model_server import ModelServer, Request
from tests.servers import Postgres, Redis, free_port, listens, wait_until

ITEMS, LATE_ITEMS, CONCURRENCY = 1000, 50, 20
OPTIONS = {"a": "Kim wants to stay", "b": "Kim wants to leave"}
# Seconds: an annotator's reading, a model's reply, the calm before each kill, and each outage.
READING, LATENCY, CALM, OUTAGE = (2, 6), 1, 12, 5


def belief(item: int) -> str:
    """The simulated model's answer. The truth is always a."""
    return "b" if item % 4 == 0 else "a"


def reply(request: Request) -> str:
    time.sleep(LATENCY)
    item = int(re.findall(r"Simulated message (\d+)", request.text)[0])
    shown = re.findall(r"^[12]\. (.*)$", request.messages[-1]["content"], re.MULTILINE)
    if request.model == "judge":
        return f"Verdict: {shown.index(OPTIONS[belief(item)]) + 1}"
    return f"Simulated message {item} suggests this: {OPTIONS[belief(item)]}."


class Annotator(threading.Thread):
    """Does what the page does, and like a person chooses again when told that the answer was not saved."""

    def __init__(self, name: str, port: int, entry: str, stop: threading.Event) -> None:
        super().__init__(name=name, daemon=True)
        self.port, self.entry, self.stop, self.random = port, entry, stop, random.Random(name)
        self.acknowledged: list[tuple[str, str, str]] = []
        self.setbacks: Counter[str] = Counter()
        self.ended_well = False

    def run(self) -> None:
        time.sleep(self.random.uniform(0, READING[1]))
        address, _ = self.ask("GET", f"{self.entry}?PROLIFIC_PID={self.name}")
        _, page = self.ask("GET", address)
        while not self.stop.wait(self.random.uniform(*READING)):
            item = re.findall(r"Simulated message (\d+)", page)[0]
            position = re.findall(r'name="position" value="(\d+)"', page)[0]
            choice = self.random.choice("ab")
            on_screen = sorted(OPTIONS, key=lambda option: page.index(OPTIONS[option])).index(choice) + 1
            elsewhere, page = self.ask("POST", address, f"position={position}&choice={on_screen}")
            self.acknowledged.append((self.name, item, choice))
            if elsewhere:
                _, page = self.ask("GET", elsewhere)
        self.ended_well = True

    def ask(self, method: str, path: str, form: str | None = None) -> tuple[str, str]:
        """Where the answer leads, and its text."""
        headers = {"Content-Type": "application/x-www-form-urlencoded", "HX-Request": "true"} if form else {}
        for _ in range(60):
            with closing(HTTPConnection("127.0.0.1", self.port, timeout=180)) as client:
                try:
                    client.request(method, path, form, headers)
                    answer = client.getresponse()
                    if answer.status < 400:
                        leads_to = answer.getheader("Location") or answer.getheader("HX-Redirect", "")
                        return leads_to, answer.read().decode()
                    self.setbacks["error pages"] += 1
                except (OSError, HTTPException):
                    self.setbacks["broken requests"] += 1
            time.sleep(self.random.uniform(0.5, 1.5))
        raise TimeoutError(f"{self.name} gave up")


class Soak:
    def __init__(self, stack: ExitStack) -> None:
        postgres, self.redis = Postgres(), Redis()
        stack.callback(postgres.remove)
        stack.callback(self.redis.stop)
        self.model = stack.enter_context(ModelServer(reply))
        url, folder = postgres.create_database("fuse"), stack.enter_context(tempfile.TemporaryDirectory())
        settings = {"DATABASE_URL": url, "REDIS_URL": self.redis.url, "FUSE_LOG_LEVEL": "warning"}
        self.fuse = stack.enter_context(closing(Installation(Path(folder), **settings)))
        self.database = stack.enter_context(psycopg.connect(url, autocommit=True))
        self.port = free_port()

    def prepare(self) -> str:
        """Returns the path of the study's entry link."""
        rows = [[n, f"Simulated message {n}." + " words" * 150, *OPTIONS.values(), "a"] for n in range(ITEMS)]
        with (self.fuse.folder / "items.csv").open("w", newline="") as file:
            csv.writer(file).writerows([["item", "text", "option_a", "option_b", "truth"], *rows])
        self.fuse.run("import", "items", "soak", "items.csv")
        for name in ("early", "late", "judge"):
            where = ["--id", f"openai-compatible:{name}", "--base-url", self.model.url]
            self.fuse.run("model", "add", name, *where, "--concurrency", CONCURRENCY)
        size = ["--labels-per-item", 12, "--items-per-annotator", 200]
        return urlsplit(
            self.fuse.run("study", "create", "soak", "--dataset", "soak", "--bare", *size).stdout
        ).path

    def count(self, rows: str) -> int:
        return self.database.execute(f"SELECT count(*) FROM {rows}").fetchall()[0][0]

    def note(self, event: str) -> None:
        labels, calls = self.count("annotation_label"), len(self.model.received)
        print(f"{time.strftime('%X')} {event}: {labels:,} labels stored, {calls:,} calls", file=sys.stderr)

    def evaluate(self, model: str, *more: object) -> None:
        self.fuse.run("evaluate", "soak", "--model", model, "--judge", "judge", "--detach", *more)

    def run(self, annotators: list[Annotator]) -> None:
        web = self.fuse.start("web", "--port", self.port)
        worker, _ = self.fuse.start("worker"), self.fuse.start("worker")
        wait_until(lambda: listens(self.port) and self.count("simulation_worker") == 2)
        for annotator in annotators:
            annotator.start()
        wait_until(lambda: all(annotator.acknowledged for annotator in annotators), 300)
        self.note("Every annotator is at work")
        self.evaluate("early")
        self.kill("the web server", lambda: kill_group(web))
        self.fuse.start("web", "--port", self.port)
        self.kill("a worker", lambda: kill_group(worker))
        self.fuse.start("worker")
        self.kill("Redis", self.redis.stop)
        # Calls go on without Redis once they have begun, so only new work shows that workers reconnect.
        self.evaluate("late", "--sample", LATE_ITEMS)
        self.redis.start()
        wait_until(lambda: not self.count("simulation_work WHERE state = 'running'"), 300)
        self.note("The evaluations are over")

    def kill(self, what: str, kill: Callable[[], None]) -> None:
        time.sleep(CALM)
        # With no call in flight, the kill would prove nothing.
        wait_until(lambda: self.model.in_flight.total())
        kill()
        self.note(f"Killed {what}")
        time.sleep(OUTAGE)

    def label_figures(self, annotators: list[Annotator]) -> dict[str, int]:
        acknowledged = Counter(label for annotator in annotators for label in annotator.acknowledged)
        stored = Counter(
            self.database.execute(
                "SELECT external_id, key, choice FROM annotation_label "
                "JOIN annotation_annotator a ON a.id = annotator_id JOIN simulation_item i ON i.id = item_id"
            )
        )
        setbacks = sum((annotator.setbacks for annotator in annotators), Counter[str]())
        return {
            "labels acknowledged": acknowledged.total(),
            "requests repeated": setbacks["broken requests"],
            "labels lost or changed": (acknowledged - stored).total(),
            "labels stored twice or unasked": (stored - acknowledged).total(),
            "error pages": setbacks["error pages"],
            "annotators stranded": sum(not annotator.ended_well for annotator in annotators),
        }

    def result_figures(self) -> dict[str, int]:
        self.fuse.run("export", "responses", "soak", "-o", "responses.csv")
        with (self.fuse.folder / "responses.csv").open(encoding="utf-8-sig") as file:
            rows = [row for row in csv.DictReader(file) if row["model"] in ("early", "late")]
        right = {(row["model"], row["item"]) for row in rows if row["choice"] == belief(int(row["item"]))}
        needed = 2 * (ITEMS + LATE_ITEMS)
        return {
            "results": len(rows),
            "calls needed": needed,
            "calls paid twice": len(self.model.received) - needed,
            "results lost or changed": ITEMS + LATE_ITEMS - len(right),
            "results stored twice": len(rows) - len({(row["model"], row["item"]) for row in rows}),
        }


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--annotators", type=int, default=200, choices=range(1, 251), metavar="N")
    count, stop = parser.parse_args().annotators, threading.Event()
    with ExitStack() as stack:
        soak = Soak(stack)
        entry = soak.prepare()
        annotators = [Annotator(f"simulated-{number}", soak.port, entry, stop) for number in range(count)]
        soak.run(annotators)
        stop.set()
        for annotator in annotators:
            annotator.join()
        figures = soak.label_figures(annotators) | soak.result_figures()
    for name, figure in figures.items():
        print(f"{figure:>7,}  {name}")
    harmless = {"labels acknowledged", "requests repeated", "results", "calls needed", "calls paid twice"}
    if faults := [name for name, figure in figures.items() if figure and name not in harmless]:
        sys.exit(f"Failed: {', '.join(faults)}.")


if __name__ == "__main__":
    main()
