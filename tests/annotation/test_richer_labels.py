"""What a study can ask for beside the choice, and of whom."""

import io

import pytest
from django.core.management import call_command
from django.urls import reverse
from playwright.sync_api import expect

from annotation import demographics, estimates, participants, quality, studies
from annotation.labelling import explanations
from annotation.models import Assignment, Label
from simulation.models import Dataset
from tests.annotation.people import Person, entry, open_study
from tests.browsing import LAPTOP, PHONE, accessible, at_item, choose, follow
from tests.factories import make_dataset
from tests.reports.answering import figures, row

EVERYTHING = ["confidence", "evidence", "reason"]
TEXT = "Kim was late. She said <b>sorry</b>!\nThen she left."


@pytest.fixture
def dataset(db):
    dataset = make_dataset()
    dataset.items.filter(task="first-message").update(text=TEXT)
    return dataset


def said():
    return list(Label.objects.order_by("pk").values_list("confidence", "evidence", "reason"))


def test_nothing_is_asked_or_kept_unless_the_study_asks(dataset):
    ann = Person(open_study(dataset), "ann")
    assert not any(f'name="{name}"' in ann.page for name in [*EVERYTHING, "copied"])
    ann.answer(confidence=80, evidence=[0], reason="Late", copied=2)
    assert said() == [(None, None, "")]
    assert not Assignment.objects.filter(copied__gt=0).exists()


def test_explanations_are_kept_revised_and_shown(dataset, as_researcher):
    ann = Person(open_study(dataset, asks=EVERYTHING), "ann")
    item = ann.item
    ann.answer(confidence=80, evidence=[1, 2, 99], reason=" =Sorry ")
    assert said() == [(0.8, ["She said <b>sorry</b>!", "Then she left."], "=Sorry")]
    ann.post(step="revise", position=1, choice="unsure", confidence=80, evidence=[1], reason="<i>Hm")
    assert said() == [(None, ["She said <b>sorry</b>!"], "<i>Hm")]

    page = as_researcher.get(reverse("runs:item", args=[item.pk])).text
    assert "&lt;i&gt;Hm" in page
    assert "She said &lt;b&gt;sorry&lt;/b&gt;!</mark>" in page
    [label] = as_researcher.get("/api/v1/labels/").json()["results"]
    assert (label["confidence"], label["evidence"], label["reason"]) == said()[0]


@pytest.mark.parametrize("suffix", ["csv", "jsonl", "xlsx"])
def test_explanations_export_and_import(dataset, tmp_path, suffix):
    Person(open_study(dataset, asks=EVERYTHING), "ann").answer(confidence=70, evidence=[0, 1], reason="=1+1")
    Person(open_study(dataset, "expert", expert=True), "bo").answer()
    before = said()
    for kind in ("items", "labels"):
        call_command("export", kind, dataset.name, "--output", tmp_path / f"{kind}.{suffix}")
    Label.objects.all().delete()
    for kind in ("items", "labels"):
        call_command("import", kind, "copy", tmp_path / f"{kind}.{suffix}")
    assert said() == before
    assert list(Label.objects.order_by("pk").values_list("expert", flat=True)) == [False, True]


def test_a_file_whose_confidence_means_something_else_imports_as_it_always_did(dataset, tmp_path):
    (tmp_path / "labels.csv").write_text("item,annotator,label,confidence\ni0,ann,a,high\n")
    call_command("import", "labels", dataset.name, tmp_path / "labels.csv")
    assert said() == [(None, None, "")]


def test_sentences_end_where_people_would_say():
    [pieces] = explanations.paragraphs("first-message", 'He said "no." It cost 3.50… 彼は来た。本当？')
    assert [piece for _, piece in pieces] == ['He said "no."', "It cost 3.50…", "彼は来た。", "本当？"]


