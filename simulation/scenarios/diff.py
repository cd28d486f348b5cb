"""Compares two states of a scenario, and merges two edits of the same one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

from simulation.scenario_spec import ScenarioSpec
from simulation.scenarios import form_data
from simulation.scenarios.form_data import ScenarioData
from simulation.text import one_line


@dataclass(frozen=True)
class Change:
    caption: str
    # Stretches of text, each "same", "removed" or "added".
    pieces: list[tuple[str, str]]

    def as_text(self) -> str:
        forms = {"same": "{}", "removed": "[-{}-]", "added": "[+{}+]"}
        return one_line("".join(forms[kind].format(text) for kind, text in self.pieces))


def compare_specs(old: ScenarioSpec, new: ScenarioSpec) -> list[Change]:
    before = form_data.from_spec(old)
    return compare(before, form_data.from_spec(new, like=before))


def compare(old: ScenarioData, new: ScenarioData) -> list[Change]:
    changes = [change for field in form_data.HEAD for change in _field(old, new, field)]
    return changes + [change for section in form_data.COLUMNS for change in _section(old, new, section)]


def _section(old: ScenarioData, new: ScenarioData, section: str) -> Iterator[Change]:
    before, after = old.rows(section), new.rows(section)
    for row in before:
        if row not in after:
            yield Change(f"{form_data.row_caption(old, row)} removed", [("removed", _whole(old, row))])
    for row in after:
        if row not in before:
            yield Change(f"{form_data.row_caption(new, row)} added", [("added", _whole(new, row))])
        else:
            yield from (change for field in form_data.fields_of(row) for change in _field(old, new, field))
    kept = [row for row in after if row in before]
    if kept != [row for row in before if row in after]:
        order = ", ".join(form_data.row_caption(old, row) for row in kept)
        yield Change(f"{section.capitalize()} reordered", [("same", f"The order is now: {order}")])


def _whole(data: ScenarioData, row: str) -> str:
    filled = (field for field in form_data.fields_of(row) if data[field])
    return "\n".join(f"{form_data.column_caption(field)}: {_shown(data, field)}" for field in filled)


def _shown(data: ScenarioData, field: str) -> str:
    return " · ".join(data.entries(field)) if form_data.column_of(field) in form_data.LISTS else data[field]


def _field(old: ScenarioData, new: ScenarioData, field: str) -> Iterator[Change]:
    if old.text(field) != new.text(field):
        yield Change(
            form_data.field_caption(new, field), list(_pieces(_shown(old, field), _shown(new, field)))
        )


def _pieces(old: str, new: str) -> Iterator[tuple[str, str]]:
    before, after = (re.findall(r"\s*(?:[\w{}']+|\S)", text.rstrip()) for text in (old, new))
    for tag, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        if start < end:
            yield "same" if tag == "equal" else "removed", "".join(before[start:end])
        if tag != "equal" and new_start < new_end:
            yield "added", "".join(after[new_start:new_end])


def merge(
    base: ScenarioData, mine: ScenarioData, theirs: ScenarioData
) -> tuple[ScenarioData, dict[str, str]]:
    """Where both changed a field, the data has my text, and theirs comes back beside it by field."""
    merged = ScenarioData(
        {section: " ".join(_merged_rows(base, mine, theirs, section)) for section in form_data.COLUMNS}
    )
    clashes = {}
    for field in merged.fields():
        edits = [side[field] for side in (mine, theirs) if field in side and side[field] != base[field]]
        merged[field] = edits[0] if edits else base[field]
        if len(set(edits)) == 2:
            clashes[field] = theirs[field]
    return merged, clashes


def _merged_rows(base: ScenarioData, mine: ScenarioData, theirs: ScenarioData, section: str) -> list[str]:
    lead, other = (mine, theirs) if _reordered(base, mine, section) else (theirs, mine)
    rows, others = lead.rows(section), other.rows(section)
    for index, row in enumerate(others):
        if row not in rows:
            rows.insert(rows.index(others[index - 1]) + 1 if index else 0, row)
    return [row for row in rows if _stays(row, base, mine, theirs)]


def _reordered(base: ScenarioData, edit: ScenarioData, section: str) -> bool:
    before, after = base.rows(section), edit.rows(section)
    return [row for row in before if row in after] != [row for row in after if row in before]


def _stays(row: str, base: ScenarioData, mine: ScenarioData, theirs: ScenarioData) -> bool:
    """A row that one removed stays if the other wrote in it, or put that character into a scene."""
    section = form_data.section_of(row)
    holders = [side for side in (mine, theirs) if row in side.rows(section)]
    if len(holders) == 2 or row not in base.rows(section):
        return True
    [holder] = holders
    casts = (f"{scene}.present" for scene in holder.rows("scenes"))
    return any(holder[field] != base[field] for field in form_data.fields_of(row)) or any(
        row in holder[field] and holder[field] != base[field] for field in casts
    )
