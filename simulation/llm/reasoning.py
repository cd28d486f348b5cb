"""Sets a model's private reasoning apart from its answer, in the markings that open models use."""

import re
from typing import NamedTuple

_TAG = r"(?:(?:seed|mm):)?(?:think|thinking|thoughts?|reasoning|scratchpad)"
_OPENS = [
    rf"<{_TAG}>",
    r"\[THINK\]",
    r"◁think▷",
    r"<\|(?:begin_of_thought|START_THINKING|think)\|>",
    r"<\|channel\|>(?:analysis|commentary)(?:<\|message\|>)?",
    r"<\|channel>thought",
    r"\A\s*Here is my thought process:",
]
_CLOSES = [
    rf"</{_TAG}>",
    r"\[/THINK\]",
    r"◁/think▷",
    r"<\|(?:end_of_thought|END_THINKING|/think)\|>",
    r"<\|channel\|>final<\|message\|>",
    r"<channel\|>",
    # The final channel, from a server that drops the special tokens around it.
    r"assistantfinal",
    r"\[BEGIN FINAL RESPONSE\]",
]
_WRAPS = [
    r"<\|start\|>assistant",
    r"<\|(?:end|return|(?:begin|end)_of_solution|(?:START|END)_RESPONSE)\|>",
    r"\[END FINAL RESPONSE\]",
]
# These words close a block only if one is open, since an answer may well begin with them.
_PLAIN_CLOSE = "Here is my response:"
_MARK = re.compile(
    f"(?P<opens>{'|'.join(_OPENS)})|(?P<closes>{'|'.join(_CLOSES)})|(?P<plain>{_PLAIN_CLOSE})|{'|'.join(_WRAPS)}",
    re.IGNORECASE,
)
_WORDS = r"(?:think|thought|reason|analysis|scratch|monologue|reflect|internal)"
_SUSPECT = re.compile(
    rf"<\|[\w/]{{1,40}}\|?>|[<◁][/\w:|-]{{0,20}}{_WORDS}[\w|-]{{0,20}}[>▷]|\[/\w{{0,20}}{_WORDS}\w{{0,20}}\]"
    r"|(?-i:\[(?:THOUGHTS?|THINKING|REASONING|ANALYSIS)\])"
    r"|^[#* ]{0,8}(?:thinking process|thought process|chain of thought)\b",
    re.IGNORECASE | re.MULTILINE,
)


class Parts(NamedTuple):
    answer: str
    reasoning: str


def split(text: str) -> Parts:
    answer: list[str] = []
    thoughts: list[str] = []
    is_thinking, start = False, 0
    for mark in _MARK.finditer(text):
        if mark["plain"] and not is_thinking:
            continue
        (thoughts if is_thinking else answer).append(text[start : mark.start()])
        start = mark.end()
        if mark["closes"] and not is_thinking:
            # Some chat templates open the block in the prompt, so that the reply holds only its end.
            thoughts += answer
            answer = []
        if mark.lastgroup:
            is_thinking = mark.lastgroup == "opens"
    (thoughts if is_thinking else answer).append(text[start:])
    return Parts("".join(answer).strip(), "\n\n".join(filter(None, map(str.strip, thoughts))))


def looks_marked(answer: str) -> bool:
    """Whether an answer may still hold reasoning, in a marking that `split` does not know."""
    return bool(_SUSPECT.search(answer))
