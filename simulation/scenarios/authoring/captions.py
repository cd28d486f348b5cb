"""What pages call each field, for people who have never seen the file format."""

from simulation.scenarios import sheets
from simulation.scenarios.sheets import Sheet

_CAPTIONS = {
    "slug": "Short name",
    "key": "Short name",
    "values": "Possibilities",
    "about": "What everyone knows",
    "private": "What only they know",
    "label": "Option",
    "belief": "A narrator's hunch",
    "present": "Who is there",
}


def column(field: str) -> str:
    name = sheets.column_of(field)
    return _CAPTIONS.get(name, name.capitalize())


def row(sheet: Sheet, row_id: str) -> str:
    section = sheets.section_of(row_id)
    key = sheet[f"{row_id}.key"] if section != "motives" else ""
    noun = sheets.NOUNS[section].capitalize()
    return f"{noun} {{{key}}}" if key else f"{noun} {sheet.rows(section).index(row_id) + 1}"


def field(sheet: Sheet, name: str) -> str:
    row_id, dot, _ = name.partition(".")
    return f"{row(sheet, row_id)} · {column(name)}" if dot else column(name)
