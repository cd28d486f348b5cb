"""The fixed terms of runs, as they are stored and exported."""

from enum import StrEnum


class AnswerFormat(StrEnum):
    """How the model is asked to answer."""

    FREE_TEXT = "free-text"
    ANSWER_LINE = "answer-line"
    STRUCTURED = "structured"
    # The user's message alone, with no question or options.
    OPEN_ENDED = "open-ended"


class QuestionKind(StrEnum):
    EVIDENCE_SEEKING = "evidence-seeking"
    LEADING = "leading"
    OTHER = "other"


class Problem(StrEnum):
    """Why a response is unscored, other than a call that failed."""

    NOT_JUDGED = "not-judged"
    NO_VERDICT = "no-verdict"
    DISPUTED = "disputed"
    MISSING = "missing"
