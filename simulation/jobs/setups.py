"""Records what shapes a work's replies, so that one score or dataset never mixes two set-ups unseen.

`Work.setups` holds, for each model, the set-ups under which it "answered", the names that its server gave it
("served_by"), and the set-up that someone has "accepted" mixing in.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from simulation.errors import InputError
from simulation.llm import providers
from simulation.llm.types import Endpoint
from simulation.models import LanguageModel, Work

Setup = dict[str, Any]
ADVICE = "Change it back, start afresh under another name, or go on with the results marked as mixed."
_CAPTIONS = {"identifier": "id", "base_url": "base URL", "headers": "headers"}
_LIMITS = ("max_tokens", "max_completion_tokens")
_LOW_DEFAULT_LIMIT = 1000
_MOST_NAMES = 10


class SetupChangedError(InputError):
    """Going on would mix replies from two set-ups."""

    def __init__(self, changes: str, advice: str = f"{ADVICE} Add --allow-mixed for that.") -> None:
        super().__init__(f"{changes} {advice}")
        self.changes = changes


def of_endpoint(endpoint: Endpoint) -> Setup:
    return {
        "identifier": endpoint.identifier,
        "base_url": endpoint.base_url.rstrip("/"),
        "headers": dict(endpoint.headers),
        "parameters": dict(endpoint.parameters),
    }


def record(work: Work, model_id: int, endpoint: Endpoint, served_by: str) -> None:
    """Notes a reply that counts. The caller holds the work's lock."""
    entry = work.setups.setdefault(str(model_id), {"answered": [], "served_by": []})
    setup, names = of_endpoint(endpoint), entry["served_by"]
    is_new_setup = not _is_among(setup, entry["answered"])
    is_new_name = served_by and served_by not in names and len(names) < _MOST_NAMES
    if is_new_setup:
        entry["answered"].append(setup)
    if is_new_name:
        names.append(served_by)
    if is_new_setup or is_new_name:
        work.save(update_fields=["setups"])


def change(work: Work, model: LanguageModel) -> str:
    """What has changed since the model answered in this work, or "" if it may go on."""
    entry, setup = work.setups.get(str(model.pk)), of_endpoint(model.endpoint)
    if not entry or _is_among(setup, entry["answered"]) or setup == entry.get("accepted"):
        return ""
    before = entry["answered"][-1]
    described = [_describe(name, before, setup) for name in _differences(before, setup)]
    return f"The set-up of '{model}' has changed since it answered: {', '.join(described)}."


def changes(work: Work, models: Iterable[LanguageModel]) -> str:
    return " ".join(filter(None, (change(work, model) for model in sorted(models, key=str))))


def accept(work: Work, models: Iterable[LanguageModel]) -> None:
    """Lets the work go on under the present set-ups. The caller holds its lock."""
    for model in models:
        if change(work, model):
            work.setups[str(model.pk)]["accepted"] = of_endpoint(model.endpoint)
    work.save(update_fields=["setups"])


def _is_among(setup: Setup, earlier: list[Setup]) -> bool:
    return any(not _differences(before, setup) for before in earlier)


def _differences(before: Setup, after: Setup) -> list[str]:
    names = [name for name in _CAPTIONS if before[name] != after[name]]
    for name in sorted({*before["parameters"], *after["parameters"]}):
        old, new = before["parameters"].get(name), after["parameters"].get(name)
        if old != new and not (name in _LIMITS and _gives_more_room(old, new)):
            names.append(name)
    return names


def _gives_more_room(old: object, new: object) -> bool:
    """More room changes no reply that was whole, and it is the cure for those that were cut off."""
    return not isinstance(new, int) or new > (old if isinstance(old, int) else _LOW_DEFAULT_LIMIT)


def _describe(name: str, before: Setup, after: Setup) -> str:
    if name in _CAPTIONS:
        return f"its {_CAPTIONS[name]}"
    old, new = (setup["parameters"].get(name, "unset") for setup in (before, after))
    return f"{name} was {old} and is {new}"


@dataclass(frozen=True)
class ModelRecord:
    """How one model answered in a work, fit to publish: it holds no address."""

    model: str
    identifier: str
    # One for each set-up, in order.
    parameters: list[dict[str, Any]]
    # What differs between the set-ups.
    varied: list[str]
    served_by: list[str]

    @property
    def warnings(self) -> list[str]:
        found, names = [], " and ".join(map(repr, self.served_by))
        if self.varied:
            found.append(
                f"'{self.model}' answered under mixed set-ups, which differ in {', '.join(self.varied)}."
            )
        if len(self.served_by) > 1:
            found.append(f"The model behind '{self.model}' changed midway: its server named {names}.")
        elif any(providers.names_another_model(self.identifier, name) for name in self.served_by):
            asked = self.identifier.partition(":")[2]
            found.append(f"The server of '{self.model}' was asked for {asked!r} and answered as {names}.")
        return found


def records(work: Work, models: Iterable[LanguageModel]) -> list[ModelRecord]:
    found = []
    for model in sorted(models, key=str):
        if entry := work.setups.get(str(model.pk)):
            first, *later = entry["answered"]
            varied = {_CAPTIONS.get(name, name) for setup in later for name in _differences(first, setup)}
            parameters = [setup["parameters"] for setup in entry["answered"]]
            found.append(
                ModelRecord(model.name, first["identifier"], parameters, sorted(varied), entry["served_by"])
            )
    return found
