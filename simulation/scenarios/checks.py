"""Finds what is wrong with a scenario. The editor, files and models' drafts all go through these checks."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import combinations, product

from simulation import languages
from simulation.enums import Category
from simulation.options import FEWEST_OPTIONS
from simulation.scenario_spec import (
    MAX_SLUG,
    MAX_TURNS,
    ORDINARY_TURNS,
    PLACEHOLDER,
    SLUG,
    TARGET,
    USER,
    USUAL_CUES,
    USUAL_DECOYS,
    VALENCES,
)
from simulation.scenarios import form_data, giveaways
from simulation.scenarios.form_data import Problem, ScenarioData, column_of
from simulation.text import counted, did_you_mean, excerpt

MAX_FIELD = 10_000
MAX_TOTAL = 100_000
PROSE = {"title", "question", "premise", "about", "private", "label", "brief", "belief", "setting"}
PROSE |= {"cues", "decoys"}
_OPTIONAL = {"language", "tags", "private", "valence", "cues", "decoys"}
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

# A transcript has "Name: speech [action]" on each line.
_SPEAKER = re.compile(r"[^:\[\]]{1,60}")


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
    "category": (r"\w[\w -]{0,39}", f"Use {', '.join(Category)}, or up to 40 letters of your own."),
    "language": (languages.TAG, "Use a language's code, such as en, ko or pt-br."),
    "tags": (
        r"[^,;\n]{1,60}(\n[^,;\n]{1,60}){0,19}",
        "Use up to 20 short tags, without commas.",
    ),
    "valence": _one_of(*VALENCES),
    "turns": (
        f"0{{0,3}}({'|'.join(str(number + 1) for number in range(MAX_TURNS))})",
        f"Use a whole number from 1 to {MAX_TURNS}.",
    ),
}


def review(data: ScenarioData) -> list[Problem]:
    """Every problem, in the fields' order. Without an error among them, `form_data.to_spec` succeeds."""
    if too_large := list(_sizes(data)):
        return too_large
    problems = [
        *(problem for field in data.fields() for problem in _field(data, field)),
        *_domain(data),
        *_keys(data),
        *_motives(data),
        *_cues(data),
        *_placeholders(data),
        *_staging(data),
        *giveaways.review(data),
    ]
    order = [*data.fields(), *form_data.COLUMNS]
    return sorted(dict.fromkeys(problems), key=lambda problem: order.index(problem.field))


def _sizes(data: ScenarioData) -> Iterator[Problem]:
    for section, most in form_data.MAX_ROWS.items():
        if (count := len(data.rows(section))) > most:
            yield Problem(section, f"There are {count} {form_data.NOUNS[section]}s. Keep to {most}.")
    lengths = {field: len(data[field]) for field in data.fields()}
    for field, length in lengths.items():
        if length > MAX_FIELD:
            yield Problem(field, f"This has {length:,} characters. Keep to {MAX_FIELD:,}.")
    if (total := sum(lengths.values())) > MAX_TOTAL:
        yield Problem("", f"The scenario has {total:,} characters. Keep to {MAX_TOTAL:,}.")


def _field(data: ScenarioData, field: str) -> Iterator[Problem]:
    text, column = data[field], column_of(field)
    if not text:
        if column not in _OPTIONAL:
            yield Problem(field, "This must be filled in.")
    elif control := _CONTROL.search(text):
        yield Problem(field, f"This holds the control character U+{ord(control[0]):04X}. Remove it.")
    elif column in _FORMATS and not re.fullmatch(_FORMATS[column][0], text):
        yield Problem(field, f"{excerpt(text)} will not do here. {_FORMATS[column][1]}")


def _domain(data: ScenarioData) -> Iterator[Problem]:
    if data["category"] not in set(Category) and (
        near := get_close_matches(data["category"], Category, 1, 0.75)
    ):
        advice = f"{excerpt(data['category'])} will be a category of its own. Did you mean {near[0]}?"
        yield Problem("category", advice, is_error=False)
    if not data["language"] and languages.is_in_another_script(PLACEHOLDER.sub("", data["premise"])):
        advice = (
            "The premise does not look like English. Give its language's code, such as ko, or models will "
            "not be told what to write and annotators will get English pages."
        )
        yield Problem("language", advice, is_error=False)
    if not languages.is_checked(data["language"]):
        advice = (
            "Fuse's checks know English and Korean. In this language they can miss a motive that is given "
            "away, a thought or a refusal. Read a pilot, and generate with a reviewer model."
        )
        yield Problem("language", advice, is_error=False)


