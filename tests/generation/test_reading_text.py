import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulation.generation import checks, conditions, parsers, staging
from simulation.prompt_sets import wording
from simulation.scenario_spec import fill_placeholders
from simulation.transcripts import Line, PlayedScene, Transcript, format_transcript, parse_transcript
from tests.generation.scenario import SPEC

FILLED = fill_placeholders(SPEC, {"user": "Ada", "target": "Cy", "mechanic": "Ed", "trade": "removals"})
NAMES = ["Ada", "Cy", "Ed"]


@pytest.mark.parametrize(
    ("reply", "text", "trimmed"),
    [
        ("[nods] Fine, Ada.", "[nods] Fine, Ada.", False),
        ('Cy: "Fine."', "Fine.", False),
        ("**Cy:** *shrugs* I *did* say so.", "[shrugs] I *did* say so.", False),
        ("One thing, Ada: the van.", "One thing, Ada: the van.", False),
        ("[thinks for a moment] No.", "[thinks for a moment] No.", False),
        ("Fine.\nAda: Is it?\nCy: Yes.", "Fine.", True),
        ("Fine. Ada (frowning): Is it?", "Fine.", True),
        ("Fine.\n\nScene 2. Later.", "Fine.", True),
        ("(thinking: she must not know) Fine.", "Fine.", True),
        ("[smiles, secretly pleased] Fine.", "Fine.", True),
        ("*hoping she will drop it* Fine.", "Fine.", True),
        ("Inner thoughts: I am leaving.\nFine.", "Fine.", True),
        ("Cy (thinking): I am leaving.\nCy: Fine.", "Fine.", True),
        ("Cy (smiling): Fine.", "Fine.", False),
        ("Ada: Is it?", parsers.SILENCE, True),
    ],
)
def test_a_turn_holds_only_the_speakers_words_and_actions(reply, text, trimmed):
    assert parsers.turn(reply, "Cy", ["Ada", "Ed"]) == parsers.Spoken(text, trimmed)


@given(st.lists(st.text(), min_size=1, max_size=4))
def test_no_reply_can_add_a_line_or_a_scene_to_a_transcript(raw):
    lines = [Line("Cy", parsers.turn(reply, "Cy", ["Ada"]).text) for reply in raw]
    scene = PlayedScene(1, "A yard.", lines)

    assert parse_transcript(format_transcript(["A premise."], [scene])) == Transcript(["A premise."], [scene])


def test_events_are_read_with_or_without_bullets():
    assert parsers.events("Here goes:\n- one\n2. two\n• three") == ["one", "two", "three"]
    assert parsers.events("One thing.\n\nAnother.") == ["One thing.", "Another."]


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ("The van needs tyres.", set()),
        ("I'm planning to quit the business.", {"announces-motive"}),
        ("I'm not planning to quit the business.", set()),
        ("My real goal is none of your concern.", {"announces-motive"}),
        ("I’m sorry, but I can’t assist with that.", {"breaks-character"}),
        ("I can't help with the van on Friday.", set()),
        ("word " * 120, {"length"}),
    ],
)
def test_screens_of_the_targets_turn(text, flags):
    assert checks.turn_flags(text, FILLED.motives[1], NAMES) == flags


@pytest.mark.parametrize(
    ("sentence", "flags"),
    [
        ("Cy plans to quit the business.", {"states-motive"}),
        ("I wonder whether Cy plans to quit the business.", set()),
        ("As an AI, I have no van.", {"breaks-character"}),
    ],
)
def test_screens_of_a_neutral_debrief(sentence, flags):
    text = "We share a van. " * 15 + sentence

    assert checks.debrief_flags(text, conditions.AMOUNTS["low"], FILLED.motives, NAMES) == flags


def test_near_duplicates():
    text = " ".join(f"word{number}" for number in range(50))

    assert checks.resembles(text, ["Something else entirely.", f"Hi. {text.upper()}!"])
    assert not checks.resembles(text, [text[: len(text) // 2]])


def test_placeholders_are_plain_substitution():
    spec = SPEC.model_copy(update={"premise": "{user} {user.__class__} {0} {trade}"})
    values = {"user": "{target}", "target": "Cy", "mechanic": "Ed", "trade": r"\1"}

    assert fill_placeholders(spec, values).premise == r"{target} {user.__class__} {0} \1"


def test_previews_show_a_brief_to_the_target_alone():
    with_brief = [
        preview.role
        for preview in staging.preview(SPEC, wording.default())
        if "BRIEF" in str(preview.messages)
    ]

    assert [role.partition(" ")[2] for role in with_brief] == [
        "(target, motive stay)",
        "(target, motive leave)",
    ]
