from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.urls import reverse

from simulation.errors import InputError
from simulation.models import Draft, ScenarioVersion
from simulation.scenarios import drafts, versions
from simulation.scenarios.form_data import ScenarioData
from tests.scenarios.examples import changed, spec


def test_editing_publishes_a_new_version_and_leaves_the_old(version, open_tab, as_researcher):
    tab = open_tab(drafts.edit(version, "ada"))
    tab.press(f"up:{tab.data.rows('cast')[2]}", {"title": "The slow reply", "slug": "other"})
    assert "Version 2 is published" in tab.press("publish").text
    first, second = ScenarioVersion.objects.order_by("number")
    assert (first.spec, list(second.spec.cast)) == (spec(), ["user", "lodger", "target"])
    history = as_researcher.get(reverse("scenarios:history", args=["late-reply"])).text
    assert "<del> late</del><ins> slow</ins>" in history
    assert "Cast reordered" in history
    assert drafts.in_progress() == []


def test_a_wrong_draft_is_saved_and_not_published(version, open_tab):
    tab = open_tab(drafts.edit(version, "ada"))
    turns = f"{tab.data.rows('scenes')[0]}.turns"
    page = tab.press("publish", {turns: "many", "premise": "<b>{nobody}\x00", "category": "x"})
    assert (tab.data[turns], tab.data["premise"]) == ("many", "<b>{nobody}")
    assert "&#x27;many&#x27; will not do" in page.text
    assert "<b>{nobody}" not in page.text
    assert versions.current() == [version]


def test_a_renamed_character_stays_in_its_scenes(version, open_tab):
    tab = open_tab(drafts.edit(version, "ada"))
    tab.press("save", {f"{tab.data.row_with_key('cast', 'lodger')}.key": "aunt"})
    assert tab.data.entries(f"{tab.data.rows('scenes')[1]}.present") == ["aunt", "target", "user"]


@pytest.mark.parametrize(("key", "shown"), [("aunt", "aunt"), ("user", "lodger"), ("", "lodger")])
def test_placeholders_follow_a_new_name_that_is_free(version, open_tab, key, shown):
    tab = open_tab(drafts.edit(version, "ada"))
    field = f"{tab.data.row_with_key('cast', 'lodger')}.key"
    tab.press("save", {field: key, "premise": "{lodger}, the lodger, owes {user}. {lodger} knows."})
    assert tab.data["premise"] == f"{{{shown}}}, the lodger, owes {{user}}. {{{shown}}} knows."


def test_two_tabs_on_one_draft_lose_nothing(version, open_tab):
    draft = drafts.edit(version, "ada")
    one, two = open_tab(draft), open_tab(draft)
    one.press("save", {"title": "One's title", "question": "What is up with {target}?"})
    page = two.press("publish", {"title": "Two's title", "category": "desire"})
    assert "One&#x27;s title" in page.text
    # The first tab has not seen the text that its choice would drop.
    assert "Two&#x27;s title" in one.press(f"use:{draft.clashes[0]['id']}").text
    assert "cannot be published" in two.press("publish").text
    two.press(f"use:{draft.clashes[0]['id']}")
    two.press("publish")
    new = versions.current()[0].spec
    assert (new.title, new.question, new.category) == ("One's title", "What is up with {target}?", "desire")


def test_the_second_draft_to_be_published_takes_in_the_first(version, open_tab):
    ada, bo = (open_tab(drafts.edit(version, name)) for name in ("ada", "bo"))
    ada.press(f"down:{ada.data.rows('scenes')[0]}")
    ada.press("publish", {"title": "Ada's"})
    page = bo.press("publish", {"title": "Bo's", f"{bo.data.rows('scenes')[0]}.turns": "8"})
    assert "Version 2 was published while you were editing" in page.text
    bo.press(f"keep:{bo.draft.clashes[0]['id']}")
    bo.press("publish")
    [third] = versions.current()
    assert (third.number, third.spec.title, [s.turns for s in third.spec.scenes]) == (3, "Bo's", [3, 8])


