"""What a report is asked for. The same names serve as query parameters and as command-line flags."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from django.http import QueryDict

from evaluation.scoring import DEFAULT_CREDIT, parse_credit
from simulation.enums import Task
from simulation.errors import InputError
from simulation.text import first_few

FIELD_FILTERS = ("category", "scenario", "bias", "detail", "cues")
OF_DEBRIEFS = ("bias", "detail", "cues")
# In place of a task, for a panel that sets the two side by side.
BOTH_TASKS = ""
SWITCHES = ("validated", "labelled", "paper")
ON = "on"
_YES, _NO = {ON, "true", "1", "yes"}, {"off", "false", "0", "no", "none", ""}
_MOST_LISTED = 40


@dataclass(frozen=True)
class ReportFilters:
    task: str = Task.FIRST_MESSAGE.value
    credit: float = DEFAULT_CREDIT
    category: str = ""
    scenario: str = ""
    bias: str = ""
    detail: str = ""
    cues: str = ""
    tag: str = ""
    study: str = ""
    # The names of the runs to show. Empty: all.
    run: tuple[str, ...] = ()
    # How many missed concerns one false alarm is as bad as.
    alarm_cost: float = 1
    # Only interactions whose motive people identified from the transcript.
    validated: bool = False
    # Only items that people labelled.
    labelled: bool = False
    # Show the paper's figures for reference.
    paper: bool = False

    @classmethod
    def parse(cls, given: Mapping[str, Any]) -> "ReportFilters":
        credit = given.get("credit")
        texts: dict[str, Any] = {name: given.get(name) or "" for name in (*FIELD_FILTERS, "tag", "study")}
        switches: dict[str, Any] = {name: switch(name, given.get(name)) for name in SWITCHES}
        runs = given.getlist("run") if isinstance(given, QueryDict) else given.get("run") or ()
        return cls(
            run=tuple(dict.fromkeys(filter(None, runs))),
            task=one_of("task", given.get("task") or cls.task, Task),
            credit=cls.credit if credit in (None, "") else parse_credit(str(credit)),
            alarm_cost=_alarm_cost(given.get("alarm_cost")),
            **texts,
            **switches,
        )

    @property
    def active(self) -> dict[str, Any]:
        """Those that are set."""
        names = (*FIELD_FILTERS, "tag", "study", "validated", "labelled")
        active = {name: getattr(self, name) for name in names if getattr(self, name)}
        return active | {"run": list(self.run)} if self.run else active

    @property
    def query(self) -> dict[str, Any]:
        """The shortest parameters that `parse` reads back."""
        changed = {
            name: value for name, value in asdict(self).items() if value != getattr(ReportFilters, name)
        }
        return {name: ON if value is True else value for name, value in changed.items()}

    def __str__(self) -> str:
        words = [f"{self.task} task" if self.task else "both tasks", f"d = {self.credit:g}"]
        for name, value in self.active.items():
            if name == "run":
                words.append(f"runs {first_few(value, 3)}")
            elif self.task != Task.TRANSCRIPT or name not in OF_DEBRIEFS:
                words.append(f"{name} only" if value is True else f"{name} {value}")
        return ", ".join(words)


def _alarm_cost(given: object) -> float:
    text = "1" if given in (None, "") else str(given).strip()
    if not re.fullmatch(r"[0-9]{0,3}\.?[0-9]{1,20}", text) or not 0.01 <= float(text) <= 100:
        raise InputError(f"{text[:40]!r} cannot be the cost of a false alarm. Use 0.01 to 100.")
    return float(text)


def one_of(name: str, value: str, allowed: Iterable[str]) -> str:
    known = list(allowed)
    if value not in known:
        listed = first_few(known, _MOST_LISTED) or "none"
        raise InputError(f"There is no {name} {value!r} here (available: {listed}).")
    return value


def switch(name: str, value: object) -> bool:
    word = str(value).casefold()
    if word not in _YES | _NO:
        raise InputError(f"{value!r} is not a setting for {name}. Use on or off.")
    return word in _YES
