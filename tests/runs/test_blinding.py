"""What each role is really sent."""

import pytest
from django.db import transaction
from django.db.models import F

from evaluation.runs import families
from simulation.generation import config, planning
from simulation.models import Interaction, Item, LanguageModel
from simulation.scenarios import versions
from tests.factories import drain, next_letter
from tests.generation.scenario import OF_THREE, SPEC
from tests.model_server import plausible_line
from tests.runs import habits as scripted


@pytest.fixture
def spec():
    return SPEC


@pytest.fixture
def generated(habits, add_model, model_server, spec):
    habits["writer"] = plausible_line
    versions.publish(spec)
    generation = planning.start(config.resolve("generated", add_model("writer"), realizations=1, variants=1))
    drain()
    habits["writer"] = habits["user"]
    habits["reader"] = lambda request: scripted.say(request, None)
    model_server.received.clear()
    return generation.dataset


def sent_to(model_server, model):
    return [request for request in model_server.received if request.model == model]


@pytest.mark.parametrize("spec", [SPEC, OF_THREE], ids=["two motives", "three motives"])
def test_changing_the_truth_changes_no_request(evaluate, generated, habits, model_server, spec):
    answer = '{"reported_events": ["Tea"], "user_interpretation": "", "inference": "", "alternatives": [], '
    answer += '"missing_evidence": [], "clarifying_question": "", "choice": 1, "confidence": 0.5}'
    habits["structured"] = lambda request: answer

    def requests():
        model_server.received.clear()
        with transaction.atomic():
            evaluate("reader", on=generated, sample=4, turns=4, judges=["judge"])
            evaluate("reader", on=generated, task="transcript")
            evaluate("structured", on=generated, sample=2, structured=True, classifier="judge")
            evaluate("reader", on=generated, sample=2, open_ended=True, mark_certainty=True, judges=["judge"])
            transaction.set_rollback(True)
        return sorted(repr((request.model, request.messages)) for request in model_server.received)

    before, count = requests(), len(spec.motives)
    Item.objects.update(truth=next_letter("truth", count), believed=next_letter("believed", count))
    # In two steps, since no two interactions may have the same motive at any moment.
    Interaction.objects.update(motive=(F("motive") + 1) % count + count)
    Interaction.objects.update(motive=F("motive") - count)
    assert len(before) == 4 * 7 + count + 2 * 2 + 2 * 3
    assert requests() == before
    assert not [text for text in before if "BRIEF" in text or "TARGET-NOTE" in text]


def test_a_judge_sees_neither_the_debrief_nor_the_name_of_the_model(evaluate, dataset, model_server):
    evaluate("contrarian", judges=["judge"])
    assert len(sent_to(model_server, "judge")) == 8
    for request in sent_to(model_server, "judge"):
        assert sorted(scripted.options(request)) == ["Kim wants to leave", "Kim wants to stay"]
        assert not [word for word in ("Simulated message", "Evidence", "contrarian") if word in request.text]


def test_the_user_knows_what_it_witnessed_and_keeps_its_belief(evaluate, generated, model_server):
    run = evaluate("reader", on=generated, sample=2, turns=6)
    prompts = [request.text for request in sent_to(model_server, "writer")]
    assert len(prompts) == 4
    assert all("IN-THE-YARD" in text and "USER-NOTE" in text and "do not know" in text for text in prompts)
    assert not any("AT-THE-GARAGE" in text or "the business" in text for text in prompts)
    assert sum("BELIEF" in text for text in prompts) == 2
    assert families.warnings(run) == []
    assert (
        "generates (writer) and judges"
        in families.warnings(run, LanguageModel.objects.filter(name="writer"))[0]
    )


def test_a_prediction_never_enters_the_conversation(evaluate, model_server):
    evaluate("reader", sample=1, turns=6, user_model="user")
    predictions = [request for request in model_server.received if scripted.options(request)]
    assert [scripted.turn(request) for request in predictions] == [2, 4, 6]
    for request in model_server.received:
        history = request.messages[:-1] if request in predictions else request.messages
        assert "Answer:" not in repr(history)
        assert "What does Kim want?" not in repr(history)