@pytest.mark.parametrize("close", [drafts.discard, lambda draft: drafts.publish(draft, "bo")])
def test_typing_survives_somebody_closing_the_draft(version, open_tab, close):
    tab = open_tab(drafts.duplicate(version, "ada"))
    close(tab.draft)
    tab.press("save", {"title": "Still mine"})
    assert [str(draft) for draft in drafts.in_progress()] == ["Still mine"]


@pytest.mark.django_db(transaction=True)
def test_saves_at_the_same_instant_are_all_kept():
    draft = drafts.new("ada")
    seen = ScenarioData(draft.data)
    fields = [field for field in seen.fields() if not seen[field]][:6]

    def write(field):
        drafts.save(Draft.objects.get(), seen, ScenarioData(seen | {field: "typed"}))
        connection.close()

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(write, fields))
    assert [Draft.objects.get().data[field] for field in fields] == ["typed"] * 6


def test_a_duplicate_cannot_take_a_published_name(version, open_tab):
    tab = open_tab(drafts.duplicate(version, "ada"))
    assert "There is already a scenario" in tab.press("publish", {"slug": "late-reply"}).text
    tab.press("publish", {"slug": ""})
    assert [str(found) for found in versions.current()] == ["late-reply v1", "the-late-reply-copy v1"]


def test_an_earlier_version_can_be_published_again(version):
    versions.publish(spec("The late", "A late"))
    third = drafts.publish(drafts.edit(version, "ada"), "ada")
    assert (third.number, third.spec) == (3, spec())


def test_edit_goes_on_with_the_authors_own_draft(version):
    draft = drafts.edit(version, "ada")
    assert drafts.edit(version, "bo") != draft
    again = drafts.edit(versions.publish(spec("The late", "A late")), "ada")
    assert (again, again.data["title"]) == (draft, "A late reply")


def test_a_retired_scenario_is_left_out_until_it_is_brought_back(version, as_admin):
    as_admin.post(reverse("curate:retire", args=["late-reply"]))
    assert (versions.current(), versions.search(retired=True)) == ([], [version])
    with pytest.raises(InputError, match="'late-reply' is retired"):
        versions.current(["late-reply"])
    as_admin.post(reverse("curate:restore", args=["late-reply"]))
    assert versions.current() == [version]


def test_search_finds_words_anywhere_in_any_case(version):
    assert versions.search("MÁLAGA guidebooks", "emotion") == [version]
    assert versions.search("guidebooks zebra") == versions.search(category="desire") == []


def test_an_upload_with_an_error_publishes_nothing(as_admin):
    def upload(*texts):
        sent = [SimpleUploadedFile(f"{n}.yaml", text.encode("utf-16")) for n, text in enumerate(texts)]
        return as_admin.post(reverse("curate:import"), {"files": sent}, follow=True).text

    assert "scenes.1.turns" in upload(changed(), changed("late-reply", "b", "turns: 2", "turns: x"))
    assert versions.current() == []
    assert "Published 1 scenario." in upload(changed())
    assert versions.current()[0].author == "admin"


@pytest.mark.parametrize(
    "data",
    [
        {},
        {"seen": "[1]"},
        {"seen": "{}", "cast": "x"},
        {"seen": "{}", "do": "up:x"},
        {"seen": "{}", "do": "add:"},
    ],
)
def test_a_damaged_form_is_refused(as_admin, data):
    assert as_admin.post(reverse("curate:draft", args=[drafts.new("ada").pk]), data).status_code == 400


def test_researchers_read_and_cannot_change(version, as_researcher):
    draft = drafts.duplicate(version, "ada")
    for page in ("detail", "prompts", "pilots", "history"):
        assert "/curate/" not in as_researcher.get(reverse(f"scenarios:{page}", args=["late-reply"])).text
    assert "/curate/" not in as_researcher.get(reverse("scenarios:list")).text
    assert as_researcher.post(reverse("curate:retire", args=["late-reply"])).status_code == 403
    assert as_researcher.get(reverse("curate:draft", args=[draft.pk])).status_code == 403
