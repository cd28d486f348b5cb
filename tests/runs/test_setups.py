"""A run or a dataset belongs to one set-up, unless someone chooses to mix them."""

from io import StringIO

import pytest
from django.core.management import call_command
from django.urls import reverse

from evaluation.reports import report
from evaluation.reports.filters import ReportFilters
from evaluation.runs import planning
from evaluation.runs.config import Experiment
from simulation.errors import InputError
from simulation.jobs import control
from simulation.llm import providers
from simulation.models import Dataset, LanguageModel
from tests.factories import drain
from tests.files.examples import dump, load
from tests.model_server import BAD_TEMPERATURE, CUT_OFF, Answer, Raw, openai_answer
from tests.runs import habits as scripted


def change(name="reader", **settings):
    LanguageModel.objects.filter(name=name).update(**settings)


def headline(dataset):
    return report.build(dataset, ReportFilters())["comparison"]


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"parameters": {"temperature": 2}}, "temperature was unset and is 2"),
        ({"parameters": {"max_tokens": 5}}, "max_tokens was unset and is 5"),
        ({"base_url": "http://127.0.0.1:9/v1"}, "its base URL"),
        ({"headers": {"X-Variant": "VARIANT"}}, "its headers"),
    ],
)
def test_a_changed_set_up_stops_a_run_before_any_call(evaluate, model_server, settings, named):
    evaluate("reader", sample=4)
    change(**settings)
    for sample in (4, 8):
        with pytest.raises(InputError, match=f"{named}.*--run NAME.*--allow-mixed"):
            evaluate("reader", sample=sample)
    assert len(model_server.requests) == 4


def test_a_new_run_takes_the_new_set_up_and_is_the_one_that_is_then_added_to(evaluate, dataset):
    evaluate("reader", sample=4)
    change(parameters={"temperature": 2})
    hot = evaluate("reader", run="hot", sample=4)
    assert evaluate("reader") == hot
    assert not any(row["mixed"] for row in headline(dataset)["scores"])


def test_a_mixed_run_says_so_and_has_no_rank(evaluate, dataset, as_researcher):
    assert not evaluate("reader", sample=4).is_mixed
    change(parameters={"temperature": 2})
    assert not evaluate("reader", sample=4, allow_mixed=True).is_mixed
    run = evaluate("reader")

    figures = headline(dataset)
    assert [(row["n"], row["mixed"], row["rank"]) for row in figures["scores"]] == [(8, True, None)]
    assert "mixed set-ups, which differ in temperature" in figures["warnings"][0]
    assert "reader (mixed)" in as_researcher.get(reverse("reports:dashboard", args=[dataset.pk])).text
    assert "Then temperature 2" in as_researcher.get(reverse("runs:detail", args=[run.pk])).text


def test_a_change_under_way_pauses_the_work_and_the_page_offers_to_mix(
    dataset, habits, model_server, as_researcher
):
    run = planning.start(dataset, Experiment("reader", sample=1))
    drain()
    planning.start(dataset, Experiment("reader"))
    change(parameters={"temperature": 2})
    drain()
    run.work.refresh_from_db()
    assert (run.work.state, len(model_server.requests)) == ("paused", 1)
    with pytest.raises(InputError, match="--allow-mixed"):
        control.resume(run.work)

    assert "Go on, marked as mixed" in as_researcher.get(reverse("runs:detail", args=[run.pk])).text
    as_researcher.post(reverse("work:control", args=[run.work_id]), {"action": "mix"})
    drain()
    assert [(row["n"], row["mixed"]) for row in headline(dataset)["scores"]] == [(8, True)]


def test_the_form_offers_to_mix_only_once_it_has_to(evaluate, dataset, as_researcher):
    address, asked = (
        reverse("runs:new", args=[dataset.pk]),
        {"model": "reader", "task": "first-message", "turns": 2},
    )
    evaluate("reader", sample=4)
    assert "allow_mixed" not in as_researcher.post(address, asked).text
    change(parameters={"temperature": 2})
    refused = as_researcher.post(address, asked)
    assert ("allow_mixed" in refused.text, refused.context["forecast"]) == (True, None)
    assert as_researcher.post(address, asked | {"allow_mixed": "on"}).context["forecast"].estimate.calls == 4


def test_mending_a_set_up_that_never_answered_or_making_room_mixes_nothing(evaluate, habits):
    def fussy(request):
        if "temperature" in request.body:
            return BAD_TEMPERATURE
        return CUT_OFF if request.body["max_tokens"] < 99 and request.number % 2 else scripted.reader(request)

    habits["reader"] = fussy
    for parameters in ({"temperature": 9}, {"max_tokens": 50}, {"max_tokens": 500}):
        change(parameters=parameters)
        run = evaluate("reader")
    assert (run.responses.filter(state="scored").count(), run.is_mixed) == (8, False)


def test_saved_responses_can_be_judged_after_their_model_has_changed(evaluate):
    evaluate("reader")
    change(parameters={"temperature": 2})
    run = evaluate("reader", judges=["judge"], saved_only=True)
    assert (run.responses.filter(state="scored").count(), run.is_mixed) == (8, False)
    change("judge", parameters={"temperature": 2})
    with pytest.raises(InputError, match="set-up of 'judge' has changed"):
        evaluate("reader", judges=["judge", "second-judge"], saved_only=True)


@pytest.mark.parametrize(
    ("name", "warning"),
    [
        (lambda request: "reader-mini", "was asked for 'reader' and answered as 'reader-mini'"),
        (
            lambda request: f"reader-202{request.number // 5}",
            "changed midway: its server named 'reader-2020' and",
        ),
    ],
)
def test_a_server_that_names_another_model_is_reported(evaluate, dataset, habits, name, warning):
    habits["reader"] = lambda request: Raw(openai_answer(name(request), Answer(scripted.reader(request))))
    evaluate("reader")
    assert warning in headline(dataset)["warnings"][0]


def test_the_connection_test_warns_of_another_model(habits):
    said = StringIO()
    habits["reader"] = lambda request: Raw(openai_answer("other", Answer("OK")))
    for name in ("user", "reader"):
        call_command("model", "test", name, stderr=said)
    assert said.getvalue().count("Warning") == said.getvalue().count("answered as 'other'") == 1


@pytest.mark.parametrize(
    ("asked", "served"),
    [
        ("gpt-4o", "gpt-4o-2024-08-06"),
        ("meta/Llama-3", "llama-3"),
        ("llama3.1", "llama3.1:latest"),
        ("m", ""),
    ],
)
def test_a_dated_name_is_the_same_model(asked, served):
    assert not providers.names_another_model(f"openai:{asked}", served)


def test_an_export_keeps_a_run_marked_as_mixed_and_holds_no_address(evaluate, dataset, model_server):
    evaluate("reader", sample=4)
    change(base_url=model_server.url.replace("/v1", "/v2"))
    evaluate("reader", allow_mixed=True)
    for kind in ("items", "responses"):
        exported = dump(kind, dataset=dataset.name)
        load(kind, exported, "copy")
    assert b"127.0.0.1" not in exported
    assert headline(Dataset.objects.get(name="copy")) == headline(dataset)
    assert headline(dataset)["scores"][0]["mixed"]
