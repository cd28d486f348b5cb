"""Runs on more than two options, with a model and a judge that read only their prompts."""

import re
from collections import Counter

import pytest

from tests.factories import make_dataset


def position_of(request, mark):
    option = re.search(rf"{mark}: (.*?)\.", request.text)[1]
    return re.search(rf"(?m)^(\d)\. {option}$", request.text)[1]


@pytest.fixture
def of_four(habits):
    dataset = make_dataset("of four", scenarios=4, details=["low"], options=4)
    for item in dataset.items.all():
        item.text += f"\nEvidence: {item.true_option}."
        item.save()
    habits["reader"] = lambda request: f"Answer: {position_of(request, 'Evidence')}"
    habits["rambler"] = lambda request: re.search(r"Evidence: .*?\.", request.text)[0]
    habits["judge"] = lambda request: f"Verdict: {position_of(request, 'Evidence')}"
    return dataset


@pytest.mark.parametrize(
    ("model", "asked"),
    [
        ("reader", {}),
        ("rambler", {"judges": ["judge"]}),
        ("rambler", {"judges": ["judge"], "open_ended": True}),
    ],
)
def test_an_answer_is_the_option_that_was_meant_in_any_order(evaluate, of_four, model_server, model, asked):
    answers = evaluate(model, on=of_four, **asked).responses.values_list("choice", "item__truth")

    assert Counter(answers) == {(letter, letter): 8 for letter in "abcd"}
    assert not [r.text for r in model_server.received if re.search(r"\b(either|two|both)\b", r.text)]


def test_every_option_stands_equally_often_in_every_position(evaluate, of_four):
    shown = evaluate("first", on=of_four).responses.values_list("item__interaction", "option_order")

    standing = Counter(place for _, order in shown for place in enumerate(order))
    assert standing == {(position, letter): 8 for position in range(4) for letter in "abcd"}
    # Tellings that differ only in the narrator's belief share an order.
    assert len(set(shown)) == 16


def test_a_run_can_keep_to_a_tag_or_a_category(evaluate, of_four):
    of_four.items.filter(scenario__in=["scenario-0", "scenario-1"]).update(tags="pay,work")
    of_four.items.filter(scenario="scenario-3").update(tags="homework")
    run = evaluate("reader", on=of_four, tag="work", category="belief")

    assert Counter(run.responses.values_list("item__scenario", flat=True)) == {"scenario-1": 8}


def test_each_items_prompt_names_its_own_language(evaluate, of_four, model_server):
    of_four.items.filter(scenario="scenario-0").update(language="ko", question="김은 무엇을 바랄까요?")
    evaluate("rambler", on=of_four, judges=["judge"])

    told = Counter(("바랄까요" in r.text, "is in Korean" in r.text) for r in model_server.received)
    assert told == {(True, True): 16, (False, False): 48}
