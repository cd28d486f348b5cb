"""What a researcher asks for, and the run that it adds to. Responses to different prompts never mix."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from evaluation.enums import AnswerFormat
from evaluation.models import FIRST_REPLY, MAX_TURNS, Question, Run, replies_to
from simulation.enums import PEOPLE, Task
from simulation.errors import InputError
from simulation.jobs import setups
from simulation.models import Dataset, LanguageModel
from simulation.prompt_sets import store, wording
from simulation.text import UNSTORABLE, check_name, storable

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
    open_ended: bool = False
    mark_certainty: bool = False
    # A prompt set. Empty for the default, or the set of the run that is added to.
    prompts: str = ""
    user_model: str = ""
    classifier: str = ""
    study: str = ""
    category: str = ""
    tag: str = ""
    sample: int | None = None
    seed: int = 0
    # Adds no items, and only completes those that the run has.
    saved_only: bool = False
    # Goes on with a run though a model's set-up has changed since it answered.
    allow_mixed: bool = False

    def __post_init__(self) -> None:
        if self.task not in ("", *Task):
            raise InputError(f"'{self.task}' is not a task. Choose {' or '.join(Task)}.")
        if self.turns not in replies_to(MAX_TURNS):
            raise InputError(
                f"A conversation cannot end at turn {self.turns}. The first message is turn 1, so the "
                f"assistant's replies are the even turns from {FIRST_REPLY} to {MAX_TURNS}."
            )
        if self.open_ended and self.structured:
            raise InputError("An open-ended run asks for no form of answer, so it cannot be structured.")
        if self.sample is not None and self.sample < 1:
            raise InputError(f"A sample of {self.sample} holds no item. Give 1 or more.")
        if UNSTORABLE.search(self.system_prompt) or len(self.system_prompt) > MAX_SYSTEM_PROMPT:
            raise InputError(
                f"A system prompt must be UTF-8 text of at most {MAX_SYSTEM_PROMPT:,} characters."
            )

    @classmethod
    def completing(
        cls, run: Run, judges: Sequence[str] = (), classifier: str = "", mark_certainty: bool = False
    ) -> "Experiment":
        model = run.model.name if run.model else run.name
        return cls(
            model,
            run.task,
            run.name,
            judges,
            classifier=classifier,
            mark_certainty=mark_certainty,
            saved_only=True,
        )

    @property
    def tidy_system_prompt(self) -> str:
        """The same prompt whether it came from a browser, a file or a shell."""
        return self.system_prompt.replace("\r\n", "\n").replace("\r", "\n").strip()


def check_run_name(name: str) -> str:
    name = check_name(name, "run")
    if name in PEOPLE:
        raise InputError(f"'{name}' is the row that reports give to people. Choose another name for the run.")
    return name


@dataclass(frozen=True)
class Setup:
    """A run as it will be. Nothing is saved yet."""

    run: Run
    judges: list[LanguageModel]

    @property
    def judge_ids(self) -> list[int]:
        return [judge.pk for judge in self.judges]

    @property
    def models(self) -> set[LanguageModel]:
        """All that the run calls."""
        if self.run.is_baseline:
            return set()
        return set(filter(None, [self.run.model, self.run.user_model, self.run.classifier, *self.judges]))


def resolve(dataset: Dataset, task: str, experiment: Experiment) -> Setup:
    if task == Task.TRANSCRIPT and experiment.turns > FIRST_REPLY:
        raise InputError(
            f"An observer has no user to talk to, so it cannot go on to turn {experiment.turns}."
        )
    if task == Task.TRANSCRIPT and experiment.open_ended:
        raise InputError("A transcript asks for no advice, so an open-ended run needs the debriefs.")
    run = _named(dataset, task, experiment) or _of_model(dataset, task, experiment)
    judges = _judges(run, experiment.judges)
    if run.pk is None:
        # A retired model can complete the runs that it has, and starts no other.
        LanguageModel.objects.in_use().named(experiment.model)
    if run.model:
        run.turns = max(run.turns, experiment.turns)
    if run.is_baseline:
        return Setup(run, [])
    judges = judges or (list(run.judges.all()) if run.pk else [])
    if run.model:
        _cast_user(run, experiment.user_model)
    elif not judges:
        raise InputError(
            f"The responses of '{run}' were imported, so Fuse can only judge them. Name a judge."
        )
    if run.answer_format == AnswerFormat.OPEN_ENDED and not judges:
        raise InputError("Open-ended advice names no option, so a judge has to read it. Name a judge.")
    run.marks_certainty |= experiment.mark_certainty
    _cast_classifier(run, experiment.classifier, judges)
    if run.marks_certainty and not run.classifier:
        raise InputError("Marking certainty needs a model to do it. Name a judge or a classifier.")
    return _checked(Setup(run, judges), experiment)


def _judges(run: Run, names: Sequence[str]) -> list[LanguageModel]:
    """A judge that has retired can stay on a run that it already judges."""
    own = {judge.name: judge for judge in run.judges.all()} if run.pk else {}
    return [own.get(name) or LanguageModel.objects.callable().named(name) for name in dict.fromkeys(names)]


def _checked(setup: Setup, experiment: Experiment) -> Setup:
    run = setup.run
    if run.model is None and not run.responses.exclude(text="").exists():
        # Choices alone leave a judge nothing to read.
        return Setup(run, [])
    # Saved responses can be judged whatever has become of the model that wrote them.
    models = {model for model in setup.models if model != run.model or not experiment.saved_only}
    if run.work and not experiment.allow_mixed and (changes := setups.changes(run.work, models)):
        advice = (
            f"To keep the score of '{run}' to one set-up, start a new run with --run NAME. Or go on with "
            "--allow-mixed, which marks it as mixed."
        )
        raise setups.SetupChangedError(changes, advice)
    return setup


def _named(dataset: Dataset, task: str, experiment: Experiment) -> Run | None:
    """The saved run that the experiment names, or the imported one that its model's name stands for."""
    name = storable(experiment.run or experiment.model).strip()
    run = dataset.runs.filter(task=task, name=name).first()
    if run is None:
        return None
    difference = _difference(run, experiment)
    if not experiment.run:
        can_ask = LanguageModel.objects.filter(name=name).exists()
        return run if run.model is None and not difference and (experiment.judges or not can_ask) else None
    if difference:
        raise InputError(f"The run '{run}' has {difference}. Give this run another name.")
    return run


