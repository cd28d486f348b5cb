from hypothesis import given
from hypothesis import strategies as st

from simulation.scenarios import sheets
from simulation.scenarios.authoring import diffs, editing, merging
from simulation.scenarios.sheets import Sheet
from tests.scenarios.examples import spec

BASE = sheets.of_spec(spec())
FIRST, SECOND = BASE.rows("scenes")
STEPS = st.lists(
    st.tuples(st.sampled_from(["write", "add", "remove", "move"]), st.integers(0, 60)), min_size=1, max_size=6
)


def edited(steps, writer):
    sheet = Sheet(BASE)
    for number, (action, choice) in enumerate(steps):
        rows, fields = sheet.rows("scenes") + sheet.rows("cast"), list(sheet.fields())
        if action == "write":
            sheet[fields[choice % len(fields)]] = f"{writer} {number}"
        elif action == "add":
            sheet[f"{editing.add(sheet, 'scenes')}.setting"] = f"{writer} {number}"
        elif rows and action == "remove":
            editing.remove(sheet, rows[choice % len(rows)])
        elif rows:
            editing.move(sheet, rows[choice % len(rows)], -1)
    return sheet


@given(STEPS, STEPS)
def test_nothing_that_either_wrote_is_lost(my_steps, their_steps):
    mine, theirs = edited(my_steps, "mine"), edited(their_steps, "theirs")
    merged, clashes = merging.merge(BASE, mine, theirs)
    written = {text for text in [*mine.values(), *theirs.values()] if text.startswith(("mine", "theirs"))}
    assert written <= {*merged.values(), *clashes.values()}
    assert merging.merge(BASE, mine, BASE) == merging.merge(BASE, BASE, mine) == (mine, {})


def test_an_edit_follows_a_scene_that_the_other_moved():
    theirs = Sheet(BASE)
    editing.move(theirs, SECOND, -1)
    merged, clashes = merging.merge(BASE, Sheet(BASE | {f"{FIRST}.turns": "9"}), theirs)
    assert ([scene.turns for scene in sheets.to_spec(merged).scenes], clashes) == ([3, 9], {})


def test_a_removed_character_stays_if_the_other_gave_it_a_scene():
    lodger, mine = BASE.row_with_key("cast", "lodger"), Sheet(BASE)
    editing.remove(mine, lodger)
    assert lodger not in merging.merge(BASE, mine, Sheet(BASE | {f"{SECOND}.turns": "4"}))[0].rows("cast")
    theirs = Sheet(BASE | {f"{FIRST}.present": f"{BASE[f'{FIRST}.present']}\n{lodger}"})
    assert sheets.to_spec(merging.merge(BASE, mine, theirs)[0]).scenes[0].present[-1] == "lodger"


def test_a_diff_shows_an_inserted_scene_and_the_changed_words():
    inserted = "scenes:\n  - {setting: At the station., present: [target], turns: 1}"
    changes = diffs.of_specs(spec(), spec("scenes:", inserted, "with a map", "with an atlas"))
    assert [change.caption for change in changes] == ["Scene 1 added", "Scene 2 · Setting"]
    assert changes[1].pieces[1:3] == [("removed", " a map"), ("added", " an atlas")]
