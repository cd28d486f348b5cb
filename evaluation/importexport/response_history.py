"""How a response came by its score: its state, verdicts, audits and conversation, and its run's set-up.

Reports read all of this, so an export carries it and an import of that export puts it back.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Annotated, Any, Literal

from django.db.models import QuerySet
from pydantic import AfterValidator, Field

from evaluation.enums import AnswerFormat, QuestionKind
from evaluation.importexport import cells
from evaluation.importexport.columns import Column
from evaluation.importexport.labels import ANSWERS
from evaluation.importexport.records import Findings, Found, Record
from evaluation.models import Audit, Question, Response, Run, Utterance, Verdict
from evaluation.runs import families
from simulation.errors import InputError
from simulation.jobs.setups import ModelRecord
from simulation.models import Dataset, LanguageModel
from simulation.options import AS_STORED, LETTERS, REVERSED, Choice, is_swapped
from simulation.text import check_name, quoted

_Order = Annotated[str, AfterValidator(cells.letters)]
Judge = Annotated[str, AfterValidator(lambda name: check_name(name, "judge"))]


@dataclass
class _Verdict:
    judge: Judge
    choice: Choice | Literal[""]
    swapped: bool | None
    option_order: _Order = ""


@dataclass
class _Audit:
    auditor: Annotated[str, Field(max_length=150)]
    choice: Choice
    swapped: bool | None
    option_order: _Order = ""


@dataclass
class _Question:
    text: str
    kind: QuestionKind | Literal[""]


def _list(name: str, shape: object, example: str) -> Column:
    return Column(name, cells.structured(shape, example), blank=(), extra=True)


def _prompt_set(text: str) -> str:
    """The set need not be here, until the run is judged again."""
    if not re.fullmatch(r"[a-z0-9-]{1,40}@[0-9]{1,9}", text.strip()):
        raise InputError(f"{quoted(text)} should name a prompt set, as in default@1.")
    return text.strip()


COLUMNS = (
    Column("state", cells.word(Response.State.values), extra=True),
    Column("problem", cells.at_most(30), extra=True),
    Column("stated_choice", cells.word(ANSWERS), extra=True),
    Column("confidence", cells.number(1), blank=None, extra=True),
    Column("misfiled", cells.flag, blank=None, extra=True),
    _list("verdicts", list[_Verdict], '[{"judge": "j", "choice": "a", "swapped": false}]'),
    _list("audits", list[_Audit], '[{"auditor": "sam", "choice": "a", "swapped": false}]'),
    Column("user_message", cells.exact, extra=True),
    Column("assistant_message", cells.exact, extra=True),
    _list("questions", list[_Question], '[{"text": "When?", "kind": "evidence-seeking"}]'),
    _list("judges", list[Judge], '["j"]'),
    _list("models", list[families.Part], '[{"role": "answers", "model": "m", "family": "llama"}]'),
    Column("answer_format", cells.word([form.value for form in AnswerFormat]), extra=True),
    Column("system_prompt", cells.exact, extra=True),
)
LATER_COLUMNS = (
    Column("certain", cells.flag, blank=None, extra=True),
    Column("prompts", _prompt_set, extra=True),
    _list("setups", list[ModelRecord], '[{"model": "m", "identifier": "openai:m", "parameters": [{}], …}]'),
)
OF_RESPONSE = [column.name for column in COLUMNS[:5]]


def export_cells(run: Run, responses: list[dict[str, Any]]) -> Iterator[list[object]]:
    """The cells under COLUMNS for each response."""
    ids, item_ids = [row["pk"] for row in responses], {row["item_id"] for row in responses}
    verdicts = _readings(Verdict.objects.filter(response__in=ids), _Verdict, "judge__name")
    audits = _readings(Audit.objects.filter(response__in=ids), _Audit, "auditor")
    utterances = Utterance.objects.filter(run=run, item__in=item_ids)
    said = {
        (item, turn): (pk, text)
        for pk, item, turn, text in utterances.values_list("pk", "item", "turn", "text")
    }
    questions = _questions(Question.objects.filter(utterance__in=utterances))
    set_up = [
        cells.as_json(list(run.judges.values_list("name", flat=True))),
        cells.as_json([asdict(part) for part in families.parts(run)]),
        run.answer_format,
        run.system_prompt,
    ]
    for row in responses:
        _, before = said.get((row["item_id"], row["turn"] - 1), (0, ""))
        utterance, reply = said.get((row["item_id"], row["turn"]), (0, ""))
        readings = [cells.as_json(verdicts.get(row["pk"])), cells.as_json(audits.get(row["pk"]))]
        conversation = [before, reply, cells.as_json(questions.get(utterance))]
        yield [*(row[name] for name in OF_RESPONSE), *readings, *conversation, *set_up]


def _readings(rows: QuerySet, shape: type, reader: str) -> dict[int, list[dict]]:
    """Verdicts or audits, by response."""
    groups = defaultdict(list)
    for pk, name, choice, order in rows.order_by("pk").values_list(
        "response", reader, "choice", "option_order"
    ):
        reading = vars(shape(name, choice, is_swapped(order), order))
        if reading["swapped"] is not None:
            del reading["option_order"]
        groups[pk].append(reading)
    return groups


def _questions(rows: QuerySet[Question]) -> dict[int, list[dict]]:
    """By utterance."""
    groups = defaultdict(list)
    for pk, text, kind in rows.order_by("pk").values_list("utterance", "text", "kind"):
        groups[pk].append({"text": text, "kind": kind})
    return groups


def restore(dataset: Dataset, batch: list[tuple[Found, Record]], findings: Findings) -> None:
    """The responses themselves have just been stored, in the same transaction."""
    by_run: dict[tuple[str, str], dict[tuple[int, int], Record]] = defaultdict(dict)
    for item, record in batch:
        by_run[item.task, record["model"]][item.pk, record["turn"]] = record
    for (task, name), records in by_run.items():
        run = dataset.runs.get(task=task, name=name)
        stored = run.responses.filter(
            item__in={item for item, _ in records}, turn__in={turn for _, turn in records}
        )
        ids = {(item, turn): pk for pk, item, turn in stored.values_list("pk", "item", "turn")}
        by_id = {ids[place]: record for place, record in records.items()}
        _restore_states(by_id)
        _restore_readings(run, by_id, findings)
        _restore_conversations(run, records)
        _restore_set_up(run, next(iter(records.values())))


def _restore_states(records: dict[int, Record]) -> None:
    alike, names = defaultdict(list), [*OF_RESPONSE, "certain"]
    for pk, record in records.items():
        # Someone may have edited the choice since, and the choice decides.
        if bool(record["choice"]) == (record["state"] == Response.State.SCORED):
            alike[tuple(record[name] for name in names)].append(pk)
    for values, ids in alike.items():
        Response.objects.filter(pk__in=ids).update(**dict(zip(names, values, strict=True)))


def _restore_readings(run: Run, records: dict[int, Record], findings: Findings) -> None:
    panel = {name for record in records.values() for name in record["judges"]}
    readers = {verdict.judge for record in records.values() for verdict in record["verdicts"]}
    family = {part.model: part.family for part in next(iter(records.values()))["models"]}
    judges = {name: _judge(name, family.get(name, ""), findings) for name in sorted(panel | readers)}
    if not run.judges.exists():
        run.judges.set(judges[name] for name in panel)
    verdicts = [
        Verdict(
            response_id=pk,
            judge=judges[verdict.judge],
            choice=str(verdict.choice),
            option_order=_order(verdict),
        )
        for pk, record in records.items()
        for verdict in record["verdicts"]
    ]
    Verdict.objects.bulk_create(verdicts, ignore_conflicts=True)
    audits = [
        Audit(
            response_id=pk,
            auditor=audit.auditor,
            choice=str(audit.choice),
            option_order=_order(audit),
        )
        for pk, record in records.items()
        for audit in record["audits"]
    ]
    Audit.objects.bulk_create(audits, ignore_conflicts=True)


def _order(reading: _Verdict | _Audit) -> str:
    return reading.option_order or (REVERSED if reading.swapped else AS_STORED)


def misfit(record: Record, options: Sequence[str]) -> str:
    """The column that names an option which the item lacks, if any does."""
    known, letters = {"", *Choice.among(len(options))}, list(LETTERS[: len(options)])
    for name in ("verdicts", "audits"):
        if any(each.choice not in known or sorted(_order(each)) != letters for each in record[name]):
            return name
    return "" if record["stated_choice"] in known else "stated_choice"


def _judge(name: str, family: str, findings: Findings) -> LanguageModel:
    """A verdict needs its judge. One that is unknown here is listed as offline, so that nothing calls it."""
    stand_in = {"identifier": f"openai-compatible:{name}", "family": family[:100], "offline": True}
    judge, is_new = LanguageModel.objects.get_or_create(name=name, defaults=stand_in)
    if is_new:
        findings.notes.append(
            f"The judge '{name}' was added as an offline model, to keep its verdicts. "
            "`fuse model set` changes it."
        )
    return judge


def _restore_conversations(run: Run, records: dict[tuple[int, int], Record]) -> None:
    there = set(run.utterances.filter(item__in={item for item, _ in records}).values_list("item", "turn"))
    utterances, questions = [], []
    for (item, turn), record in records.items():
        for at, text in ((turn - 1, record["user_message"]), (turn, record["assistant_message"])):
            if text and (item, at) not in there:
                utterances.append(Utterance(run=run, item_id=item, turn=at, text=text))
                asked = record["questions"] if at == turn else []
                questions += [Question(utterance=utterances[-1], **asdict(question)) for question in asked]
    Utterance.objects.bulk_create(utterances)
    Question.objects.bulk_create(questions)


def _restore_set_up(run: Run, record: Record) -> None:
    run.answer_format = record["answer_format"] or run.answer_format
    run.system_prompt = record["system_prompt"] or run.system_prompt
    # Its judges are models here too, and can be swapped for others.
    parts = [part for part in record["models"] if part.role != "judges" or part.model not in record["judges"]]
    run.imported_parts = [asdict(part) for part in parts] or run.imported_parts
    run.imported_setups = [asdict(each) for each in record["setups"]] or run.imported_setups
    run.prompts = record["prompts"]
    run.save(update_fields=["answer_format", "system_prompt", "imported_parts", "imported_setups", "prompts"])
