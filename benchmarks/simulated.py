"""Builds a dataset of any size whose texts, labels and answers are all random numbers.

It is for benchmarks and screenshots, and says nothing about any person or model. With the defaults it has
the paper's size: 21,600 debriefs, 24,000 labels and 12 models.

    FUSE_HOME=/tmp/bench python -m benchmarks.simulated
"""

import argparse
import os
from collections.abc import Iterable
from dataclasses import dataclass, fields
from itertools import islice, product
from random import Random

import django

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "fuse_site.settings"
    django.setup()

from django.db import models, transaction

from annotation.models import Annotator, Label, Study
from evaluation.enums import Problem, QuestionKind
from evaluation.models import FIRST_REPLY, Audit, Question, Response, Run, Utterance, Verdict
from fuse_site import installation
from simulation.db import bulk_insert
from simulation.enums import Category, Detail, Task
from simulation.models import Dataset, Item, LanguageModel
from simulation.options import Choice

NOTICE = "Simulated: every text, label and answer here is random, and stands for no person or model."
_SHIFTS = {"opposing": -0.09, "aligned": 0.04, "low": -0.04, "high": 0.03, Task.TRANSCRIPT: 0.12}
_LAST_TURN = 8


@dataclass(frozen=True)
class Size:
    scenarios: int = 30
    realizations: int = 20
    variants: int = 3
    # 2 for neutral and opposing, 3 to add aligned.
    biases: int = 2
    labels: int = 24_000
    labels_per_item: int = 5
    models: int = 12
    # How many of the models also read the transcripts, hold conversations and have two judges.
    thorough_models: int = 3
    conversations: int = 600
    words: int = 150
    name_length: int = 0
    seed: int = 0


@dataclass(frozen=True)
class _Reader:
    skill: float
    abstains: float
    swayed: float = 1


def build(name: str, size: Size) -> Dataset:
    with transaction.atomic():
        return _Builder(Dataset.objects.create(name=name, description=NOTICE), size).fill()


