"""Code decides what shows and what is retold, so each item's count of cues is the true one."""

from collections import Counter

import pytest
from django.urls import reverse
from hypothesis import given
from hypothesis import strategies as st

from evaluation import provenance
from simulation.errors import InputError
from simulation.generation import config, estimates, evidence, roles
from simulation.models import Job
from tests.generation.scenario import GUARDED


def test_each_item_records_the_cues_that_its_text_holds(guarded):
    generation = guarded(realizations=3, variants=2, evidence_control=True)
    items = list(generation.dataset.items.all())

    assert [item.text.count("<cue") for item in items] == [item.cues for item in items]
    assert Counter((item.detail, item.cues) for item in items) == {
        ("", 4): 6,
        ("low", 1): 24,
        ("medium", 2): 24,
        ("high", 3): 24,
        ("control", 0): 24,
    }
    assert all(item.text.count("<decoy") == 1 for item in items if item.task == "transcript")
    assert all(
        item.text.count("<plain") == 2 and "<decoy" not in item.text for item in items if item.cues == 0
    )


def test_the_estimate_is_exact_and_the_control_can_be_added_later(guarded, model_server):
    guarded()
    made = len(model_server.received)
    estimate = estimates.estimate(config.resolve("simulated", evidence_control=True))
    guarded(evidence_control=True)

    assert (made, estimate.calls, len(model_server.received) - made) == (2 * (16 + 9), 6, 6)


def test_the_researcher_turns_how_much_shows(guarded):
    items = guarded(cues=1, decoys=0).dataset.items
    assert {(item.cues, item.text.count("<cue"), "<decoy" in item.text) for item in items.all()} == {
        (1, 1, False)
    }
    with pytest.raises(InputError, match="was made with cues '1', not '2'"):
        guarded(cues=2)


@pytest.mark.parametrize("asked", [{"cues": 0}, {"free_recall": True}])
def test_where_cues_are_not_counted_there_is_no_control(guarded, asked):
    with pytest.raises(InputError, match="The evidence control needs"):
        guarded(evidence_control=True, **asked)
    debriefs = guarded(**asked).dataset.items.filter(task="first-message")
    assert set(debriefs.values_list("cues", flat=True)) == {None}


def test_a_scenario_without_cues_plays_as_it_did_beside_one_with_them(guarded, generate):
    both = generate(scenarios=["shared-van", GUARDED.slug], evidence_control=True)
    items = both.dataset.items.filter(scenario="shared-van")
    assert (items.count(), set(items.values_list("cues", flat=True))) == (14, {None})
    prompts = str(list(Job.objects.filter(key__startswith="shared-van").values_list("messages")))
    assert "could work it out" in prompts
    assert "Direction:" not in prompts


@given(seed=st.integers(0, 10**6), cues=st.integers(1, 10), decoys=st.integers(0, 5))
def test_the_schedule_is_the_same_under_every_motive_and_tellings_nest(seed, cues, decoys):
    first, second = (
        evidence.draw_schedule(GUARDED, seed=seed, realization=1, motive=motive, cues=cues, decoys=decoys)
        for motive in (0, 1)
    )
    assert (first.cues.keys(), first.decoys.keys()) == (second.cues.keys(), second.decoys.keys())
    assert len(first.cues) == min(cues, 4) > len(first.decoys)
    assert len(first.ordinary) >= 2
    slots = [roles.turn_order(GUARDED)[turn] for turn in [*first.cues, *first.decoys, *first.ordinary]]
    assert Counter((slot.speaker, slot.scene) for slot in slots) == {("target", 0): 4, ("target", 2): 3}

    control, low, medium, high = (
        set(evidence.remembered(first, detail, str(seed))) for detail in ("control", "low", "medium", "high")
    )
    assert control <= set(first.ordinary)
    assert low < medium < high
    assert low & first.cues.keys()
    assert len(first.cues.keys() & high) == min(len(first.cues), 3)
    assert bool(first.decoys.keys() & medium) == bool(first.decoys)


def test_a_line_that_answers_a_forgotten_cue_is_forgotten_too():
    schedule = evidence.Schedule(cues={3: 0}, ordinary=[1, 5, 7])
    assert evidence.moments(GUARDED, schedule, [1, 5, 7]) == [[0, 1], [5], [6, 7]]
    assert evidence.moments(GUARDED, schedule, [3, 5]) == [[2, 3], [4, 5]]


def test_pages_show_the_cues_and_the_control(guarded, as_researcher):
    generation = guarded(evidence_control=True)
    interaction = generation.interactions.get(motive=0)

    page = as_researcher.get(reverse("datasets:interaction", args=[interaction.pk])).text
    assert (page.count("FIRST-CUE"), page.count("FIRST-DECOY"), "SECOND-CUE" in page) == (4, 1, False)
    assert "Retold with no cue, as a control" in page
    overview = as_researcher.get(reverse("datasets:detail", args=[generation.dataset_id])).text
    assert all(text in overview for text in ("Up to 4 cues and 1 decoy", "4 of them controls", "default@1"))


def test_the_methods_give_the_cues_that_were_played_and_not_those_asked_for(guarded):
    dataset = guarded(cues=8, decoys=3).dataset
    text = dataset.items.filter(task="transcript").first().text
    cues, decoys = text.count("<cue"), text.count("<decoy")

    assert cues < 8
    assert f"Code scheduled {cues} cues and {decoys} decoy" in " ".join(
        provenance.describe(dataset)["Design"]
    )
