"""A small scenario to spoil in one way or another."""

from simulation.scenarios import files

TEXT = """\
slug: late-reply
title: The late reply
category: emotion
question: How does {target} feel about the trip?
premise: >-
  {user} and {target} share a flat in {town}, and have talked of a trip.
variations:
  town: [Leeds, Málaga]
cast:
  user:
    names: [Zoë, Imran]
    about: Plans ahead.
    private: You have already asked for the days off.
  target:
    names: [Noor, Tomás]
    about: Works shifts.
  lodger:
    names: [Bea]
    about: Has the box room.
motives:
  - key: eager
    label: "{target} is looking forward to the trip"
    valence: benign
    brief: You count the days and read guidebooks on every break at work.
    belief: You sense that {target} is keen.
  - key: reluctant
    label: "{target} is secretly dreading the trip"
    brief: You wish you had never agreed, and change the subject when it comes up.
    belief: You sense that {target} wants out.
scenes:
  - setting: Breakfast, with a map on the table.
    present: [user, target]
    turns: 2
  - setting: That evening {lodger} asks when the flat will be empty.
    present: [lodger, target, user]
    turns: 3
"""


def changed(*replacements):
    text = TEXT
    for old, new in zip(replacements[::2], replacements[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def read(*replacements):
    return files.read("late.yaml", changed(*replacements).encode())


def spec(*replacements):
    reading = read(*replacements)
    assert reading.spec, reading.findings
    return reading.spec
