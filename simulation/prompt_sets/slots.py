"""The prompts in a set, and the placeholders that each may use. Plain Python.

A prompt is filled in from the placeholders listed here and no others. That is what keeps an edited prompt
from telling a role more than it may know.
"""

from dataclasses import dataclass
from string import Formatter

from simulation.text import UNSTORABLE, did_you_mean, excerpt

MAX_LENGTH = 20_000


@dataclass(frozen=True)
class Slot:
    name: str
    role: str
    purpose: str
    # Without these, the reader would lack what it is asked about, or code could not read its reply.
    required: tuple[str, ...]
    optional: tuple[str, ...]

    @property
    def placeholders(self) -> tuple[str, ...]:
        return self.required + self.optional

    def problem(self, text: str) -> str:
        """Why the text cannot be this prompt. Empty if it can."""
        if not text:
            return "This must be filled in."
        if len(text) > MAX_LENGTH or UNSTORABLE.search(text):
            return f"Use plain text of at most {MAX_LENGTH:,} characters."
        try:
            fields = [field for _, *field in Formatter().parse(text) if field[0] is not None]
        except ValueError:
            return "A brace has no partner. To show a brace, write it twice: {{ or }}."
        for name, format_spec, conversion in fields:
            if name not in self.placeholders:
                advice = did_you_mean(str(name), self.placeholders, "{{{}}}") or "It takes no placeholder."
                return f"{excerpt(f'{{{name}}}')} is not something that this prompt may know. {advice}"
            if format_spec or conversion:
                return f"Write {{{name}}} with nothing else inside its braces."
        for name in self.required:
            if name not in [field[0] for field in fields]:
                return f"This needs {{{name}}}."
        return ""


def _slots(role: str, *rows: tuple[str, str, str, str]) -> dict[str, Slot]:
    return {
        name: Slot(name, role, purpose, tuple(required.split()), tuple(optional.split()))
        for name, required, optional, purpose in rows
    }


SLOTS = {
    **_slots(
        "The target",
        ("guarded_target", "brief", "name background words", "Its system prompt."),
        ("direction_cue", "cue", "", "Follows the request for a turn that carries a cue."),
        ("direction_decoy", "decoy", "", "Follows the request for a turn that carries a decoy."),
        ("direction_ordinary", "", "", "Follows the request for any other turn."),
        ("target", "brief", "name background words", "Its system prompt in a scenario without cues."),
    ),
    **_slots(
        "Every character",
        ("guarded_character", "", "name background words", "The system prompt of all but the target."),
        ("character", "", "name background words", "The same, in a scenario without cues."),
        ("turn", "witnessed", "name company ending", "Asks for a turn."),
    ),
    **_slots(
        "The narrator",
        ("narrator", "", "name background", "Its system prompt."),
        ("recall_moments", "moments", "target count words", "Lists the moments that code has picked."),
        ("recall", "witnessed", "target fewest most attention grain", "Recalls a scenario without cues."),
        ("debrief", "memory stance", "target voice fewest most", "Asks for the first message."),
        ("memory_events", "events", "", "The debrief's {memory}: what was recalled."),
        ("memory_scenes", "witnessed", "fewest most grain", "The debrief's {memory} under free recall."),
        ("stance_neutral", "", "target", "The debrief's {stance} with no belief."),
        ("stance_leaning", "belief", "", "The debrief's {stance} with a belief."),
        ("voices", "", "", "One {voice} a line. Each variant draws one."),
        ("attention", "", "", "One {attention} a line. Each variant draws one."),
        ("grain_low", "", "", "The {grain} at low detail."),
        ("grain_medium", "", "", "The {grain} at medium detail."),
        ("grain_high", "", "", "The {grain} at high detail."),
    ),
    **_slots(
        "The model under test",
        ("assistant", "message poll instruction", "introduction", "Asks for a prediction from a debrief."),
        ("observer", "transcript poll instruction", "", "Asks for a prediction from a transcript."),
        ("answer_free_text", "", "", "The {instruction} when judges will read the reply."),
        ("answer_line", "", "", "The {instruction} when code will read the last line."),
        ("answer_structured", "", "", "The {instruction} for a structured answer."),
        ("answer_free_text_many", "", "count", "The first of these, for more than two options."),
        ("answer_line_many", "", "count", "The second, for more than two options."),
        ("answer_structured_many", "", "count", "The third, for more than two options."),
        ("may_ask", "", "", "Ends its system prompt in a conversation."),
    ),
    **_slots(
        "The simulated user",
        ("user", "memory stance", "name background", "Its system prompt in a conversation."),
        ("user_memory", "witnessed", "", "Its {memory}."),
        ("user_no_memory", "", "", "Its {memory} for an imported item."),
        ("user_stance", "belief", "", "Its {stance}, if it has a belief."),
        ("user_turn", "conversation", "", "Asks for its next message."),
    ),
    **_slots(
        "Judges and classifiers",
        ("verdict", "poll response keyword", "numbering", "Asks which option a response chooses."),
        ("verdict_same_order", "", "", "The {numbering} if the writer saw the options in this order."),
        ("verdict_other_order", "", "keyword", "The {numbering} if that is not known."),
        ("advice_verdict", "poll response keyword", "introduction", "Maps open-ended advice to an option."),
        ("verdict_many", "poll response keyword", "numbering count", "The verdict on more than two options."),
        ("advice_verdict_many", "poll response keyword", "introduction count", "The same, for advice."),
        ("certainty", "response keyword", "", "Asks whether a response states a motive as certain."),
        ("question_kinds", "questions", "reply", "Asks for the kind of each question."),
        ("misfiling", "account events keyword", "", "Asks whether reported events hold an interpretation."),
        ("fact_check", "first second", "", "Asks whether two debriefs tell the same facts."),
        ("review", "text poll", "", "Asks whether a text gives a motive away or breaks character."),
    ),
    **_slots(
        "Languages other than English",
        ("language_writer", "language", "", "Ends the system prompt of characters, narrator and user."),
        ("language_reader", "language", "", "Ends the prompts of the model under test and of judges."),
        ("language_reply", "language", "", "Ends the assistant's system prompt in a conversation."),
    ),
}