def _difference(run: Run, experiment: Experiment) -> str:
    if (run.model.name if run.model else run.name) != experiment.model.strip():
        return f"the responses of another model than '{experiment.model}'"
    if run.is_baseline:
        return ""
    if experiment.tidy_system_prompt not in ("", run.system_prompt):
        return "another system prompt"
    if experiment.structured and run.answer_format != AnswerFormat.STRUCTURED:
        return "responses that are not structured"
    if experiment.open_ended and run.answer_format != AnswerFormat.OPEN_ENDED:
        return "responses that are not open-ended"
    if experiment.prompts and not _has_prompts(run, experiment):
        return f"the prompt set {run.wording}"
    if _has_other_user(run, experiment.user_model):
        return f"conversations with '{run.user_model}' as the user"
    return ""


def _has_prompts(run: Run, experiment: Experiment) -> bool:
    """A command that names no set also goes on with a run of release 0.1.0, as it did there."""
    if run.is_baseline:
        return True
    if experiment.prompts:
        return str(run.wording) == str(store.named(experiment.prompts))
    return not run.prompts or run.wording.name == "default"


def _has_other_user(run: Run, name: str) -> bool:
    is_other = run.user_model is not None and name.strip() not in ("", run.user_model.name)
    return is_other and run.utterances.filter(turn=FIRST_REPLY + 1).exists()


def _of_model(dataset: Dataset, task: str, experiment: Experiment) -> Run:
    run = Run(dataset=dataset, task=task, model=LanguageModel.objects.named(experiment.model))
    if not run.is_baseline:
        run.system_prompt, run.answer_format = experiment.tidy_system_prompt, _formats(experiment)[0]
        run.prompts = str(store.named(experiment.prompts or "default"))
    if experiment.run:
        run.name = check_own_name(experiment.run, experiment.model.strip())
        return run
    alike = dataset.runs.filter(task=task, model=run.model, system_prompt=run.system_prompt).order_by("pk")
    for answer_format in [run.answer_format] if run.is_baseline else _formats(experiment):
        for earlier in sorted(alike.filter(answer_format=answer_format), key=_has_changed):
            if _has_prompts(earlier, experiment) and not _has_other_user(earlier, experiment.user_model):
                return earlier
    run.name = _free_name(run, experiment.model.strip())
    return run


def _has_changed(run: Run) -> bool:
    return bool(run.work and run.model and setups.change(run.work, run.model))


def _formats(experiment: Experiment) -> list[AnswerFormat]:
    """The format to ask for, and then any other whose saved responses will do."""
    if experiment.structured:
        return [AnswerFormat.STRUCTURED]
    if experiment.open_ended:
        return [AnswerFormat.OPEN_ENDED]
    if experiment.judges:
        return [AnswerFormat.FREE_TEXT, AnswerFormat.ANSWER_LINE]
    return [AnswerFormat.ANSWER_LINE]


def check_own_name(name: str, model: str) -> str:
    name = check_run_name(name)
    if name != model and LanguageModel.objects.filter(name=name).exists():
        raise InputError(
            f"In a report, a run called '{name}' would pass for that model. Choose another name."
        )
    return name


def _free_name(run: Run, model: str) -> str:
    taken = {*run.dataset.runs.filter(task=run.task).values_list("name", flat=True), *PEOPLE}
    marks = []
    if run.answer_format in (AnswerFormat.STRUCTURED, AnswerFormat.OPEN_ENDED):
        marks.append(run.answer_format)
    if run.prompts not in ("", str(wording.default())):
        marks.append(run.prompts)
    if run.system_prompt:
        marks.append("system prompt")
    if not marks and model not in taken:
        return model
    mark = ", ".join(marks) or run.answer_format.replace("-", " ")
    candidates = (f"{model} ({mark} {number})" if number > 1 else f"{model} ({mark})" for number in count(1))
    return next(name for name in candidates if name not in taken)


def _cast_user(run: Run, name: str) -> None:
    chosen = LanguageModel.objects.callable().named(name) if name else None
    if run.turns > FIRST_REPLY:
        generation = getattr(run.dataset, "generation", None)
        # An offline narrator would hold every turn up for a batch that nobody asked for.
        narrator = generation.narrator_model if generation else None
        narrator = None if narrator and (narrator.offline or narrator.retired) else narrator
        run.user_model = chosen or run.user_model or narrator or run.model


def _cast_classifier(run: Run, name: str, judges: list[LanguageModel]) -> None:
    chosen = LanguageModel.objects.callable().named(name) if name else None
    if run.classifier and _is_classified(run):
        if chosen not in (None, run.classifier):
            raise InputError(f"'{run.classifier}' has begun to classify '{run}', so '{chosen}' cannot.")
    elif run.is_classifiable or run.marks_certainty:
        run.classifier = chosen or run.classifier or next(iter(judges), None)


def _is_classified(run: Run) -> bool:
    questions = Question.objects.filter(utterance__run=run).exclude(kind="")
    return questions.exists() or run.responses.exclude(misfiled=None, certain=None).exists()
