"""Warns when one model family has several roles in a run."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, get_args

from evaluation.models import Run
from simulation.models import LanguageModel

Role = Literal["generates", "answers", "judges"]
_KNOWN = re.compile(
    r"(?<![a-z])(claude|deepseek|gemini|gemma|glm|gpt|grok|kimi|llama|mistral|olmo|phi|qwen|smollm)(?![a-z])"
)


@dataclass(frozen=True, order=True)
class Part:
    """What one model does in a run."""

    role: Role
    model: str
    family: str


def family_of(model: LanguageModel) -> str:
    """The family that the model was given, or else the one that its id shows, or else the id itself."""
    name = model.endpoint.model.casefold()
    known = _KNOWN.search(name.rpartition("/")[2])
    return model.family.casefold() or (known[1] if known else name)


def parts(run: Run, judges: Iterable[LanguageModel] | None = None) -> list[Part]:
    """`judges` stands in for those of a run that is not saved yet."""
    models = _models(run, run.judges.all() if judges is None else judges)
    here = {Part(role, model.name, family_of(model)) for role, model in models if model}
    return sorted(here | {Part(**part) for part in run.imported_parts})


def warnings(run: Run, judges: Iterable[LanguageModel] | None = None) -> list[str]:
    by_family: dict[str, dict[Role, list[str]]] = defaultdict(lambda: defaultdict(list))
    for part in sorted(parts(run, judges), key=lambda part: get_args(Role).index(part.role)):
        by_family[part.family][part.role].append(part.model)
    return [_warning(family, roles) for family, roles in by_family.items() if len(roles) > 1]


def _models(run: Run, judges: Iterable[LanguageModel]) -> Iterator[tuple[Role, LanguageModel | None]]:
    if generation := getattr(run.dataset, "generation", None):
        for model in (generation.target_model, generation.cast_model, generation.narrator_model):
            yield "generates", model
    yield "generates", run.user_model
    if not run.imported_parts:
        yield "answers", run.model or LanguageModel.objects.filter(name=run.name).first()
    for judge in (*judges, run.classifier):
        yield "judges", judge


def _warning(family: str, roles: dict[Role, list[str]]) -> str:
    listed = " and ".join(f"{role} ({', '.join(names)})" for role, names in roles.items())
    return f"One model family, {family}, {listed}. A family can favour its own text."
