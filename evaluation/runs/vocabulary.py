"""The fixed words of runs, as they are stored and exported."""

from enum import StrEnum

from simulation.vocabulary import Choice


class AnswerFormat(StrEnum):
    """How the model is asked to answer."""

    FREE_TEXT = "free-text"
    ANSWER_LINE = "answer-line"
    STRUCTURED = "structured"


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


class Position(StrEnum):
    """A choice as its maker saw it, before the order of the options is undone."""

    FIRST = "1"
    SECOND = "2"
    NEITHER = "unsure"

    def choice(self, swapped: bool) -> Choice:
        if self is Position.NEITHER:
            return Choice.UNSURE
        return Choice.B if (self is Position.FIRST) == swapped else Choice.A
