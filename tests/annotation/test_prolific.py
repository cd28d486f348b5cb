"""Studies that run through Prolific's API, against a stand-in."""

from decimal import Decimal

import pytest
from django.test import Client
from django.urls import reverse
from playwright.sync_api import expect

from annotation import demographics, payments, studies
from annotation.models import BonusPayment
from annotation.prolific import drafts, payouts, sync
from simulation.errors import InputError
from tests.annotation.people import Person, entry, open_study
from tests.annotation.prolific_server import HANG_UP, TOKEN, ProlificServer
from tests.annotation.test_assignment import at_once
from tests.browsing import LAPTOP, PHONE, accessible, at_item, choose, follow
from tests.servers import free_port, wait_until

FIFTY_PENCE = (Decimal("0.50"), Decimal(0))


@pytest.fixture
def prolific(monkeypatch):
    server = ProlificServer()
    monkeypatch.setenv("PROLIFIC_API_URL", server.url)
    monkeypatch.setenv("PROLIFIC_API_TOKEN", TOKEN)
    monkeypatch.setitem(sync._outage, "until", 0.0)
    yield server
    server.close()


def new_study(**settings):
    usual = {"task": "transcript", "items_per_annotator": 2, "attention_checks": 0, "reward": Decimal("1.25")}
    return open_study(bare=False, **usual | settings)


@pytest.fixture
def study(db, prolific):
    study = new_study()
    drafts.create(study, "Read a scene", "Say <what> Kim wants.")
    return study


def arrive(prolific, study, name):
    return Person(study, name, SESSION_ID=prolific.start(name)).get_briefed()


def complete(prolific, study, *names):
    for name in names:
        arrive(prolific, study, name).finish()
        prolific.mark(name, "AWAITING REVIEW")
    sync.follow(study)


def test_the_draft_has_the_link_the_codes_and_the_reward_in_pence(prolific, study):
    [draft] = prolific.studies.values()
    assert draft["external_study_url"].startswith(studies.link(study) + "?PROLIFIC_PID={{%PROLIFIC_PID%}}")
    assert (draft["status"], draft["reward"], draft["total_available_places"]) == ("UNPUBLISHED", 125, 6)
    assert draft["description"] == "<p>Say &lt;what&gt; Kim wants.</p>"
    actions = {code["code"]: code["actions"][0]["action"] for code in draft["completion_codes"]}
    assert {ending for ending, code in study.codes.items() if actions[code] == "MANUALLY_REVIEW"} == {
        "completed",
        "cut-short",
    }
    with pytest.raises(InputError, match="cannot be changed"):
        studies.update(study, reward=Decimal(2))


def test_a_draft_whose_reply_was_lost_is_found_and_not_made_again(db, prolific):
    study = new_study()
    prolific.faults["POST studies"] = HANG_UP
    with pytest.raises(InputError, match="did not answer"):
        drafts.create(study, "Title", "Text")
    drafts.create(study, "Title", "Text")
    assert list(prolific.studies) == [study.prolific_id]


def test_a_returned_place_is_freed_whatever_page_it_is_on(prolific, study):
    for number in range(45):
        prolific.start(f"early{number}", "RETURNED")
    arrive(prolific, study, "ann").answer()
    prolific.mark("ann", "RETURNED")
    prolific.studies[study.prolific_id]["total_available_places"] = 4

    outcome = sync.follow(study)

    assert (outcome.excluded, outcome.strangers, study.labels.counted().count()) == (1, 45, 0)
    assert not study.places.exclude(holder=None).exists()
    assert sync.places_to_add(study) == 2


def test_a_failure_is_shown_without_the_token(prolific, study, as_researcher):
    prolific.faults["submissions"] = 500
    sync.follow_if_due(study.pk)
    page = as_researcher.get(reverse("studies:pay", args=[study.pk])).text
    assert "Prolific answered 500" in page
    assert TOKEN not in page
    assert not sync.due().exists()


@pytest.mark.parametrize("session", ["", "unknown", "sbo", "../studies"])
def test_an_arrival_that_prolific_does_not_know_is_refused(prolific, study, session):
    prolific.start("bo")
    response = Client().get(entry(study), {"PROLIFIC_PID": "ann", "SESSION_ID": session})
    assert (response.status_code, study.enrolments.count()) == (400, 0)
    assert "Prolific does not know this visit" in response.text


@pytest.mark.parametrize("outage", [503, 429, 401, HANG_UP, "unreachable"])
def test_people_get_in_while_prolific_is_down(prolific, study, outage, monkeypatch):
    prolific.faults["submissions"] = outage
    if outage == "unreachable":
        monkeypatch.setenv("PROLIFIC_API_URL", f"http://127.0.0.1:{free_port()}")
    assert arrive(prolific, study, "ann").finish().ending == "completed"
    Person(study, "stranger", SESSION_ID="invented").get_briefed().finish()

    prolific.faults.clear()
    monkeypatch.setenv("PROLIFIC_API_URL", prolific.url)
    assert sync.follow(study).unlisted == ["stranger"]
    assert payments.to_approve(study) == ["ann"]


def test_approval_covers_just_those_whom_the_confirmation_counted(prolific, study, as_researcher):
    address = reverse("studies:approve", args=[study.pk])
    complete(prolific, study, "ann", "bo")
    page = as_researcher.get(address)
    assert "This pays £2.50" in page.text
    complete(prolific, study, "cy")
    as_researcher.post(address, {"confirmed": page.context["confirmed"]})
    assert [each["status"] for each in prolific.submissions.values()] == ["APPROVED"] * 2 + [
        "AWAITING REVIEW"
    ]


