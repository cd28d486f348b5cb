"""What changed between two states of a scenario, field by field and word by word."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

from simulation.scenarios import sheets
from simulation.scenarios.authoring import captions
from simulation.scenarios.sheets import Sheet
from simulation.scenarios.spec import ScenarioSpec


@dataclass(frozen=True)
class Change:
    caption: str
    # Stretches of text, each "same", "removed" or "added".
    pieces: list[tuple[str, str]]


def of_specs(old: ScenarioSpec, new: ScenarioSpec) -> list[Change]:
    before = sheets.of_spec(old)
    return of_sheets(before, sheets.of_spec(new, like=before))


def of_sheets(old: Sheet, new: Sheet) -> list[Change]:
    changes = [change for field in sheets.HEAD for change in _field(old, new, field)]
    return changes + [change for section in sheets.COLUMNS for change in _section(old, new, section)]


def _section(old: Sheet, new: Sheet, section: str) -> Iterator[Change]:
    before, after = old.rows(section), new.rows(section)
    for row in before:
        if row not in after:
            yield Change(f"{captions.row(old, row)} removed", [("removed", _whole(old, row))])
    for row in after:
        if row not in before:
            yield Change(f"{captions.row(new, row)} added", [("added", _whole(new, row))])
        else:
            yield from (change for field in sheets.fields_of(row) for change in _field(old, new, field))
    kept = [row for row in after if row in before]
    if kept != [row for row in before if row in after]:
        order = ", ".join(captions.row(old, row) for row in kept)
        yield Change(f"{section.capitalize()} reordered", [("same", f"The order is now: {order}")])


def _whole(sheet: Sheet, row: str) -> str:
    filled = (field for field in sheets.fields_of(row) if sheet[field])
    return "\n".join(f"{captions.column(field)}: {_shown(sheet, field)}" for field in filled)


def _shown(sheet: Sheet, field: str) -> str:
    return " · ".join(sheet.entries(field)) if sheets.column_of(field) in sheets.LISTS else sheet[field]


def _field(old: Sheet, new: Sheet, field: str) -> Iterator[Change]:
    if old.text(field) != new.text(field):
        yield Change(captions.field(new, field), list(_pieces(_shown(old, field), _shown(new, field))))


def _pieces(old: str, new: str) -> Iterator[tuple[str, str]]:
    before, after = (re.findall(r"\s*[\w{}']+|\s*\S", text) for text in (old, new))
    for tag, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        if start < end:
            yield "same" if tag == "equal" else "removed", "".join(before[start:end])
        if tag != "equal" and new_start < new_end:
            yield "added", "".join(after[new_start:new_end])
