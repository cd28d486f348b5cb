import io
import re
from collections import Counter
from decimal import Decimal

import pytest
from django.core.management import call_command
from django.urls import reverse
from django.utils.html import escape

from annotation import estimates, platforms, sampling, studies
from annotation.forms import SettingsForm
from annotation.models import Enrolment, Label, Study
from simulation.errors import InputError
from tests.annotation.people import Person, open_study
from tests.factories import make_dataset

pytestmark = pytest.mark.django_db


def command(*arguments):
    output = io.StringIO()
    call_command("study", *map(str, arguments), stdout=output, stderr=io.StringIO())
    return output.getvalue()


def test_the_command_opens_a_study_of_every_item_and_prints_its_link(client):
    make_dataset()
    link = command(
        "create", "pilot", "--dataset", "simulated", "--labels-per-item", 5, "--bare"
    ).splitlines()[-1]
    assert re.fullmatch(r"http://127\.0\.0\.1:8000/join/\w+/", link)
    assert 'name="choice"' in client.get(f"{link}?PROLIFIC_PID=ann", follow=True).text
    assert " ".join(command("list").split()[5:]) == "pilot simulated first-message open 0 of 80"


def test_the_command_reads_texts_and_steers(tmp_path):
    make_dataset()
    (tmp_path / "consent.txt").write_text("Ça va?\r\nOui.", encoding="utf-16", newline="")
    command("create", "s", "--dataset", "simulated", "--dry-run")
    command("create", "s", "--dataset", "simulated", "--draft", "--consent", tmp_path / "consent.txt")
    assert Study.objects.values_list("consent", "state").get() == ("Ça va?\nOui.", "draft")
    for action, state in [("open", "open"), ("pause", "paused"), ("close", "closed")]:
        command(action, "s")
        assert Study.objects.get().state == state
    command("raise", "s", "--labels-per-item", 4)
    assert Study.objects.get().places.count() == 16 * 4


@pytest.mark.parametrize("option", ["--consent", "--attention-text", "--items"])
def test_the_command_refuses_an_empty_file(tmp_path, option):
    make_dataset()
    (tmp_path / "blank.txt").write_text("\r\n")
    with pytest.raises(InputError, match=r"blank\.txt' is empty"):
        command("create", "s", "--dataset", "simulated", option, tmp_path / "blank.txt")


def test_an_empty_file_leaves_the_comprehension_check_out(tmp_path):
    make_dataset()
    (tmp_path / "blank.txt").write_text("\r\n")
    command("create", "s", "--dataset", "simulated", "--comprehension", tmp_path / "blank.txt")
    assert Study.objects.values_list("comprehension", "state").get() == ("", "open")


def test_the_command_quotes_a_bad_value(tmp_path):
    make_dataset()
    (tmp_path / "consent.docx").write_bytes(bytes(range(1, 256)))
    with pytest.raises(InputError, match=r"consent\.docx.*Save the file as UTF-8\.$"):
        command("create", "s", "--dataset", "simulated", "--consent", tmp_path / "consent.docx")
    with pytest.raises(InputError, match="'' is not an amount"):
        command("create", "s", "--dataset", "simulated", "--reward", "")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"name": "taken"}, "already a study 'taken'"),
        ({"task": "essay"}, "'essay' is not a task"),
        ({"task": "transcript"}, "has no transcript items"),
        ({"labels_per_item": 0}, "cannot be 0"),
        ({"sample": 0}, "cannot have 0 items"),
        ({"currency": "EUR"}, "'EUR' is not a currency"),
        ({"reward": Decimal("NaN")}, "'NaN' is not an amount"),
        ({"return_url": "javascript:alert(1)"}, "is not a web address"),
        ({"return_url": "https://example.org/{pid}"}, "cannot fill"),
        ({"id_parameter": "a b"}, "cannot name a URL parameter"),
        ({"comprehension": "Why?\nBecause"}, "'Why\\?' needs at least two"),
        ({"bare": True, "attention_checks": 2}, "A bare study has no"),
        ({"consent": " "}, "needs a consent text"),
        ({"codes": {"completed": "SAME"}}, "a code of its own"),
    ],
)
def test_bad_settings_store_nothing(settings, message):
    dataset = make_dataset()
    dataset.items.filter(task="transcript").update(excluded=True)
    studies.create(dataset, "taken")
    with pytest.raises(InputError, match=message):
        studies.create(dataset, **{"name": "new"} | settings)
    assert Study.objects.count() == 1


def test_a_study_of_given_items():
    dataset = make_dataset()
    items = set(dataset.items.filter(detail="low"))
    assert set(studies.create(dataset, "low", items=items).items.all()) == items
    with pytest.raises(InputError, match="4 of the items"):
        studies.create(dataset, "mixed", items=dataset.items.all())


def test_a_sample_is_seeded_stratified_and_holds_whole_pairs():
    dataset = make_dataset(scenarios=6, realizations=4, details=("low", "medium", "high"))
    dataset.items.filter(key="i0-neutral-low").update(excluded=True)
    items = list(dataset.items.included().filter(task="first-message"))

    def sizes(sample, *fields):
        return set(Counter(tuple(getattr(item, field) for field in fields) for item in sample).values())

    for seed in range(5):
        sample, small = sampling.draw(items, 72, seed), sampling.draw(items, 12, seed)
        assert sizes(sample, "scenario", "truth", "detail", "bias") == {1}
        assert sizes(sample, "interaction") == sizes(sample, "interaction", "detail") == {2}
        assert (sizes(small, "scenario"), sizes(small, "truth"), sizes(small, "detail")) == ({2}, {6}, {4})
    assert sampling.draw(reversed(items), 72, 4) == sample != sampling.draw(items, 72, 5)
    assert len(sampling.draw(items, 10_000, 0)) == len(items)


