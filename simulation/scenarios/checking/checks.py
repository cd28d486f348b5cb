"""Finds what is wrong with a scenario. The editor, files and models' drafts all meet these same checks."""

import re
from collections.abc import Iterator

from simulation.scenarios import sheets
from simulation.scenarios.checking import giveaways, staging
from simulation.scenarios.checking.problems import Problem, quote, suggest
from simulation.scenarios.realizations import PLACEHOLDER
from simulation.scenarios.sheets import Sheet, column_of
from simulation.scenarios.spec import MAX_SLUG, MAX_TURNS, SLUG, VALENCES
from simulation.vocabulary import Category

MAX_FIELD = 10_000
MAX_TOTAL = 100_000
PROSE = {"title", "question", "premise", "about", "private", "label", "brief", "belief", "setting"}
_OPTIONAL = {"private", "valence"}
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def _one_of(*words: str) -> tuple[str, str]:
    return "|".join(words), f"Use one of: {', '.join(words)}."


# By column: what the whole text must match, and the advice when it does not.
_FORMATS = {
    "title": (r".{1,200}", "Use up to 200 characters on one line."),
    "slug": (
        f"(?=.{{1,{MAX_SLUG}}}$){SLUG}",
        f"Use up to {MAX_SLUG} small letters, digits and single hyphens, as in late-reply.",
    ),
    "key": (r"\w[\w -]{0,39}", "Use up to 40 letters, digits, spaces, hyphens and underscores."),
    "category": _one_of(*Category),
    "valence": _one_of(*VALENCES),
    "turns": (
        f"0{{0,3}}({'|'.join(str(number + 1) for number in range(MAX_TURNS))})",
        f"Use a whole number from 1 to {MAX_TURNS}.",
    ),
}


def review(sheet: Sheet) -> list[Problem]:
    """Every problem, in the order of the fields. Without an error among them, `sheets.to_spec` succeeds."""
    if too_large := list(_sizes(sheet)):
        return too_large
    problems = [
        *(problem for field in sheet.fields() for problem in _field(sheet, field)),
        *_keys(sheet),
        *_motives(sheet),
        *_placeholders(sheet),
        *staging.review(sheet),
        *giveaways.review(sheet),
    ]
    order = [*sheet.fields(), *sheets.COLUMNS]
    return sorted(dict.fromkeys(problems), key=lambda problem: order.index(problem.field))


def _sizes(sheet: Sheet) -> Iterator[Problem]:
    for section, most in sheets.MAX_ROWS.items():
        if (count := len(sheet.rows(section))) > most:
            yield Problem(section, f"There are {count} {sheets.NOUNS[section]}s. Keep to {most}.")
    lengths = {field: len(sheet[field]) for field in sheet.fields()}
    for field, length in lengths.items():
        if length > MAX_FIELD:
            yield Problem(field, f"This has {length:,} characters. Keep to {MAX_FIELD:,}.")
    if (total := sum(lengths.values())) > MAX_TOTAL:
        yield Problem("", f"The scenario has {total:,} characters. Keep to {MAX_TOTAL:,}.")


def _field(sheet: Sheet, field: str) -> Iterator[Problem]:
    text, column = sheet[field], column_of(field)
    if not text:
        if column not in _OPTIONAL:
            yield Problem(field, "This must be filled in.")
    elif control := _CONTROL.search(text):
        yield Problem(field, f"This holds the control character U+{ord(control[0]):04X}. Remove it.")
    elif column in _FORMATS and not re.fullmatch(_FORMATS[column][0], text):
        yield Problem(field, f"{quote(text)} will not do here. {_FORMATS[column][1]}")


def _keys(sheet: Sheet) -> Iterator[Problem]:
    for sections in (("cast", "variations"), ("motives",)):
        taken: dict[str, str] = {}
        for row in (row for section in sections for row in sheet.rows(section)):
            key = sheet[f"{row}.key"]
            if key and taken.setdefault(key, row) != row:
                noun = sheets.NOUNS[sheets.section_of(taken[key])]
                yield Problem(f"{row}.key", f"{quote(key)} already names a {noun}. Choose another word.")


def _motives(sheet: Sheet) -> Iterator[Problem]:
    rows = sheet.rows("motives")
    if len(rows) != 2:
        yield Problem("motives", f"A scenario needs exactly two motives, and this has {len(rows)}.")
        return
    for column in ("label", "brief", "belief"):
        first, second = (sheet[f"{row}.{column}"].casefold().split() for row in rows)
        if first and first == second:
            yield Problem(f"{rows[1]}.{column}", "Both motives say the same here. Make them contrast.")
    short, long = sorted((f"{row}.label" for row in rows), key=lambda field: len(sheet[field]))
    if sheet[short] and len(sheet[long]) > 1.5 * len(sheet[short]) + 10:
        advice = "This option is much longer than the other, which can sway a guess. Even them out."
        yield Problem(long, advice, is_error=False)


def _placeholders(sheet: Sheet) -> Iterator[Problem]:
    known = [key for row in sheet.rows("cast") + sheet.rows("variations") if (key := sheet[f"{row}.key"])]
    used: set[str] = set()
    for field in sheet.fields():
        if column_of(field) in PROSE:
            used.update(PLACEHOLDER.findall(sheet[field]))
            yield from _unknown_placeholders(field, sheet[field], known)
        elif column_of(field) in ("names", "values") and (found := re.search("(?m)^.*[{}].*", sheet[field])):
            yield Problem(field, f"{quote(found[0])} is used just as it stands, so it cannot hold braces.")
    for field in (f"{row}.key" for row in sheet.rows("variations")):
        if sheet[field] and sheet[field] not in used:
            yield Problem(field, f"No text uses {{{sheet[field]}}}, so it varies nothing.", is_error=False)


def _unknown_placeholders(field: str, text: str, known: list[str]) -> Iterator[Problem]:
    unknown = [name for name in dict.fromkeys(PLACEHOLDER.findall(text)) if name not in known]
    for name in unknown[:10]:
        advice = suggest(name, known, "{{{}}}")
        yield Problem(field, f"{quote('{' + name + '}')} is neither a character nor a variation. {advice}")
    if stray := re.search(r".{0,15}[{}].{0,15}", PLACEHOLDER.sub("…", text)):
        yield Problem(field, f"A brace has no partner in {quote(stray[0])}. Write a placeholder as {{user}}.")
