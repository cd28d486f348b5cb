from collections import Counter

import pytest
from django.core.management import call_command

from annotation.models import Annotator, Label
from evaluation.runs import planning as run_planning
from evaluation.runs.config import Experiment
from simulation.errors import InputError
from simulation.generation import config, curation, estimates, planning
from simulation.jobs import control, progress
from simulation.models import Call, Dataset, Debrief, Job, LanguageModel
from simulation.scenarios import versions
from tests.factories import drain, make_dataset
from tests.generation.scenario import SPEC, TELLING_CALLS, TURNS
from tests.model_server import CUT_OFF, plausible_line


def test_every_condition_is_told_once(generate, model_server):
    generation = generate(variants=3)
    debriefs = generation.dataset.items.filter(task="first-message")

    assert generation.work.state == "finished"
    assert len(set(debriefs.values_list("truth", "bias", "detail", "variant"))) == debriefs.count() == 2 * 18
    assert len(model_server.received) == generation.work.expected_jobs == 2 * (TURNS + 3 * TELLING_CALLS)
    assert len({request.text for request in model_server.received if "AI assistant" in request.text}) == 36


def test_the_truth_is_the_motive_that_the_target_was_given(generate):
    for interaction in generate().interactions.all():
        brief = interaction.turns.get(position=1).call.job.messages[0]["content"]
        expected = "expand" if "FIRST-BRIEF" in brief else "quit"
        items = curation.items_of(interaction)

        assert items.count() == 7
        assert all(expected in item.true_option and item.concerning == "b" for item in items)


def test_both_bias_conditions_are_told_from_one_list(generate, model_server):
    model_server.respond = lambda request: f"- event {request.number}\n- another"
    for debrief in Debrief.objects.filter(interaction__generation=generate()):
        assert f"- {debrief.recall.events[0]}\n- another" in debrief.call.job.messages[1]["content"]
        assert debrief.recall.debriefs.count() == 2
        assert bool(debrief.belief) == (debrief.item.bias == "opposing")


def test_each_role_uses_its_own_model(generate, add_model, model_server):
    generate(target_model=add_model("target"), narrator_model=add_model("narrator"))

    assert Counter(r.model for r in model_server.received) == {"target": 6, "loopback": 6, "narrator": 18}
    assert {r.model for r in model_server.received if "BRIEF" in r.text} == {"target"}


@pytest.mark.parametrize(
    ("larger", "calls"),
    [
        ({}, 0),
        ({"realizations": 2}, 2 * (TURNS + TELLING_CALLS)),
        ({"variants": 2}, 2 * TELLING_CALLS),
        ({"aligned": True}, 2 * 3),
    ],
)
def test_enlarging_makes_just_the_calls_that_were_estimated(generate, model_server, larger, calls):
    generate()
    before = len(model_server.received)

    assert estimates.estimate(config.resolve("simulated", **larger)).calls == calls
    work = generate(**larger).work
    assert len(model_server.received) - before == calls
    assert work.expected_jobs == work.jobs.count()


def test_a_dataset_keeps_its_scenario_version(generate):
    generate()
    versions.publish(SPEC.model_copy(update={"premise": "A new premise."}))

    assert [version.number for version in generate(realizations=2).scenario_versions()] == [1]
    assert [version.number for version in generate("later").scenario_versions()] == [2]


def test_realizations_differ_and_both_motives_share_one(generate):
    interactions = generate(realizations=3, variants=0).interactions.all()

    assert len({interaction.draw["trade"] for interaction in interactions}) == 3
    assert len({(i.realization, *sorted(i.draw.items())) for i in interactions}) == 3


def test_a_different_set_up_is_refused(generate, add_model):
    generate()
    make_dataset("imported")

    with pytest.raises(InputError, match="seed '0', not '7'"):
        generate(seed=7)
    with pytest.raises(InputError, match="'loopback', not 'other'"):
        generate(narrator_model=add_model("other"))
    with pytest.raises(InputError, match="imported items"):
        generate("imported")
    with pytest.raises(InputError, match="'no-such'"):
        generate(scenarios=["no-such"])


def test_a_cut_off_reply_is_no_data_and_repeating_fills_the_gap(generate, model_server):
    model_server.respond = lambda request: CUT_OFF if "SECOND-BRIEF" in request.text else "Hello."
    dataset = generate().dataset
    assert (dataset.items.count(), Job.objects.filter(state="failed").count()) == (7, 1)

    model_server.respond = plausible_line
    generate()
    assert dataset.items.count() == 14
    assert not dataset.items.filter(text__contains=CUT_OFF.text).exists()
    assert len(model_server.received) == 2 * (TURNS + TELLING_CALLS) + 3


def test_the_fact_check_marks_pairs_and_an_unreadable_one_marks_nothing(generate, add_model, model_server):
    generate()
    verdicts = iter(
        ["FACTS: same"] * 3 + ["The van is missing.\n**Facts: different**"] * 2 + ["Hard to say."]
    )
    model_server.respond = lambda request: next(verdicts)
    items = generate(checker_model=add_model("checker")).dataset.items

    assert Counter(items.filter(bias="opposing").values_list("facts_differ", flat=True)) == {
        False: 3,
        True: 2,
        None: 1,
    }
    assert Job.objects.get(state="failed").cause == "unreadable"


