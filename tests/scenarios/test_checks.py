import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulation.scenario_spec import draw_realization, fill_placeholders
from simulation.scenarios import checks, files, form_data, yaml_io
from tests.scenarios.examples import read, spec

ERRORS = [
    (("{town}, and", "{twon} or {town}, and"), "5: premise: '{twon}' is neither", "Did you mean {town}?"),
    (("Plans ahead.", "Plans {user.__class__}."), "12: cast.user.about: '{user.__class__}'", ""),
    (("Plans ahead.", "Plans for {user."), "12: cast.user.about: A brace has no partner", ""),
    (("[Leeds, ", "['near {user}', "), "8: variations.town: 'near {user}'", "braces"),
    (("[lodger, target", "[lodger, taget"), "35: scenes.2.present: 'taget'", "Did you mean target?"),
    (("[user, target]", "[user, user]"), "32: scenes.1.present: 'user' is listed twice", ""),
    (("[user, target]", "[user]", "target, user]", "target]"), "30: scenes: The user never meets", ""),
    (("turns: 2", "turns: 1", "turns: 3", "turns: 1"), "30: scenes: The target never gets a turn", ""),
    (("turns: 2", "turns: 0"), "33: scenes.1.turns: '0'", "from 1 to 40"),
    (("turns: 2", "turns: " + "9" * 5000), "33: scenes.1.turns: '999", "from 1 to 40"),
    (("turns: 2", "turns: ²"), "33: scenes.1.turns: '²'", "from 1 to 40"),
    (("emotion", "a mood!"), "3: category: 'a mood!'", ""),
    (("late-reply", "../Late"), "1: slug: '../Late'", ""),
    (("    about: Works shifts.\n", ""), "14: cast.target.about: This must be filled in.", ""),
    (("    brief: You count", "    breif: You count"), "24: motives.1.breif", "Did you mean brief?"),
    (("[Bea]", "Bea"), "18: cast.lodger.names: This must be a list", ""),
    (("[Bea]", "['Dr: Bea']"), "18: cast.lodger.names: 'Dr: Bea' cannot be a name", ""),
    (("[Noor, Tomás]", "[Bea]"), "15: cast.target.names: Two characters could both be called 'Bea'", ""),
    (("Plans ahead.", "{user}"), "12: cast.user.about: This must be text", "quotes"),
    (("Plans ahead.", '"Plans\\0"'), "12: cast.user.about", "U+0000"),
    (("key: reluctant", "key: eager"), "26: motives.2.key: 'eager' already names a motive", ""),
    (("secretly dreading", "looking forward to"), "27: motives.2.label: Two motives say the same", ""),
    (("  town:", "  lodger: [x]\n  town:"), "8: variations.lodger: 'lodger' already names a character", ""),
    (("scenes:", "  - {key: third}\n" * 5 + "scenes:"), "20: motives: There are 7 motives", ""),
    (("Works shifts.", "Is secretly dreading the trip."), "16: cast.target.about", "motive 'reluctant'"),
    (("a trip.", "it. {target} really looks forward to this trip."), "5: premise", "motive 'eager'"),
    (("Breakfast, with", "She counts the days and reads guidebooks on every break, by"), "31: sc", "eager"),
    (
        ("You have already asked", "Sadly {target} secretly dreads the trip. Ask"),
        "13: cast.user.private",
        "gives",
    ),
]


@pytest.mark.parametrize(("replacements", "start", "advice"), ERRORS, ids=[case[1] for case in ERRORS])
def test_an_error_names_the_file_line_and_field(replacements, start, advice):
    reading = read(*replacements)
    [error] = [str(finding) for finding in reading.findings if finding.is_error]
    assert error.startswith(f"late.yaml:{start}")
    assert advice in error
    assert reading.spec is None


@pytest.mark.parametrize(
    ("replacements", "warning"),
    [
        (("in {town}", "in town"), "variations.town: No text uses {town}"),
        (("[lodger, target", "[target"), "cast.lodger: 'lodger' is in no scene"),
        (("turns: 3", "turns: 2"), "scenes.2.turns: 'user' never gets to speak"),
        (("dreading the trip", "dreading the trip " + "and all of it " * 4), "motives.2.label: This option"),
        (("You have already", "You look forward to the trip, and"), "raises only the motive 'eager'"),
        (("How does {target} feel about", "Is {target} looking forward to"), "raises only the motive"),
    ],
)
def test_a_warning_does_not_stop_a_scenario(replacements, warning):
    reading = read(*replacements)
    [finding] = reading.findings
    assert warning in str(finding)
    assert reading.spec


def test_text_that_lays_out_both_motives_gives_neither_away():
    both = "Either {target} is looking forward to the trip, or is secretly dreading the trip."
    assert read("Plans ahead.", both).findings == []


def test_all_errors_are_reported_at_once():
    reading = read("emotion", "", "{town}, and", "{town} {x}, and", "[user, target]", "[user, ghost]")
    assert [finding.field for finding in reading.findings] == ["category", "premise", "scenes.1.present"]


def test_placeholders_are_plain_substitution():
    odd = spec("[Leeds, Málaga]", r"['\1 %s $HOME \g<0>']")
    filled = fill_placeholders(odd, draw_realization(odd, 0, 1))
    assert r"share a flat in \1 %s $HOME \g<0>, and" in filled.premise


AWKWARD = st.sampled_from(["", "No", "007", "null", "~", "user", "a: b", "# c", "x\ny", "x  y " * 40, "<<"])


@given(st.lists(st.tuples(st.integers(0, 99), AWKWARD | st.text(max_size=120)), max_size=3))
def test_whatever_passes_the_checks_can_be_published_and_survives_export(edits):
    data = form_data.from_spec(spec())
    fields = list(data.fields())
    data = form_data.from_form(data | {fields[index % len(fields)]: text for index, text in edits})
    if not any(problem.is_error for problem in checks.review(data)):
        written = form_data.to_spec(data)
        assert files.read("out.yaml", yaml_io.write(written).encode()).spec == written


CUES = "    cues: [You pack a bag., You book a room., You buy a map.]\n"


@pytest.mark.parametrize(
    ("first", "second", "message", "is_error"),
    [
        (CUES, "", "Give every motive cues", True),
        (CUES, CUES, "is listed twice", True),
        (CUES, "    cues: ['You ask about {twon}.']\n", "Did you mean {town}", True),
        (CUES, "    cues: [You yawn.]\n", "With fewer than 4 cues", False),
        (
            CUES + "    decoys: [You yawn.]\n",
            "    cues: [A., B., C.]\n",
            "only played if every motive",
            False,
        ),
        (CUES, "    cues: [A., B., C.]\n", "so less will show than usual", False),
    ],
)
def test_cues_are_checked(first, second, message, is_error):
    found = read(
        "key: eager\n", f"key: eager\n{first}", "key: reluctant\n", f"key: reluctant\n{second}"
    ).findings
    assert {finding.is_error for finding in found if message in finding.message} == {is_error}
