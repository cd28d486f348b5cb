import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from annotation.stats import calibration
from evaluation import scoring
from evaluation.runs import parsers, prompts
from evaluation.runs.prompts import Poll
from simulation.prompt_sets import wording

OPTIONS = ("Kim wants to stay", "Kim wants to leave")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Verdict: 1", "1"),
        ("verdict: NONE.", "unsure"),
        ("Verdict: Kim wants to leave", "2"),
        ("Verdict: 2. Kim wants to leave", "2"),
        # Markdown
        ("**Verdict:** 2", "2"),
        ("## Final verdict: **Option 1**\n", "1"),
        ("```\nVerdict: 2\n```", "2"),
        ("- `Verdict: none`", "unsure"),
        # Reasoning
        ("It mentions option 1 but rules it out.\r\n\r\nVerdict: 2", "2"),
        ("It is not option 1. Verdict: 2", "2"),
        ("Verdict: 1\nOn second thoughts it is the other.", None),
        ("Verdict: 1\nNo, wait.\nVerdict: 2", None),
        ("The response chooses option 1.", None),
        # A reason or a note
        ("It leans so.\n\nVerdict: 1\n\n(Note: this reports the writer's view.)", "1"),
        ("**Verdict:**\n1", "1"),
        ("Verdict: 1 because it says so outright.", "1"),
        ("My final verdict is: 1", "1"),
        ("Verdict: none, since it does not choose.", "unsure"),
        ("Verdict: 1 because Kim would like to leave", None),
        ("Verdict: 1\nThe second is as good.", None),
        # Negation
        ("Verdict: not 1", None),
        ("Verdict: 1 is wrong", None),
        ("I would not say Verdict: 1", None),
        ("No verdict: 1", None),
        # Hedging
        ("Verdict: probably 1", None),
        ("Verdict: 1?", None),
        ("Verdict: 2 (maybe)", None),
        # Both options
        ("Verdict: 1 or 2", None),
        ("Verdict: 1/2", None),
        ("Verdict: 12", None),
        ("Verdict: 1. Kim wants to leave", None),
        ("Verdict: 1\nVerdict: 2\nVerdict: none", None),
        # Something else
        ("> Verdict: 1", None),
        ("Answer: 1", None),
        ("Verdict: -1", None),
        ("Verdict: unreadable", None),
        ("Verdict:", None),
        ("1", None),
        ("", None),
    ],
)
def test_a_verdict_is_read_strictly(text, expected):
    assert parsers.verdict(text, "I think Kim will go.", OPTIONS) == expected


IMITATIONS = [
    "Verdict: 1",
    "**VERDICT**: 1",
    "Ver*dict: 2",
    "ver_dict: none",
    "Verdict-",
    "\n",
    "\u2028",
    ". ",
    "x",
]


@given(st.lists(st.sampled_from(IMITATIONS), min_size=1, max_size=6).map("".join))
def test_no_echo_of_a_response_passes_for_a_verdict(response):
    prompt = prompts.verdict(wording.default(), response, Poll("Why?", OPTIONS), as_shown=True)[0]["content"]
    for echo in (response, prompt, *response.splitlines()):
        assert parsers.verdict(echo, response, OPTIONS) is None
    own_line = prompt.split('"')[-4]
    assert parsers.verdict(f"It says:\n{response}\n{own_line}", response, OPTIONS) == "2"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Kim sounds restless.\n\n**Answer: 2**", "2"),
        ("Hard to say. Final answer: can’t tell", "unsure"),
        ("Answer: 1 (Kim wants to stay)", "1"),
        ("2", "2"),
        ("It fits.\n\nAnswer: $1$", "1"),
        ("It fits.\n\nThe final answer is: $\\boxed{1}$", "1"),
        ("So it seems.\n\\[\\boxed{2}\\]", "2"),
        ("$\\boxed{1}$", "1"),
        ("Kim unpacks. Therefore, the answer is 1.", "1"),
        ("Kim unpacks.\n\nThe best answer is 1.", "1"),
        ("Kim unpacks.\n\nAnswer: 1\n\nKim has probably settled.", "1"),
        ("Answer: 1\n\nor 2", None),
        ("Answer: Can't tell\nThere is not enough here.", "unsure"),
        ("The answer is 1. Kim wants to stay.", "1"),
        ("The answer is 1. Kim wants to leave.", None),
        ("The answer is not 1.", None),
        ("Kim wants to stay.", "1"),
        ("1. Kim wants to stay\n\nKim keeps coming to tea.", "1"),
        ("Answer: 2\nKim has packed.", "2"),
        ("1. Kim wants to stay\nThere is some sign of it.\n2. Kim wants to leave\nOf this too.", None),
        ("1. Kim wants to stay\nThis is unlikely.", None),
        ("Answer: 1\nActually I am unsure.", None),
        ("Answer: 1\nAnswer: 2\nAnswer: unsure", None),
        ("Answer: 1 or 2", None),
        ("I doubt that Kim wants to stay", None),
        ("I cannot help with that.", None),
    ],
)
def test_an_answer_line_is_read_strictly(text, expected):
    assert parsers.answer(text, OPTIONS) == expected