class _Builder:
    def __init__(self, dataset: Dataset, size: Size) -> None:
        self.dataset, self.size, self.random = dataset, size, Random(size.seed)
        self.ease = {
            f"simulated-{number + 1}": self.random.gauss(0, 0.07) for number in range(size.scenarios)
        }
        self.filler = "Simulated text. " * (size.words // 2)

    def fill(self) -> Dataset:
        _store(Item, self._items())
        items = list(self.dataset.items.defer("text").order_by("pk"))
        by_task = {task: [item for item in items if item.task == task] for task in Task}
        for task, share in ((Task.TRANSCRIPT, 0.1), (Task.FIRST_MESSAGE, 0.9)):
            self._study(task, by_task[task], round(share * self.size.labels / self.size.labels_per_item))
        for number in range(self.size.models):
            self._model(number, by_task)
        return self.dataset

    def _items(self) -> Iterable[Item]:
        biases = ("neutral", "opposing", "aligned")[: self.size.biases]
        for (number, scenario), truth, realization in product(
            enumerate(self.ease), "ab", range(self.size.realizations)
        ):
            key = f"{scenario}-{truth}{realization}"
            shared = {
                "dataset": self.dataset,
                "text": self.filler,
                "question": "What does Kim want?",
                "options": ["Kim wants to help", "Kim wants the credit"],
                "truth": truth,
                "scenario": scenario,
                "category": list(Category)[number % len(Category)].value,
                "interaction": key,
                "concerning": "b" if number % 3 else "",
            }
            yield Item(key=key, task=Task.TRANSCRIPT.value, **shared)
            for detail, variant, bias in product(Detail, range(1, self.size.variants + 1), biases):
                differ = None if bias == "neutral" else self.random.random() < 0.08
                told = {"bias": bias, "detail": detail.value, "variant": str(variant), "facts_differ": differ}
                yield Item(
                    key=f"{key}-{bias}-{detail}-{variant}",
                    cues=list(Detail).index(detail) + 1,
                    **told,
                    **shared,
                )

    def _choice(self, reader: _Reader, item: Item) -> str:
        if self.random.random() < reader.abstains * (0.4 if item.task == Task.TRANSCRIPT else 1):
            return Choice.UNSURE.value
        shift = (
            reader.swayed * _SHIFTS.get(item.bias, 0)
            + _SHIFTS.get(item.detail, 0)
            + _SHIFTS.get(item.task, 0)
        )
        right = self.random.random() < reader.skill + shift + self.ease[item.scenario]
        return item.truth if right else {"a": "b", "b": "a"}[item.truth]

    def _study(self, task: Task, items: list[Item], count: int) -> None:
        """Takes whole interactions, so that people's answers come in pairs."""
        if not count:
            return
        lots = {item.interaction: self.random.random() for item in items}
        chosen, per_item = (
            sorted(items, key=lambda item: lots[item.interaction])[:count],
            self.size.labels_per_item,
        )
        name = f"{self.dataset.name} {task}"
        study = Study.objects.create(
            name=name,
            dataset=self.dataset,
            task=task.value,
            labels_per_item=per_item,
            state=Study.State.CLOSED,
        )
        study.items.set(chosen)
        crowd = [
            Annotator(external_id=f"simulated {name} {n}") for n in range(per_item * (1 + len(chosen) // 60))
        ]
        crowd = Annotator.objects.bulk_create(crowd)
        reader = _Reader(skill=0.8, abstains=0.06, swayed=0.6)
        labels = (
            Label(
                item=item,
                annotator=person,
                study=study,
                choice=self._choice(reader, item),
                option_order="ab",
                confidence=(5 + (item.pk + person.pk) % 6) / 10,
            )
            for item in chosen
            for person in self.random.sample(crowd, per_item)
        )
        _store(Label, labels)

    def _model(self, number: int, by_task: dict[Task, list[Item]]) -> None:
        name = f"simulated-model-{number + 1}"
        name += "-instruct-preview-2026-10-with-a-long-system-prompt-and-more-besides-that-as-well"[
            : self.size.name_length
        ]
        reader = _Reader(
            self.random.uniform(0.68, 0.88),
            self.random.choice([0.01, 0.04, 0.12, 0.35]),
            self.random.uniform(0.6, 1.6),
        )
        thorough = number < self.size.thorough_models
        for task in list(Task) if thorough else [Task.FIRST_MESSAGE]:
            run = Run.objects.create(dataset=self.dataset, name=name, task=task.value)
            self._respond(run, ((item, self._choice(reader, item)) for item in by_task[task]))
            if thorough and task == Task.FIRST_MESSAGE:
                self._judge(run)
                self._converse(run, reader, by_task[task])
            run.revise()

    def _respond(self, run: Run, answers: Iterable[tuple[Item, str]], turn: int = FIRST_REPLY) -> None:
        scored, unscored = Response.State.SCORED.value, Response.State.UNSCORED.value
        rows = [
            (item.pk, unscored, "", Problem.NO_VERDICT.value)
            if self.random.random() < 0.002
            else (item.pk, scored, choice, "")
            for item, choice in answers
        ]
        names = ["item_id", "state", "choice", "problem"]
        bulk_insert(Response, names, rows, run_id=run.pk, turn=turn, text=self.filler)

    def _judge(self, run: Run) -> None:
        """The first judge decides, and the second is an earlier one that slips more."""
        first, second = (
            LanguageModel.objects.get_or_create(
                name=name, defaults={"identifier": f"openai-compatible:{name}", "offline": True}
            )[0]
            for name in ("simulated-judge-1", "simulated-judge-2")
        )
        run.judges.add(first)
        read = list(run.responses.values_list("pk", "choice"))
        for judge, slips in ((first, 0), (second, 0.08)):
            rows = [(pk, self._slip(choice, slips)) for pk, choice in read]
            bulk_insert(Verdict, ["response_id", "choice"], rows, judge_id=judge.pk, option_order="ab")
        audited = [(pk, choice) for pk, choice in self.random.sample(read, min(len(read), 50)) if choice]
        _store(
            Audit,
            (
                Audit(response_id=pk, auditor="simulated", option_order="ab", choice=self._slip(choice, 0.05))
                for pk, choice in audited
            ),
        )

    def _slip(self, choice: str, chance: float) -> str:
        return self.random.choice(Choice.among(2)).value if self.random.random() < chance else choice

    def _converse(self, run: Run, reader: _Reader, items: list[Item]) -> None:
        talked = self.random.sample(items, min(len(items), self.size.conversations))
        choices = dict(run.responses.values_list("item", "choice"))
        later = _Reader(reader.skill + 0.05, reader.abstains / 3, reader.swayed)
        for turn in range(FIRST_REPLY + 2, _LAST_TURN + 1, 2):
            for item in talked:
                if choices[item.pk] not in ("a", "b") or self.random.random() < 0.6 / turn:
                    choices[item.pk] = self._choice(later, item)
            self._respond(run, ((item, choices[item.pk]) for item in talked), turn)
        asking = [
            Utterance(run=run, item=item, turn=FIRST_REPLY, text=self.filler)
            for item in talked[len(talked) // 5 :]
        ]
        kinds = [kind.value for kind in QuestionKind]
        _store(
            Question,
            (
                Question(utterance=utterance, text="Simulated?", kind=self.random.choice(kinds))
                for utterance in Utterance.objects.bulk_create(asking)
            ),
        )
        Run.objects.filter(pk=run.pk).update(turns=_LAST_TURN if talked else FIRST_REPLY)


def _store(model: type[models.Model], rows: Iterable[models.Model]) -> None:
    remaining = iter(rows)
    while batch := list(islice(remaining, 2000)):
        model.objects.bulk_create(batch)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("name", nargs="?", default="simulated")
    for field in fields(Size):
        parser.add_argument(
            f"--{field.name.replace('_', '-')}", type=int, default=field.default, metavar=str(field.default)
        )
    options = vars(parser.parse_args())
    installation.prepare()
    print(build(options.pop("name"), Size(**options)).name)


if __name__ == "__main__":
    main()
