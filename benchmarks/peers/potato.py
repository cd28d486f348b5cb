"""Potato, in its faster mode: lists of items that are cut in advance. It is GPL, and is only ever run."""

import json
import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from benchmarks import processes
from benchmarks.bench import DEBRIEFS, LABELS, TEXT, Bench
from benchmarks.client import Client
from benchmarks.installations import count_rows
from benchmarks.processes import HOST, Process, Usage

REQUIREMENT = "potato-annotation==2.12.1"
_CHOICES = ["a", "b", "unsure"]
_PER_LIST, _PER_ITEM = 60, 5
_LISTS = [[f"item-{n}" for n in range(first, first + _PER_LIST)] for first in range(0, DEBRIEFS, _PER_LIST)]
_ADMIN_KEY = secrets.token_hex()
_SHOWN = re.compile(r'id="instance_id"[^>]* value="([^"]+)"')


@contextmanager
def project(bench: Bench) -> Iterator[Path]:
    """A folder with the paper's number of items and of saved labels."""
    with bench.scratch() as folder:
        with (folder / "items.jsonl").open("w") as file:
            file.writelines(json.dumps({"id": key, "text": TEXT}) + "\n" for keys in _LISTS for key in keys)
        (folder / "config.yaml").write_text(json.dumps(_config()))
        chance = Random(0)
        for number in range(LABELS // _PER_LIST):
            # The last lists, so that those who come during a benchmark start on untouched ones.
            _save_labels(folder, f"earlier-{number}", _LISTS[-1 - number // _PER_ITEM], chance)
        yield folder


def _config() -> dict[str, object]:
    groups = [
        {"name": f"list-{number}", "instances": keys, "max_annotators": _PER_ITEM}
        for number, keys in enumerate(_LISTS)
    ]
    scheme = {"annotation_type": "radio", "name": "motive", "description": "Which?", "labels": _CHOICES}
    return {
        "annotation_task_name": "Simulated",
        "task_dir": ".",
        "output_annotation_dir": "saved/",
        "data_files": ["items.jsonl"],
        "item_properties": {"id_key": "id", "text_key": "text"},
        "login": {"type": "url_direct", "url_argument": "PROLIFIC_PID"},
        "admin_api_key": _ADMIN_KEY,
        "num_annotators_per_item": _PER_ITEM,
        "max_annotations_per_user": _PER_LIST,
        "assignment_strategy": "batch",
        "batch_assignment": {"auto_assign_annotators": True, "groups": groups},
        "annotation_schemes": [scheme],
    }


def _save_labels(folder: Path, person: str, keys: list[str], chance: Random) -> None:
    """In the form in which Potato saves them. Sending 24,000 through its pages would take most of an hour."""
    choices = {key: chance.choice(_CHOICES) for key in keys}
    state = {
        "user_id": person,
        "instance_id_ordering": keys,
        "current_instance_index": len(keys) - 1,
        "current_phase_and_page": ["annotation", None],
        "completed_phase_and_pages": [],
        "max_assignments": len(keys),
        "instance_id_to_label_to_value": {
            key: [[{"schema": "motive", "name": choice}, choice]] for key, choice in choices.items()
        },
        "instance_id_to_behavioral_data": {},
        "instance_id_to_span_to_value": {},
        "phase_to_page_to_label_to_value": {},
        "phase_to_page_to_span_to_value": {},
    }
    (folder / "saved" / person).mkdir(parents=True)
    (folder / "saved" / person / "user_state.json").write_text(json.dumps(state))


@contextmanager
def serving(bench: Bench) -> Iterator[tuple[Process, int]]:
    program, port = bench.programs("potato", REQUIREMENT) / "potato", processes.free_port()
    command = [program, "start", "config.yaml", "--host", HOST, "-p", port]
    with project(bench) as folder, processes.running(command, folder) as process:
        process.await_port(port)
        if f"for {LABELS // _PER_LIST} users" not in process.output:
            raise RuntimeError(f"Potato did not load the saved labels:\n{process.output[-3000:]}")
        yield process, port


def annotator(port: int, person: str) -> Callable[[], None]:
    client = Client(port)
    shown = _SHOWN.findall(client.get(f"/?PROLIFIC_PID={person}"))[0]

    def cycle() -> None:
        nonlocal shown
        item = {"instance_id": shown}
        client.post_json("/updateinstance", {**item, "annotations": {"motive:a": "a"}})
        client.post_json("/annotate", {**item, "action": "next_instance"}, {"X-Potato-Navigation": "1"})
        shown = _SHOWN.findall(client.get("/"))[0]
        if shown == item["instance_id"]:
            raise RuntimeError(f"Potato showed {shown} again.")

    return cycle


def agreement(port: int, seconds: float) -> str:
    return Client(port, seconds, {"X-API-Key": _ADMIN_KEY}).get("/admin/api/agreement")


def export(bench: Bench, folder: Path) -> tuple[Usage, int]:
    python = bench.programs("potato", REQUIREMENT) / "python"
    command = [python, "-m", "potato.export", "--config", "config.yaml", "--format", "csv", "--output", "out"]
    usage = processes.run(command, folder, seconds=120).usage
    return usage, count_rows(folder / "out" / "annotations.csv")