def test_a_bonus_is_paid_once_and_a_larger_one_adds_the_difference(prolific, study):
    complete(prolific, study, "ann", "bo")
    first, in_another_tab = (payouts.prepare_bonuses(study, *FIFTY_PENCE) for _ in range(2))
    assert prolific.paid() == {}
    assert "£1.00 to 2 of the annotators, or £1.40" in payouts.pay(first)
    for payment, message in [(first, "sent already"), (in_another_tab, "has changed")]:
        with pytest.raises(InputError, match=message):
            payouts.pay(payment)
    with pytest.raises(InputError, match="Nobody is due"):
        payouts.prepare_bonuses(study, *FIFTY_PENCE)
    payouts.pay(payouts.prepare_bonuses(study, Decimal("0.50"), Decimal("0.10")))
    assert prolific.paid() == {"ann": [50, 20], "bo": [50, 20]}


def test_of_many_who_pay_at_once_one_does(transactional_db, prolific, study):
    complete(prolific, study, "ann")
    prepared = [payouts.prepare_bonuses(study, *FIFTY_PENCE).pk for _ in range(2)]

    def pay(pk):
        try:
            return payouts.pay(BonusPayment.objects.get(pk=pk))
        except InputError:
            return None

    assert len(list(filter(None, at_once([(pay, pk) for pk in prepared * 3])))) == 1
    assert prolific.paid() == {"ann": [50]}


@pytest.mark.parametrize(("fault", "paid", "state"), [(HANG_UP, {"ann": [50]}, "paid"), (502, {}, "sent")])
def test_a_bonus_that_may_have_been_paid_is_never_sent_again(prolific, study, fault, paid, state):
    complete(prolific, study, "ann")
    prolific.faults["/pay/"] = fault
    with pytest.raises(InputError, match="It may have paid"):
        payouts.pay(payouts.prepare_bonuses(study, *FIFTY_PENCE))
    prolific.faults.clear()
    with pytest.raises(InputError, match="Nobody is due"):
        payouts.prepare_bonuses(study, *FIFTY_PENCE)
    sync.follow(study)
    assert (prolific.paid(), study.bonus_payments.get().state) == (paid, state)


def test_a_bonus_that_prolific_refused_can_be_sent_again(prolific, study):
    complete(prolific, study, "ann")
    prolific.faults["/pay/"] = 400
    with pytest.raises(InputError, match="Nothing was paid"):
        payouts.pay(payouts.prepare_bonuses(study, *FIFTY_PENCE))
    prolific.faults.clear()
    payouts.pay(payouts.prepare_bonuses(study, *FIFTY_PENCE))
    assert prolific.paid() == {"ann": [50]}


@pytest.mark.parametrize(
    ("kept", "totals"), [("", {}), ("prolific", {"Age": {"25–34": 1}, "Sex": {"Female": 1}})]
)
def test_demographics_are_fetched_only_if_the_study_asks(db, prolific, kept, totals):
    study = new_study(demographics=kept)
    drafts.create(study, "Title", "Text")
    complete(prolific, study, "ann")
    sync.follow(study)
    assert demographics.totals(study) == totals
    assert sum("demographic" in call for call in prolific.calls) == bool(kept)


def test_a_study_goes_from_draft_to_paid(fuse, prolific, open_page):
    """With the real worker, which follows the statuses by itself."""
    fuse.env |= {"PROLIFIC_API_URL": prolific.url, "PROLIFIC_API_TOKEN": TOKEN}
    researcher = open_page(**LAPTOP)
    researcher.goto(fuse.up())
    sizes = ("--sample", 4, "--items-per-annotator", 2, "--attention-checks", 0, "--reward", "1.25")
    (fuse.folder / "none.txt").write_text("")
    fuse.run("study", "create", "paid", "--dataset", "starter", *sizes, "--comprehension", "none.txt")
    researcher.goto(f"{fuse.url}/studies/")
    follow(researcher, "paid")
    researcher.get_by_text("Create the draft on Prolific").click()
    researcher.get_by_role("button", name="Create the draft").dblclick()
    expect(researcher.get_by_text("The draft is on Prolific")).to_be_visible()
    accessible(researcher)
    [draft] = prolific.studies.values()

    annotator = open_page(**PHONE)
    link = draft["external_study_url"].replace("{{%PROLIFIC_PID%}}", "ann")
    annotator.goto(link.replace("{{%SESSION_ID%}}", prolific.start("ann")))
    annotator.locator("[value=agree]").click()
    choose(annotator, "Start")
    for number in (1, 2):
        at_item(annotator, number)
        choose(annotator, "Can’t tell")
    expect(annotator.locator("#code")).to_have_text(draft["completion_codes"][0]["code"])
    prolific.mark("ann", "AWAITING REVIEW")
    wait_until(lambda: any(call.endswith("counts/") for call in prolific.calls))

    follow(researcher, "Pay")
    choose(researcher, "Ask Prolific now")
    follow(researcher, "Approve 1 on Prolific…")
    expect(researcher.get_by_text("This pays £1.25")).to_be_visible()
    choose(researcher, "Approve and pay")
    researcher.get_by_label("For each label").fill("0.15")
    choose(researcher, "See the sum…")
    expect(researcher.get_by_text("This pays £0.30")).to_be_visible()
    researcher.get_by_role("button", name="Pay the bonuses").dblclick()
    expect(researcher.get_by_text("Prolific is paying £0.30")).to_be_visible()
    accessible(researcher)
    researcher.go_back()
    expect(researcher.get_by_text("They have been sent already")).to_be_visible()
    assert (prolific.submissions["sann"]["status"], prolific.paid()) == ("APPROVED", {"ann": [30]})
