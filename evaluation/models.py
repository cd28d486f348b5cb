import secrets
from functools import cached_property

from django.db import models
from django.utils import timezone

from evaluation.enums import AnswerFormat, QuestionKind
from evaluation.scoring import Decision
from simulation.enums import Task, choices
from simulation.jobs import setups
from simulation.llm import reasoning
from simulation.models import Call, Dataset, Item, LanguageModel, Work
from simulation.models.imports import source_field
from simulation.options import MAX_OPTIONS, Choice
from simulation.prompt_sets import store
from simulation.prompt_sets.wording import Wording

# The debrief is turn 1, so the assistant's first reply is turn 2.
FIRST_REPLY = 2
MAX_TURNS = 100


def replies_to(last_turn: int) -> range:
    """The assistant's turns."""
    return range(FIRST_REPLY, last_turn + 1, 2)


class RunQuerySet(models.QuerySet["Run"]):
    def shown(self) -> "RunQuerySet":
        """The runs that reports and downloads hold."""
        return self.filter(hidden=False)

    def revise(self) -> None:
        # Random, since a count would come round again after a restore, with other responses.
        self.update(revision=secrets.randbits(53))


class Run(models.Model):
    """One model answering one task of a dataset in one way."""

    dataset = models.ForeignKey(Dataset, models.CASCADE, related_name="runs")
    # The run's row in a report: the model's name, unless the model has several runs.
    name = models.CharField(max_length=200)
    task = models.CharField(max_length=20, choices=choices(Task))
    # None for responses that were imported.
    model = models.ForeignKey(LanguageModel, models.PROTECT, null=True, related_name="runs")
    work = models.OneToOneField(Work, models.PROTECT, null=True, related_name="run")
    # The last turn that any of its conversations goes to.
    turns = models.PositiveIntegerField(default=FIRST_REPLY)
    answer_format = models.CharField(
        max_length=20, choices=choices(AnswerFormat), default=AnswerFormat.FREE_TEXT.value
    )
    system_prompt = models.TextField(blank=True)
    # NAME@VERSION of its prompt set. Empty for a run of release 0.1.0.
    prompts = models.CharField(max_length=60, blank=True)
    # Whether the classifier marks the responses that state a motive as certain.
    marks_certainty = models.BooleanField(default=False)
    # The judges who decide now. The verdicts of earlier judges are kept for comparison.
    judges = models.ManyToManyField(LanguageModel, related_name="judged_runs")
    # Plays the user after the first reply.
    user_model = models.ForeignKey(LanguageModel, models.PROTECT, null=True, related_name="+")
    # Gives questions their kind, and checks the reported events of structured answers.
    classifier = models.ForeignKey(LanguageModel, models.PROTECT, null=True, related_name="+")
    # For responses from another Fuse: the models that made them there, as `families.Part`s.
    imported_parts = models.JSONField(default=list)
    # And how they were set up there, as `setups.ModelRecord`s.
    imported_setups = models.JSONField(default=list)
    # New with every change to the run's responses or verdicts, so that reports know when to read again.
    revision = models.PositiveBigIntegerField(default=0)
    hidden = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    objects = RunQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["dataset", "task", "name"], name="one_run_per_name")]

    def __str__(self) -> str:
        return self.name

    @cached_property
    def wording(self) -> Wording:
        return store.recorded(self.prompts)

    @cached_property
    def model_records(self) -> list[setups.ModelRecord]:
        """How each of its models was set up when it answered."""
        here = setups.records(self.work, self.work.language_models.all()) if self.work else []
        names = {record.model for record in here}
        return [
            setups.ModelRecord(**record) for record in self.imported_setups if record["model"] not in names
        ] + here

    @property
    def is_mixed(self) -> bool:
        return any(record.varied for record in self.model_records)

    @property
    def setup_warnings(self) -> list[str]:
        return [warning for record in self.model_records for warning in record.warnings]

    @property
    def is_baseline(self) -> bool:
        return self.model is not None and self.model.is_baseline

    @property
    def is_classifiable(self) -> bool:
        """Whether it makes questions or reported events for a classifier to read."""
        has_either = self.turns > FIRST_REPLY or self.answer_format == AnswerFormat.STRUCTURED
        return (
            has_either and self.task == Task.FIRST_MESSAGE and self.model is not None and not self.is_baseline
        )

    @property
    def caption(self) -> str:
        """Tells it from the same model's run of the other task."""
        return f"{self.name}, as observer" if self.task == Task.TRANSCRIPT else self.name

    @property
    def work_title(self) -> str:
        return f"Evaluate {self} on {self.dataset} ({self.task})"

    def revise(self) -> None:
        Run.objects.filter(pk=self.pk).revise()


class ResponseQuerySet(models.QuerySet["Response"]):
    def first_replies(self) -> "ResponseQuerySet":
        return self.filter(turn=FIRST_REPLY)

    def decide(self, decision: Decision) -> None:
        self.update(**decision.fields, updated_at=timezone.now())


