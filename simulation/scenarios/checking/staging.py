"""Checks that the cast can play the scenes, and that the user gets to see the target act."""

import re
from collections.abc import Iterator

from simulation.scenarios.checking.problems import Problem, quote, suggest
from simulation.scenarios.sheets import Sheet
from simulation.scenarios.spec import MAX_TURNS, TARGET, USER

# A transcript has "Name: speech [action]" on each line.
_SPEAKER = re.compile(r"[^:\[\]]{1,60}")


def review(sheet: Sheet) -> Iterator[Problem]:
    cast = {sheet[f"{row}.key"]: row for row in sheet.rows("cast") if sheet[f"{row}.key"]}
    yield from _names(sheet, cast)
    for scene in sheet.rows("scenes"):
        yield from _scene(sheet, scene, list(cast))
    if missing := [key for key in (USER, TARGET) if key not in cast]:
        yield Problem("cast", f"The cast needs a character called {' and one called '.join(missing)}.")
    elif not sheet.rows("scenes"):
        yield Problem("scenes", "A scenario needs at least one scene.")
    else:
        yield from _meetings(sheet)
        yield from _unused(sheet, cast)


def _names(sheet: Sheet, cast: dict[str, str]) -> Iterator[Problem]:
    names = {key: sheet.entries(f"{row}.names") for key, row in cast.items()}
    earlier: list[set[str]] = []
    # In the order in which they draw their names.
    for key in sorted(cast, key=lambda key: (len(names[key]), key)):
        field, own = f"{cast[key]}.names", set(names[key])
        if bad := next((name for name in names[key] if not _SPEAKER.fullmatch(name)), None):
            yield Problem(field, f"{quote(bad)} cannot be a name. Use up to 60 characters, with no : [ or ].")
        rivals = [others for others in earlier if others & own]
        if own and len(rivals) >= len(own) and own <= set().union(*rivals):
            yield Problem(field, f"Two characters could both be called {quote(names[key][0])}. Add a name.")
        earlier.append(own)


def _scene(sheet: Sheet, scene: str, cast: list[str]) -> Iterator[Problem]:
    field = f"{scene}.present"
    present = sheet.entries(field)
    for key in filter(None, present[:20]):
        if key not in cast:
            yield Problem(field, f"{quote(key)} is not in the cast. {suggest(key, cast)}")
        elif present.count(key) > 1:
            yield Problem(field, f"{quote(key)} is listed twice. Name each character once.")
    if len(present) > 20:
        yield Problem(field, f"This lists {len(present)} characters. Name each of the cast at most once.")
    elif silent := present[_turns(sheet, scene) :]:
        advice = f"{quote(silent[0])} never gets to speak. That would take {len(present)} turns."
        yield Problem(f"{scene}.turns", advice, is_error=False)


def _meetings(sheet: Sheet) -> Iterator[Problem]:
    present = {scene: sheet.entries(f"{scene}.present") for scene in sheet.rows("scenes")}
    meetings = [scene for scene, keys in present.items() if USER in keys and TARGET in keys]
    if not meetings:
        yield Problem("scenes", "The user never meets the target. Put user and target in a scene together.")
    elif not any(TARGET in present[scene][: _turns(sheet, scene)] for scene in meetings):
        yield Problem("scenes", "The target never gets a turn in front of the user. Add turns.")


def _unused(sheet: Sheet, cast: dict[str, str]) -> Iterator[Problem]:
    present = {key for scene in sheet.rows("scenes") for key in sheet.entries(f"{scene}.present")}
    for key in cast.keys() - present - {USER, TARGET}:
        yield Problem(f"{cast[key]}.key", f"{quote(key)} is in no scene.", is_error=False)


def _turns(sheet: Sheet, scene: str) -> int:
    """A number that is not valid has its own error, and should cause no others."""
    text = sheet[f"{scene}.turns"]
    return (int(text) if text.isdecimal() and len(text) < 9 else 0) or MAX_TURNS
