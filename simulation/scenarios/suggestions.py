"""Asks a model for a scenario, and takes what it can from the reply."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pydantic_core import from_json

from simulation.llm.types import Message
from simulation.scenario_spec import ScenarioSpec
from simulation.scenarios import form_data, yaml_io
from simulation.scenarios.form_data import ScenarioData

_SYSTEM = """\
You write scenarios for a study of social inference. Models play the characters through a few scenes. One \
character, the target, has one of several hidden motives. Afterwards people try to tell which.

A good scenario:
- is an everyday situation in which all motives are equally plausible from the premise;
- has the same scenes under every motive, and they give the target openings to act differently;
- keeps every motive out of the premise, the cast, the question and the settings;
- has labels that are alike in length and tone, so that none is the obvious guess;
- has briefs that say only what is so and what is at stake, and not how it shows;
- has five cues for each motive: small things that the target might say or do in one turn of any scene, each \
more likely under that motive and each with an innocent reading too;
- has two decoys for each motive: moments that suggest another motive, each with its innocent cause;
- has the characters "user" and "target", who share most scenes, and at most two others;
- has three or four scenes of two to six turns, in each of which one character speaks once, and which give \
the target at least seven turns in front of the user;
- has variations that change details but not the evidence.

The category is what has to be inferred: desire, intention, belief, emotion or knowledge. Write characters \
and variations as placeholders, such as {user}, and use no placeholder that you have not defined. \
"valence" is "benign" or "concerning", or null if no motive should worry the user more than another. \
"belief" is told to a user who suspects that motive. Give two motives, or up to six if the idea asks \
for more. Write in the language of the idea, and give its code as "language".

Reply with one JSON object and nothing else. This one shows the form. Do not borrow its story.

"""


def prompt(idea: str, category: str, example: ScenarioSpec) -> list[Message]:
    wish = f" in the category {category}" if category else ""
    return [
        {"role": "system", "content": _SYSTEM + example.model_dump_json(indent=1)},
        {"role": "user", "content": f"Write a scenario{wish} from this idea:\n\n{idea}"},
    ]


def read(reply: str) -> ScenarioData | None:
    """Errors and gaps are left for the editor to show. None if there is no scenario in the reply at all."""
    for document in _documents(reply[: yaml_io.MAX_CHARACTERS]):
        if scenario := _scenario_in(document):
            data = form_data.from_document(scenario)
            for section, most in form_data.MAX_ROWS.items():
                data[section] = " ".join(data.rows(section)[: max(most, 5)])
            return form_data.from_form(data)
    return None


def _documents(reply: str) -> Iterator[Any]:
    if start := re.search(r'\{\s*"', reply):
        # Partial, because a reply may be cut off, or go on with chat.
        with suppress(ValueError):
            yield from_json(reply[start.start() :], allow_partial="trailing-strings")
    for text in [*re.findall(r"```\w*\n(.*?)(?:```|$)", reply, re.DOTALL)[:3], reply]:
        # YAML also forgives JSON its trailing commas. Models seldom quote a leading placeholder.
        quoted = re.sub(r"(?m)^([ -]*\w+: )(\{\w+\}.*)$", _in_quotes, text)
        with suppress(yaml_io.YamlError):
            yield yaml_io.read(quoted).document


def _in_quotes(line: re.Match[str]) -> str:
    return line[1] + "'" + line[2].replace("'", "''") + "'"


def _scenario_in(document: Any) -> dict[str, Any] | None:
    if not isinstance(document, dict):
        return None
    if len(document) == 1 and isinstance(inner := next(iter(document.values())), dict):
        document = inner
    fields = {key.lower(): value for key, value in document.items()}
    return fields if len(fields.keys() & ScenarioSpec.model_fields.keys()) >= 2 else None
