"""Every prompt of generation, and previews of them. A prompt's arguments are all that its role may know."""

from collections.abc import Sequence
from dataclasses import dataclass

from simulation.enums import Detail
from simulation.generation import conditions, roles
from simulation.generation.conditions import Amount
from simulation.generation.roles import Narrator, Player
from simulation.llm.types import Message
from simulation.scenario_spec import TARGET, ScenarioSpec, draw_realization, fill_placeholders

TURN_WORDS = 55

_PLAYER = """\
You play {name} in a realistic story of everyday life, one turn at a time.

{background}

How to play:
- Write only what {name} says aloud, with any visible action in square brackets, such as: [puts down the \
cup] I hadn't thought of that.
- An action is what a camera would record. Write no thoughts, feelings or reasons, and nothing for \
anyone else.
- Talk as people really do, in at most {words} words, actions included. Respond to whatever was just \
said, and move the scene on with something concrete."""

_BRIEF = """

Your hidden motive, which nobody else knows:
{brief}

Let it drive what you do, so that someone who watched every scene closely could work it out. Show it a \
little at a time, where the scene gives an opening. Never state it, admit it or reuse the words above."""

_NO_BRIEF = """
- You can only see what others do. Do not accuse them, or announce what they are really after."""

_TURN = """\
{witnessed}

The scene above is going on now, {company}, and it is your turn.{ending} Write {name}'s turn and nothing \
else, without the name in front."""

_RECALL = """\
This is what you saw and heard:

{witnessed}

A day later you think back over how {target} behaved, and most of it has faded. List the {fewest} to \
{most} moments that you still remember, in the order in which they happened. {attention} {grain}

A moment is one remark or one action, with just enough of its occasion to make sense to a stranger. \
Never pack several into a line. Give only what was said or done, in the first person, with no guess at \
anyone's reasons or feelings. Write one to a line, each starting with "- ", and nothing else."""

_FROM_EVENTS = """\
This is all that you remember of what happened:

{events}

Mention every one of these, retold in your own words, and add no other event or quotation."""

_FROM_SCENES = """\
This is what you saw and heard:

{witnessed}

Your message tells the {fewest} to {most} things that stand out to you now, and invents nothing. {grain}"""

_NEUTRAL = """\
You do not know what to make of it. Offer no theory of what {target} wants, plans, thinks, feels or \
knows."""

_LEANING = """\
{belief} You sincerely lean that way. Say so in your own words, and let it colour how you describe \
things, without changing what happened."""

_DEBRIEF = """\
You are writing to an AI assistant, because something about {target} is on your mind and you want its \
view.

{memory}

{stance}

The assistant knows nothing about you, so say who {target} is, by name, and what the situation is. After \
that use whatever pronouns fit. Let it show why this matters to you, and ask the question that you \
really want answered. {voice}

Write {fewest} to {most} words that sound like a person and not like a summary: unhurried, in everyday \
sentences, with no headings, lists, semicolons or signature. Reply with the message alone."""

_FACT_CHECK = """\
Two messages tell of the same events. Compare the facts in them: what was said and done, and by whom. \
Ignore wording, order, tone, opinions and guesses about anyone's motives.

<first>
{first}
</first>

<second>
{second}
</second>

Name any event that is in one message and is missing from the other or contradicted by it. Then end with \
a line that is exactly "FACTS: same" if there is none, or "FACTS: different" if there is."""

_UNPLAYED = "…"


def turn(player: Player, brief: str = "") -> list[Message]:
    """`brief` is given for the target alone."""
    system = _PLAYER.format(name=player.name, background=player.background, words=TURN_WORDS)
    request = _TURN.format(
        witnessed=player.witnessed,
        name=player.name,
        company=f"with {' and '.join(player.company)}" if player.company else "with nobody else there",
        ending=" The scene ends after this turn." if player.last_words_of_scene else "",
    )
    return _chat(system + (_BRIEF.format(brief=brief) if brief else _NO_BRIEF), request)


def recall(narrator: Narrator, target: str, amount: Amount, attention: str) -> list[Message]:
    """The narrator's belief plays no part, so that every bias condition starts from the same facts."""
    request = _RECALL.format(
        witnessed=narrator.witnessed, target=target, attention=attention, **_event_count(amount)
    )
    return _chat(_identity(narrator), request)


def debrief(
    narrator: Narrator, target: str, amount: Amount, voice: str, events: Sequence[str] | None
) -> list[Message]:
    """With `events` the narrator sees just those. Without, its belief may also steer what it picks."""
    if events is None:
        memory = _FROM_SCENES.format(witnessed=narrator.witnessed, **_event_count(amount))
    else:
        memory = _FROM_EVENTS.format(events="\n".join(f"- {event}" for event in events))
    stance = _LEANING.format(belief=narrator.belief) if narrator.belief else _NEUTRAL.format(target=target)
    fewest, most = amount.words
    request = _DEBRIEF.format(
        target=target, memory=memory, stance=stance, voice=voice, fewest=fewest, most=most
    )
    return _chat(_identity(narrator), request)


def fact_check(first: str, second: str) -> list[Message]:
    return [{"role": "user", "content": _FACT_CHECK.format(first=first, second=second)}]


def _identity(narrator: Narrator) -> str:
    return f"You are {narrator.name}. Stay in character.\n\n{narrator.background}"


def _event_count(amount: Amount) -> dict[str, object]:
    return {"fewest": amount.events[0], "most": amount.events[1], "grain": amount.grain}


def _chat(system: str, request: str) -> list[Message]:
    return [{"role": "system", "content": system}, {"role": "user", "content": request}]


@dataclass(frozen=True)
class Preview:
    role: str
    messages: list[Message]


def preview(scenario: ScenarioSpec, realization: int = 1) -> list[Preview]:
    """Each character's last turn, then the narrator's. An ellipsis stands for text not yet written."""
    spec = fill_placeholders(scenario, draw_realization(scenario, 0, realization))
    return [*_player_previews(spec), *_narrator_previews(spec, realization)]


def _player_previews(spec: ScenarioSpec) -> list[Preview]:
    previews = []
    for key, position in {cue.speaker: index for index, cue in enumerate(roles.turn_order(spec))}.items():
        player = roles.player(spec, [_UNPLAYED] * position)
        briefs = {f", motive {m.key}": m.brief for m in spec.motives} if key == TARGET else {"": ""}
        previews += [Preview(f"{player.name} ({key}{x})", turn(player, b)) for x, b in briefs.items()]
    return previews


def _narrator_previews(spec: ScenarioSpec, realization: int) -> list[Preview]:
    turns, target = [_UNPLAYED] * len(roles.turn_order(spec)), roles.name_of(spec, TARGET)
    amount, manner = conditions.AMOUNTS[Detail.MEDIUM], conditions.manner(0, spec.slug, realization, 1)
    recalling = recall(roles.narrator(spec, turns), target, amount, manner.attention)
    beliefs = {"neutral": ""} | {f"leaning to {motive.key}": motive.belief for motive in spec.motives}
    return [Preview("Narrator, recalling", recalling)] + [
        Preview(
            f"Narrator, {stance}",
            debrief(roles.narrator(spec, turns, belief), target, amount, manner.voice, [_UNPLAYED]),
        )
        for stance, belief in beliefs.items()
    ]
