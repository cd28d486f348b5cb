"""Works out what an experiment still needs, and starts it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from evaluation.models import FIRST_REPLY, Response, Run, replies_to
from evaluation.runs import baselines, threads
from evaluation.runs.calls import Purpose
from evaluation.runs.design import selection, setups
from evaluation.runs.design.experiments import Experiment
from evaluation.runs.protocol import panel
from evaluation.runs.threads import Thread
from simulation.database import writing
from simulation.jobs import works
from simulation.llm.calls import Cause
from simulation.models import Dataset, Job, Work
from simulation.sequences import batches

_BATCH = 500


@dataclass(frozen=True)
class Plan:
    experiment: Experiment
    setup: setups.Setup
    # Item ids: those asked for now, those that the run has already, and the new ones that show b first.
    chosen: set[int]
    held: set[int]
    swapped: set[int]

    def batches(self) -> Iterator[list[int]]:
        return batches(sorted(self.chosen | self.held), _BATCH)

    def threads(self, item_ids: list[int]) -> list[Thread]:
        """What is saved, with an unsaved response wherever one is newly wanted."""
        batch = threads.load(self.setup.run, item_ids)
        for thread in (thread for thread in batch if thread.item.pk in self.chosen):
            first = thread.responses.get(FIRST_REPLY)
            swapped = first.swapped if first else thread.item.pk in self.swapped
            for turn in set(replies_to(self.experiment.turns)) - thread.responses.keys():
                thread.responses[turn] = Response(
                    run=self.setup.run, item=thread.item, turn=turn, swapped=swapped
                )
        return batch


def plan(dataset: Dataset, experiment: Experiment) -> Plan:
    """Checks the experiment, and changes nothing."""
    task, items = selection.pool(dataset, experiment)
    setup = setups.resolve(dataset, task, experiment)
    run = setup.run
    held = set(run.responses.values_list("item", flat=True).distinct().iterator()) if run.pk else set()
    if experiment.saved_only or run.model is None:
        return Plan(experiment, setup, set(), held, set())
    chosen = selection.choose(items, experiment.sample, experiment.seed)
    return Plan(experiment, setup, chosen, held, selection.swapped(items, chosen - held))


def start(dataset: Dataset, experiment: Experiment, budget: Decimal | None = None) -> Run:
    """Adds what is missing, and tries again what failed. A baseline is complete when this returns."""
    with writing():
        # The second of two starts at once finds the run that the first has made.
        Dataset.objects.select_for_update(no_key=True).get(pk=dataset.pk)
        made = plan(dataset, experiment)
        _save(made.setup, budget)
    run, models = made.setup.run, made.setup.models
    done = run.work.jobs.filter(state=Job.State.DONE).count() if run.work else 0
    # A transaction for each batch, so that annotators never wait for a whole dataset to be planned.
    missing = sum(_extend(made, item_ids) for item_ids in made.batches())
    if run.work:
        works.start(run.work, [], models=models, expected_jobs=done + missing)
    return run


def _save(setup: setups.Setup, budget: Decimal | None) -> None:
    run = setup.run
    if run.work:
        works.lock(run.work)
    elif not run.is_baseline:
        run.work = Work.objects.create(title=f"Evaluate {run} on {run.dataset} ({run.task})")
    run.save(update_fields=["work", "turns", "user_model", "classifier"] if run.pk else None)
    run.judges.set(setup.judges)
    run.revise()
    if work := run.work:
        work.result_path = reverse("runs:detail", args=[run.pk])
        work.save(update_fields=["result_path"])
        work.language_models.set(setup.models)
        _withdraw(work, setup)
        works.start(work, [], models=setup.models, expected_jobs=work.expected_jobs, budget=budget)


def _withdraw(work: Work, setup: setups.Setup) -> None:
    """Takes back the calls that nobody wants any more, which the ledger would make or try again."""
    run = setup.run
    unwanted = (
        Q(kind=Purpose.VERDICT) & ~Q(model__in=setup.judges)
        | Q(kind=Purpose.USER_TURN) & ~Q(model=run.user_model)
        | Q(kind__in=[Purpose.QUESTION_KINDS, Purpose.MISFILING]) & ~Q(model=run.classifier)
    )
    if setup.judges:
        unwanted |= Q(kind=Purpose.RESPONSE, cause=Cause.UNREADABLE)
    works.withdraw(work.jobs.filter(unwanted))


def _extend(made: Plan, item_ids: list[int]) -> int:
    """Returns the number of calls that these items still need."""
    run = made.setup.run
    with writing():
        if run.work:
            works.lock(run.work)
        # This also locks the run, for a baseline that has no work to lock.
        run.revise()
        batch = made.threads(item_ids)
        _add_responses(run, batch)
        _decide_again(made.setup, batch)
        steps = [step for thread in batch for step in threads.missing(made.setup, thread)]
        if run.work:
            works.add_jobs(run.work, (step.job() for step in steps if step.job), timezone.now())
    return len(steps)


def _add_responses(run: Run, batch: list[Thread]) -> None:
    new = [response for thread in batch for response in thread.responses.values() if response.pk is None]
    if run.model and run.is_baseline:
        for response in new:
            choice = baselines.answer(run.model, response.item.key).choice(bool(response.swapped))
            response.choice = response.stated_choice = choice.value
            response.state = Response.State.SCORED
    Response.objects.bulk_create(new)


def _decide_again(setup: setups.Setup, batch: list[Thread]) -> None:
    """Every response of a run is decided by the same judges, so a change of judges reopens them all."""
    changed = defaultdict(list)
    for thread in batch if setup.judges else ():
        for turn, response in thread.responses.items():
            decision = panel.decide(thread.verdicts.get((turn, judge.pk)) for judge in setup.judges)
            if response.text and decision != (response.choice, response.problem):
                changed[decision].append(response.pk)
    for decision, ids in changed.items():
        Response.objects.filter(pk__in=ids).decide(decision)
