"""Finds, publishes, imports and exports prompt sets."""

import re
from collections.abc import Mapping
from pathlib import Path

from django.db import IntegrityError

from simulation.cli import atomic_write
from simulation.db import write_transaction
from simulation.errors import InputError
from simulation.models import PromptSet
from simulation.prompt_sets import wording
from simulation.prompt_sets.slots import MAX_LENGTH, SLOTS
from simulation.prompt_sets.wording import Wording
from simulation.tables import encodings
from simulation.text import did_you_mean, first_few, quoted

_NAME = re.compile(r"[a-z0-9][a-z0-9-]{0,39}")


def every() -> list[Wording]:
    """Every version of every set: the built-in ones, and then by name and version."""
    # A slot that a later release has added takes the default's text.
    stored = [
        Wording(row.name, row.version, {**wording.default().texts, **row.texts})
        for row in PromptSet.objects.all()
    ]
    return [*wording.built_in(), *stored]


def named(reference: str) -> Wording:
    """NAME@VERSION, or NAME for its newest version."""
    name, _, version = reference.strip().partition("@")
    sets = wording.built_in() if is_built_in(name) else every()
    for found in reversed(sets):
        if found.name == name and version in ("", str(found.version)):
            return found
    known = first_few(map(str, every()), 40)
    raise InputError(f"There is no prompt set {quoted(reference)} (available: {known}).")


def latest(name: str) -> Wording | None:
    return next((found for found in reversed(every()) if found.name == name), None)


def recorded(reference: str) -> Wording:
    """The set of a dataset or a run. Release 0.1.0 recorded none."""
    return named(reference) if reference else wording.classic()


def is_built_in(name: str) -> bool:
    return any(found.name == name for found in wording.built_in())


def check_name(name: str) -> str:
    if is_built_in(name):
        raise InputError(f"'{name}' is built in and cannot change. Save your wording under another name.")
    if not _NAME.fullmatch(name):
        raise InputError(f"{quoted(name)} cannot name a prompt set. Use up to 40 of a-z, 0-9 and hyphens.")
    return name


def tidy(text: str) -> str:
    """The same prompt whether it came from a browser or a file."""
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


def publish(name: str, changes: Mapping[str, str], author: str = "") -> tuple[Wording, bool]:
    """Prompts that are left out stay as the set has them, or else as the default does.

    Returns the set, and whether it is a new version.
    """
    before = latest(check_name(name))
    texts = {**(before or wording.default()).texts, **{slot: tidy(text) for slot, text in changes.items()}}
    if problems := [f"{slot}: {why}" for slot in texts if (why := SLOTS[slot].problem(texts[slot]))]:
        raise InputError("\n".join(["The prompt set was not saved.", *problems]))
    if before and before.texts == texts:
        return before, False
    version = before.version + 1 if before else 1
    try:
        with write_transaction():
            PromptSet.objects.create(name=name, version=version, texts=texts, author=author)
    except IntegrityError:
        raise InputError(f"Someone has just saved {name}@{version}. Look at it, and try again.") from None
    return Wording(name, version, texts), True


def read_folder(folder: Path) -> dict[str, str]:
    # macOS leaves a hidden "._name.txt" beside each file on a shared drive.
    paths = sorted(folder.glob("[!.]*.[tT][xX][tT]"))
    if not paths:
        raise InputError(f"'{folder}' holds no .txt file. Start from `fuse prompts export default DIR`.")
    texts = {}
    for path in paths:
        if path.stem not in SLOTS:
            raise InputError(f"'{path}' is no prompt. {did_you_mean(path.stem, SLOTS, '{}.txt')}")
        if path.stat().st_size > 4 * MAX_LENGTH:
            raise InputError(f"'{path}' is longer than the {MAX_LENGTH:,} characters that a prompt may have.")
        try:
            texts[path.stem] = encodings.decode(path.read_bytes())
        except InputError as error:
            raise InputError(f"Cannot read '{path}'. {error}") from None
    return texts


def write_folder(prompts: Wording, folder: Path) -> None:
    for slot, text in prompts.texts.items():
        with atomic_write(folder / f"{slot}.txt") as file:
            file.write(f"{text}\n".encode())
