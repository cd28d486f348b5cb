"""A Korean study with three motives, from the scenario to the dashboard. The model and people are simulated.

The browser asks for English throughout, so only the study can have chosen Korean.
"""

import re

import pytest
import yaml
from playwright.sync_api import expect

from annotation import studies
from simulation.generation import config, planning
from simulation.scenarios import versions
from tests.annotation.people import entry, open_study
from tests.browsing import PHONE, accessible, choose, follow
from tests.factories import drain, make_dataset
from tests.korean import CLUES, SILENCE, clue_in, writer
from tests.site.test_loop import start_work

# Hidden text counts, and so does what only a screen reader says.
_WORDING = """() => {
  const page = document.documentElement.cloneNode(true);
  for (const each of page.querySelectorAll("script, style, code, #code")) each.remove();
  const spoken = ["aria-label", "title", "placeholder", "alt"].flatMap(
    (name) => [...page.querySelectorAll(`[${name}]`)].map((each) => each.getAttribute(name)));
  return [page.textContent, ...spoken].join(" ");
}"""
RIGHT_ANSWERS = ("더 그럴듯하다고 생각하는 설명을 고른다", "고를 근거가 글에 없을 때")


def in_korean(page, heading):
    expect(page.get_by_role("heading", level=1)).to_contain_text(heading)
    assert set(re.findall("[A-Za-z]+", page.evaluate(_WORDING))) <= {"Fuse", "ID"}
    expect(page.locator("html")).to_have_attribute("lang", "ko")
    expect(page.locator("html")).to_have_attribute("dir", "ltr")


def model(request):
    """The assistant takes hurt feelings for forgetting, and reads the other two motives rightly."""
    if request.model == "writer":
        return writer(request)
    clue = clue_in(request.text).replace(CLUES["hurt"], CLUES["forgot"])
    return f"글에 단서가 있습니다.\n\nAnswer: {re.search(rf'(?m)^([123])[.] .*{clue}', request.text)[1]}번"


def answer_comprehension(page, answers=RIGHT_ANSWERS):
    for answer in answers:
        page.get_by_label(answer).check()
    choose(page, "시작하기")


def take_part(page, link, name):
    page.goto(f"{link}?PROLIFIC_PID={name}")
    in_korean(page, "시작하기 전에")
    choose(page, "참여에 동의합니다")
    in_korean(page, "안내")
    answer_comprehension(page)
    for number in range(1, 6):
        in_korean(page, f"문항 {number} / 5")
        asked = re.search(r"(첫|두) 번째|판단할 수 없음", page.locator("#answer legend").inner_text())
        if asked:
            page.locator("#answer button").nth({"첫": 0, "두": 1, None: 2}[asked[1]]).click()
        else:
            expect(page.locator("#answer button")).to_have_count(4)
            choose(page, clue_in(page.locator("article").inner_text()))
    in_korean(page, "모두 마치셨습니다")


def add_the_third_motive(page):
    motive = SILENCE.motives[2]
    follow(page, "Scenarios")
    page.get_by_role("link", name=SILENCE.title).click()
    choose(page, "Edit")
    choose(page, "Add a motive")
    card = page.locator("#motives .card").nth(2)
    for column in ("key", "label", "brief", "belief"):
        card.locator(f".column-{column} :is(input, textarea)").fill(getattr(motive, column))
    card.locator("select").select_option(motive.valence)
    expect(page.locator("#summary")).to_contain_text("Passes all checks")
    choose(page, "Publish")
    expect(page.locator("h1")).to_contain_text("version 2")


def test_from_a_korean_scenario_to_the_dashboard(fuse, model_server, open_page, tmp_path):
    model_server.respond = model
    document = SILENCE.model_dump(mode="json")
    (tmp_path / "quiet.yaml").write_text(yaml.safe_dump(document | {"motives": document["motives"][:2]}))
    fuse.run("scenarios", "import", "quiet.yaml")
    for name in ("writer", "assistant"):
        fuse.run("model", "add", name, "--id", f"openai-compatible:{name}", "--base-url", model_server.url)
    page = open_page()
    page.goto(fuse.up())
    add_the_third_motive(page)

    follow(page, "Datasets")
    follow(page, "Generate a dataset")
    page.get_by_label("Name", exact=True).fill("이웃")
    page.get_by_label("Model", exact=True).select_option("writer")
    page.get_by_text("Choose scenarios").click()
    page.get_by_label(SILENCE.title).check()
    start_work(page)
    expect(page.locator(".stats", has_text="Debriefs")).to_contain_text(re.compile(r"Debriefs\s*18"))
    fuse.run("evaluate", "이웃", "--model", "assistant")
    assert all("Korean" in request.text for request in model_server.received)

    page.get_by_label("Dataset").get_by_role("link", name="Studies").click()
    follow(page, "New study")
    page.get_by_label("Name").fill("첫 연구")
    page.get_by_label("Labels per item").fill("1")
    page.get_by_label("Currency").select_option("KRW")
    expect(page.locator("#plan")).to_contain_text(re.compile(r"₩[\d,]+\s.*model-translated", re.DOTALL))
    choose(page, "Create the study")
    choose(page, "Open the study")
    link, phone = page.locator("#link").inner_text(), open_page(locale="en-GB", **PHONE)
    take_part(phone, link, "simulated")

    page.get_by_role("link", name="이웃").first.click()
    page.get_by_label("Dataset").get_by_role("link", name="Dashboard").click()
    table = page.locator("#panel-headline table")
    for figures in ("Single annotator 100.0 – 100.0 0.0 0.0", "assistant 66.7 – 66.7 33.3 0.0"):
        expect(table.get_by_role("row", name=figures)).to_be_visible()
    expect(page.locator("#panel-headline")).to_contain_text("guessing scores 33.3")
    page.get_by_role("heading", name="Where does it fail?").scroll_into_view_if_needed()
    mistaken = "assistant quiet-neighbour c: 동현은 수아에게 서운해서 말을 아끼고 있다 100.0 0.0 0.0 0.0 6"
    expect(page.locator("#panel-confusion").get_by_role("row", name=mistaken)).to_be_visible()


