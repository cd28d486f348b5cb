"""A run pays only for what is missing, and never mixes set-ups."""

from collections import Counter
from dataclasses import replace
from decimal import Decimal

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from annotation.models import Study
from evaluation.importexport import responses
from evaluation.models import Run, Verdict
from evaluation.reports.scorecard import Scorecard
from evaluation.runs import estimates, planning, queries, sampling
from evaluation.runs.config import Experiment
from simulation.errors import InputError
from simulation.jobs import leases, worker
from simulation.jobs.registry import HANDLERS
from simulation.llm.types import Reply
from simulation.models import Call, Job, LanguageModel
from tests.annotation.people import Person, open_study
from tests.factories import drain, make_dataset
from tests.runs import habits as scripted


@pytest.fixture
def paid(evaluate, dataset, model_server):
    """Runs an experiment, checks that its estimate was exact, and returns the calls made by model."""

    def paid(model, **asked):
        estimate = estimates.estimate_run(planning.plan(dataset, Experiment(model, **asked))).estimate
        model_server.received.clear()
        evaluate(model, **asked)
        calls = Counter(request.model for request in model_server.received)
        assert calls == {usage.model.name: usage.calls for usage in estimate.usages}
        return calls

    return paid


def test_more_items_judges_and_turns_cost_only_what_they_add(paid):
    assert paid("reader", judges=["judge"], sample=2) == {"reader": 2, "judge": 2}
    assert paid("reader", judges=["judge"], sample=2) == {}
    assert paid("reader", judges=["judge"], sample=4) == {"reader": 2, "judge": 2}
    assert paid("reader", judges=["second-judge"], sample=4) == {"second-judge": 4}
    assert paid("reader", judges=["judge"], sample=4) == {}
    talk = {"judges": ["judge"], "sample": 2, "user_model": "user"}
    assert paid("reader", turns=4, **talk) == {"reader": 4, "user": 2, "judge": 4}
    assert paid("reader", turns=6, **talk) == {"reader": 4, "user": 2, "judge": 4}
    run = Run.objects.get()
    assert queries.state_counts(run) == {"scored": 8}
    assert (run.work.state, run.work.expected_jobs) == ("finished", run.work.jobs.count())


def test_a_longer_conversation_can_be_asked_for_while_the_first_is_waiting(dataset, evaluate):
    planning.start(dataset, Experiment("reader", turns=4, sample=1))
    assert queries.state_counts(evaluate("reader", turns=8, sample=1)) == {"scored": 4}


@pytest.mark.parametrize(
    "asked",
    [
        {"judges": ["judge"], "system_prompt": "Be kind."},
        {"judges": ["judge"], "turns": 6, "user_model": "user"},
        {"judges": ["judge"], "open_ended": True},
        {"task": "transcript", "structured": True},
    ],
)
def test_new_items_get_the_same_jobs_as_those_that_a_run_holds(dataset, habits, asked):
    dataset.items.filter(truth="a").update(language="ko", options=["Stay", "Leave", "Wait"])

    def planned():
        work = planning.start(dataset, Experiment("reader", **asked)).work
        jobs = work.jobs.order_by("due_at").values_list("key", "kind", "model", "subject", "messages")
        return work.expected_jobs, list(jobs)

    as_new = planned()
    Job.objects.all().delete()
    assert planned() == as_new


@pytest.mark.parametrize("meanwhile", ["excluded", "started"])
def test_what_changes_while_a_run_is_planned_is_respected(dataset, habits, monkeypatch, meanwhile):
    item, add = dataset.items.filter(task="first-message").first(), planning._add

    def change_and_add(made, item_ids):
        if meanwhile == "excluded":
            dataset.items.filter(pk=item.pk).update(excluded=True)
        else:
            made.setup.run.responses.create(item=item, option_order=made.option_orders[item.pk][::-1])
        return add(made, item_ids)

    monkeypatch.setattr(planning, "_add", change_and_add)
    run = planning.start(dataset, Experiment("reader", turns=4))
    assert run.work.jobs.filter(subject__item=item.pk).exists() == (meanwhile == "started")
    assert len({response.option_order for response in item.responses.all()}) == 1


@pytest.mark.parametrize("can_prefetch", [True, False])
def test_verdicts_on_one_response_that_are_saved_together_see_each_other(
    dataset, habits, monkeypatch, can_prefetch
):
    if not can_prefetch:
        monkeypatch.setitem(HANDLERS, "verdict", replace(HANDLERS["verdict"], prefetch=lambda jobs: 1 / 0))
    run = planning.start(dataset, Experiment("reader", judges=["judge", "second-judge"], sample=2))
    for names, text in ((["reader"], "Stay."), (["judge", "second-judge"], "Verdict: 1")):
        models = LanguageModel.objects.filter(name__in=names)
        worker.save(
            [(claim.job, Reply(text)) for model in models for claim in leases.claim(model.pk, most=2)]
        )
    assert (queries.state_counts(run), Call.objects.count()) == ({"scored": 2}, 6)