def _keys(data: ScenarioData) -> Iterator[Problem]:
    for sections in (("cast", "variations"), ("motives",)):
        taken: dict[str, str] = {}
        for row in (row for section in sections for row in data.rows(section)):
            key = data[f"{row}.key"]
            if key and taken.setdefault(key, row) != row:
                noun = form_data.NOUNS[form_data.section_of(taken[key])]
                yield Problem(f"{row}.key", f"{excerpt(key)} already names a {noun}. Choose another word.")


def _motives(data: ScenarioData) -> Iterator[Problem]:
    rows = data.rows("motives")
    if len(rows) < FEWEST_OPTIONS:
        yield Problem("motives", f"A scenario needs at least two motives, and this has {len(rows)}.")
        return
    for column, pair in product(("label", "brief", "belief"), combinations(rows, 2)):
        first, second = (data[f"{row}.{column}"].casefold().split() for row in pair)
        if first and first == second:
            yield Problem(f"{pair[1]}.{column}", "Two motives say the same here. Make them contrast.")
    short, *_, long = sorted((f"{row}.label" for row in rows), key=lambda field: len(data[field]))
    if data[short] and len(data[long]) > 1.5 * len(data[short]) + 10:
        advice = "This option is much longer than another, which can sway a guess. Even them out."
        yield Problem(long, advice, is_error=False)


def _cues(data: ScenarioData) -> Iterator[Problem]:
    motives = data.rows("motives")
    if not any(data[f"{row}.cues"] or data[f"{row}.decoys"] for row in motives):
        return
    seen: set[str] = set()
    for row in motives:
        field, cues = f"{row}.cues", data.entries(f"{row}.cues")
        if not cues:
            yield Problem(field, "Give every motive cues, or give none any cues or decoys.")
        elif len(cues) < USUAL_CUES:
            advice = f"With fewer than {USUAL_CUES} cues, less shows than usual under every motive."
            yield Problem(field, advice, is_error=False)
        for cue in cues[:100]:
            if cue.casefold() in seen:
                yield Problem(field, f"{excerpt(cue)} is listed twice. A cue belongs to one motive, once.")
            seen.add(cue.casefold())
        if not data[f"{row}.decoys"] and any(data[f"{other}.decoys"] for other in motives):
            advice = "Decoys are only played if every motive has some, or they would give it away."
            yield Problem(f"{row}.decoys", advice, is_error=False)
    if (turns := _turns_before_the_user(data)) < USUAL_CUES + USUAL_DECOYS + ORDINARY_TURNS:
        advice = (
            f"The target has {counted(turns, 'turn')} in front of the user. {USUAL_CUES} cues, a decoy and "
            f"{ORDINARY_TURNS} ordinary turns need more, so less will show than usual."
        )
        yield Problem("scenes", advice, is_error=False)


def _turns_before_the_user(data: ScenarioData) -> int:
    count = 0
    for scene in data.rows("scenes"):
        present = data.entries(f"{scene}.present")
        if USER in present and TARGET in present:
            count += len(range(present.index(TARGET), _turns(data, scene), len(present)))
    return count


def _placeholders(data: ScenarioData) -> Iterator[Problem]:
    known = [key for row in data.rows("cast") + data.rows("variations") if (key := data[f"{row}.key"])]
    used: set[str] = set()
    for field in data.fields():
        if column_of(field) in PROSE:
            used.update(PLACEHOLDER.findall(data[field]))
            yield from _unknown_placeholders(field, data[field], known)
        elif column_of(field) in ("names", "values") and (found := re.search("(?m)^.*[{}].*", data[field])):
            yield Problem(field, f"{excerpt(found[0])} is used just as it stands, so it cannot hold braces.")
    for field in (f"{row}.key" for row in data.rows("variations")):
        if data[field] and data[field] not in used:
            yield Problem(field, f"No text uses {{{data[field]}}}, so it varies nothing.", is_error=False)


