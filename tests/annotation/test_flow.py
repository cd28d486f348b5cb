import pytest
from django.urls import reverse

from annotation import studies
from annotation.labelling import checks, flow
from annotation.models import Annotator, Enrolment, Label
from tests.annotation.people import Person, entry, open_study
from tests.factories import make_dataset

pytestmark = pytest.mark.django_db


@pytest.fixture
def study(db):
    return open_study(bare=False, items_per_annotator=3, attention_checks=1)


def test_from_the_link_to_the_completion_code(study):
    person = Person(study, "ann")
    assert "I agree to take part" in person.page
    person.post(step="agree")
    assert "Exactly one of the two is true" in person.page
    person.try_comprehension()

    seen = []
    while person.position:
        assert f"Item {len(seen) + 1} of 4" in person.page
        assert person.ending is None
        seen.append("attention check" in person.page)
        person.answer()

    assert sorted(seen) == [False, False, False, True]
    assert person.ending == "completed"
    assert f"https://app.prolific.com/submissions/complete?cc={study.codes['completed']}" in person.page
    assert Label.objects.counted().count() == 3


def test_a_label_is_the_option_that_was_chosen_whatever_its_position():
    study = open_study(labels_per_item=2)
    for name, option, choice in [("a", "stay", "a"), ("b", "leave", "b"), ("c", "Can’t tell", "unsure")]:
        person = Person(study, name)
        while person.position:
            person.choose(option)
        assert {label.choice for label in person.enrolment.annotator.labels.all()} == {choice}
    assert set(Label.objects.values_list("option_order", flat=True)) == {"ab", "ba"}


def test_declining_has_its_own_code_and_can_be_reconsidered(study):
    person = Person(study, "ann")
    person.post(step="decline")
    assert person.ending == "declined"
    person.enter()
    assert "I agree to take part" in person.page


def test_the_comprehension_check_has_two_tries_and_a_repeated_form_uses_one(study):
    passing, failing = Person(study, "ann"), Person(study, "bo")
    for person in (passing, failing):
        person.post(step="agree")
        person.post(step="comprehension", attempt=1, questions=2)
        assert "Please answer every question" in person.page
        person.try_comprehension(right=False)
        person.try_comprehension(right=False, attempt=1)
        assert "one more try" in person.page
    passing.try_comprehension()
    failing.try_comprehension(right=False)
    failing.enter()
    assert passing.position == "1"
    assert failing.ending == "screened-out"


def test_steps_cannot_be_skipped(study):
    person = Person(study, "ann")
    person.try_comprehension(attempt=1)
    person.post(position=1, choice="1")
    person.post(step="more")
    assert "I agree to take part" in person.page
    person.post(step="agree")
    person.post(step="comprehension", attempt=1, questions=0)
    assert (person.position, person.ending, Label.objects.count()) == (None, None, 0)


def test_a_repeated_or_outdated_form_changes_nothing():
    person = Person(open_study(), "ann")
    first = person.item
    person.choose("stay")
    second = person.item
    for choice in ("1", "2", "unsure"):
        person.post(position=1, choice=choice)
    assert "your earlier answer stands" in person.page
    person.post(position=7, choice="1")
    person.enter()
    assert person.item == second
    assert list(Label.objects.values_list("item", "choice")) == [(first.pk, "a")]


@pytest.mark.parametrize(
    "fields",
    [
        {"position": 1, "choice": "a"},
        {"position": 1},
        {"position": "9" * 30, "choice": "1"},
        {"position": "²", "choice": "1"},
        {"step": "report", "position": 1, "problem": "a\x00b"},
        {"step": "report", "position": 1, "problem": "x" * 1001},
        {"step": "finish"},
    ],
)
def test_a_bad_form_is_refused(client, fields):
    person = Person(open_study(), "ann")
    assert client.post(person.address, fields).status_code == 400
    assert person.enrolment.assignments.get().answer == ""


def test_only_the_last_answer_can_be_revised(client):
    study = open_study(items_per_annotator=2)
    person = Person(study, "ann").finish("unsure")
    before = Label.objects.latest("pk").updated_at
    assert "(your answer)" in client.get(person.address + "last/").text

    person.post(step="revise", position=1, choice="1")
    person.post(step="revise", position=2, choice="1")

    first, last = Label.objects.order_by("pk")
    assert (first.choice, last.choice) == ("unsure", last.option_order[0])
    assert last.updated_at > before
    studies.close(study)
    person.post(step="revise", position=2, choice="unsure")
    assert Label.objects.filter(choice="unsure").count() == 1


def test_a_reported_item_goes_to_someone_else_and_earns_nothing():
    study = open_study(make_dataset(realizations=2), items_per_annotator=2)
    person = Person(study, "ann")
    for _ in range(flow.MOST_SKIPS + 2):
        person.report()
    assert "cannot be skipped" in person.page
    assert (person.position, person.ending) == (str(flow.MOST_SKIPS + 1), None)
    assert study.places.exclude(holder=None).count() == 1
    assert person.finish().ending == "completed"
    assert Label.objects.count() == 2


