"""The rule for names that people give to datasets, models, studies and runs."""

from simulation.errors import InputError

MAX_LENGTH = 100


def check(name: str, thing: str) -> str:
    """Names are free text, since addresses use ids. They only have to fit on a line and be typeable."""
    name = name.strip()
    if not name or len(name) > MAX_LENGTH or not name.isprintable():
        raise InputError(f"{name!r} cannot name a {thing}. Use 1 to {MAX_LENGTH} characters on one line.")
    return name
