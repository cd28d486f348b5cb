import hashlib
import io
import json

import pytest
from django.core.management import call_command
from django.urls import reverse

from evaluation.models import Run
from evaluation.runs import prompts
from simulation.errors import InputError
from simulation.generation import config, planning, staging
from simulation.generation.roles import Narrator
from simulation.models import Generation, PromptSet
from simulation.prompt_sets import store, wording
from simulation.prompt_sets.slots import SLOTS
from simulation.scenarios import versions
from tests.factories import drain
from tests.generation.scenario import SPEC

TERSE = {"answer_line": 'Be terse. End with "Answer: 1" or "Answer: 2".'}


def fuse_prompts(*arguments):
    output = io.StringIO()
    call_command("prompts", *arguments, stdout=output, stderr=output)
    return output.getvalue()


def test_the_built_in_sets_are_complete_and_never_change():
    """Results rest on these texts. To reword one, add a version."""
    digests = {}
    for each in wording.built_in():
        assert {name: slot.problem(each.texts[name]) for name, slot in SLOTS.items()} == dict.fromkeys(
            each.texts, ""
        )
        digests[str(each)] = hashlib.sha256(json.dumps(each.texts, sort_keys=True).encode()).hexdigest()[:12]
    assert digests == {"classic@1": "04d9806af246", "default@1": "d0ec14729cda"}


def test_a_prompt_file_may_end_in_capitals(db, tmp_path):
    (tmp_path / "answer_line.txt").write_text(TERSE["answer_line"])
    (tmp_path / "may_ask.TXT").write_text("Ask.")
    fuse_prompts("import", "mine", tmp_path)
    assert store.named("mine").fill("may_ask") == "Ask."


def test_a_set_goes_out_as_files_and_comes_back_as_a_new_version(db, tmp_path):
    fuse_prompts("export", "default", tmp_path)
    assert fuse_prompts("import", "mine", tmp_path) == "Saved mine@1.\n"
    assert fuse_prompts("import", "mine", tmp_path) == "Nothing has changed since mine@1.\n"
    (tmp_path / "may_ask.txt").write_bytes("Ask, café {{owner}}.\r\n\r\nPlease.\r\n".encode("utf-16"))
    assert fuse_prompts("import", "mine", tmp_path) == "Saved mine@2.\n"

    assert store.named("mine").fill("may_ask") == "Ask, café {owner}.\n\nPlease."
    assert store.named("mine@1").texts == wording.default().texts
    listed = [line.split()[:2] for line in fuse_prompts("list").splitlines()[1:]]
    assert listed == [["classic", "1"], ["default", "1"], ["mine", "1"], ["mine", "2"]]


@pytest.mark.parametrize(
    ("name", "slot", "text", "message"),
    [
        (
            "mine",
            "guarded_character",
            "You know: {brief}",
            "'{brief}' is not something that this prompt may know",
        ),
        ("mine", "recall_moments", "{moments} {cue}", "'{cue}' is not something"),
        ("mine", "verdict", "{poll} {response} {keyword} {truth}", "'{truth}' is not something"),
        ("mine", "assistant", "{message} {poll.options} {instruction}", "'{poll.options}' is not something"),
        ("mine", "assistant", "{message} {poll!r} {instruction}", "nothing else inside its braces"),
        ("mine", "turn", "{witnessed:{name}}", "nothing else inside its braces"),
        ("mine", "turn", "{witnessed} {}", "'{}' is not something"),
        ("mine", "turn", "{witnessed} }", "A brace has no partner"),
        ("mine", "observer", "{poll} {instruction}", "This needs {transcript}"),
        ("mine", "may_ask", " ", "must be filled in"),
        ("mine", "may-ask", "Ask.", "Did you mean may_ask.txt"),
        ("default", "may_ask", "Ask.", "is built in"),
        ("My set", "may_ask", "Ask.", "cannot name a prompt set"),
    ],
)
def test_a_prompt_that_asks_for_what_its_role_may_not_know_is_refused(
    db, tmp_path, name, slot, text, message
):
    (tmp_path / f"{slot}.txt").write_text(text)
    with pytest.raises(InputError) as refusal:
        fuse_prompts("import", name, tmp_path)
    assert message in str(refusal.value)
    assert not PromptSet.objects.exists()


