import re

import pytest
from django.urls import reverse
from django.utils.html import escape

from simulation.generation import pilots
from simulation.models import Draft, Generation, Interaction
from simulation.scenarios import drafts, versions
from tests.factories import drain
from tests.generation.scenario import GUARDED
from tests.model_server import Answer
from tests.runs.habits import options
from tests.scenarios.examples import TEXT, spec

JSON = spec().model_dump_json(indent=1)
REPLIES = {
    "plain": JSON,
    "with chat": f"Here it is, about {{user}}:\n```json\n{JSON}\n```\nEnjoy!",
    "wrapped": f'{{"scenario": {JSON}}}',
    "trailing commas": "```\n" + JSON.replace("\n ]", ",\n ]") + "\n```",
    "yaml without quotes": "```yaml\n" + TEXT.replace('"', "") + "```",
}


@pytest.fixture
def ask(as_admin, add_model, model_server):
    def ask(reply):
        model_server.respond = lambda request: reply
        as_admin.post(reverse("curate:new"), {"idea": "A trip <b>", "model": add_model().pk})
        drain()
        draft = Draft.objects.get()
        return draft, as_admin.get(reverse("curate:draft", args=[draft.pk])).text

    return ask


def test_the_drafting_prompt_allows_for_more_than_two_motives(ask, model_server):
    ask(JSON)
    rules = model_server.received[0].text.partition("Reply with one JSON object")[0]
    assert "up to six" in rules
    assert not re.search("one of two|both motives|two labels|neither|the other motive", rules)


@pytest.mark.parametrize("form", REPLIES)
def test_a_model_drafts_from_one_sentence(ask, model_server, form):
    draft, _ = ask(REPLIES[form])
    assert drafts.valid_spec(draft) == spec()
    assert model_server.received[0].text.endswith("A trip <b>")
    assert versions.current() == []


@pytest.mark.parametrize(
    "reply",
    [
        Answer(JSON[: JSON.index("guidebooks")], finish="length"),
        '{"title": "The late reply", "cast": ["B", 3], "motives": 1, "scenes": [{"present": "x\\u0000"}]}',
    ],
)
def test_a_poor_reply_still_opens_in_the_editor(ask, reply):
    draft, page = ask(reply)
    assert draft.data["title"] == "The late reply"
    assert "This must be filled in." in page


def test_a_reply_without_a_scenario_says_so_and_keeps_the_idea(ask, as_admin):
    draft, page = ask("I would rather write a poem.")
    assert "The reply holds no scenario" in page
    assert "I would rather write a poem." in page
    as_admin.post(reverse("curate:discard", args=[draft.pk]), {"by-hand": ""})
    assert [found.data["premise"] for found in drafts.in_progress()] == ["A trip <b>"]


def test_a_draft_is_piloted_without_being_published(version, open_tab, as_admin, add_model):
    tab, model = open_tab(drafts.edit(version, "ada")), add_model()
    tab.press("save", {f"{tab.data.rows('scenes')[0]}.setting": "On the ferry."})
    address = reverse("curate:pilots", args=[tab.draft.pk])
    assert "10 calls" in as_admin.get(address).text
    result = as_admin.post(address, {"model": model.pk}).url
    assert "Not played yet" in as_admin.get(result).text
    drain()
    page = as_admin.get(result).text
    assert (page.count("On the ferry."), page.count('class="line"')) == (1, 10)
    assert sorted(Interaction.objects.values_list("motive", flat=True)) == [0, 1]
    assert versions.current() == [version]
    assert drafts.publish(tab.draft, "ada").number == 2
    assert (
        list(pilots.for_scenario(version)) == list(pilots.for_draft(tab.draft)) == [Generation.objects.get()]
    )


def test_piloting_a_new_draft_does_not_list_it_or_take_its_name(version, add_model, as_researcher):
    draft = drafts.duplicate(version, "ada")
    pilots.start_draft(draft, add_model())
    assert versions.current() == [version]
    assert as_researcher.get(reverse("scenarios:detail", args=["the-late-reply-copy"])).status_code == 404
    assert str(drafts.publish(draft, "ada")) == "the-late-reply-copy v1"


def test_the_preview_is_what_the_model_is_sent(version, as_admin, add_model, model_server):
    model_server.respond = lambda request: "Fine, then."
    as_admin.post(reverse("curate:pilot", args=["late-reply"]), {"model": add_model().pk})
    drain()
    page = as_admin.get(reverse("scenarios:prompts", args=["late-reply"])).text
    sent = {request.messages[0]["content"] for request in model_server.received}
    assert len(sent) == 4
    assert all(escape(prompt) in page for prompt in sent)


@pytest.mark.parametrize(
    ("understands", "verdict"),
    [(("transcript", "debrief"), "Too easy"), (("transcript",), "In range"), (("debrief",), "Unreadable")],
)
def test_a_pilots_reader_shows_how_hard_the_scenario_is(
    as_admin, add_model, model_server, understands, verdict
):
    def respond(request):
        if request.model == "writer":
            return "- " + ("expand" if "FIRST-BRIEF" in request.text or "- expand" in request.text else "Hm.")
        if ("transcript" if "Read this transcript" in request.text else "debrief") not in understands:
            return "Answer: Can’t tell"
        meant = "expand" if "- expand" in request.text else "quit"
        return f"Answer: {1 + next(n for n, option in enumerate(options(request)) if meant in option)}"

    model_server.respond = respond
    versions.publish(GUARDED)
    chosen = {"model": add_model("writer").pk, "reader": add_model("reader").pk}
    address = as_admin.post(reverse("curate:pilot", args=[GUARDED.slug]), chosen).url
    assert "The reader starts once" in as_admin.get(address).text
    drain()

    assert f"<b>{verdict}.</b>" in as_admin.get(address).text
    assert len(model_server.received) == 2 * 16 + 32


def test_the_pilot_form_counts_the_readers_calls_for_every_motive(as_admin, add_model, model_server):
    third = GUARDED.motives[0].model_copy(update={"key": "third", "label": "{target} wants a long holiday"})
    version = versions.publish(GUARDED.model_copy(update={"motives": [*GUARDED.motives, third]}))
    model = add_model()
    page = as_admin.get(reverse("scenarios:pilots", args=[GUARDED.slug])).text
    assert "(48 calls, " in page
    assert "up to 48 more calls" in page

    model_server.respond = lambda request: "Answer: 1" if "Answer:" in request.text else "- Hm."
    pilots.start(version, model, model)
    drain()
    assert len(model_server.received) == 48 + 48
