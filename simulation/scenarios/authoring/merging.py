"""Joins two edits that were made from the same sheet, and drops nothing that either person wrote."""

from simulation.scenarios import sheets
from simulation.scenarios.sheets import Sheet


def merge(base: Sheet, mine: Sheet, theirs: Sheet) -> tuple[Sheet, dict[str, str]]:
    """Where both changed a field, the sheet has my text, and theirs comes back beside it by field."""
    merged = Sheet({section: " ".join(_rows(base, mine, theirs, section)) for section in sheets.COLUMNS})
    clashes = {}
    for field in merged.fields():
        edits = [side[field] for side in (mine, theirs) if field in side and side[field] != base[field]]
        merged[field] = edits[0] if edits else base[field]
        if len(set(edits)) == 2:
            clashes[field] = theirs[field]
    return merged, clashes


def _rows(base: Sheet, mine: Sheet, theirs: Sheet, section: str) -> list[str]:
    lead, other = (mine, theirs) if _reordered(base, mine, section) else (theirs, mine)
    rows, others = lead.rows(section), other.rows(section)
    for index, row in enumerate(others):
        if row not in rows:
            rows.insert(rows.index(others[index - 1]) + 1 if index else 0, row)
    return [row for row in rows if _stays(row, base, mine, theirs)]


def _reordered(base: Sheet, edit: Sheet, section: str) -> bool:
    before, after = base.rows(section), edit.rows(section)
    return [row for row in before if row in after] != [row for row in after if row in before]


def _stays(row: str, base: Sheet, mine: Sheet, theirs: Sheet) -> bool:
    """A row that one removed stays if the other wrote in it, or put that character into a scene."""
    section = sheets.section_of(row)
    holders = [side for side in (mine, theirs) if row in side.rows(section)]
    if len(holders) == 2 or row not in base.rows(section):
        return True
    [holder] = holders
    casts = (f"{scene}.present" for scene in holder.rows("scenes"))
    return any(holder[field] != base[field] for field in sheets.fields_of(row)) or any(
        row in holder[field] and holder[field] != base[field] for field in casts
    )