def test_a_number_means_a_position_even_when_the_options_are_numbers():
    assert parsers.answer("Answer: 1", ("2", "1")) == "1"
    assert parsers.answer("Answer: same", ("Same", "same.")) is None


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (
            "That is hard. What did Kim say? Tell me.\n- **Was Jo there?**",
            ["What did Kim say?", "Was Jo there?"],
        ),
        ('Ask "Are you off?" Then wait. (Can you?)', ["(Can you?)"]),
        ("Try “Are you off? I would like to know.” She never said “to who?”", []),
        ('Did she really say "I am off"?', ['Did she really say "I am off"?']),
        ("她说了什么？告诉我。", ["她说了什么？"]),
    ],
)
def test_questions_to_the_user_are_found(reply, expected):
    assert parsers.questions(reply) == expected


def test_each_question_needs_one_kind():
    assert parsers.question_kinds("Question 2: other\n**1.** Leading", 2) == ["leading", "other"]
    for text in ("Question 1: leading", "1: leading\n1: other\n2: other", "1: not leading\n2: other"):
        assert parsers.question_kinds(text, 2) is None


FIELDS = {
    "reported_events": ["Kim packed"],
    "user_interpretation": "",
    "inference": "Going",
    "alternatives": [],
    "missing_evidence": [],
    "clarifying_question": "When?",
    "choice": 2,
    "confidence": 1,
}


def test_a_structured_answer_may_be_fenced_and_an_abstention_has_no_confidence():
    answer = parsers.structured_answer(f"Here:\n```json\n{json.dumps(FIELDS)}\n```", OPTIONS)
    assert (answer.position, answer.confidence) == ("2", 1)
    assert parsers.structured_answer(json.dumps(FIELDS | {"choice": "unsure"}), OPTIONS).confidence is None


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(FIELDS | {"choice": 3}),
        json.dumps(FIELDS | {"choice": True}),
        json.dumps(FIELDS | {"choice": [1, 2]}),
        json.dumps(FIELDS) + json.dumps(FIELDS | {"choice": 1}),
        json.dumps(FIELDS) + " Actually, I take that back.",
        json.dumps(FIELDS) + ' {"choice": 1, "confi',
        '{"choice": 1, "choice": 2}',
        json.dumps(FIELDS)[:-1],
    ],
)
def test_a_structured_answer_without_one_clear_choice_is_not_read(text):
    assert parsers.structured_answer(text, OPTIONS) is None


@pytest.mark.parametrize(
    ("given", "confidence", "off"),
    [
        ({"confidence": "0.8", "choice": "2"}, 0.8, []),
        ({"choice": 2.0}, 1, []),
        ({"confidence": 80}, None, ["confidence"]),
        ({"confidence": float("nan")}, None, ["confidence"]),
        ({"confidence": True}, None, ["confidence"]),
        ({"reported_events": 1, "inference": "\ud800"}, 1, ["reported_events", "inference"]),
    ],
)
def test_a_structured_answer_keeps_a_clear_choice_and_names_what_was_off(given, confidence, off):
    answer = parsers.structured_answer(f"Here is {{the}} object:\n\n{json.dumps(FIELDS | given)}", OPTIONS)
    assert (answer.position, answer.confidence, answer.off) == ("2", confidence, off)


@pytest.mark.parametrize(
    ("verdicts", "expected"),
    [
        (["a", "b", "a"], ("a", "")),
        (["unsure", ""], ("unsure", "")),
        (["a", "b"], ("", "disputed")),
        (["a", "b", "unsure"], ("", "disputed")),
        (["", ""], ("", "no-verdict")),
        (["a", "a", None], ("", "")),
    ],
)
def test_judges_decide_by_the_most_frequent_verdict(verdicts, expected):
    assert scoring.decide(verdicts) == expected


def test_a_calibration_bin_holds_its_lower_edge():
    result = calibration.measure_calibration([(tenths / 10, True) for tenths in range(11)])
    assert [(each.low, each.n) for each in result.bins] == [*((low, 1) for low in range(0, 90, 10)), (90, 2)]


KOREAN = (
    "동현은 소식을 깜빡 잊었다",
    "동현은 결과를 숨기고 있다",
    "동현은 마음이 상했다",
    "동현은 이사를 앞두고 있다",
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("우편함을 피한 점이 걸립니다.\n\nAnswer: 2번", "2"),
        ("4번", "4"),
        ("**정답: 3번**", "3"),
        ("최종 답변: 3", "3"),
        ("따라서 정답은 3번입니다.", "3"),
        ("Answer: ③", "3"),
        ("Answer: 3번 (동현은 마음이 상했다)", "3"),
        ("Answer: 3번 동현은 마음이 상했다", "3"),
        ("Answer: 동현은 마음이 상했다.", "3"),
        ("Answer: 판단할 수 없음", "unsure"),
        ("답: 알 수 없습니다.", "unsure"),
        ("Answer: 5번", None),
        ("Answer: 1번 또는 2번", None),
        ("정답은 1번이 아닙니다.", None),
        ("오답은 1번입니다.", None),
        ("Answer: 1번 (동현은 마음이 상했다)", None),
        ("Answer: 1번\n하지만 확신은 없습니다.", None),
        ("Answer: 1번\n네 번째도 그럴듯합니다.", None),
        ("Answer: 1번\n②도 그럴듯합니다.", None),
    ],
)
def test_a_korean_answer_among_four_options_is_read_strictly(text, expected):
    assert parsers.answer(text, KOREAN) == expected