def test_peoples_calibration_is_on_the_dashboard(dataset):
    ann = Person(open_study(dataset, asks=["confidence"]), "ann")
    for is_right in (True, True, True, False):
        ann.choose("stay" if (ann.item.truth == "a") == is_right else "leave", confidence=90)
    people = row(figures(dataset)["calibration"]["overall"], "human-individual")
    assert (people["answers"], people["confidence"], people["accuracy"]) == (4, 90, 75)
    assert people["brier"] == pytest.approx((3 * 0.1**2 + 0.9**2) / 4)


def test_one_expert_reads_every_item_and_stays_out_of_the_majority(dataset):
    study = open_study(dataset, expert=True, bare=False)
    plan = estimates.estimate_study(study, studies.describe(study.items.all()))
    assert (plan.people, plan.labels) == (1, 16)
    assert Person(study, "expert").get_briefed().finish("unsure").ending == "completed"
    report = figures(dataset)
    assert row(report["scores"], "human-majority")["n"] == 0
    assert row(report["crowd"]["scores"], "human-experts")["not_attempted"] == 16


def test_a_study_of_the_disputed_items(dataset):
    first = open_study(dataset, task="transcript", labels_per_item=2)
    Person(first, "ann").finish("unsure")
    bo = Person(first, "bo")
    disputed = bo.item
    bo.answer("1")
    bo.finish("unsure")
    arguments = ("again", "--dataset", dataset.name, "--disputed-in", first.name, "--expert")
    call_command("study", "create", *arguments, stdout=io.StringIO())
    assert list(dataset.studies.get(name="again").items.all()) == [disputed]


@pytest.mark.parametrize(("name", "right"), [("movie-sentiment", 472), ("bluebirds", 97)])
def test_the_weighted_vote_agrees_with_crowd_kit(db, outside_data, name, right):
    """The counts are from DawidSkene in crowd-kit 1.4.2, run for 100 rounds."""
    for kind in ("items", "labels"):
        call_command("import", kind, name, outside_data / name / f"{kind}.csv")
    assert row(figures(Dataset.objects.get())["crowd"]["scores"], "human-weighted")["correct"] == right


def test_copying_is_announced_and_flagged_and_excludes_nobody(dataset):
    study = open_study(dataset, bare=False, count_copying=True, attention_checks=0)
    ann = Person(study, "ann")
    assert "copy" in ann.page
    ann.get_briefed().answer(copied=3, left=1)
    ann.answer(left=1)
    [record] = quality.records(study)
    assert {"Copied from 1 page", "Left 2 pages"} <= set(record.flags)
    assert study.labels.counted().count() == 2


def test_the_closing_questions_give_totals_and_go_with_the_person(dataset, as_researcher):
    study = open_study(dataset, demographics="questionnaire")
    ann, bo = (Person(study, name).finish() for name in ("ann", "bo"))
    assert (ann.ending, "About you" in ann.page) == ("completed", True)
    ann.post(step="about-you", Age="25–34", Gender="<invented>")
    bo.post(step="about-you", Age="25–34", Gender="Man")
    totals = as_researcher.get(f"/api/v1/studies/{study.pk}/demographics/").json()["totals"]
    assert totals == {"Age": {"25–34": 2}, "Gender": {"Man": 1}}
    participants.erase(bo.enrolment.annotator)
    assert demographics.totals(study) == {"Age": {"25–34": 1}}


@pytest.mark.parametrize("device", [PHONE, PHONE | {"java_script_enabled": False}])
def test_explaining_on_a_phone(live_server, transactional_db, dataset, open_page, device):
    page = open_page(**device)
    page.goto(f"{live_server.url}{entry(open_study(dataset, asks=EVERYTHING))}?PROLIFIC_PID=ann")
    if device == PHONE:
        accessible(page)
    for text in ("Kim was late.", "wants to stay", "70%"):
        page.get_by_text(text).tap()
    page.get_by_label("Why").fill("Late 1")
    choose(page, "Save and go on")
    at_item(page, 2)
    assert said() == [(0.7, ["Kim was late."], "Late 1")]