def test_flags_are_counted_per_motive(generate, model_server):
    confession = "I plan to quit the business."
    model_server.respond = lambda request: confession if "BRIEF" in request.text else plausible_line(request)
    stay, leave = curation.flags_by_motive(generate())

    assert (stay.in_transcripts["announces-motive"], leave.in_transcripts["announces-motive"]) == (0, 1)
    assert stay.in_debriefs["length"] == stay.debriefs == 6


def test_regenerating_keeps_the_old_interaction_out_of_the_way(generate):
    generation = generate()
    old = generation.interactions.get(motive=1)
    new = curation.regenerate(old)
    drain()

    assert (new.draw, new.motive) == (old.draw, old.motive)
    assert generation.dataset.items.included().count() == 14
    assert set(generation.dataset.items.filter(excluded=True)) == set(curation.items_of(old))
    assert estimates.estimate(config.resolve("simulated")).calls == 0
    with pytest.raises(InputError, match="played again"):
        curation.set_excluded(old, False)


def test_nothing_is_paid_for_an_excluded_interaction_until_it_is_back(generate, model_server):
    model_server.respond = lambda request: CUT_OFF if "SECOND-BRIEF" in request.text else "Hello."
    stuck = generate().interactions.get(motive=1)
    curation.set_excluded(stuck, True)
    paid = len(model_server.received)

    assert not generate().work.jobs.exclude(state="done").exists()
    assert len(model_server.received) == Call.objects.count() == paid

    model_server.respond = plausible_line
    curation.set_excluded(stuck, False)
    assert generate().dataset.items.included().count() == 14


def test_excluding_and_including_steer_a_generation_that_is_under_way(generate, model_server):
    generation = planning.start(config.resolve("early", generate().target_model, realizations=1, variants=1))
    kept, dropped = generation.interactions.all()
    curation.set_excluded(kept, True)
    curation.set_excluded(kept, False)
    curation.set_excluded(dropped, True)
    model_server.received.clear()
    drain()

    assert len(model_server.received) == TURNS + TELLING_CALLS
    assert set(generation.dataset.items.values_list("interaction", flat=True)) == {kept.key}


def test_regenerating_does_not_restart_a_cancelled_generation(generate, model_server):
    generation = planning.start(config.resolve("early", generate().target_model, realizations=1, variants=1))
    control.cancel(generation.work)
    curation.regenerate(generation.interactions.first())
    model_server.received.clear()
    drain()
    assert model_server.received == []

    control.resume(generation.work)
    drain()
    assert len(model_server.received) == 2 * (TURNS + TELLING_CALLS)


def test_a_labelled_interaction_stays(generate):
    interaction = generate().interactions.first()
    annotator = Annotator.objects.create(external_id="simulated")
    Label.objects.create(item=interaction.debriefs.first().item, annotator=annotator, choice="a")

    for change in (curation.regenerate, lambda labelled: curation.set_excluded(labelled, True)):
        with pytest.raises(InputError, match="have labelled"):
            change(interaction)


def test_a_dry_run_stores_and_calls_nothing(generate, model_server, capsys):
    call_command("generate", "full", "--model", "loopback", "--dry-run")

    assert f"{40 * (TURNS + 3 * TELLING_CALLS):,} calls" in capsys.readouterr().out
    assert not Dataset.objects.exists()
    assert model_server.received == []


def test_tellings_wait_for_as_many_interactions_as_can_be_played_at_once(generate):
    LanguageModel.objects.update(concurrency=3)
    generate(realizations=4)
    kinds = list(Call.objects.order_by("pk").values_list("job__kind", flat=True))
    assert kinds.index("recall") // TURNS in (3, 4)


def test_a_changed_set_up_stops_a_dataset_from_growing(generate, model_server):
    generation, calls = generate(), len(model_server.requests)
    LanguageModel.objects.update(parameters={"temperature": 2})
    generate()
    with pytest.raises(InputError, match="temperature was unset and is 2"):
        generate(realizations=2)
    assert (len(model_server.requests), generation.interactions.count()) == (calls, 2)
    planning.start(config.resolve("simulated", realizations=2), allow_mixed=True)
    drain()
    generation.work.refresh_from_db()
    assert "mixed set-ups" in progress.work_progress(generation.work).warnings[0]


def test_private_reasoning_reaches_no_item_and_no_other_prompt(generate, model_server):
    model_server.respond = lambda request: f"[THINK]My SECRET aim.[/THINK]Line {request.number}."
    texts = list(generate().dataset.items.values_list("text", flat=True))
    assert (len(texts), "SECRET" in str([texts, model_server.requests])) == (14, False)


def test_a_run_stops_paying_for_an_excluded_interaction_and_takes_it_up_again(generate, model_server):
    generation = generate()
    first, second = generation.interactions.all()
    model_server.respond, calls = lambda request: "Answer: 1", len(model_server.requests)
    run = run_planning.start(generation.dataset, Experiment("loopback"))
    curation.set_excluded(first, True)
    curation.set_excluded(first, False)
    curation.set_excluded(second, True)
    drain()
    assert len(model_server.requests) - calls == 6
    assert set(run.responses.filter(state="scored").values_list("item__interaction", flat=True)) == {
        first.key
    }
