"""Adds, removes, moves and renames the rows of a sheet."""

from simulation.errors import InputError
from simulation.scenarios import sheets
from simulation.scenarios.realizations import PLACEHOLDER
from simulation.scenarios.sheets import Sheet
from simulation.scenarios.spec import TARGET, USER

_TURNS = "4"


def blank() -> Sheet:
    """Just what every scenario needs."""
    return sheets.of_document(
        {
            "cast": {USER: {}, TARGET: {}},
            "motives": [{}, {}],
            "scenes": [{"present": [USER, TARGET], "turns": _TURNS}],
        }
    )


def add(sheet: Sheet, section: str) -> str:
    if section not in sheets.COLUMNS:
        raise InputError(f"{section!r} is not one of {', '.join(sheets.COLUMNS)}.")
    row = sheets.new_row(section)
    sheet[section] = " ".join([*sheet.rows(section), row])
    sheet.update(dict.fromkeys(sheets.fields_of(row), ""))
    if section == "scenes":
        pair = (sheet.row_with_key("cast", key) for key in (USER, TARGET))
        sheet.update({f"{row}.present": "\n".join(filter(None, pair)), f"{row}.turns": _TURNS})
    return row


def remove(sheet: Sheet, row: str) -> None:
    section = _section(sheet, row)
    sheet[section] = " ".join(other for other in sheet.rows(section) if other != row)
    for field in sheets.fields_of(row):
        del sheet[field]
    for field in (f"{scene}.present" for scene in sheet.rows("scenes")):
        sheet[field] = "\n".join(entry for entry in sheet[field].split("\n") if entry != row)


def move(sheet: Sheet, row: str, steps: int) -> None:
    section = _section(sheet, row)
    rows = sheet.rows(section)
    place = rows.index(row)
    rows.insert(max(0, place + steps), rows.pop(place))
    sheet[section] = " ".join(rows)


def follow_renames(seen: Sheet, typed: Sheet) -> None:
    """Placeholders take a row's new key, unless the old or the new one is now another row's."""
    keys = {row: typed[f"{row}.key"] for row in typed.rows("cast") + typed.rows("variations")}
    taken = list(keys.values())
    for row, new in keys.items():
        old = seen[f"{row}.key"]
        if old and new and old not in taken and taken.count(new) == 1 and PLACEHOLDER.fullmatch(f"{{{new}}}"):
            for field in typed.fields():
                typed[field] = typed[field].replace(f"{{{old}}}", f"{{{new}}}")


def _section(sheet: Sheet, row: str) -> str:
    section = sheets.section_of(row)
    if section not in sheets.COLUMNS or row not in sheet.rows(section):
        raise InputError(f"The form has no part {row!r}. Open the draft again.")
    return section
