"""A run's name is its row in a report."""

from simulation import names
from simulation.errors import InputError
from simulation.vocabulary import INDIVIDUAL, MAJORITY

PEOPLE = (MAJORITY, INDIVIDUAL)


def check(name: str) -> str:
    name = names.check(name, "run")
    if name in PEOPLE:
        raise InputError(f"'{name}' is the row that reports give to people. Choose another name for the run.")
    return name