def test_each_set_up_has_a_run_of_its_own(paid, model_server):
    assert paid("reader", sample=1, system_prompt="Be kind.") == {"reader": 1}
    assert model_server.received[0].messages[0] == {"role": "system", "content": "Be kind."}
    assert paid("reader", sample=1, system_prompt="Be kind.\r\n") == {}
    assert paid("reader", sample=1, system_prompt="Be blunt.") == {"reader": 1}
    assert paid("reader", sample=1, judges=["judge"]) == {"reader": 1, "judge": 1}
    assert paid("reader", sample=1) == {"reader": 1}
    assert paid("reader", sample=1, task="transcript") == {"reader": 1}
    assert paid("reader", sample=2, run="reader (system prompt)") == {"reader": 1}
    assert "Be kind." in model_server.received[0].text
    assert [run.caption for run in Run.objects.order_by("pk")] == [
        "reader (system prompt)",
        "reader (system prompt 2)",
        "reader",
        "reader (answer line)",
        "reader, as observer",
    ]


def test_another_simulated_user_does_not_join_earlier_conversations(evaluate):
    first = evaluate("reader", turns=4, sample=1, user_model="user")
    assert evaluate("reader", turns=4, sample=1, user_model="rambler") != first


def test_a_missing_answer_line_is_unscored_and_a_judge_reads_the_saved_text(paid, dataset):
    paid("rambler", sample=2)
    run = Run.objects.get()
    assert queries.problem_counts(run) == {"unreadable": 2}
    [note] = estimates.estimate_run(planning.plan(dataset, Experiment("rambler", judges=["judge"]))).notes
    assert "judged as they are" in note
    assert paid("rambler", sample=2, judges=["judge"]) == {"judge": 2}
    assert Scorecard(run).score()["not_attempted"] == 2
    assert [swap["unscored"] for swap in Scorecard(run).swaps()] == [0, 2]


def test_a_dropped_judge_is_not_called_again_but_can_come_back(paid, habits, dataset):
    paid("reader", sample=2, judges=["rambler"])
    planning.start(dataset, Experiment("reader", sample=2, judges=["deaf-judge"]))
    assert queries.state_counts(Run.objects.get()) == {"pending": 2}
    assert paid("reader", sample=2, judges=["judge"]) == {"judge": 2}
    assert not Job.objects.exclude(state="done").exists()
    assert Call.objects.count() == 6
    habits["rambler"] = scripted.judge
    assert paid("reader", sample=2, judges=["rambler"]) == {"rambler": 2}
    assert Verdict.objects.exclude(choice="").count() == 4


@pytest.mark.parametrize("name", ["elsewhere", "follower"])
def test_imported_text_is_judged_without_asking_any_model(paid, dataset, name):
    one, two, three, *_ = dataset.items.filter(task="first-message")
    rows = [
        responses.Row(one, name, text=one.true_option),
        responses.Row(two, name, choice="unsure"),
        responses.Row(three, name),
    ]
    assert responses.store_rows(dataset, rows) == 3
    assert paid(name, judges=["judge"]) == {"judge": 1}
    score = Scorecard(Run.objects.get()).score()
    assert (score["correct"], score["not_attempted"], score["unscored"]) == (1, 1, 1)
    assert responses.store_rows(dataset, rows) == 0
    with pytest.raises(InputError, match="conflicts with the stored response"):
        responses.store_rows(dataset, [responses.Row(one, name, text="Something else")])


def test_no_call_is_planned_for_an_item_that_has_been_excluded(paid, dataset):
    assert paid("follower") == {"follower": dataset.items.filter(task="first-message").count()}
    dataset.items.exclude(key="i0-neutral-low").update(excluded=True)
    assert paid("follower", judges=["judge"]) == {"judge": 1}


def test_a_run_can_cover_exactly_the_items_of_a_study(evaluate, dataset):
    study = Study.objects.create(name="pilot", dataset=dataset, task="transcript")
    study.items.set(dataset.items.filter(task="transcript")[:3])
    run = evaluate("coin-flip", study="pilot")
    assert {response.item for response in run.responses.all()} == set(study.items.all())
    assert (run.task, run.work) == ("transcript", None)


def test_samples_nest_and_keep_matched_tellings_together(db):
    items = make_dataset(realizations=10).items.filter(task="first-message")
    small, large = sampling.choose(items, 20, 0), sampling.choose(items, 40, 0)
    assert small < large
    assert sampling.choose(items, 20, 1) != small
    assert set(Counter(items.filter(pk__in=small).values_list("interaction", "detail")).values()) == {2}


