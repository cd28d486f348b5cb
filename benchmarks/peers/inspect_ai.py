"""Inspect AI, answering each item and then judging the answer."""

from pathlib import Path

from benchmarks import processes
from benchmarks.bench import Bench
from benchmarks.processes import Usage

REQUIREMENTS = ("inspect-ai==0.3.298", "openai")
_TASK = """
from inspect_ai import Task, task
from inspect_ai.dataset import FieldSpec, csv_dataset
from inspect_ai.scorer import model_graded_qa
from inspect_ai.solver import generate


@task
def motives():
    items = csv_dataset("items.csv", FieldSpec(id="item", input="text", target="option_a"))
    return Task(dataset=items, solver=generate(), scorer=model_graded_qa())
"""


def evaluate(bench: Bench, items: Path, url: str, in_flight: int) -> Usage:
    (items.parent / "task.py").write_text(_TASK)
    command = [bench.programs("inspect", *REQUIREMENTS) / "inspect", "eval", "task.py", "--display", "none"]
    command += ["--model", "openai-api/loopback/loopback", "--max-connections", in_flight]
    environment = {"LOOPBACK_BASE_URL": url, "LOOPBACK_API_KEY": "none", "HOME": str(items.parent)}
    return processes.run(command, items.parent, 60 + 10 * bench.seconds, **environment).usage
