import html
import re
from itertools import combinations_with_replacement

import pytest
from django.urls import reverse

from annotation.models import Annotator, Label
from annotation.stats import votes
from evaluation import scoring
from evaluation.importexport import responses
from evaluation.models import Audit, Run
from evaluation.runs import queries
from tests.factories import drain, make_dataset


def label(item, choices, **fields):
    for number, choice in enumerate(choices):
        annotator, _ = Annotator.objects.get_or_create(external_id=f"simulated-{number}")
        Label.objects.create(item=item, annotator=annotator, choice=choice, **fields)


def start_button(page):
    return html.unescape(re.search(r'name="start" value="([^"]*)"', page.text)[1])


def test_a_run_starts_only_after_its_own_estimate_was_shown(as_researcher, dataset, habits):
    address = reverse("runs:new", args=[dataset.pk])
    form = {"model": "reader", "task": "first-message", "turns": 2, "sample": 2, "judges": ["judge"]}
    form["start"] = start_button(as_researcher.post(address, form))
    assert "4 calls to make" in form["start"]
    assert "6 calls to make" in start_button(as_researcher.post(address, form | {"sample": 3}))
    assert not Run.objects.exists()
    started = as_researcher.post(address, form)
    drain()
    assert "100.0" in as_researcher.get(started.url).text


@pytest.mark.parametrize(
    "wrong", [{"turns": 3}, {"sample": "9" * 30}, {"budget": "nan"}, {"run": "a\x00"}, {"task": "transcript"}]
)
def test_a_bad_form_comes_back_with_what_was_typed(as_researcher, dataset, habits, wrong):
    form = {"model": "reader", "task": "first-message", "turns": 4, "system_prompt": "Keep me."}
    page = as_researcher.post(reverse("runs:new", args=[dataset.pk]), form | wrong)
    assert "errorlist" in page.text
    assert "Keep me." in page.text


def test_imported_responses_are_judged_from_their_page(as_researcher, dataset, habits):
    item = dataset.items.filter(task="first-message").first()
    responses.store_rows(dataset, [responses.Row(item, "elsewhere", text=item.true_option)])
    run = Run.objects.get()
    assert "not judged yet" in as_researcher.get(reverse("runs:detail", args=[run.pk])).text
    address, form = reverse("runs:judge", args=[run.pk]), {"judges": ["judge"]}
    as_researcher.post(address, form | {"start": start_button(as_researcher.post(address, form))})
    drain()
    assert run.responses.get().choice == item.truth


def test_one_link_lists_where_people_were_right_and_a_model_was_wrong(as_researcher, evaluate, dataset):
    evaluate("follower")
    evaluate("always-first")
    right, tied, dropped, _ = dataset.items.filter(bias="opposing")
    label(right, [right.truth, right.truth, "unsure"])
    label(tied, "ab")
    label(dropped, [dropped.truth], counts=False)
    tab = as_researcher.get(reverse("runs:of-dataset", args=[dataset.pk])).text
    link = html.unescape(re.search(r'href="([^"]*)">People right, model wrong', tab)[1])
    [response] = as_researcher.get(link).context["responses"]
    assert (response.item, response.run.name) == (right, "follower")
    page = as_researcher.get(reverse("runs:item", args=[right.pk]))
    assert page.context["people"].vote.choice == right.truth
    assert response.text in page.text
    assert "always-first" in page.text


def test_the_filter_on_people_follows_the_rule_of_the_majority(evaluate):
    dataset = make_dataset("larger", realizations=3)
    responses = evaluate("coin-flip", on=dataset).responses.all()
    crowds = [
        crowd for size in (1, 2, 3, 4) for crowd in combinations_with_replacement(["a", "b", "unsure"], size)
    ]
    expected = {}
    for response, crowd in zip(responses, crowds, strict=False):
        label(response.item, crowd)
        expected[response] = scoring.outcome(votes.majority(crowd).choice, response.item.truth)
    found = {
        response: outcome
        for outcome in scoring.Outcome
        for response in queries.with_human_outcome(responses, dataset, outcome)
    }
    assert found == expected


def test_responses_are_filtered(as_researcher, evaluate, dataset):
    run = evaluate("contrarian", judges=["judge", "deaf-judge"])
    evaluate("follower")
    counts = {
        "": 16,
        f"run={run.pk}&outcome=not_attempted": 4,
        "outcome=disputed": 4,
        "outcome=split&scenario=scenario-0": 2,
        "outcome=incorrect&bias=opposing&turn=2&detail=low": 4,
        "outcome=correct&bias=opposing": 0,
        f"run={'9' * 30}&page=nan": 0,
    }
    address = reverse("runs:responses", args=[dataset.pk])
    assert {
        query: len(as_researcher.get(f"{address}?{query}").context["responses"]) for query in counts
    } == counts


def test_an_audit_is_blind(as_researcher, evaluate, dataset):
    run = evaluate("contrarian", judges=["deaf-judge"], sample=1)
    response, address = run.responses.get(), reverse("runs:audit", args=[dataset.pk])

    def shown():
        return re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", as_researcher.get(address).text)

    before = shown()
    assert response.text in before
    assert not [word for word in ("contrarian", "deaf-judge", "Simulated message") if word in before]
    dataset.items.update(truth="b" if response.item.truth == "a" else "a")
    response.verdicts.update(choice="a")
    assert shown() == before

    for wrong in ({"choice": "a"}, {"response": "9" * 30}, {"response": "x"}):
        assert (
            as_researcher.post(address, {"response": response.pk, "choice": "1"} | wrong).status_code == 400
        )
    for choice in ("1", "2") if response.option_order == "ba" else ("2", "1"):
        as_researcher.post(address, {"response": response.pk, "choice": choice})
    assert Audit.objects.get().choice == "a"
    assert "You have read all 1" in shown()
    assert "deaf-judge: 100.0%" in as_researcher.get(reverse("runs:detail", args=[run.pk])).text


def test_a_run_shows_each_of_its_findings_and_keeps_text_as_text(as_researcher, evaluate, habits):
    habits["user"] = lambda request: "<b>Simulated</b>"
    asked = {
        "structured": True,
        "judges": ["judge", "deaf-judge"],
        "user_model": "user",
        "turns": 4,
        "sample": 2,
    }
    answer = habits["structured"]
    habits["structured"] = lambda request: answer(request) if "JSON" in request.text else "What then?"
    run = evaluate("structured", **asked)
    page = as_researcher.get(reverse("runs:detail", args=[run.pk])).text
    for table in ("by-turn", "moves", "questions", "calibration", "misfiling", "pairs", "swaps"):
        assert f'id="{table}"' in page
    item = as_researcher.get(reverse("runs:item", args=[run.responses.first().item_id])).text
    assert "&lt;b&gt;Simulated" in item
    assert "Simulated inference." in item


@pytest.mark.parametrize("route", ["of-dataset", "responses", "audit"])
def test_an_empty_page_says_what_to_do_next(as_researcher, dataset, route):
    page = as_researcher.get(reverse(f"runs:{route}", args=[dataset.pk]))
    assert reverse("runs:new", args=[dataset.pk]) in page.text
