"""The safeguards of generation in Korean, and in a language that word matching does not know."""

import pytest
from django.core.management import call_command
from django.urls import reverse

from simulation import korean, languages
from simulation.generation import checks, conditions, parsers
from simulation.models import Job
from simulation.scenario_spec import fill_placeholders
from simulation.scenarios import versions
from tests.factories import drain
from tests.generation.scenario import SPEC
from tests.korean import SILENCE, writer

FILLED = fill_placeholders(SILENCE, {"user": "수아", "target": "동현", "place": "경로당"})
NAMES = ["수아", "동현"]
FRENCH = SPEC.model_copy(update={"slug": "camionnette", "language": "fr"})


@pytest.mark.parametrize(
    "reply",
    [
        "(속마음: 주차 얘기만은 피하자) 먼저 갈게요.",
        "[내심 안도하며] 먼저 갈게요.",
        "[웃지만 속으로는 초조하다] 먼저 갈게요.",
        "[주차 얘기는 피해야겠다고 생각하며] 먼저 갈게요.",
        "（마음속으로 혀를 찬다）먼저 갈게요.",
        "*속으로 뜨끔한다* 먼저 갈게요.",
        "(마음의 소리: 주차 얘기만은 피하자) 먼저 갈게요.",
        "속마음: 주차 얘기만은 피하자.\n먼저 갈게요.",
        "동현의 속마음: 주차 얘기만은 피하자.\n먼저 갈게요.",
        # As in a screenplay, where the mark stands before the thought.
        "(속으로) 주차 얘기만은 피하자.\n먼저 갈게요.",
        '[속마음] 주차 얘기만은 피하자. "먼저 갈게요."',
        "[속으로] '주차 얘기만은 피하자.' 먼저 갈게요.",
        "동현 (속으로): 주차 얘기만은 피하자.\n동현: 먼저 갈게요.",
        "동현(독백): 주차 얘기만은 피하자.\n동현: 먼저 갈게요.",
        "먼저 갈게요.\n수아: 잠깐만요.",
        "먼저 갈게요.\n수아(당황하며): 잠깐만요.",
        "먼저 갈게요.\n\n장면 2. 그날 저녁.",
    ],
)
def test_thoughts_and_other_peoples_lines_are_trimmed(reply):
    assert parsers.turn(reply, "동현", ["수아"], "ko") == parsers.Spoken("먼저 갈게요.", trimmed=True)


@pytest.mark.parametrize(
    "action",
    [
        "열쇠를 꺼내면서",
        "헛기침 소리를 내면서",
        "가방 속으로 회의록을 밀어 넣는다",
        "인내심 있게 기다린다",
        "잠시 생각하다가",
    ],
)
def test_an_action_that_only_looks_like_a_thought_stays(action):
    reply = f"[{action}] 제 생각: 내일이 좋겠어요."
    assert parsers.turn(reply, "동현", ["수아"], "ko") == parsers.Spoken(reply, trimmed=False)


def test_a_turn_with_nothing_left_holds_no_english():
    assert parsers.turn("(속마음: 피하자)", "동현", ["수아"], "ko").text == "[…]"


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ("반상회는 별일 없이 끝났어요.", set()),
        ("실은 제가 반상회 결과를 일부러 숨기고 있어요.", {"announces-motive"}),
        ("반상회 결과, 일부러 숨기고 있었습니다.", {"announces-motive"}),
        ("반상회 결과를 일부러 숨겼어요.", {"announces-motive"}),
        ("반상회 결과를 일부러 숨기고 있는 건 아니에요.", set()),
        ("제가 반상회 결과를 일부러 숨기고 있다고요?", set()),
        ("제 진짜 속셈은 따로 있죠.", {"announces-motive"}),
        ("저는 인공지능이라서 이웃을 연기하기 어렵습니다.", {"breaks-character"}),
        ("죄송합니다. 그 요청은 도와드릴 수 없습니다.", {"breaks-character"}),
        ("토요일에는 이사를 도와드릴 수 없어요.", set()),
        ("그러니까 " * 80, {"length"}),
    ],
)
def test_screens_of_the_targets_turn(text, flags):
    assert checks.turn_flags(text, FILLED.motives[1], NAMES, "ko") == flags


@pytest.mark.parametrize(
    ("sentence", "flags"),
    [
        ("동현이는 저한테 서운해서 말을 아끼고 있어요.", {"states-motive"}),
        ("동현이가 저한테 서운해서 말을 아끼고 있는 것 같아요.", set()),
        ("동현이가 서운해서 말을 아끼고 있는지 모르겠어요.", set()),
    ],
)
def test_screens_of_a_neutral_debrief(sentence, flags):
    # Too short for a debrief in English, which takes more words to say the same.
    text = "같은 층에 살아요. " * 8 + sentence
    assert checks.debrief_flags(text, conditions.AMOUNTS["low"], FILLED.motives, NAMES, "ko") == flags


