"""Lays a draft out as the editor's form, and reads it back.

This is no Django form, since those refuse bad input and a draft has to keep it.
"""

import json
from dataclasses import dataclass

from django.http import QueryDict

from simulation.errors import InputError
from simulation.models import Draft
from simulation.options import FEWEST_OPTIONS
from simulation.scenario_spec import EXTRA, TARGET, USER, VALENCES
from simulation.scenarios import drafts, form_data, versions
from simulation.scenarios.form_data import Problem, ScenarioData

_HELP = {
    "slug": "Used in files and reports. It cannot change once the scenario is published.",
    "category": "What has to be inferred. Choose one, or type your own.",
    "language": "Its code, such as ko. Empty: English.",
    "tags": f"Optional, one a line. With the tag {EXTRA}, new datasets take it only when asked.",
    "question": "People and models answer this, as in: What does {target} want?",
    "premise": "Every character knows this. Every motive should be plausible from it.",
    "names": "One a line. Each realization draws one.",
    "values": "One a line. Each realization draws one.",
    "private": "Optional.",
    "label": "What people and models choose, as in: {target} wants {user} to stay.",
    "valence": "Optional. Lets reports show who leans to suspicion.",
    "brief": "Only the target reads this. Say what is so and what is at stake, not how it shows.",
    "cues": "One a line: small things that the target might say or do, each with an innocent reading too. "
    "A realization draws a few. Without any, the target plays from the brief alone.",
    "decoys": "Optional, one a line: a moment that suggests another motive, and its innocent cause.",
    "belief": "Told to a user who leans this way, as in: You have a feeling that {target} wants you to stay.",
    "present": "They speak in this order. A character knows only the scenes that it is in.",
}
_CHOICES = {
    "valence": [("", "Neither"), *((word, word.capitalize()) for word in VALENCES)],
}
_ONE_LINE = {"title", "slug", "category", "language", "key", "turns"}
_HEIGHTS = {
    "premise": 4,
    "brief": 4,
    "cues": 8,
    "decoys": 4,
    "names": 4,
    "values": 4,
    "question": 1,
    "label": 1,
}


@dataclass(frozen=True)
class Field:
    name: str
    column: str
    label: str
    help: str
    value: str
    hint: str
    is_fixed: bool
    # Lines of a text area, or 0 for a one-line input.
    height: int
    options: list[tuple[str, str]]
    # For "present": one choice of character per place in the speaking order.
    places: list[str]
    problems: list[Problem]
    clashes: list[dict[str, str]]

    @property
    def is_invalid(self) -> bool:
        return any(problem.is_error for problem in self.problems)


@dataclass(frozen=True)
class Card:
    id: str
    caption: str
    fields: list[Field]
    can_remove: bool


@dataclass(frozen=True)
class Section:
    name: str
    noun: str
    cards: list[Card]
    problems: list[Problem]
    can_add: bool


class Editor:
    """Until publishing has been tried, an empty field is listed as missing but is not marked in red."""

    def __init__(self, draft: Draft, data: ScenarioData, mark_empty: bool = False) -> None:
        self.draft, self.data, self.mark_empty = draft, data, mark_empty
        self.problems = drafts.problems(draft, data)

    def seen(self) -> str:
        return json.dumps(self.data, ensure_ascii=False)

    def head(self) -> list[Field]:
        return [self._field(name) for name in form_data.HEAD]

    def sections(self) -> dict[str, Section]:
        return {name: self._section(name) for name in form_data.COLUMNS}

    def categories(self) -> list[str]:
        return versions.categories()

    def placeholders(self) -> list[str]:
        keys = (self.data[f"{row}.key"] for row in self.data.rows("cast") + self.data.rows("variations"))
        return list(filter(None, keys))

    def summary(self) -> list[tuple[str, Problem]]:
        return [(form_data.field_caption(self.data, problem.field), problem) for problem in self.problems]

    def error_count(self) -> int:
        return sum(problem.is_error for problem in self.problems)

    def is_only_unfinished(self) -> bool:
        """Nothing that has been typed is wrong, and publishing has not been tried."""
        errors = [problem.field for problem in self.problems if problem.is_error]
        return not self.mark_empty and all(field in self.data and not self.data[field] for field in errors)

    def _section(self, name: str) -> Section:
        rows = self.data.rows(name)
        cards = [
            Card(
                row,
                form_data.row_caption(self.data, row),
                [self._field(field) for field in form_data.fields_of(row)],
                can_remove=len(rows) > FEWEST_OPTIONS if name == "motives" else not self._is_lead(row),
            )
            for row in rows
        ]
        problems = [problem for problem in self.problems if problem.field == name]
        return Section(name, form_data.NOUNS[name], cards, problems, len(rows) < form_data.MAX_ROWS[name])

    def _is_lead(self, row: str) -> bool:
        return row in (self.data.row_with_key("cast", USER), self.data.row_with_key("cast", TARGET))

    def _field(self, name: str) -> Field:
        column, value = form_data.column_of(name), self.data[name]
        hint = drafts.slug_from(self.data["title"]) if name == "slug" else ""
        clashes = [self._clash(clash) for clash in self.draft.clashes if clash["field"] == name]
        is_marked = value or hint or clashes or self.mark_empty
        return Field(
            name=name,
            column=column,
            label=form_data.column_caption(name),
            help=_HELP.get(column, ""),
            value=value,
            hint=hint,
            is_fixed=bool(self.draft.base) if name == "slug" else self._is_lead(name.removesuffix(".key")),
            height=0 if column in _ONE_LINE else _HEIGHTS.get(column, 2),
            options=self._options(column, value),
            places=self._places(value) if column == "present" else [],
            problems=[problem for problem in self.problems if problem.field == name and is_marked],
            clashes=clashes,
        )

    def _clash(self, clash: dict[str, str]) -> dict[str, str]:
        return clash | {
            "text": ScenarioData(self.data | {clash["field"]: clash["text"]}).text(clash["field"])
        }

    def _options(self, column: str, value: str) -> list[tuple[str, str]]:
        """A value that is not among the choices is offered too, so that saving does not drop it."""
        cast = [(row, self.data[f"{row}.key"] or "(unnamed)") for row in self.data.rows("cast")]
        options = [("", "Nobody"), *cast] if column == "present" else _CHOICES.get(column, [])
        unknown = [entry for entry in dict.fromkeys(value.split("\n")[:20]) if entry not in dict(options)]
        return options and options + [(entry, entry) for entry in unknown]

    def _places(self, value: str) -> list[str]:
        present = value.split("\n")[:20]
        return present + [""] * (len(self.data.rows("cast")) - len(present))


def read(post: QueryDict) -> tuple[ScenarioData, ScenarioData]:
    """The data that the form began with, and the data that it holds now."""
    try:
        seen = dict(json.loads(post.get("seen", "")))
    except (ValueError, TypeError, RecursionError):
        raise InputError("The form is damaged. Open the draft again.") from None
    return form_data.from_form(seen), form_data.from_form(
        {name: "\n".join(post.getlist(name)) for name in post}
    )