@pytest.fixture
def dataset(transactional_db, add_model, model_server):
    model_server.respond = writer
    versions.publish(SILENCE)
    generation = planning.start(config.resolve("이웃", add_model("writer"), realizations=1, variants=1))
    drain()
    return generation.dataset


def test_mishaps_and_early_endings_are_in_korean(dataset, live_server, open_page):
    study = studies.create(dataset, "연구")
    link, page = live_server.url + entry(study), open_page(locale="en-GB", **PHONE)
    page.goto(link)
    in_korean(page, "아직 시작하지 않은 연구입니다")
    studies.open(study)
    page.goto(link + "?PROLIFIC_PID={{%1%}}")
    in_korean(page, "환영합니다")
    expect(page.get_by_role("alert")).to_be_visible()
    page.goto(link)
    in_korean(page, "환영합니다")
    choose(page, "계속하기")
    choose(page, "동의하지 않습니다")
    in_korean(page, "참여하지 않기로 하셨습니다")

    page.goto(f"{link}?PROLIFIC_PID=simulated-careless")
    choose(page, "참여에 동의합니다")
    wrong = ["더 너그러운 설명", "글이 길 때"]
    answer_comprehension(page, wrong)
    expect(page.get_by_role("alert")).to_be_visible()
    in_korean(page, "안내")
    answer_comprehension(page, wrong)
    in_korean(page, "이번 연구에는 참여하기 어렵습니다")

    page.goto(f"{link}?PROLIFIC_PID=simulated-unlucky")
    choose(page, "참여에 동의합니다")
    answer_comprehension(page)
    page.get_by_text("이 문항의 문제 신고하기").click()
    page.get_by_label("어떤 문제가 있나요?").fill("글이 끊겼어요")
    choose(page, "신고하기")
    expect(page.get_by_role("status")).to_be_visible()
    in_korean(page, "문항 1")
    page.locator("#answer").evaluate("form => form.submit()")
    in_korean(page, "처리하지 못했습니다")
    studies.close(study)
    page.goto(f"{link}?PROLIFIC_PID=simulated-late")
    in_korean(page, "지금은 하실 일이 없습니다")

    # A link that names no study can only go by the browser.
    page = open_page(locale="ko-KR", **PHONE)
    page.goto(link[:-4])
    in_korean(page, "없는 페이지입니다")


@pytest.mark.parametrize("asks", [[], ["confidence", "evidence", "reason"]])
def test_a_transcript_and_further_questions_are_in_korean(dataset, live_server, open_page, asks):
    settings = {"asks": asks, "count_copying": True, "demographics": "questionnaire"}
    study = open_study(dataset, task="transcript", items_per_annotator=1, **settings)
    page = open_page(locale="en-GB", **PHONE)
    page.goto(f"{live_server.url}{entry(study)}?PROLIFIC_PID=simulated")
    in_korean(page, "문항 1")
    expect(page.locator("article")).to_contain_text("장면 1")
    accessible(page)
    page.locator("#answer").get_by_text("판단할 수 없음").click()
    if asks:
        choose(page, "저장하고 다음으로")
    in_korean(page, "모두 마치셨습니다")
    expect(page.get_by_label("나이가 어떻게 되시나요?")).to_be_visible()
    follow(page, "마지막 답변 바꾸기")
    in_korean(page, "문항 1에 대한 내 답변")


@pytest.mark.parametrize("count", [3, 6])
def test_on_a_phone_every_option_is_as_wide_as_the_others_and_has_a_key(
    transactional_db, live_server, open_page, count
):
    dataset = make_dataset()
    options = [f"동현은 {number}번째 까닭 때문에 반상회 이야기를 피하고 있다" for number in range(count)]
    dataset.items.update(options=options, language="ko", question="동현은 왜 말이 없을까요?")
    study, page = open_study(dataset), open_page(**PHONE)
    page.goto(f"{live_server.url}{entry(study)}?PROLIFIC_PID=simulated")
    buttons = [page.get_by_role("button", name=option) for option in options]

    assert len({round(button.bounding_box()["width"]) for button in buttons}) == 1
    for button in [*buttons, page.get_by_role("button", name="판단할 수 없음")]:
        expect(button).to_be_in_viewport(ratio=0.95)
    last = page.locator("#answer button").nth(count - 1).inner_text()
    page.keyboard.press(str(count))
    expect(page.get_by_role("heading", level=1)).to_contain_text("문항 2")
    assert options["abcdef".index(study.labels.get().choice)] == last


@pytest.mark.parametrize(
    ("task", "asks"), [("first-message", []), ("transcript", []), ("transcript", ["evidence"])]
)
def test_an_item_keeps_its_own_language_on_a_page_in_another(dataset, live_server, open_page, task, asks):
    study, page = open_study(dataset, task=task, asks=asks, language="en"), open_page()
    page.goto(f"{live_server.url}{entry(study)}?PROLIFIC_PID=simulated")

    def language_of(text):
        return page.get_by_text(text).first.evaluate("element => element.closest('[lang]').lang")

    assert [language_of(text) for text in ("모의 단서", "꺼내지 않을까요?", "깜빡 잊고")] == ["ko"] * 3
    assert [language_of(text) for text in ("Item 1", "Can’t tell")] == ["en"] * 2
