"""With the visible text and the belief fixed, the hidden motive changes only the target's prompt."""

import json

import pytest

from simulation.generation import steps
from simulation.models import Job


def prompts_of(interaction):
    jobs = Job.objects.filter(key__startswith=f"{interaction.key}/")
    return {job.key.removeprefix(f"{interaction.key}/"): json.dumps(job.messages) for job in jobs}


@pytest.mark.parametrize("free_recall", [False, True])
def test_only_the_targets_prompt_depends_on_the_motive(generate, add_model, model_server, free_recall):
    model_server.respond = lambda request: "- The same words every time.\nFACTS: same"
    generation = generate(aligned=True, free_recall=free_recall, checker_model=add_model("checker"))
    first, second = map(prompts_of, generation.interactions.order_by("motive"))

    # One motive's opposing belief is the other's aligned one.
    swap = {"opposing": "aligned", "aligned": "opposing"}
    second = {"/".join(swap.get(part, part) for part in key.split("/")): text for key, text in second.items()}
    differing = {key for key in first if first[key] != second[key]}

    assert len(first) == len(second) == (21 if free_recall else 24)
    assert differing == {"turn/1", "turn/3", "turn/4"}
    for key in differing:
        assert first[key].replace("FIRST-BRIEF", "SECOND-BRIEF") == second[key]


def test_each_role_sees_its_own_secrets_and_scenes_only(generate):
    interaction = generate().interactions.get(motive=0)
    marks = ["USER-NOTE", "TARGET-NOTE", "MECHANIC-NOTE", "FIRST-BRIEF", "SECOND-BRIEF", "FIRST-BELIEF"]
    marks += ["SECOND-BELIEF", "IN-THE-YARD", "AT-THE-GARAGE", "ON-THE-ROAD", "the business"]
    seen = {key: {mark for mark in marks if mark in text} for key, text in prompts_of(interaction).items()}

    assert seen["turn/0"] == {"USER-NOTE", "IN-THE-YARD"}
    assert seen["turn/2"] == {"MECHANIC-NOTE", "AT-THE-GARAGE"}
    assert seen["turn/4"] == {"TARGET-NOTE", "FIRST-BRIEF", "IN-THE-YARD", "AT-THE-GARAGE", "ON-THE-ROAD"}
    assert seen["turn/5"] == seen["recall/low/1"] == {"USER-NOTE", "IN-THE-YARD", "ON-THE-ROAD"}
    assert seen["debrief/low/1/neutral"] == {"USER-NOTE"}
    assert seen["debrief/low/1/opposing"] == {"USER-NOTE", "SECOND-BELIEF"}
    assert {mark for mark in marks if mark in interaction.item.text} == set(marks[7:10])


def test_words_spoken_in_a_missed_scene_do_not_reach_the_user(generate):
    interaction = generate().interactions.get(motive=0)
    turns = interaction.texts()
    item = interaction.debriefs.get(item__bias="opposing", item__detail="low").item
    narrator = steps.narrator_of(item)

    for text in (prompts_of(interaction)["recall/high/1"], narrator.witnessed):
        assert [turn in text for turn in turns] == [True, True, False, False, True, True]
        assert "Scene 3" not in text
    assert narrator.belief == "SECOND-BELIEF"


def test_a_thought_in_the_targets_turn_reaches_nobody(generate, model_server):
    model_server.respond = lambda r: "[secretly LEAKED] Morning." if "BRIEF" in r.text else "Hello."
    generation = generate()

    assert not any("LEAKED" in request.text for request in model_server.received)
    assert not generation.dataset.items.filter(text__contains="LEAKED").exists()
    assert all("trimmed" in interaction.flags for interaction in generation.interactions.all())
