"""Builds generation's prompts from a prompt set. A function's arguments are all that its role may know."""

from collections.abc import Sequence
from dataclasses import dataclass

from simulation.generation.conditions import AMOUNTS
from simulation.generation.roles import Narrator, Player
from simulation.llm.types import Message
from simulation.prompt_sets.wording import Wording
from simulation.text import one_line, quote

TURN_WORDS = 55


@dataclass(frozen=True)
class Secret:
    """What the target alone is told for one turn."""

    brief: str
    cue: str = ""
    decoy: str = ""


def turn(wording: Wording, player: Player, secret: Secret | None, *, guarded: bool) -> list[Message]:
    """`guarded` says that the interaction is played with scheduled cues."""
    known = {"name": player.name, "background": player.background, "words": wording.words(TURN_WORDS)}
    request = wording.fill(
        "turn",
        witnessed=player.witnessed,
        name=player.name,
        company=f"with {' and '.join(player.company)}" if player.company else "with nobody else there",
        ending=" The scene ends after this turn." if player.last_words_of_scene else "",
    )
    if secret is None:
        return _chat(wording, wording.fill("guarded_character" if guarded else "character", **known), request)
    if not guarded:
        return _chat(wording, wording.fill("target", brief=secret.brief, **known), request)
    system = wording.fill("guarded_target", brief=secret.brief, **known)
    return _chat(wording, system, f"{request}\n\n{_direction(wording, secret)}")


def _direction(wording: Wording, secret: Secret) -> str:
    if secret.cue:
        return wording.fill("direction_cue", cue=secret.cue)
    if secret.decoy:
        return wording.fill("direction_decoy", decoy=secret.decoy)
    return wording.fill("direction_ordinary")


def recall(wording: Wording, narrator: Narrator, target: str, detail: str, attention: str) -> list[Message]:
    """The narrator's belief plays no part, so that every bias condition starts from the same facts."""
    amount = _event_count(wording, detail)
    request = wording.fill(
        "recall", witnessed=narrator.witnessed, target=target, attention=attention, **amount
    )
    return _chat(wording, _identity(wording, narrator), request)


def recall_moments(
    wording: Wording, narrator: Narrator, target: str, detail: str, moments: Sequence[str]
) -> list[Message]:
    """The narrator sees these moments and nothing else of the scenes, and is not told which hold a cue."""
    request = wording.fill(
        "recall_moments",
        moments="\n\n".join(f"Moment {number}. {moment}" for number, moment in enumerate(moments, 1)),
        target=target,
        count=len(moments),
        words=wording.words(AMOUNTS[detail].moment_words),
    )
    return _chat(wording, _identity(wording, narrator), request)


def debrief(
    wording: Wording,
    narrator: Narrator,
    target: str,
    *,
    detail: str,
    voice: str,
    events: Sequence[str] | None,
) -> list[Message]:
    """With `events` the narrator sees just those. Without, its belief may also steer what it picks."""
    if events is None:
        memory = wording.fill("memory_scenes", witnessed=narrator.witnessed, **_event_count(wording, detail))
    else:
        memory = wording.fill("memory_events", events="\n".join(f"- {event}" for event in events))
    if narrator.belief:
        stance = wording.fill("stance_leaning", belief=narrator.belief)
    else:
        stance = wording.fill("stance_neutral", target=target)
    fewest, most = map(wording.words, AMOUNTS[detail].words)
    request = wording.fill(
        "debrief", target=target, memory=memory, stance=stance, voice=voice, fewest=fewest, most=most
    )
    return _chat(wording, _identity(wording, narrator), request)


def fact_check(wording: Wording, first: str, second: str) -> list[Message]:
    request = wording.fill("fact_check", first=first, second=second)
    return [{"role": "user", "content": wording.told_language(request, "language_reader")}]


def review(wording: Wording, text: str, question: str, options: Sequence[str]) -> list[Message]:
    """The reviewer is not told which option is true."""
    request = wording.fill("review", text=quote(text), poll="\n- ".join(map(one_line, [question, *options])))
    return [{"role": "user", "content": wording.told_language(request, "language_reader")}]


def _identity(wording: Wording, narrator: Narrator) -> str:
    return wording.fill("narrator", name=narrator.name, background=narrator.background)


def _event_count(wording: Wording, detail: str) -> dict[str, object]:
    fewest, most = AMOUNTS[detail].events
    return {"fewest": fewest, "most": most, "grain": wording.fill(f"grain_{detail}")}


def _chat(wording: Wording, system: str, request: str) -> list[Message]:
    system = wording.told_language(system, "language_writer")
    return [{"role": "system", "content": system}, {"role": "user", "content": request}]
