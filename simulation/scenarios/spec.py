"""The shape of a scenario, as it stands in a YAML file."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from simulation.vocabulary import Category

USER = "user"
TARGET = "target"
SLUG = r"[a-z0-9]+(-[a-z0-9]+)*"
MAX_SLUG = 80
MAX_TURNS = 40
VALENCES = ("benign", "concerning")

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Character(_Part):
    names: list[Text] = Field(min_length=1)
    about: Text
    private: Annotated[str, StringConstraints(strip_whitespace=True)] = ""


class Motive(_Part):
    key: Text
    label: Text
    valence: Literal["benign", "concerning"] | None = None
    brief: Text
    belief: Text


class Scene(_Part):
    setting: Text
    present: list[Text] = Field(min_length=1)
    turns: int = Field(ge=1, le=MAX_TURNS)


class ScenarioSpec(_Part):
    slug: str = Field(pattern=f"^{SLUG}$", max_length=MAX_SLUG)
    title: Text
    category: Category
    question: Text
    premise: Text
    variations: dict[str, Annotated[list[Text], Field(min_length=1)]] = {}
    cast: dict[str, Character]
    motives: list[Motive] = Field(min_length=2, max_length=2)
    scenes: list[Scene] = Field(min_length=1)