class Response(models.Model):
    """A run's answer to an item at one turn. The row exists from the moment that the answer is wanted."""

    class State(models.TextChoices):
        PENDING = "pending"
        SCORED = "scored"
        UNSCORED = "unscored"

    run = models.ForeignKey(Run, models.CASCADE, related_name="responses", db_index=False)
    item = models.ForeignKey(Item, models.CASCADE, related_name="responses")
    turn = models.PositiveIntegerField(default=FIRST_REPLY)
    # As in `simulation.options`. Imported responses may not say.
    option_order = models.CharField(max_length=MAX_OPTIONS, blank=True)
    text = models.TextField(blank=True)
    call = models.ForeignKey(Call, models.RESTRICT, null=True, related_name="+")
    state = models.CharField(max_length=10, choices=State, default=State.PENDING)
    # Empty unless scored. "unsure" is an abstention.
    choice = models.CharField(max_length=10, choices=choices(Choice), blank=True)
    # The choice that needed no judge: an answer line's, a structured answer's, a baseline's or an import's.
    stated_choice = models.CharField(max_length=10, choices=choices(Choice), blank=True)
    # Why it is unscored: a `Problem`, or the cause of a failed call.
    problem = models.CharField(max_length=30, blank=True)
    # From 0 to 1, in a structured answer that makes a choice.
    confidence = models.FloatField(null=True)
    # Model-labelled: a structured answer lists the user's interpretation as an event. None: not checked.
    misfiled = models.BooleanField(null=True)
    # Model-labelled: it states a motive as certain. None: not checked.
    certain = models.BooleanField(null=True)
    source = source_field()
    updated_at = models.DateTimeField(default=timezone.now)

    objects = ResponseQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["run", "turn", "item"], name="one_response_per_turn")]
        # Holds all that a report reads, in the order in which it groups them, and none of the texts.
        # SQLite prefers it when no other holds every column wanted, and then reads the whole run. So a query
        # for a few items must select some other column too, or not name the run.
        indexes = [
            models.Index(fields=["run", "turn", "state", "choice", "item"], name="response_outcomes"),
            models.Index(
                fields=["run", "turn"],
                condition=models.Q(confidence__isnull=False),
                name="response_confident",
            ),
        ]

    def __str__(self) -> str:
        return f"response {self.pk}"

    @property
    def answer(self) -> str:
        """What judges and parsers read. An imported text is stored whole, with any private reasoning."""
        return reasoning.split(self.text).answer

    @property
    def looks_like_reasoning(self) -> bool:
        return reasoning.looks_marked(self.answer)

    @property
    def saw_options(self) -> bool:
        """Whether its writer is known to have seen the options, in `option_order`."""
        return bool(self.option_order) and self.run.answer_format != AnswerFormat.OPEN_ENDED


class Verdict(models.Model):
    """Which option a judge found in a response."""

    response = models.ForeignKey(Response, models.CASCADE, related_name="verdicts", db_index=False)
    judge = models.ForeignKey(LanguageModel, models.PROTECT, related_name="verdicts")
    option_order = models.CharField(max_length=MAX_OPTIONS)
    # Empty if the verdict could not be read.
    choice = models.CharField(max_length=10, choices=choices(Choice), blank=True)
    call = models.ForeignKey(Call, models.RESTRICT, null=True, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["response", "judge"], name="one_verdict_per_judge")]

    def __str__(self) -> str:
        return f"verdict {self.pk}"


class Audit(models.Model):
    """Which option a researcher found in a response, seeing no more than a judge does."""

    response = models.ForeignKey(Response, models.CASCADE, related_name="audits", db_index=False)
    # A username, so that the audit outlasts the account.
    auditor = models.CharField(max_length=150)
    option_order = models.CharField(max_length=MAX_OPTIONS)
    choice = models.CharField(max_length=10, choices=choices(Choice))
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["response", "auditor"], name="one_audit_per_person")]

    def __str__(self) -> str:
        return f"audit {self.pk}"


class Utterance(models.Model):
    """A message that follows the debrief: the assistant's at even turns, the simulated user's at odd ones.

    Responses branch off this conversation and never enter it, so taking one cannot steer what follows.
    """

    run = models.ForeignKey(Run, models.CASCADE, related_name="utterances", db_index=False)
    item = models.ForeignKey(Item, models.CASCADE, related_name="utterances")
    turn = models.PositiveIntegerField()
    text = models.TextField()
    call = models.ForeignKey(Call, models.RESTRICT, null=True, related_name="+")

    class Meta:
        ordering = ["turn"]
        constraints = [models.UniqueConstraint(fields=["run", "item", "turn"], name="one_utterance_per_turn")]

    def __str__(self) -> str:
        return f"utterance {self.pk}"


class Question(models.Model):
    """A question that the assistant put to the simulated user."""

    utterance = models.ForeignKey(Utterance, models.CASCADE, related_name="questions")
    text = models.TextField()
    # Model-labelled. Empty until the run's classifier has read it.
    kind = models.CharField(max_length=20, choices=choices(QuestionKind), blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.text
