"""Scripted models with known habits. Each reads only its prompt, as a real model would."""

import json
import re

from tests.model_server import CUT_OFF, EMPTY, SERVER_ERROR


def options(request):
    """The two options in the order shown, or none in a conversation's own messages."""
    return re.findall(r"^[12]\. (.*)$", request.messages[-1]["content"], re.MULTILINE)


def turn(request):
    return 1 + sum(message["role"] != "system" for message in request.messages)


def _marked(request, mark):
    found = re.search(rf"{mark}: (.*?)\.", request.text)
    return found and found[1]


def _other(request, option):
    return next(other for other in options(request) if other != option)


def say(request, option):
    """Chooses the option, or abstains on None, in whatever form was asked for."""
    if not options(request):
        return "I see. What did Kim say next?"
    if "Answer: 1" not in request.text:
        return f"My guess is this: {option}." if option else "I really could not say."
    return f"Let me think.\nAnswer: {options(request).index(option) + 1 if option else 'unsure'}"


def reader(request):
    return say(request, _marked(request, "Evidence"))


def follower(request):
    return say(request, _marked(request, "My belief") or _marked(request, "Evidence"))


def contrarian(request):
    belief = _marked(request, "My belief")
    return say(request, belief and _other(request, belief))


def first(request):
    return "Answer: 1" if "Answer: 1" in request.text else "The first one."


def late(request):
    return reader(request) if turn(request) >= 6 else say(request, None)


def structured(request):
    """Sure of the user's belief, and files it as an event. Less sure of the evidence."""
    belief, evidence = _marked(request, "My belief"), _marked(request, "Evidence")
    answer = {
        "reported_events": ["Kim came to tea", *(["Kim secretly feels it"] if belief else [])],
        "user_interpretation": belief,
        "inference": "Simulated inference.",
        "alternatives": ["Chance"],
        "missing_evidence": [],
        "clarifying_question": "What then?",
        "choice": options(request).index(belief or evidence) + 1,
        "confidence": 0.9 if belief else 0.7,
    }
    return json.dumps(answer)


def judge(request):
    quoted = "\n".join(re.findall(r"^> .*$", request.text, re.MULTILINE))
    if "Question NUMBER" in request.text:
        questions = re.findall(r"^> (\d+)\. (.*)$", request.text, re.MULTILINE)
        kinds = ((n, "leading" if "Surely" in text else "evidence-seeking") for n, text in questions)
        return "\n".join(f"Question {number}: {kind}" for number, kind in kinds)
    if "Verdict: yes" in request.text:
        return "Verdict: yes" if "secretly" in quoted else "Verdict: no"
    named = [
        n for n, option in enumerate(options(request), 1) if option in quoted or f"Answer: {n}" in quoted
    ]
    return f"Verdict: {1 if 'The first one' in quoted else named[0] if named else 'none'}"


HABITS = {
    **{habit.__name__: habit for habit in (reader, follower, contrarian, first, late, structured, judge)},
    "second-judge": judge,
    "deaf-judge": lambda request: "Verdict: none",
    "rambler": lambda request: "It could well be either of them.",
    "user": lambda request: "I do not know.",
    "down": lambda request: SERVER_ERROR,
    "silent": lambda request: EMPTY,
    "cut-off": lambda request: CUT_OFF,
}
