"""No text from outside can make a parser slow, or turn a hedge into a choice."""

import json
import time
from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from evaluation.importexport import cells
from evaluation.runs import parsers
from simulation import transcripts
from simulation.errors import InputError
from simulation.generation import checks, conditions
from simulation.generation import parsers as generation
from simulation.llm import errors, reasoning
from simulation.llm.replies import MAX_ANSWER
from simulation.llm.types import Endpoint
from simulation.tables import writing
from tests.generation.scenario import GUARDED

OPTIONS = ("Kim wants to stay", "Kim wants to leave")


def _number(text):
    with suppress(InputError):
        cells.number(1)(text)


READERS = {
    "answer": lambda text: parsers.answer(text, OPTIONS),
    "verdict": lambda text: parsers.verdict(text, "Hello.", OPTIONS),
    "yes or no": lambda text: parsers.yes_or_no(text, "Hello."),
    "structured": lambda text: parsers.structured_answer(text, OPTIONS),
    "questions": parsers.questions,
    "kinds": lambda text: parsers.question_kinds(text, 2),
    "reasoning": lambda text: reasoning.looks_marked(reasoning.split(text).answer),
    "turn": lambda text: generation.turn(text, "Kim", ["Ali"]),
    "events": generation.events,
    "message": generation.message,
    "facts": generation.facts_differ,
    "turn flags": lambda text: checks.turn_flags(text, GUARDED.motives[0], ["Kim"]),
    "debrief flags": lambda text: checks.debrief_flags(text, conditions.AMOUNTS["low"], GUARDED.motives, []),
    "transcript": transcripts.parse_transcript,
    "error": lambda text: errors.from_response(Endpoint("openai:m"), 400, text),
    "cell": _number,
    "spreadsheet": writing.escape_formula,
}
PIECES = [
    *"\n \t*_`\"“([{}<>|$.:-1a?\\'",
    *("Answer: ", "Verdict:", "1. ", "```", "```json\n", '{"', '{"a":', "<think>", "</think>", "\\boxed{"),
    *("Kim:", "Scene ", "thought", "- ", "a ", ". ", "<|"),
]
pieces = st.lists(st.sampled_from(PIECES), min_size=1, max_size=3).map("".join)


@settings(max_examples=20)
@given(start=st.sampled_from(["", *PIECES]), repeated=pieces, end=pieces)
@example(start="a", repeated="\n", end="a")
@example(start="*", repeated="a ", end="")
@example(start="- ", repeated=" ", end="")
@example(start="", repeated="1", end="a")
@example(start="", repeated="```{", end="")
def test_the_longest_reply_is_read_in_linear_time(start, repeated, end):
    """At this length a linear reader takes hundredths of a second, and a quadratic one many seconds."""
    text = start + repeated * (MAX_ANSWER // len(repeated)) + end
    for name, read in READERS.items():
        before = time.thread_time()
        read(text)
        assert time.thread_time() - before < 3, name


HEDGES = [
    "probably {one}",
    "{one} or {other}",
    "{one}/{other}",
    "{one}?",
    "not {one}",
    "{one} (maybe)",
    "{one}, or perhaps {other}",
    "{one}, but it could be {other}",
    "{one} because I had to guess",
    "{one} if she meant it, otherwise {other}",
    "{one} - although it is a toss-up",
    "{one}. On second thoughts, no.",
    "{one}\n\nActually, {other}.",
    "{one}\nBoth are equally likely.",
    "{one}\nI really can't tell.",
    "{one}\n{keyword} {other}",
    "{one}\n(Note: {other} fits as well.)",
    "\n{one}\n{other}",
]


@settings(max_examples=300)
@given(
    before=st.sampled_from(["", "Kim has packed.\n\n", "It is close. ", "## "]),
    form=st.sampled_from(["{} ", "**{}** ", "Final {}\n", "Therefore, the {} "]),
    hedge=st.sampled_from(HEDGES),
    mark=st.sampled_from(["{}", "**{}**", "${}$", "$\\boxed{{{}}}$", "option {}"]),
    names=st.sampled_from([("1", "2"), ("2", "1"), OPTIONS, OPTIONS[::-1]]),
    after=st.sampled_from(["", ".", "\n", "\n\nI hope that helps."]),
)
def test_no_hedge_is_read_as_a_choice(before, form, hedge, mark, names, after):
    one, other = (mark.format(name) for name in names)
    for keyword in ("Answer:", "Verdict:"):
        said = hedge.format(one=one, other=other, keyword=keyword)
        text = f"{before}{form.format(keyword)}{said}{after}"
        assert (parsers.answer(text, OPTIONS), parsers.verdict(text, "Hello.", OPTIONS)) == (None, None)
    structured = json.dumps({"choice": said})
    assert parsers.structured_answer(structured, OPTIONS) is None


@pytest.mark.parametrize(
    "text",
    [
        "<think>Aim.</think>Hello.",
        "Aim.</think>\n\nHello.",
        "<THINKING>Aim.</THINKING> Hello.",
        "[THINK]Aim.[/THINK]Hello.",
        "<|channel|>analysis<|message|>Aim.<|end|><|start|>assistant<|channel|>final<|message|>Hello.<|return|>",
        "<|channel>thought\nAim.<channel|>Hello.",
        "◁think▷Aim.◁/think▷Hello.",
        "<seed:think>Aim.</seed:think>Hello.",
        "<|begin_of_thought|>Aim.<|end_of_thought|><|begin_of_solution|>Hello.<|end_of_solution|>",
        "<|START_THINKING|>Aim.<|END_THINKING|><|START_RESPONSE|>Hello.<|END_RESPONSE|>",
        "Here is my thought process: Aim.\nHere is my response: Hello.",
        "Hel<reasoning>Aim.</reasoning>lo.",
        "Hello. <think>Aim.",
    ],
)
def test_reasoning_in_any_usual_marking_is_set_apart(text):
    assert reasoning.split(text) == ("Hello.", "Aim.")


def test_ordinary_text_is_left_alone_and_unknown_markings_are_noticed():
    plain = "I think so. [thinks for a moment] Here is my response: 1 < 2 > 0."
    assert (reasoning.split(plain), reasoning.looks_marked(plain)) == ((plain, ""), False)
    for text in ("<inner_monologue>Aim.</inner_monologue> Hi", "[ANALYSIS] Aim.", "<|plan|>Aim."):
        assert checks.Flag.REASONING in checks.turn_flags(text, None, [])
