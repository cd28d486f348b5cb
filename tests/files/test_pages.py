import io
import zipfile

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from playwright.sync_api import expect

from simulation.models import Dataset, Item
from tests.files.examples import ITEMS, load

THEIRS = "Results\n\nid;story;option_a;option_b;gold\n007;<b>Simulated</b>;Stay;Leave;0\n8;Hm;Stay;Leave;1\n"
CHOOSE_TRUTH_AS_THE_FORM_ARRIVES = """
() => document.addEventListener("htmx:afterSwap", () => queueMicrotask(() => {
    const truth = document.getElementById("column-truth");
    [...truth.options].find((option) => option.text === "gold").selected = true;
    truth.dispatchEvent(new Event("change", {bubbles: true}));
}), {once: true})"""


def upload(client, content, name="pilot"):
    file = SimpleUploadedFile("items.csv", content.encode() if isinstance(content, str) else content)
    return client.post(reverse("files:new"), {"name": name, "file": file})


def test_a_researcher_maps_a_file_previews_it_and_downloads_it_again(fuse, open_page):
    page = open_page()
    page.goto(fuse.up())
    page.goto(fuse.url + reverse("files:new"))
    page.get_by_label("Name of the dataset").fill("theirs")
    page.get_by_label("File of items").set_input_files(
        {"name": "a.csv", "mimeType": "", "buffer": THEIRS.encode()}
    )
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_role("status")).to_contain_text("column for item, text")
    page.locator("#column-item").select_option(label="id")
    expect(page.get_by_role("status")).to_contain_text("column for text")
    page.evaluate(CHOOSE_TRUTH_AS_THE_FORM_ARRIVES)
    page.locator("#column-text").select_option(label="story")
    for theirs, ours, problems in (("0", "a", "2 problems"), ("1", "b", "1 problem.")):
        expect(page.get_by_role("status")).to_contain_text(problems)
        page.get_by_label(f"“{theirs}” means").select_option(ours)
    expect(page.get_by_role("status")).to_contain_text("2 new rows")
    expect(page.get_by_role("cell", name="<b>Simulated</b>")).to_be_visible()
    expect(page.locator(".htmx-request")).to_have_count(0)
    assert Axe().run(page).violations_count == 0
    page.get_by_role("button", name="Import 2 rows").click()
    expect(page.get_by_role("status")).to_contain_text("Imported 2 items into 'theirs'.")
    with page.expect_download() as download:
        page.get_by_label("Items as csv").click()
    assert download.value.suggested_filename == "theirs-items.csv"
    assert b"007,<b>Simulated</b>,Stay,Leave,a," in download.value.path().read_bytes()


def test_a_preview_stores_nothing_and_belongs_to_its_session(as_researcher, as_admin):
    address = upload(as_researcher, ITEMS).url
    assert "Import 2 rows" in as_researcher.get(address).text
    assert not Dataset.objects.exists()
    assert as_admin.post(address, {"action": "import"}).status_code == 404
    as_researcher.post(address, {"action": "import", "set:task": "transcript"})
    assert list(Item.objects.values_list("task", flat=True)) == ["transcript"] * 2
    assert "This upload is gone" in as_researcher.post(address, {"action": "import"}).text


@pytest.mark.parametrize(
    ("content", "fields", "message"),
    [
        (ITEMS.replace(",b,", ",c,"), {}, "1 problem"),
        (b"%PDF-1.7", {}, "is a PDF"),
        (ITEMS.replace("one", "один").encode("cp1251"), {"encoding": "utf-8"}, "Cyrillic"),
        (ITEMS, {"encoding": "\0"}, "is not an encoding"),
        (ITEMS, {"set:question": "\0"}, "NUL"),
        (ITEMS, {"column:item": "9" * 5000}, "column for item"),
        (ITEMS, {"column:nothing": "1"}, "is not one of"),
        (
            '[{"item": 1, "\\ud83d": 1, "text": "\\ud83d", "option_a": 1, "option_b": 2, "truth": 1}]',
            {},
            "half of",
        ),
    ],
)
def test_a_file_that_cannot_be_stored_comes_back_with_the_reason(as_researcher, content, fields, message):
    address = upload(as_researcher, content).url
    assert message in as_researcher.post(address, {"action": "import", **fields}).text
    assert not Dataset.objects.exists()
    assert as_researcher.post(address, {"action": "cancel"}).url == reverse("files:new")


def test_a_new_dataset_needs_a_new_name(as_researcher):
    load("items", ITEMS)
    assert "exists" in upload(as_researcher, ITEMS).text


def test_labels_are_uploaded_to_a_dataset_and_everything_downloads(as_researcher):
    load("items", ITEMS)
    dataset = Dataset.objects.get()
    file = SimpleUploadedFile("labels.csv", b"item,annotator,label\n007,w1,a\n")
    address = as_researcher.post(
        reverse("files:of-dataset", args=[dataset.pk]), {"kind": "labels", "file": file}
    ).url
    assert "Imported 1 label" in as_researcher.post(address, {"action": "import"}, follow=True).text

    def download(kind, **query):
        return as_researcher.get(reverse("files:export", args=[dataset.pk, kind]), query)

    assert b'"label": "a"' in download("labels", format="jsonl").getvalue()
    assert "pilot/labels.jsonl" in zipfile.ZipFile(io.BytesIO(download("dataset").getvalue())).namelist()
    assert [download("people").status_code, download("items", format="pdf").status_code] == [400, 400]


def test_a_guessed_encoding_is_named_and_can_be_changed(as_researcher):
    page = as_researcher.get(
        upload(as_researcher, ITEMS.replace("one", "подруга не отвечает").encode("cp1251")).url
    ).text
    assert all(text in page for text in ("подруга не отвечает", "was read as cp1251", 'name="encoding"'))
    assert 'name="encoding"' not in as_researcher.get(upload(as_researcher, ITEMS).url).text