def test_a_reworded_prompt_never_mixes_into_an_earlier_run(evaluate, model_server):
    usual = evaluate("reader", sample=2)
    store.publish("terse", TERSE)
    first = evaluate("reader", sample=2, prompts="terse")
    store.publish("terse", {"may_ask": "Ask little."})
    second = evaluate("reader", sample=2, prompts="terse")

    assert [run.name for run in (usual, first, second)] == ["reader", "reader (terse@1)", "reader (terse@2)"]
    assert ["Be terse" in request.text for request in model_server.received] == [False] * 2 + [True] * 4
    assert [evaluate("reader"), evaluate("reader", run=first.name)] == [usual, first]
    assert "Be terse" in model_server.received[-1].text
    with pytest.raises(InputError, match="has the prompt set terse@1"):
        evaluate("reader", run=first.name, prompts="terse")


def test_a_run_of_the_first_release_goes_on_in_its_wording(evaluate, model_server):
    earlier = evaluate("reader", sample=2)
    Run.objects.update(prompts="")
    assert evaluate("reader") == earlier
    assert model_server.received[-1].text.endswith('or "Answer: unsure" if you cannot tell.')
    assert evaluate("reader", prompts="default") != earlier


def test_a_dataset_keeps_the_version_that_it_began_with(add_model, model_server):
    versions.publish(SPEC)
    store.publish("mine", {"turn": "FIRST-WORDING {witnessed}"})
    planning.start(config.resolve("made", add_model(), realizations=1, variants=0, prompts="mine"))
    store.publish("mine", {"turn": "SECOND-WORDING {witnessed}"})
    planning.start(config.resolve("made", realizations=2))
    drain()

    assert Generation.objects.get().prompts == "mine@1"
    assert ["FIRST-WORDING" in request.text for request in model_server.received] == [True] * 24
    with pytest.raises(InputError, match="was made with prompts 'mine@1', not 'mine@2'"):
        config.resolve("made", prompts="mine")


def test_an_admin_previews_and_saves_a_set_and_buries_no_other_edit(as_admin):
    def send(base, **fields):
        return as_admin.post(
            reverse("prompts:edit", args=[base]), {**wording.default().texts, "name": "mine", **fields}
        )

    assert "Be terse" in send("default@1", **TERSE).text.partition("Preview, not saved yet")[2]
    assert "may know" in send("default@1", turn="{witnessed} {brief}", save="").text
    assert not PromptSet.objects.exists()

    for _ in range(2):
        assert send("default@1", **TERSE, save="").url == reverse("prompts:detail", args=["mine@1"])
    assert send("mine@1", may_ask="One tab.", save="").url == reverse("prompts:detail", args=["mine@2"])
    stale = send("mine@1", may_ask="Another tab.", save="").text
    assert all(text in stale for text in ("mine@2 exists", "Another tab."))
    assert list(PromptSet.objects.values_list("version", "author")) == [(1, "admin"), (2, "admin")]


def test_the_classic_set_builds_the_prompts_that_the_first_release_built():
    classic, poll = wording.classic(), prompts.Poll("Why?", ("x", "y"))
    built = [each.messages for each in staging.preview(SPEC, classic)] + [
        prompts.user(classic, ["a", "b"], Narrator("Ada", "BG", "SEEN", "BELIEF")),
        prompts.user(classic, ["a", "b"], Narrator("", "", "")),
        prompts.reply(prompts.Asking(classic, "free-text", "S"), ["a"]),
        prompts.observer(prompts.Asking(classic, "structured"), "T", poll),
        prompts.assistant(prompts.Asking(classic, "free-text"), ["a"], "Ada", poll),
        prompts.verdict(classic, "r", poll, as_shown=False),
        prompts.question_kinds(classic, "r", ["q"]),
        prompts.misfiling(classic, "a", ["e"]),
    ]
    # Taken from release 0.1.0, with the same arguments.
    assert hashlib.sha256("".join(sorted(map(json.dumps, built))).encode()).hexdigest()[:12] == "e8a90297731f"