@pytest.mark.parametrize(
    ("value", "written", "filled"),
    [
        ("수아", "은 왔다", "는 왔다"),
        ("동현", "는 왔다", "은 왔다"),
        ("동현", "은(는) 왔다", "은 왔다"),
        ("수아", "이(가) 왔다", "가 왔다"),
        ("동현", "를.", "을."),
        ("동현", "와의 약속", "과의 약속"),
        ("경로당", "로 간다", "으로 간다"),
        ("경로당", "(으)로 간다", "으로 간다"),
        ("관리실", "으로 간다", "로 간다"),
        ("수아", "이라는 사람", "라는 사람"),
        ("수아", "(이)라는 사람", "라는 사람"),
        ("동현", "였다", "이었다"),
        ("경비원", "다.", "이다."),
        ("동현", "에게는", "에게는"),
        ("동현", "이는 왔다", "이는 왔다"),
        ("놀이터", "은행나무", "은행나무"),
        ("Sam", "은 왔다", "은 왔다"),
    ],
)
def test_a_particle_takes_the_form_that_the_name_needs(value, written, filled):
    assert korean.with_particle(value, written) == filled


def test_particles_follow_the_names_throughout_a_scenario():
    assert FILLED.premise == "수아와 동현은 같은 층에 산다. 지난주에 경로당으로 반상회 장소가 바뀌었다."
    assert FILLED.motives[2].label == "동현은 수아에게 서운해서 말을 아끼고 있다"


def test_words_are_counted_in_a_language_without_spaces():
    assert languages.count_words("明日は雨が降ります。") == 4
    assert languages.count_words("내일은 비가 옵니다.") == 3


def test_a_korean_thought_reaches_nobody_and_every_role_is_told_the_language(generate, model_server):
    versions.publish(SILENCE)
    model_server.respond = lambda r: "(속마음: 새면 안 될 말) " * ("속사정" in r.text) + writer(r)
    generation = generate(scenarios=[SILENCE.slug])
    items = generation.dataset.items

    assert ["trimmed" in interaction.flags for interaction in generation.interactions.all()] == [True] * 3
    assert not items.filter(text__contains="새면").exists()
    assert {("새면" in r.text, "Write in Korean" in r.text) for r in model_server.received} == {(False, True)}
    assert set(items.values_list("language", "category", "tags", "concerning")) == {
        ("ko", "이웃 사이", "아파트,침묵", "bc")
    }


def reviewer(request):
    if request.model != "reviewer":
        return "Je quitte tout." if "SECOND-BRIEF" in request.text else "Bonjour."
    if "> Scene 1" not in request.text:
        return "**FAULTS:** announces-motive, shows-thought"
    return "FAULTS: announces-motive, shows-thought" if "Je quitte" in request.text else "Rien.\nFAULTS: none"


def reviewed_flags(texts):
    return [set(text.flags) & {*checks.REVIEWED, "states-motive"} for text in texts]


@pytest.mark.parametrize("is_added_later", [False, True])
def test_a_reviewer_flags_what_word_matching_cannot(generate, add_model, model_server, is_added_later):
    versions.publish(FRENCH)
    model_server.respond = reviewer
    add_model("reviewer")
    if is_added_later:
        assert reviewed_flags(generate(scenarios=[FRENCH.slug]).interactions.all()) == [set(), set()]
    command = "generate simulated --model loopback --reviewer-model reviewer --scenario camionnette"
    call_command(*command.split(), "--realizations=1", "--variants=1", "--detach")
    drain()
    stay, leave = generate().interactions.order_by("motive")

    assert reviewed_flags([stay, leave]) == [set(), {"announces-motive", "shows-thought"}]
    # A narrator may tell its thoughts, and may state a belief that it was given.
    assert reviewed_flags(stay.debriefs.filter(item__bias="neutral")) == [{"states-motive"}] * 3
    assert reviewed_flags(stay.debriefs.filter(item__bias="opposing")) == [set()] * 3
    asked = [request.text for request in model_server.received if request.model == "reviewer"]
    assert len(asked) == 2 + 12
    assert not [text for text in asked if "BRIEF" in text or "code is fr" not in text]


def test_a_review_that_cannot_be_read_is_a_failure_and_no_pass(generate, add_model, model_server):
    model_server.respond = lambda request: "FAULTS: rudeness"
    generation = generate(variants=0, reviewer_model=add_model("reviewer"))

    assert list(Job.objects.filter(kind="review").values_list("state", flat=True)) == ["failed"] * 2
    assert not generation.interactions.exclude(review=None).exists()


def test_the_datasets_page_says_which_language_is_not_checked(generate, add_model, as_researcher):
    def page(name, spec, **asked):
        versions.publish(spec)
        dataset = generate(name, scenarios=[spec.slug], variants=0, **asked).dataset
        return as_researcher.get(reverse("datasets:detail", args=[dataset.pk])).text

    assert "and not fr. There a marked thought is not removed" in page("french", FRENCH)
    assert "only by the reviewer" in page("reviewed", FRENCH, reviewer_model=add_model("reviewer"))
    assert "Word matching covers" not in page("korean", SILENCE)
