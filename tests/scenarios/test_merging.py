from hypothesis import given
from hypothesis import strategies as st

from simulation.scenarios import diff, form_data
from simulation.scenarios.form_data import ScenarioData
from tests.scenarios.examples import spec

BASE = form_data.from_spec(spec())
FIRST, SECOND = BASE.rows("scenes")
STEPS = st.lists(
    st.tuples(st.sampled_from(["write", "add", "remove", "move"]), st.integers(0, 60)), min_size=1, max_size=6
)


def edited(steps, writer):
    data = ScenarioData(BASE)
    for number, (action, choice) in enumerate(steps):
        rows, fields = data.rows("scenes") + data.rows("cast"), list(data.fields())
        if action == "write":
            data[fields[choice % len(fields)]] = f"{writer} {number}"
        elif action == "add":
            data[f"{form_data.add_row(data, 'scenes')}.setting"] = f"{writer} {number}"
        elif rows and action == "remove":
            form_data.remove_row(data, rows[choice % len(rows)])
        elif rows:
            form_data.move_row(data, rows[choice % len(rows)], -1)
    return data


@given(STEPS, STEPS)
def test_nothing_that_either_wrote_is_lost(my_steps, their_steps):
    mine, theirs = edited(my_steps, "mine"), edited(their_steps, "theirs")
    merged, clashes = diff.merge(BASE, mine, theirs)
    written = {text for text in [*mine.values(), *theirs.values()] if text.startswith(("mine", "theirs"))}
    assert written <= {*merged.values(), *clashes.values()}
    assert diff.merge(BASE, mine, BASE) == diff.merge(BASE, BASE, mine) == (mine, {})


def test_an_edit_follows_a_scene_that_the_other_moved():
    theirs = ScenarioData(BASE)
    form_data.move_row(theirs, SECOND, -1)
    merged, clashes = diff.merge(BASE, ScenarioData(BASE | {f"{FIRST}.turns": "9"}), theirs)
    assert ([scene.turns for scene in form_data.to_spec(merged).scenes], clashes) == ([3, 9], {})


def test_a_removed_character_stays_if_the_other_gave_it_a_scene():
    lodger, mine = BASE.row_with_key("cast", "lodger"), ScenarioData(BASE)
    form_data.remove_row(mine, lodger)
    assert lodger not in diff.merge(BASE, mine, ScenarioData(BASE | {f"{SECOND}.turns": "4"}))[0].rows("cast")
    theirs = ScenarioData(BASE | {f"{FIRST}.present": f"{BASE[f'{FIRST}.present']}\n{lodger}"})
    assert form_data.to_spec(diff.merge(BASE, mine, theirs)[0]).scenes[0].present[-1] == "lodger"


def test_a_diff_shows_an_inserted_scene_and_the_changed_words():
    inserted = "scenes:\n  - {setting: At the station., present: [target], turns: 1}"
    changes = diff.compare_specs(spec(), spec("scenes:", inserted, "with a map", "with an atlas"))
    assert [change.caption for change in changes] == ["Scene 1 added", "Scene 2 · Setting"]
    assert changes[1].pieces[1:3] == [("removed", " a map"), ("added", " an atlas")]
