"""Half a batch file would be paid for as if it were whole, and half a report read as one."""

from contextlib import suppress

import pytest
from django.core.management import call_command

from evaluation.runs import planning
from evaluation.runs.config import Experiment
from simulation.cli import atomic_write
from tests.factories import make_dataset


def test_an_interrupted_write_leaves_the_earlier_file_and_nothing_else(tmp_path):
    path = tmp_path / "file"
    path.write_text("earlier")
    with suppress(KeyboardInterrupt), atomic_write(path) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert {each.name: each.read_text() for each in tmp_path.iterdir()} == {"file": "earlier"}


@pytest.mark.parametrize("command", ["export items {} -o", "report {} --html", "batch export -o"])
def test_a_command_replaces_its_file_and_never_writes_into_it(add_model, tmp_path, command):
    dataset = make_dataset()
    planning.start(dataset, Experiment(add_model(offline=True).name))
    path = tmp_path / "file"
    path.write_text("earlier")
    with path.open() as earlier:
        call_command(*command.format(dataset.name).split(), path)
        assert earlier.read() == "earlier"
    assert len(path.read_bytes()) > 100
