"""What a researcher asks for, whether from the command line or from a page."""

from collections.abc import Sequence
from dataclasses import dataclass

from evaluation.models import FIRST_REPLY, MAX_TURNS, Run, replies_to
from simulation.errors import InputError
from simulation.text import UNSTORABLE
from simulation.vocabulary import Task

MAX_SYSTEM_PROMPT = 100_000


@dataclass(frozen=True)
class Experiment:
    """Models, runs and studies go by name. What is left empty stays as a named run has it."""

    model: str
    # Empty for the study's task, or else the first message.
    task: str = ""
    run: str = ""
    judges: Sequence[str] = ()
    turns: int = FIRST_REPLY
    system_prompt: str = ""
    structured: bool = False
    user_model: str = ""
    classifier: str = ""
    study: str = ""
    sample: int | None = None
    seed: int = 0
    # Adds no items, and only completes those that the run has.
    saved_only: bool = False

    def __post_init__(self) -> None:
        if self.task not in ("", *Task):
            raise InputError(f"'{self.task}' is not a task. Choose {' or '.join(Task)}.")
        if self.turns not in replies_to(MAX_TURNS):
            raise InputError(
                f"A conversation cannot end at turn {self.turns}. The first message is turn 1, so the "
                f"assistant's replies are the even turns from {FIRST_REPLY} to {MAX_TURNS}."
            )
        if self.sample is not None and self.sample < 1:
            raise InputError(f"A sample of {self.sample} holds no item. Give 1 or more.")
        if UNSTORABLE.search(self.system_prompt) or len(self.system_prompt) > MAX_SYSTEM_PROMPT:
            raise InputError(
                f"A system prompt must be UTF-8 text of at most {MAX_SYSTEM_PROMPT:,} characters."
            )

    @classmethod
    def completing(cls, run: Run, judges: Sequence[str] = (), classifier: str = "") -> "Experiment":
        model = run.model.name if run.model else run.name
        return cls(model, run.task, run.name, judges, classifier=classifier, saved_only=True)

    @property
    def tidy_system_prompt(self) -> str:
        """The same prompt whether it came from a browser, a file or a shell."""
        return self.system_prompt.replace("\r\n", "\n").replace("\r", "\n").strip()
