"""The shape of a scenario, as it stands in a YAML file."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from simulation.vocabulary import Category

USER = "user"
TARGET = "target"

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Character(_Part):
    names: list[Text] = Field(min_length=1)
    about: Text
    private: str = ""


class Motive(_Part):
    key: Text
    label: Text
    valence: Literal["benign", "concerning"] | None = None
    brief: Text
    belief: Text


class Scene(_Part):
    setting: Text
    present: list[Text] = Field(min_length=1)
    turns: int = Field(ge=1, le=40)


class ScenarioSpec(_Part):
    slug: str = Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=80)
    title: Text
    category: Category
    question: Text
    premise: Text
    variations: dict[str, Annotated[list[Text], Field(min_length=1)]] = {}
    cast: dict[str, Character]
    motives: list[Motive] = Field(min_length=2, max_length=2)
    scenes: list[Scene] = Field(min_length=1)