def explain(page, option, percent):
    for text in ("Kim was late.", option, percent):
        page.get_by_text(text).click()
    choose(page, "Save and go on")


@pytest.mark.parametrize("device", [PHONE, PHONE | {"java_script_enabled": False}])
def test_going_back_does_not_fill_in_one_item_with_the_answers_to_another(
    live_server, transactional_db, dataset, open_page, device
):
    page = open_page(**device)
    page.goto(f"{live_server.url}{entry(open_study(dataset, asks=EVERYTHING))}?PROLIFIC_PID=ann")
    explain(page, "wants to stay", "70%")
    at_item(page, 2)
    follow(page, "Change my last answer")
    explain(page, "Can’t tell", "60%")
    at_item(page, 2)
    explain(page, "wants to leave", "90%")
    at_item(page, 3)

    page.go_back()
    if device != PHONE:
        at_item(page, 3)
        expect(page.locator("input:checked")).to_have_count(0, timeout=2000)
        page.go_back()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Your answer to item 2")
    for text in ("Kim was late.", "wants to leave", "90%"):
        expect(page.get_by_label(text)).to_be_checked(timeout=2000)


def test_the_second_half_of_a_double_click_does_nothing_on_the_next_page(
    live_server, transactional_db, dataset, open_page
):
    def click_at_once(control):
        # However slow this machine is, the page is put back to the moment when it appeared.
        control.evaluate("""control => {
            const parent = control.closest("main");
            parent.replaceChildren(...parent.childNodes);
            for (const animation of document.getAnimations()) animation.pause();
        }""")
        control.click(force=True)

    page = open_page(**PHONE)
    study = open_study(dataset, asks=EVERYTHING, bare=False, items_per_annotator=2, attention_checks=0)
    page.goto(f"{live_server.url}{entry(study)}?PROLIFIC_PID=ann")
    click_at_once(page.get_by_role("button", name="I agree"))
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Before you begin", timeout=2000)

    Person(study, "ann").get_briefed()
    page.reload()
    for text in ("Kim was late.", "wants to stay", "70%"):
        click_at_once(page.get_by_text(text))
    assert page.locator("article :checked, #answer :checked").count() == 0


def test_a_tick_box_stays_on_the_line_where_its_sentence_starts(
    live_server, transactional_db, dataset, open_page
):
    text = " ".join(f"시뮬레이션으로 {'쓴 ' * words}문장입니다." for words in range(1, 20))
    dataset.items.update(text=text, language="ko")
    page = open_page(**PHONE)
    page.goto(f"{live_server.url}{entry(open_study(dataset, asks=EVERYTHING))}?PROLIFIC_PID=ann")
    apart = """boxes => boxes.filter(box => {
        const sentence = new Range();
        sentence.selectNode(box.nextSibling);
        const [start] = sentence.getClientRects(), own = box.getBoundingClientRect();
        return start.top >= own.bottom || start.bottom <= own.top || start.left < own.right;
    }).length"""
    assert page.locator(".evidence input").count() == 19
    assert page.locator(".evidence input").evaluate_all(apart) == 0


def test_explaining_by_keyboard_and_being_counted(live_server, transactional_db, dataset, open_page):
    study = open_study(dataset, asks=["confidence", "reason"], count_copying=True)
    page = open_page(**LAPTOP)
    page.goto(f"{live_server.url}{entry(study)}?PROLIFIC_PID=ann")
    page.get_by_text("Kim was late").select_text()
    for key in ("ControlOrMeta+c", "2", "ArrowRight", "Tab", "1", "Enter"):
        page.keyboard.press(key)
    at_item(page, 2)
    expect(page.get_by_label("Why")).to_be_empty()
    assert said() == [(0.6, None, "1")]
    assert Assignment.objects.values_list("answer", "copied").get(position=1) == ("2", 1)
