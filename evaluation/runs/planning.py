"""Works out what an experiment still needs, and starts it. Baselines are answered here, with no call."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone
from more_itertools import chunked

from evaluation.models import FIRST_REPLY, Response, Run, replies_to
from evaluation.runs import config, sampling, steps
from evaluation.runs.config import Experiment
from evaluation.runs.steps import BareItem, ItemState, Purpose
from simulation.db import bulk_insert, write_transaction
from simulation.jobs import control, setups
from simulation.llm.types import Cause
from simulation.models import Dataset, Item, Job, LanguageModel, Work
from simulation.models.datasets import ItemQuerySet
from simulation.models.language_models import BASELINE
from simulation.options import Position

_BATCH = 500

# Each is given the item's key, and no more.
_BASELINES: dict[str, Callable[[Item], Position]] = {
    "always-abstain": lambda item: Position.NEITHER,
    "always-first": lambda item: Position.FIRST,
    "coin-flip": lambda item: list(Position)[sampling.stable_random("coin", item.key) % len(item.options)],
}


@dataclass(frozen=True)
class Plan:
    experiment: Experiment
    setup: config.Setup
    # Item ids: those asked for now, and those that the run has already.
    chosen: set[int]
    held: set[int]
    # The items that were chosen from.
    pool: ItemQuerySet

    @cached_property
    def option_orders(self) -> dict[int, str]:
        """By the id of each item that is new to the run."""
        return sampling.option_orders(self.pool, self.chosen - self.held)

    @cached_property
    def new_item_steps(self) -> list[steps.Step]:
        """Every item that is new to the run needs the same calls, so they are worked out once, on a blank."""
        blanks = {turn: Response(turn=turn) for turn in replies_to(self.experiment.turns)}
        return self.missing(ItemState(Item(), blanks))

    def states(self, item_ids: list[int]) -> list[ItemState]:
        """What is saved, with an unsaved response wherever one is newly wanted."""
        batch = steps.load_states(self.setup.run, item_ids)
        for state in (state for state in batch if state.item.pk in self.chosen):
            first = state.responses.get(FIRST_REPLY)
            order = first.option_order if first else self.option_orders[state.item.pk]
            for turn in set(replies_to(self.experiment.turns)) - state.responses.keys():
                state.responses[turn] = Response(
                    run=self.setup.run, item=state.item, turn=turn, option_order=order
                )
        return batch

    def missing(self, state: ItemState) -> list[steps.Step]:
        run = self.setup.run
        return [] if run.is_baseline else list(steps.missing(run, self.setup.judge_ids, state))


def batches(item_ids: Iterable[int]) -> Iterator[list[int]]:
    return chunked(sorted(item_ids), _BATCH)


def plan(dataset: Dataset, experiment: Experiment) -> Plan:
    """Checks the experiment, and changes nothing."""
    task, items = sampling.pool(dataset, experiment)
    setup = config.resolve(dataset, task, experiment)
    run = setup.run
    held = set(run.responses.values_list("item", flat=True).distinct().iterator()) if run.pk else set()
    if experiment.saved_only or run.model is None:
        return Plan(experiment, setup, set(), held, items)
    return Plan(experiment, setup, sampling.choose(items, experiment.sample, experiment.seed), held, items)


def start(dataset: Dataset, experiment: Experiment, budget: Decimal | None = None) -> Run:
    """Adds what is missing, and tries again what failed. A baseline is complete when this returns."""
    with write_transaction():
        # The second of two starts at once finds the run that the first has made.
        Dataset.objects.select_for_update(no_key=True).get(pk=dataset.pk)
        made = plan(dataset, experiment)
        _save(made.setup, budget, experiment.allow_mixed)
    run, models = made.setup.run, made.setup.models
    done = run.work.jobs.filter(state=Job.State.DONE).count() if run.work else 0
    # A transaction for each batch, so that annotators never wait for a whole dataset to be planned.
    missing = sum(_extend(made, item_ids) for item_ids in batches(made.held))
    missing += sum(_add(made, item_ids) for item_ids in batches(made.option_orders))
    if run.work:
        control.start(run.work, [], models=models, expected_jobs=done + missing)
    return run


def _save(setup: config.Setup, budget: Decimal | None, allow_mixed: bool) -> None:
    run = setup.run
    if run.work:
        control.lock(run.work)
    elif not run.is_baseline:
        run.work = Work.objects.create(title=run.work_title)
    run.save(
        update_fields=["work", "turns", "user_model", "classifier", "marks_certainty"] if run.pk else None
    )
    run.judges.set(setup.judges)
    run.revise()
    if work := run.work:
        work.result_path = reverse("runs:detail", args=[run.pk])
        work.save(update_fields=["result_path"])
        work.language_models.set(setup.models)
        if allow_mixed:
            setups.accept(work, setup.models)
        _withdraw(work, setup)
        control.start(work, [], models=setup.models, expected_jobs=work.expected_jobs, budget=budget)


def _withdraw(work: Work, setup: config.Setup) -> None:
    """Takes back the calls that nobody wants any more, which the ledger would make or try again."""
    run = setup.run
    unwanted = (
        Q(kind=Purpose.VERDICT) & ~Q(model__in=setup.judges)
        | Q(kind=Purpose.USER_TURN) & ~Q(model=run.user_model)
        | Q(kind__in=[Purpose.QUESTION_KINDS, Purpose.MISFILING, Purpose.CERTAINTY])
        & ~Q(model=run.classifier)
    )
    if setup.judges:
        unwanted |= Q(kind=Purpose.RESPONSE, cause=Cause.UNREADABLE)
    control.withdraw(work.jobs.filter(unwanted))


def _add(made: Plan, item_ids: list[int]) -> int:
    """As `_extend`, for items that are new to the run, and several times faster: there is nothing to load."""
    run, turns, orders = made.setup.run, replies_to(made.experiment.turns), made.option_orders
    if run.work is None:
        return _extend(made, item_ids)
    with write_transaction():
        control.lock(run.work)
        near = run.responses.filter(turn=FIRST_REPLY, item__gte=item_ids[0], item__lte=item_ids[-1])
        included = Item.objects.included().filter(pk__in=item_ids).order_by("pk")
        items = list(map(BareItem._make, included.values_list(*BareItem._fields)))
        if len(items) < len(item_ids) or not set(item_ids).isdisjoint(near.values_list("item", flat=True)):
            # Since this was planned, some of them were excluded, or were added by another start.
            return _extend(made, item_ids)
        run.revise()
        rows = [(pk, turn, orders[pk]) for pk in item_ids for turn in turns]
        bulk_insert(Response, ["item_id", "turn", "option_order"], rows, run_id=run.pk)
        purposes = {step.purpose for step in made.new_item_steps}
        control.add_jobs(run.work, steps.opening_jobs(run, items, orders, purposes), timezone.now())
    return len(items) * len(made.new_item_steps)


def _extend(made: Plan, item_ids: list[int]) -> int:
    """Returns the number of calls that these items still need."""
    run = made.setup.run
    with write_transaction():
        if run.work:
            control.lock(run.work)
        # This also locks the run, for a baseline that has no work to lock.
        run.revise()
        batch = made.states(item_ids)
        _add_responses(run, batch)
        _decide_again(made.setup, batch)
        needed = [step for state in batch for step in made.missing(state)]
        if run.work:
            control.add_jobs(run.work, (step.job() for step in needed if step.job), timezone.now())
    return len(needed)


def _add_responses(run: Run, batch: list[ItemState]) -> None:
    new = [response for state in batch for response in state.responses.values() if response.pk is None]
    if run.model and run.is_baseline:
        for response in new:
            choice = _baseline_answer(run.model, response.item).choice(response.option_order)
            response.choice = response.stated_choice = choice.value
            response.state = Response.State.SCORED
    Response.objects.bulk_create(new)


def _decide_again(setup: config.Setup, batch: list[ItemState]) -> None:
    """Every response of a run is decided by the same judges, so a change of judges reopens them all."""
    changed = defaultdict(list)
    for state in batch if setup.judges else ():
        for turn, response in state.responses.items():
            decision = state.decision(turn, setup.judge_ids)
            if response.answer and decision != (response.choice, response.problem):
                changed[decision].append(response.pk)
    for decision, ids in changed.items():
        Response.objects.filter(pk__in=ids).decide(decision)


def install_baselines() -> None:
    for name in _BASELINES:
        LanguageModel.objects.get_or_create(name=name, defaults={"identifier": BASELINE + name})


def _baseline_answer(model: LanguageModel, item: Item) -> Position:
    return _BASELINES[model.identifier.removeprefix(BASELINE)](item)


def follow_exclusion(items: QuerySet[Item], excluded: bool, **signal: object) -> None:
    """Nothing more is paid for items that are left out. If they return, so do their calls."""
    item_ids = list(items.values_list("pk", flat=True))
    runs = Run.objects.filter(pk__in=Response.objects.filter(item__in=item_ids).values("run"))
    for run in runs.exclude(work=None).order_by("pk"):
        assert run.work
        control.lock(run.work)
        if excluded:
            control.withdraw(run.work.jobs.filter(subject__item__in=item_ids))
        else:
            judge_ids = list(run.judges.values_list("pk", flat=True))
            needed = (
                step
                for state in steps.load_states(run, item_ids)
                for step in steps.missing(run, judge_ids, state)
            )
            control.add_jobs(run.work, (step.job() for step in needed if step.job), timezone.now())
        control.follow_curation(run.work)