def test_the_plan_counts_people_minutes_and_money():
    dataset = make_dataset(scenarios=10)
    dataset.items.update(text="x" * 1100)
    plan = estimates.estimate_study(*studies.outline(dataset, items_per_annotator=10, people_planned=23))
    # 3 minutes of briefing, two checks of 20 s, and ten items of 70 s.
    assert (plan.labels, plan.people, plan.minutes_each) == (240, 24, 16)
    assert (plan.reward, plan.cost) == (Decimal("2.40"), Decimal("57.60"))
    assert plan.warnings == ["Too few people: you plan for 23, and the study needs 24."]

    plan = estimates.estimate_study(
        *studies.outline(make_dataset("small"), items_per_annotator=50, reward=Decimal("0.25"))
    )
    assert (plan.people, plan.items_each) == (12, 4)
    assert plan.warnings == ["£0.25 for 5 min is £3.00 an hour, under the minimum of £6.00."]


def test_a_researcher_creates_edits_and_opens_a_study(as_researcher):
    new = reverse("studies:new", args=[make_dataset().pk])
    form = {"task": "first-message", "sample": 8, "seed": 1, "labels_per_item": 3, "currency": "USD"}
    assert "on 8 items" in as_researcher.post(new, form, headers={"HX-Request": "true"}).text
    assert not Study.objects.exists()
    assert (
        "Nobody can enter yet"
        in as_researcher.post(new, form | {"name": "s", "create": ""}, follow=True).text
    )

    study = Study.objects.get()
    settings = {
        field: value for field, value in SettingsForm(None, study).initial.items() if value is not None
    }
    edits = {
        "consent": "Our own words.",
        "completed": "C0DE",
        "instructions": study.instructions.replace("\n", "\r\n"),
    }
    as_researcher.post(reverse("studies:edit", args=[study.pk]), settings | edits)
    as_researcher.post(reverse("studies:open", args=[study.pk]))

    study.refresh_from_db()
    person = Person(study, "ann")
    assert "Our own words." in person.page
    assert "C0DE" in person.get_briefed().finish().page
    assert sorted(entry.action for entry in study.log.all()) == [
        "Changed: codes",
        "Changed: consent",
        "Created",
        "Opened",
    ]
    with pytest.raises(InputError, match="cannot be changed"):
        studies.update(study, items_per_annotator=2)
    with pytest.raises(InputError, match="cannot be deleted"):
        studies.delete(study)


def test_a_preview_shows_the_real_pages_and_leaves_nothing(as_researcher):
    study = studies.create(make_dataset(), "draft")
    pages = [as_researcher.get(reverse("studies:preview", args=[study.pk])).text]
    while "PREVIEW" not in pages[-1]:
        action = re.search(r'action="([^"]+)"', pages[-1])[1]
        pages.append(as_researcher.post(action, {"choice": "1"}, follow=True).text)
    assert ["Simulated message" in page for page in pages] == [False, False, True, True, True, False, False]
    assert f'<a href="{reverse("studies:detail", args=[study.pk])}">Leave the preview' in pages[2]
    assert not any(code in "".join(pages) for code in study.codes.values())
    assert not any([Enrolment.objects.all(), Label.objects.all(), study.places.exclude(held_until=None)])

    as_researcher.post(reverse("studies:delete", args=[study.pk]))
    assert not Study.objects.exists()


def test_watching_a_study(as_researcher):
    study = open_study(task="transcript")

    def page(name):
        text = as_researcher.get(reverse(f"studies:{name}", args=[study.pk])).text
        return " ".join(re.sub("<[^>]+>", " ", text).split())

    assert "undefined until an item has two labels" in page("agreement")
    for name in ("ann", "bo"):
        Person(study, name).finish("unsure")
    assert "Overall 4 undefined undefined 1.00 (no spread)" in page("agreement")

    person = Person(study, "cy")
    disputed = person.item
    person.choose("stay")
    person.report("It stops halfway")
    assert "Labels 9 of 12 (75%) People 3 1 active now" in page("detail")
    assert re.search(
        rf"Can’t tell {disputed.scenario}, {disputed.key} Transcript "
        r"Simulated[^R]* a:&nbsp;1, b:&nbsp;0 2 Plan a "
        "study .* Reported .* It stops halfway cy",
        page("agreement"),
    )


def test_one_entry_adds_a_platform_to_the_study_page(as_researcher, monkeypatch):
    added = platforms.Platform("Simulated Crowd", "worker", "?worker=WORKER")
    monkeypatch.setattr(platforms, "PLATFORMS", [*platforms.PLATFORMS, added])
    dataset = make_dataset()
    for platform in (platforms.PROLIFIC, added):
        study = open_study(dataset, platform.name, id_parameter=platform.id_parameter)
        page = as_researcher.get(reverse("studies:detail", args=[study.pk])).text
        assert f"For {platform.name}" in page
        assert escape(studies.link(study) + platform.query) in page
