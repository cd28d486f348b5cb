"""Warns when one model family has several roles in a run."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from evaluation.models import Run
from simulation.models import LanguageModel

_KNOWN = re.compile(
    r"(?<![a-z])(claude|deepseek|gemini|gemma|glm|gpt|grok|kimi|llama|mistral|olmo|phi|qwen|smollm)(?![a-z])"
)


def of(model: LanguageModel) -> str:
    """The family that the model was given, or else the one that its id shows, or else the id itself."""
    name = model.endpoint.model.casefold()
    known = _KNOWN.search(name.rpartition("/")[2])
    return model.family.casefold() or (known[1] if known else name)


def warnings(run: Run, judges: Iterable[LanguageModel] | None = None) -> list[str]:
    """`judges` stands in for those of a run that is not saved yet."""
    by_family: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for role, model in _roles(run, run.judges.all() if judges is None else judges):
        if model:
            by_family[of(model)][role].add(model.name)
    return [_warning(family, roles) for family, roles in by_family.items() if len(roles) > 1]


def _roles(run: Run, judges: Iterable[LanguageModel]) -> Iterator[tuple[str, LanguageModel | None]]:
    if generation := getattr(run.dataset, "generation", None):
        for model in (generation.target_model, generation.cast_model, generation.narrator_model):
            yield "generates", model
    yield "generates", run.user_model
    yield "answers", run.model or LanguageModel.objects.filter(name=run.name).first()
    for judge in (*judges, run.classifier):
        yield "judges", judge


def _warning(family: str, roles: dict[str, set[str]]) -> str:
    parts = " and ".join(f"{role} ({', '.join(sorted(names))})" for role, names in roles.items())
    return f"One model family, {family}, {parts}. A family can favour its own text."