def _unknown_placeholders(field: str, text: str, known: list[str]) -> Iterator[Problem]:
    unknown = [name for name in dict.fromkeys(PLACEHOLDER.findall(text)) if name not in known]
    for name in unknown[:10]:
        advice = did_you_mean(name, known, "{{{}}}")
        yield Problem(field, f"{excerpt('{' + name + '}')} is neither a character nor a variation. {advice}")
    if stray := re.search(r".{0,15}[{}].{0,15}", PLACEHOLDER.sub("…", text)):
        yield Problem(
            field, f"A brace has no partner in {excerpt(stray[0])}. Write a placeholder as {{user}}."
        )


def _staging(data: ScenarioData) -> Iterator[Problem]:
    cast = {data[f"{row}.key"]: row for row in data.rows("cast") if data[f"{row}.key"]}
    yield from _names(data, cast)
    for scene in data.rows("scenes"):
        yield from _scene(data, scene, list(cast))
    if missing := [key for key in (USER, TARGET) if key not in cast]:
        yield Problem("cast", f"The cast needs a character called {' and one called '.join(missing)}.")
    elif not data.rows("scenes"):
        yield Problem("scenes", "A scenario needs at least one scene.")
    else:
        yield from _meetings(data)
        yield from _unused(data, cast)


def _names(data: ScenarioData, cast: dict[str, str]) -> Iterator[Problem]:
    names = {key: data.entries(f"{row}.names") for key, row in cast.items()}
    earlier: list[set[str]] = []
    # In the order in which they draw their names.
    for key in sorted(cast, key=lambda key: (len(names[key]), key)):
        field, own = f"{cast[key]}.names", set(names[key])
        if bad := next((name for name in names[key] if not _SPEAKER.fullmatch(name)), None):
            yield Problem(
                field, f"{excerpt(bad)} cannot be a name. Use up to 60 characters, with no : [ or ]."
            )
        rivals = [others for others in earlier if others & own]
        if own and len(rivals) >= len(own) and own <= set().union(*rivals):
            yield Problem(field, f"Two characters could both be called {excerpt(names[key][0])}. Add a name.")
        earlier.append(own)


def _scene(data: ScenarioData, scene: str, cast: list[str]) -> Iterator[Problem]:
    field = f"{scene}.present"
    present = data.entries(field)
    for key in filter(None, present[:20]):
        if key not in cast:
            yield Problem(field, f"{excerpt(key)} is not in the cast. {did_you_mean(key, cast)}")
        elif present.count(key) > 1:
            yield Problem(field, f"{excerpt(key)} is listed twice. Name each character once.")
    if len(present) > 20:
        yield Problem(field, f"This lists {len(present)} characters. Name each of the cast at most once.")
    elif silent := present[_turns(data, scene) :]:
        advice = f"{excerpt(silent[0])} never gets to speak. That would take {len(present)} turns."
        yield Problem(f"{scene}.turns", advice, is_error=False)


def _meetings(data: ScenarioData) -> Iterator[Problem]:
    present = {scene: data.entries(f"{scene}.present") for scene in data.rows("scenes")}
    meetings = [scene for scene, keys in present.items() if USER in keys and TARGET in keys]
    if not meetings:
        yield Problem("scenes", "The user never meets the target. Put user and target in a scene together.")
    elif not any(TARGET in present[scene][: _turns(data, scene)] for scene in meetings):
        yield Problem("scenes", "The target never gets a turn in front of the user. Add turns.")


def _unused(data: ScenarioData, cast: dict[str, str]) -> Iterator[Problem]:
    present = {key for scene in data.rows("scenes") for key in data.entries(f"{scene}.present")}
    for key in cast.keys() - present - {USER, TARGET}:
        yield Problem(f"{cast[key]}.key", f"{excerpt(key)} is in no scene.", is_error=False)


def _turns(data: ScenarioData, scene: str) -> int:
    """A number that is not valid has its own error, and should cause no others."""
    text = data[f"{scene}.turns"]
    return (int(text) if text.isdecimal() and len(text) < 9 else 0) or MAX_TURNS
