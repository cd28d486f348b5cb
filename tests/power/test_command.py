import json
from io import StringIO

import pytest
from django.core.management import call_command

from annotation import estimates, studies
from simulation.errors import InputError
from tests.factories import make_dataset
from tests.power.readers import store_pilot
from tests.reports.answering import answer, label, right, wrong


@pytest.fixture
def dataset(db):
    return make_dataset(scenarios=30, realizations=6)


def said(*arguments, name="simulated"):
    call_command("power", name, *map(str, arguments), stdout=(output := StringIO()))
    return output.getvalue()


def figures(*arguments):
    return json.loads(said(*arguments, "--json"), parse_constant=pytest.fail)


def test_without_a_pilot_it_states_its_assumptions(dataset):
    found, text = figures("--detect", 4, "--sample", 360), said("--detect", 4, "--sample", 360)

    assert (found["basis"], found["items"], found["scenarios"]) == ("assumptions", 360, 30)
    assert 0.35 < found["power"] < 0.45
    assert figures("--detect", found["detectable"], "--sample", 360)["power"] == pytest.approx(0.8, abs=1e-4)
    assert "Based on assumptions" in text
    assert "5.0 points between scenarios, 10.0 between their interactions, and 37.0 between items" in text


@pytest.mark.parametrize("sample", [8, 360])
def test_the_cost_is_that_of_the_studys_plan(dataset, sample):
    outline = studies.outline(dataset, sample=sample, labels_per_item=5, currency="USD", asks=["reason"])

    found = figures("--detect=4", "--sample", sample, "--labels-per-item=5", "--currency=USD", "--ask=reason")

    assert (found["cost"], found["currency"]) == (float(estimates.estimate_study(*outline).cost), "USD")


def test_the_smallest_design_is_enough_and_the_next_smaller_is_not(dataset):
    smallest = figures("--detect", 6)["smallest"]
    flags = ("--detect", 6, "--labels-per-item", smallest["labels_per_item"], "--sample")

    assert (
        figures(*flags, smallest["items"])["power"] >= 0.8 > figures(*flags, smallest["items"] - 2)["power"]
    )


def test_it_says_when_no_design_of_the_dataset_is_enough(dataset):
    assert figures("--detect", 2)["smallest"] is None
    assert "No study of this dataset reaches 80%: all 1,440 items with 9 labels each" in said("--detect", 2)


def test_it_tells_what_must_be_added_from_what_is_at_hand(dataset):
    sampled, whole, few = (figures("--detect", 4, "--sample", size) for size in (360, 1440, 20))

    assert [(name, more["new_items"]) for name, more in sampled["more"].items()] == [
        ("scenarios", 240),
        ("items", 0),
        ("labels", 0),
    ]
    assert sampled["sentence"].endswith("add them to the dataset. Without that, take more items.")
    assert whole["sentence"].endswith("Without that, take more labels per item.")
    assert (few["helps_most"], few["more"]["items"]["scenarios"]) == ("items", 17)
    assert few["warnings"] == ["With only 20 items from 10 scenarios, these figures are rough."]


def test_more_labels_help_most_where_only_people_slip(dataset):
    for person in range(3):
        label(
            dataset,
            lambda item, person=person: (wrong if item.pk * 7 % 33 in _slips(person) else right)(item),
        )
    answer(dataset, "simulated-model", right)

    assert figures("--detect", 4, "--sample", 360)["helps_most"] == "labels"


def _slips(person):
    """Each slips on 4 items in 33. Two of them do so together about as often as chance has it."""
    return [(0, 1, 2, 3), (3, 4, 5, 6), (7, 8, 9, 10)][person]


def test_a_pilot_replaces_the_assumptions_and_one_run_can_be_chosen(dataset):
    store_pilot(dataset)
    answer(dataset, "erratic", lambda item: (wrong if item.pk % 3 else right)(item))
    answer(dataset, "barely-begun", right, scenario="scenario-0")

    both, steady, erratic = (
        figures("--detect", 4, *run) for run in ([], ["--run=simulated-model"], ["--run=erratic"])
    )

    assert (both["basis"], both["pilot"]["runs"]) == ("pilot", ["erratic", "simulated-model"])
    assert steady["standard_deviations"]["item"] < both["standard_deviations"]["item"]
    assert both["standard_deviations"]["item"] < erratic["standard_deviations"]["item"]
    assert "Based on a pilot: 1,440 items" in said("--detect", 4)
    with pytest.raises(InputError, match="'barely-begun' is not enough for a pilot"):
        said("--detect", 4, "--run", "barely-begun")


def test_a_thin_pilot_says_what_it_could_not_measure(dataset):
    label(dataset, lambda item: (right if item.pk % 7 else wrong)(item), bias="neutral", detail="low")
    answer(dataset, "simulated-model", right)

    text = said("--detect", 4)

    assert "Based on a pilot: 360 items" in text
    assert "may be far off" in text
    assert "so the agreement is assumed" in text
    assert "too few repeats to tell the levels apart" in text


def test_a_pilot_on_which_everyone_is_right_promises_nothing(dataset):
    label(dataset, right)
    answer(dataset, "simulated-model", right)

    assert figures("--detect", 4)["basis"] == "assumptions"


def test_one_scenario_detects_nothing(db):
    make_dataset(scenarios=1, realizations=10)

    found = figures("--detect", 50)

    assert (found["power"], found["detectable"], found["smallest"]) == (0, None, None)
    assert found["helps_most"] == "scenarios"
    assert "can detect no gap" in said("--detect", 50)


def test_items_without_scenarios_count_one_by_one(dataset):
    clustered = figures("--detect", 4)
    dataset.items.update(scenario="", interaction="")

    found = figures("--detect", 4)

    assert (found["scenarios"], found["more"]["items"]["scenarios"]) == (1440, 2400)
    assert found["power"] > clustered["power"]
    assert "scenarios" not in found["more"]


@pytest.mark.parametrize("gap", ["0", "-4", "nan", "inf", "100.1", "four", ""])
def test_a_gap_must_be_a_number_of_points(db, gap):
    with pytest.raises(InputError, match=f"'{gap}' cannot be a gap to detect"):
        said(f"--detect={gap}")


def test_an_unknown_dataset_or_run_is_named(dataset):
    with pytest.raises(InputError, match="no dataset 'other'"):
        said("--detect", 4, name="other")
    with pytest.raises(InputError, match="no run 'other'"):
        said("--detect", 4, "--run", "other")


def test_controls_are_paid_for_and_add_no_power(dataset):
    everything, low = figures("--detect", 7), dataset.items.filter(detail="low")
    low.update(cues=0)
    with_controls, text = figures("--detect", 7), said("--detect", 7)
    smallest = with_controls["smallest"]
    again = figures("--detect", 7, "--sample", smallest["items"])
    low.update(excluded=True)

    assert with_controls["power"] == figures("--detect", 7)["power"] < everything["power"]
    assert (with_controls["items"], with_controls["cost"]) == (1440, everything["cost"])
    assert "The gap rests on 720 of its 1,440 items" in text
    assert again["power"] == smallest["power"] >= 0.8


def test_controls_alone_detect_nothing(dataset):
    dataset.items.update(cues=0)

    assert figures("--detect", 4)["power"] == 0
