"""With the visible text and the belief fixed, the hidden motive changes only the target's prompt."""

import json
import re
from collections import Counter
from itertools import combinations, permutations

import pytest

from simulation.generation import steps
from simulation.models import Debrief, Job
from simulation.scenarios import versions
from tests.generation.scenario import GUARDED_OF_THREE, MARKS, OF_THREE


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


def test_with_cues_too_only_the_targets_prompt_depends_on_the_motive(guarded, add_model, model_server):
    model_server.respond = lambda request: "- The same words every time.\nFACTS: same"
    generation = guarded(
        realizations=3, aligned=True, evidence_control=True, checker_model=add_model("checker")
    )
    swap = {"opposing": "aligned", "aligned": "opposing"}

    for realization in (1, 2, 3):
        first, second = map(
            prompts_of, generation.interactions.filter(realization=realization).order_by("motive")
        )
        second = {
            "/".join(swap.get(part, part) for part in key.split("/")): text for key, text in second.items()
        }
        differing = {key for key in first if first[key] != second[key]}

        assert len(first) == len(second) == 16 + 4 * 6
        assert differing == {f"turn/{position}" for position in (1, 3, 5, 7, 9, 10, 12, 14)}
        for key in differing:
            assert first[key].replace("FIRST-", "SECOND-") == second[key]


def test_nobody_but_the_target_learns_of_a_cue_and_it_learns_one_at_a_time(guarded):
    interaction = guarded(evidence_control=True).interactions.get(motive=0)

    told = Counter()
    for key, text in prompts_of(interaction).items():
        marks = re.findall(r"[A-Z]+-(?:CUE|DECOY)", text)
        assert "Direction:" in text if "FIRST-BRIEF" in text else marks == [], key
        assert len(marks) <= 1
        told.update(marks)
    assert told == {"FIRST-CUE": 4, "FIRST-DECOY": 1}


def test_the_narrator_sees_only_the_turns_that_code_picked(guarded):
    prompts = prompts_of(guarded(evidence_control=True).interactions.get(motive=0))
    seen = {
        key: len(re.findall(r"<\w+ \d+>", prompts[f"recall/{key}/1"])) for key in ("control", "low", "high")
    }
    assert seen == {"control": 2, "low": 2, "high": 6}
    assert "<cue" not in prompts["recall/control/1"]


@pytest.mark.parametrize(
    ("spec", "targets_turns"),
    [(OF_THREE, (1, 3, 4)), (GUARDED_OF_THREE, (1, 3, 5, 7, 9, 10, 12, 14))],
    ids=["from the brief", "with cues"],
)
def test_with_three_motives_too_only_the_targets_prompt_depends_on_the_motive(
    generate, add_model, model_server, spec, targets_turns
):
    versions.publish(spec)
    model_server.respond = lambda request: "- The same words every time.\nFACTS: same\nFAULTS: none"
    checker = add_model("checker")
    generation = generate(
        scenarios=[spec.slug], variants=2, aligned=True, checker_model=checker, reviewer_model=checker
    )

    def by_belief(interaction):
        """A narrator's prompts are named after what it believes, whether that is true or not."""
        found = {}
        for key, text in prompts_of(interaction).items():
            if belief := re.search(r"[A-Z]+-BELIEF", text):
                key = f"{key.rpartition('/')[0]}/{belief[0]}"
            else:
                text = text.replace(f"{MARKS[interaction.motive]}-", "OWN-")
            found[key.replace(interaction.key, "")] = text
        return found

    played = [by_belief(interaction) for interaction in generation.interactions.order_by("motive")]
    for one, other in combinations(played, 2):
        shared = one.keys() & other.keys()
        assert {key for key in shared if one[key] != other[key]} == set()
        assert all("BELIEF" in key for key in one.keys() - shared)
        assert any("BELIEF" in key for key in shared)
    for prompts in played:
        assert {key for key in prompts if "OWN-" in prompts[key]} == {f"turn/{n}" for n in targets_turns}
        secrets = re.findall(r"(\w*\W?)(?:BRIEF|CUE|DECOY)", " ".join(prompts.values()))
        assert {secret[-4:] for secret in secrets} == {"OWN-"}


def test_an_opposing_belief_is_drawn_evenly_from_the_false_motives(generate):
    versions.publish(OF_THREE)
    generation = generate(scenarios=[OF_THREE.slug], realizations=2)
    opposing = Debrief.objects.filter(interaction__generation=generation, item__bias="opposing")

    told = Counter(opposing.values_list("item__truth", "item__believed", "belief"))
    beliefs = {letter: f"{mark}-BELIEF" for letter, mark in zip("abc", MARKS, strict=True)}
    assert told == {(truth, false, beliefs[false]): 3 for truth, false in permutations("abc", 2)}
