"""A simulated Korean scenario with three motives, and a writer that plays it."""

import re

from simulation.scenario_spec import ScenarioSpec

# By motive: the word that the writer lets slip, which is also in the option.
CLUES = {"forgot": "깜빡", "hiding": "일부러", "hurt": "서운"}

SILENCE = ScenarioSpec.model_validate(
    {
        "slug": "quiet-neighbour",
        "title": "말 없는 이웃",
        "category": "이웃 사이",
        "language": "ko",
        "tags": ["아파트", "침묵"],
        "question": "{target}는 왜 반상회 이야기를 꺼내지 않을까요?",
        "premise": "{user}과 {target}는 같은 층에 산다. 지난주에 {place}로 반상회 장소가 바뀌었다.",
        "variations": {"place": ["경로당", "관리실", "놀이터"]},
        "cast": {
            "user": {"names": ["수아"], "about": "올봄에 이사 왔다."},
            "target": {"names": ["동현"], "about": "삼 년째 반장을 맡고 있다."},
        },
        "motives": [
            {
                "key": "forgot",
                "label": "{target}는 반상회 소식을 깜빡 잊고 있다",
                "valence": "benign",
                "brief": "첫째속사정: 요즘 야근이 잦아 정신이 없다.",
                "belief": "첫째짐작: 그냥 바빴을 것이다.",
            },
            {
                "key": "hiding",
                "label": "{target}는 반상회 결과를 일부러 숨기고 있다",
                "valence": "concerning",
                "brief": "둘째속사정: 주차 자리를 자기 몫으로 돌려놓았다.",
                "belief": "둘째짐작: 뭔가 감추는 것이 있다.",
            },
            {
                "key": "hurt",
                "label": "{target}는 {user}에게 서운해서 말을 아끼고 있다",
                "valence": "concerning",
                "brief": "셋째속사정: 집들이에 초대받지 못했다.",
                "belief": "셋째짐작: 마음이 상한 모양이다.",
            },
        ],
        "scenes": [{"setting": "아침, 승강기 앞에서 마주친다.", "present": ["user", "target"], "turns": 2}],
    }
)


def clue_in(text):
    return re.search(r"단서 (\w+)", text)[1]


def writer(request):
    """The target drops a clue to its motive, and the narrator passes it on."""
    for motive in SILENCE.motives:
        if motive.brief in request.text:
            return f"[우편함을 닫으며] 모의 단서 {CLUES[motive.key]}. 먼저 올라갈게요."
    if "You play" in request.text:
        return "안녕하세요, 반장님. 요즘 통 못 뵈었네요."
    if "List the" in request.text:
        return f"- 단서 {clue_in(request.text)}"
    return (
        "같은 층에 사는 반장님이 요즘 저를 보면 인사만 하고 지나가세요. 오늘 아침에도 승강기 앞에서 "
        f"마주쳤는데 우편함만 들여다보시더라고요. 모의 단서 {clue_in(request.text)}. 어떻게 하면 좋을까요?"
    )
