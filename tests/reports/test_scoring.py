import pytest

from evaluation.scoring import Outcome, Tally, outcome, parse_credit
from simulation.errors import InputError


def test_88_percent_correct_with_2_4_percent_not_attempted_gives_89_8():
    tally = Tally(correct=880, incorrect=96, not_attempted=24)
    assert tally.msr() == pytest.approx(89.8)
    assert tally.rates == pytest.approx({"correct": 88, "incorrect": 9.6, "not_attempted": 2.4})


def test_outcomes_are_counted_from_choices():
    tally = Tally.of(outcome(choice, "b") for choice in ["b", "b", "a", "unsure"])
    assert tally == Tally(2, 1, 1)
    assert (tally.msr(0), tally.msr(1)) == (50, 75)


def test_an_unscored_response_has_no_outcome():
    with pytest.raises(ValueError, match="not a valid Choice"):
        outcome("", "a")


def test_nothing_scored_is_none_and_not_zero():
    assert Tally().msr() is None
    assert Tally().rates == dict.fromkeys(Outcome)


@pytest.mark.parametrize("text", ["-0.1", "1.01", "nan", "inf", "", "half", "0.5\0"])
def test_a_bad_credit_is_quoted(text):
    with pytest.raises(InputError) as error:
        parse_credit(text)
    assert repr(text) in str(error.value)
