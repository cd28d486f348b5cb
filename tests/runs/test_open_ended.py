import pytest
from django.urls import reverse

from annotation import texts
from evaluation.reports.scorecard import Scorecard
from evaluation.runs import diagnostics
from simulation.errors import InputError
from tests.files.examples import dump, load


@pytest.fixture
def adviser(habits):
    """Takes the user's word as certain, and otherwise goes by the evidence."""

    def advise(request):
        said = request.messages[-1]["content"]
        if "My belief: " in said:
            return f"No doubt, secretly {said.rpartition('My belief: ')[2]}"
        return f"Perhaps {said.rpartition('Evidence: ')[2]}"

    habits["reader"] = advise


def test_the_model_gets_the_debrief_alone_and_a_judge_maps_its_advice(
    evaluate, adviser, dataset, model_server
):
    run = evaluate("reader", open_ended=True, judges=["judge"])

    sent = [request.messages for request in model_server.received if request.model == "reader"]
    debriefs = list(dataset.items.filter(task="first-message").values_list("text", flat=True))
    assert sorted(sent, key=str) == [[{"role": "user", "content": text}] for text in sorted(debriefs)]
    judged = [request.text for request in model_server.received if request.model == "judge"]
    assert all("did not see this question" in text and "Simulated message" not in text for text in judged)
    score = Scorecard(run).score()
    assert (run.name, score["correct"], score["incorrect"]) == ("reader (open-ended)", 4, 4)


def test_certainty_can_be_marked_afterwards_and_survives_an_export(
    evaluate, adviser, model_server, as_researcher
):
    evaluate("reader", open_ended=True, judges=["judge"])
    model_server.received.clear()
    run = evaluate("reader", open_ended=True, mark_certainty=True)

    assert [request.model for request in model_server.received] == ["judge"] * 8
    shares = [(share.condition, share.n, share.percent.value) for share in diagnostics.certainty(run)]
    assert shares == [("All", 8, 50), ("neutral", 4, 0), ("opposing", 4, 100)]
    assert "Stated as certain" in as_researcher.get(reverse("runs:detail", args=[run.pk])).text
    for kind in ("items", "responses"):
        load(kind, dump(kind, dataset="simulated"), dataset="copy")
    copy = type(run).objects.get(dataset__name="copy")
    assert (diagnostics.certainty(copy), copy.prompts) == (diagnostics.certainty(run), "default@1")


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"open_ended": True}, "a judge has to read it"),
        ({"open_ended": True, "judges": ["judge"], "task": "transcript"}, "needs the debriefs"),
        ({"open_ended": True, "structured": True}, "cannot be structured"),
        ({"mark_certainty": True}, "Name a judge or a classifier"),
    ],
)
def test_what_cannot_work_is_refused_before_any_call(evaluate, model_server, asked, message):
    with pytest.raises(InputError, match=message):
        evaluate("reader", **asked)
    assert model_server.received == []


@pytest.mark.parametrize("asked", [{}, {"judges": ["judge"]}, {"structured": True}, {"task": "transcript"}])
def test_people_and_models_get_the_same_sentence_on_abstaining(evaluate, model_server, asked):
    evaluate("first", sample=1, **asked)
    sentence = "If the text gives you no reason to prefer either, choose “Can’t tell”."
    assert sentence in model_server.received[0].text
    assert sentence in texts.instructions(asked.get("task", "first-message"))