def test_running_out_of_work_earns_a_code_and_arriving_too_late_does_not():
    study = open_study(task="transcript", labels_per_item=1, items_per_annotator=3)
    endings = [Person(study, name).finish().ending for name in ("ann", "bo", "cy")]
    assert endings == ["completed", "cut-short", "no-work"]
    studies.raise_target(study, 2)
    assert Person(study, "cy").finish().ending == "completed"


def test_someone_with_no_set_share_can_ask_for_more():
    study = open_study(task="transcript", labels_per_item=1)
    other, person = Person(study, "bo"), Person(study, "ann").finish()
    other.report()
    person.post(step="more")
    assert person.finish().enrolment.labelled == 4


def test_pausing_lets_people_finish_and_closing_makes_the_results_final():
    study = open_study(items_per_annotator=4)
    person = Person(study, "ann")
    studies.pause(study)
    assert Person(study, "bo").ending == "no-work"
    person.answer()
    studies.close(study)
    person.answer()
    assert person.ending == "cut-short"
    assert list(Label.objects.order_by("pk").values_list("counts", flat=True)) == [True, False]


def test_a_draft_lets_nobody_in(client):
    study = studies.create(make_dataset(), "draft")
    assert "not open yet" in client.get(entry(study), {"PROLIFIC_PID": "ann"}).text
    assert client.get("/join/unknown/").status_code == client.get("/label/unknown/").status_code == 404
    assert not Enrolment.objects.exists()


@pytest.mark.parametrize("query", ["{{%PROLIFIC_PID%}}", "%7B%7B%25PROLIFIC_PID%25%7D%7D", "%SURVEY_CODE%"])
def test_an_unfilled_placeholder_is_explained(client, study, query):
    response = client.get(f"{entry(study)}?PROLIFIC_PID={query}")
    assert response.status_code == 400
    assert "where your participant ID should be" in response.text
    assert not Annotator.objects.exists()


def test_a_plain_link_makes_a_guest_who_can_come_back(client, study):
    assert "leave this empty" in client.get(entry(study)).text
    address = client.post(entry(study)).url
    guest = Annotator.objects.get().external_id
    assert f'value="{guest}"' in client.get(entry(study)).text
    assert client.post(entry(study), {"participant": guest}).url == address
    assert "prolific.com" not in Person(study, guest).get_briefed().finish().page


@pytest.mark.parametrize(
    "typed", ["guest-account:researcher", " guest-account:researcher\n", "guest-account:x"]
)
def test_only_a_signed_in_researcher_enters_under_an_account(client, as_researcher, study, typed):
    own = as_researcher.post(reverse("studies:take-part", args=[study.pk])).url
    tries = (
        client.get(entry(study), {"PROLIFIC_PID": typed}),
        client.post(entry(study), {"participant": typed}),
    )
    for response in tries:
        assert (response.status_code, "kept for researchers" in response.text) == (400, True)
    assert Annotator.objects.get().external_id == "guest-account:researcher"
    assert as_researcher.post(reverse("studies:take-part", args=[study.pk])).url == own


def test_an_address_that_grants_credit_is_given_only_for_work():
    url = "https://sona.example/credit?survey_code={id}"
    study = open_study(bare=False, id_parameter="code", return_url=url)
    assert (
        "https://sona.example/credit?survey_code=12%2634"
        in Person(study, "12&34").get_briefed().finish().page
    )
    declining = Person(study, "56")
    declining.post(step="decline")
    assert "sona.example" not in declining.page

    studies.update(study, screen_out_url="https://connect.example/out")
    declining.reload()
    assert "https://connect.example/out" in declining.page


@pytest.mark.parametrize(("wanted", "items"), [(0, 5), (2, 20), (3, 2), (2, 1)])
def test_every_attention_check_comes_before_the_last_item_and_asks_for_another_answer(wanted, items):
    for seed in "abcdefgh":
        asked = []
        for labelled in range(items):
            while answer := checks.attention_check_due(seed, wanted, items, labelled, len(asked)):
                asked.append(answer)
        assert len(asked) == len(set(asked)) == wanted


def test_a_choice_alone_answers_the_open_item():
    study = open_study(items_per_annotator=2)
    person = Person(study, "ann")
    shown = []
    for _ in range(2):
        shown.append(person.item.pk)
        person.post(choice="unsure")
    person.post(choice="1")

    assert list(Label.objects.order_by("pk").values_list("item", "choice")) == [
        (pk, "unsure") for pk in shown
    ]
    assert person.ending == "completed"


def test_a_choice_sent_to_the_entry_link_is_refused_and_enrols_nobody(client):
    response = client.post(entry(open_study()) + "?PROLIFIC_PID=ann", {"choice": "1"})

    assert (response.status_code, Annotator.objects.count()) == (400, 0)