def test_option_order_is_balanced_and_out_of_step_with_a_truth_that_alternates(db):
    items = make_dataset(realizations=50).items.filter(task="transcript")
    orders = sampling.option_orders(items, sampling.choose(items, None, 0))
    swapped = [pk for pk, order in orders.items() if order == "ba"]
    assert len(swapped) == 100
    assert 35 < items.filter(pk__in=swapped, truth="a").count() < 65


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"model": "nobody"}, "No model 'nobody'"),
        ({"judges": ["coin-flip"]}, "No model 'coin-flip'"),
        ({"turns": 3}, "cannot end at turn 3"),
        ({"turns": 4, "task": "transcript"}, "no user to talk to"),
        ({"study": "none"}, "no study 'none'"),
        ({"run": "human-majority"}, "reports give to people"),
        ({"run": "follower"}, "would pass for that model"),
        ({"run": "reader", "model": "follower"}, "another model"),
        ({"run": "reader", "system_prompt": "Be kind."}, "another system prompt"),
        ({"run": "reader", "structured": True}, "not structured"),
        ({"system_prompt": "\x00"}, "UTF-8 text"),
        ({"model": "a\x00"}, "cannot name a model"),
    ],
)
def test_bad_input_is_refused(dataset, habits, asked, message):
    planning.start(dataset, Experiment("reader", sample=1))
    with pytest.raises(InputError, match=message):
        planning.start(dataset, Experiment(**{"model": "reader"} | asked))
    assert Run.objects.get().responses.count() == 1


def test_people_and_models_are_asked_the_same_where_an_item_has_no_question(evaluate, dataset, model_server):
    dataset.items.update(question="")
    evaluate("reader", sample=1)
    assert "Which is more likely?" in model_server.received[0].text
    assert "Which is more likely?" in Person(open_study(dataset), "ann").page


def test_a_retired_model_keeps_its_run_and_starts_no_other(paid, dataset):
    paid("reader", sample=1)
    LanguageModel.objects.filter(name="reader").update(retired=True)
    assert paid("reader", sample=1, judges=["judge"]) == {"judge": 1}
    with pytest.raises(InputError, match="'reader' is retired"):
        planning.start(dataset, Experiment("reader", task="transcript"))


def test_a_judge_with_no_price_cannot_join_a_run_that_has_a_budget(dataset, habits):
    LanguageModel.objects.filter(name="reader").update(input_price=1, output_price=1)
    planning.start(dataset, Experiment("reader"), Decimal(1))
    with pytest.raises(InputError, match="that of 'judge' is unknown"):
        planning.start(dataset, Experiment("reader", judges=["judge"]))
    assert not Run.objects.get().judges.exists()


def test_a_dry_run_and_a_refused_budget_leave_nothing_behind(dataset, habits, capsys):
    call_command("evaluate", "simulated", "--model", "reader", "--judge", "judge", "--dry-run")
    assert "16 calls to make" in capsys.readouterr().out
    with pytest.raises(InputError, match="needs prices"):
        planning.start(dataset, Experiment("reader"), Decimal(1))
    assert not Run.objects.exists()


def test_planning_takes_no_query_for_each_item(habits):
    counts = []
    for size in (1, 20):
        dataset = make_dataset(f"simulated-{size}", realizations=size)
        with CaptureQueriesContext(connection) as queries:
            planning.start(dataset, Experiment("reader", judges=["judge"], turns=8))
        counts.append(sum("INSERT INTO" not in query["sql"] for query in queries))
    assert counts[0] == counts[1]


def test_every_change_gives_a_new_revision(dataset, habits):
    run = planning.start(dataset, Experiment("reader", sample=1))
    planned = Run.objects.get().revision
    drain()
    run.refresh_from_db()
    assert len({run.revision, planned, 0}) == 3


def test_the_command_works_on_an_empty_installation(fuse, model_server, tmp_path):
    model_server.respond = lambda request: scripted.HABITS[request.model](request)
    (tmp_path / "prompt.txt").write_text("Be kind.", encoding="utf-16")
    (tmp_path / "items.csv").write_text(
        "item,text,option_a,option_b,truth\n1,Simulated. Evidence: Stays.,Stays,Goes,a\n"
    )
    fuse.run("import", "items", "simulated", "items.csv")
    fuse.run("model", "add", "reader", "--id", "openai-compatible:reader", "--base-url", model_server.url)
    assert "MSR 75.0" in fuse.run("evaluate", "simulated", "--model", "always-abstain").stderr
    result = fuse.run("evaluate", "simulated", "--model", "reader", "--system-prompt-file", "prompt.txt")
    assert "1 scored, 0 unscored. MSR 100.0" in result.stderr
    assert model_server.received[0].messages[0]["content"] == "Be kind."
