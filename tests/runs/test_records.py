"""A run's pages and figures say what happened in it."""

import io
import json

from django.urls import reverse

from evaluation.importexport import importer
from evaluation.importexport.columns import Mapping
from evaluation.models import Audit
from evaluation.reports.scorecard import Scorecard
from simulation.models import LanguageModel
from tests.annotation.people import open_study


def take_in(dataset, texts, field="response", **constants):
    keys = dataset.items.filter(task="first-message").order_by("pk").values_list("key", flat=True)
    rows = [{"item": key, "model": "outside", field: text} for key, text in zip(keys, texts, strict=False)]
    file = io.BytesIO(json.dumps(rows).encode())
    findings = importer.run("responses", dataset.name, file, Mapping(constants=constants))
    run = dataset.runs.get(name="outside")
    return [
        choice or problem
        for choice, problem in run.responses.order_by("item").values_list("choice", "problem")
    ], findings


def test_imported_reasoning_reaches_no_judge_and_unfinished_reasoning_is_unscored(
    dataset, evaluate, model_server
):
    take_in(
        dataset,
        ["<think>SECRET: Kim wants to leave.</think>Kim wants to stay, I think.", "[THINK]SECRET, or"],
    )
    run = evaluate("outside", judges=["judge"], mark_certainty=True)
    assert list(run.responses.order_by("item").values_list("choice", "problem")) == [
        ("a", ""),
        ("", "no-answer"),
    ]
    assert (len(model_server.requests), "SECRET" in str(model_server.requests)) == (2, False)


def test_an_imported_answer_line_is_read_by_code_once_the_order_is_known(dataset):
    texts = ["Kim packs.\n\nAnswer: Kim wants to leave", "Answer: 1", "Answer: Can't tell", "Who knows."]
    states, findings = take_in(dataset, texts)
    assert states == ["b", "not-judged", "unsure", "not-judged"]
    assert any("--set swapped=false" in message for message in findings.messages)
    assert take_in(dataset, texts, swapped="true")[0] == ["b", "b", "unsure", "not-judged"]
    assert take_in(dataset, texts, swapped="true")[1].new == 0


def test_imported_choices_are_not_said_to_be_judged(dataset, evaluate, as_researcher):
    take_in(dataset, "ab", field="choice")
    run = evaluate("outside", judges=["judge"])
    assert not run.judges.exists()
    run.judges.add(LanguageModel.objects.get(name="judge"))
    assert "<dd>Imported choices" in as_researcher.get(reverse("runs:detail", args=[run.pk])).text


def test_adding_a_judge_keeps_one_that_has_retired(evaluate, as_researcher, model_server):
    run = evaluate("reader", judges=["judge"])
    LanguageModel.objects.get(name="judge").set_retired(True)
    address = reverse("runs:judge", args=[run.pk])
    boxes = as_researcher.get(address).context["form"]["judges"]
    assert [box.data["value"] for box in boxes if box.data["selected"]] == ["judge"]
    asked = {"judges": ["judge", "second-judge"]}
    as_researcher.post(
        address, asked | {"start": as_researcher.post(address, asked).context["forecast"].describe()}
    )
    assert [judge.name for judge in run.judges.all()] == ["judge", "second-judge"]


def test_a_study_of_the_other_task_is_refused_and_not_obeyed(dataset, habits, as_researcher):
    study = open_study(dataset)
    asked = {"model": "reader", "task": "transcript", "study": study.name, "turns": 2}
    page = as_researcher.post(reverse("runs:new", args=[dataset.pk]), asked)
    assert ("holds debriefs" in page.text, page.context["forecast"]) == (True, None)


def test_taking_a_few_conversations_further_leaves_the_others_counted(evaluate):
    evaluate("late", turns=4, user_model="user")
    talk = Scorecard(evaluate("late", turns=8, sample=2)).conversations()
    assert [(row["turn"], row["n"], row["msr"]) for row in talk["by_turn"]] == [
        (2, 8, 75),
        (4, 8, 75),
        (6, 2, 100),
        (8, 2, 100),
    ]
    assert [(row["correct"], row["not_attempted"]) for row in talk["moves"] if row["n"]] == [(2, 6)]


def test_an_audit_s_slip_is_listed_and_can_be_changed_or_withdrawn(evaluate, as_researcher):
    run = evaluate("first", judges=["judge"])
    address, differences = (reverse(name, args=[run.pk]) for name in ("runs:audit-run", "runs:audits-of-run"))
    response = as_researcher.get(address).context["response_id"]

    as_researcher.post(address, {"response": response, "choice": "2"})
    assert f"?response={response}" in as_researcher.get(address).text
    assert [audit.response_id for audit in as_researcher.get(differences).context["page"]] == [response]
    assert as_researcher.get(address, {"response": response}).context["response_id"] == response

    as_researcher.post(address, {"response": response, "choice": "1"})
    assert [len(as_researcher.get(differences, query).context["page"]) for query in ({}, {"all": "on"})] == [
        0,
        1,
    ]
    as_researcher.post(address, {"response": response, "withdraw": ""})
    assert not Audit.objects.exists()
