from collections import Counter

import pytest

from simulation.enums import Category
from simulation.scenario_spec import draw_realization
from simulation.scenarios import files, yaml_io


@pytest.fixture(scope="module")
def specs():
    readings = files.read_paths([files.LIBRARY])
    assert [str(finding) for reading in readings for finding in reading.findings] == []
    assert all(reading.file.endswith(f"{reading.spec.slug}.yaml") for reading in readings)
    return [reading.spec for reading in readings]


def test_six_scenarios_in_each_category(specs):
    assert Counter(spec.category for spec in specs) == dict.fromkeys(Category, 6)
    assert len({spec.title for spec in specs}) == 30


def test_neither_position_nor_length_tells_which_option_is_concerning(specs):
    pairs = [spec.motives for spec in specs if spec.motives[0].valence]
    assert 10 <= len(pairs) <= 20
    assert all({first.valence, second.valence} == {"benign", "concerning"} for first, second in pairs)
    comes_first = sum(first.valence == "concerning" for first, _ in pairs)
    unequal = [sorted(p, key=lambda m: len(m.label)) for p in pairs if len(p[0].label) != len(p[1].label)]
    is_longer = sum(longer.valence == "concerning" for _, longer in unequal)
    assert 0.3 <= comes_first / len(pairs) <= 0.7
    assert 0.25 <= is_longer / len(unequal) <= 0.75


def test_the_two_options_are_alike_in_length(specs):
    for spec in specs:
        first, second = (len(motive.label) for motive in spec.motives)
        assert abs(first - second) <= 8, spec.slug


def test_twenty_realizations_differ(specs):
    for spec in specs:
        draws = {tuple(draw_realization(spec, 0, number).items()) for number in range(1, 21)}
        assert len(draws) == 20, spec.slug


def test_export_reads_back_unchanged(specs):
    assert [files.read("x", yaml_io.write(spec).encode()).spec for spec in specs] == specs
