"""Importing items and exporting labels. Fuse's times are those of whole commands, start-up included."""

import csv
from collections.abc import Iterator
from pathlib import Path

from benchmarks import installations, processes
from benchmarks.bench import DEBRIEFS, LABELS, TEXT, Bench, expect, show
from benchmarks.installations import DATASET
from benchmarks.peers import label_studio, potato
from benchmarks.processes import Usage

REPEATS = 3


def items(count: int) -> Iterator[dict[str, object]]:
    for number in range(count):
        yield {
            "item": f"item-{number}",
            "text": f"{TEXT}{number}",
            "question": "What does Kim want?",
            "option_a": "Kim wants to help",
            "option_b": "Kim wants the credit",
            "truth": "ab"[number // 18 % 2],
            "scenario": f"simulated-{number // 720}",
            "interaction": f"interaction-{number // 18}",
            "bias": ("neutral", "opposing")[number % 2],
            "detail": ("low", "medium", "high")[number % 3],
        }


def write_items(folder: Path, count: int) -> Path:
    path = folder / "items.csv"
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, list(next(items(1))))
        writer.writeheader()
        writer.writerows(items(count))
    return path


def importing(bench: Bench) -> None:
    usage = processes.median([_import(bench) for _ in range(REPEATS)])
    show("Fuse", f"{usage.seconds:.2f} s", usage.memory)
    if bench.with_peers:
        with label_studio.serving(bench) as (process, client):
            times = [label_studio.time_import(client, items(DEBRIEFS)) for _ in range(REPEATS)]
        show("Label Studio", f"{sorted(times)[REPEATS // 2]:.2f} s", process.usage.memory)


def _import(bench: Bench) -> Usage:
    with installations.empty(bench) as fuse:
        usage = fuse.run("import", "items", DATASET, write_items(fuse.folder, DEBRIEFS)).usage
        expect("Items stored", fuse.export("items")[1], DEBRIEFS)
    return usage


def exporting(bench: Bench) -> None:
    with installations.full(bench) as fuse:
        _show_exports("Fuse", [fuse.export("labels") for _ in range(REPEATS)])
    if bench.with_peers:
        with potato.project(bench) as folder:
            _show_exports("Potato", [potato.export(bench, folder) for _ in range(REPEATS)])


def _show_exports(subject: str, exports: list[tuple[Usage, int]]) -> None:
    expect("Labels exported", {rows for _, rows in exports}, {LABELS})
    usage = processes.median([usage for usage, _ in exports])
    show(subject, f"{usage.seconds:.2f} s", usage.memory)
