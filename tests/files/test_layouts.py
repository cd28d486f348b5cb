"""Files as other tools write them. All are simulated."""

import io
import json
import zipfile

import openpyxl
import pytest
from django.core.management import call_command
from openpyxl.styles import PatternFill

from evaluation.importexport import dataset_folder
from evaluation.reports import report
from evaluation.reports.filters import ReportFilters
from simulation.errors import InputError
from simulation.models import Dataset
from tests.files.examples import ITEMS, exported, load, make_project

HEADER = ["item", "text", "option_a", "option_b", "truth"]


@pytest.fixture(autouse=True)
def items(db):
    load("items", ITEMS, dataset="layouts")


def labels(content, **mapping):
    findings = load("labels", content, dataset="layouts", **mapping)
    stored = Dataset.objects.get(name="layouts").items.filter(labels__isnull=False).order_by("labels__pk")
    rows = stored.values_list("key", "labels__annotator__external_id", "labels__choice")
    return [" ".join(row) for row in rows], " ".join(findings.messages)


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, fill in sheets.items():
        fill(book.create_sheet(name))
    book.save(file)
    return file.getvalue()


def rows(*lines):
    return lambda sheet: [sheet.append(line) for line in (HEADER, *lines)]


@pytest.mark.parametrize("entry", ["*", "0"])
def test_every_label_in_a_record_comes_in(entry):
    def annotation(person, *choices):
        return {"completed_by": person, "result": [{"value": {"choices": [choice]}} for choice in choices]}

    tasks = [
        {"data": {"item": "007"}, "annotations": [annotation(person, "a") for person in range(60)]},
        {"data": {"item": "i2"}, "annotations": [annotation(1), annotation(2, "b")]},
    ]
    columns = ["item=data.item", f"annotator=annotations.{entry}.completed_by"]
    found, notes = labels(
        json.dumps(tasks), columns=[*columns, f"label=annotations.{entry}.result.0.value.choices.0"]
    )
    assert (len(found), found[-1], "1 row: skipped" in notes) == (61, "i2 2 b", True)


@pytest.mark.parametrize(
    ("content", "mapping", "expected"),
    [
        (
            "item,rater1,rater2\n007,a,b\ni2,,b\n",
            {"columns": ["label=rater*"]},
            ["007 rater1 a", "007 rater2 b", "i2 rater2 b"],
        ),
        (
            "item,annotator,motive.a,motive.b\n007,p,a,\ni2,p,,b\n",
            {"columns": ["label=motive.*"]},
            ["007 p a", "i2 p b"],
        ),
        (
            "item,annotator,is_a,is_b\n007,p,1,0\ni2,p,0,1.0\n",
            {"constants": ["label=*"], "where": ["is_*=1"]},
            ["007 p a", "i2 p b"],
        ),
        (
            """ResponseId,Q1,Q2\nId,Why?,How?\n"{""ImportId"":""r""}",{},{}\nR_1,Wants to stay,b\n""",
            {"columns": ["annotator=ResponseId", "label=Q*"], "values": ["item:007=Q1", "item:i2=Q2"]},
            ["007 R_1 a", "i2 R_1 b"],
        ),
        (
            "item,annotator,label,Status\n007,p,a,Approved\n007,q,b,Rejected\n007,r,b,Submitted\n",
            {"where": ["status=approved", "Status=Submitted", "annotator!=r"]},
            ["007 p a"],
        ),
        (
            "item,annotator,label\n007,p,1.0\ni2,p,2.0\n",
            {"values": ["label:a=1", "label:b=2"]},
            ["007 p a", "i2 p b"],
        ),
        ("007;p;a\ni2;p;b\n", {"columns": ["item=#1", "annotator=2", "label=#3"]}, ["007 p a", "i2 p b"]),
    ],
)
def test_labels_in_other_shapes(content, mapping, expected):
    assert labels(content, **mapping)[0] == expected


def test_blank_and_missing_labels_are_skipped_and_counted():
    found, notes = labels("item,annotator,label\n007,p,a\n007,q,\ni2,p,b\ni2,q,NA\n")
    assert (found, notes) == (["007 p a", "i2 p b"], "2 rows: skipped, since the label is blank or NA.")


@pytest.mark.parametrize(
    ("content", "mapping", "message"),
    [
        ("item,annotator,label\n007,p,a\n", {"where": ["label=c"]}, "No row has label=c"),
        ("item,annotator,label\n007,p,a\n", {"where": ["state=c"]}, "no column 'state' to choose rows by"),
        ("item,annotator,label\n007,p,a\n", {"sheet": "Two"}, "has no sheet 'Two'"),
        ("item,annotator,r1,r2\n007,p,a,b\n", {"columns": ["label=r*"]}, "row 2, column r2: 'b' conflicts"),
        ("item,annotator,label\n007,p,#N/A\n", {}, "spreadsheet error #N/A"),
    ],
)
def test_a_choice_that_cannot_be_met_names_the_cause(content, mapping, message):
    with pytest.raises(InputError, match=message):
        labels(content, **mapping)


def test_rows_are_numbered_only_where_there_is_no_id():
    content = "text,option_a,option_b,truth{}\nOne,x,y,a\nTwo,x,y,b\n"
    assert "numbered" in load("items", content.format(""), dataset="pilot").notes[0]
    with pytest.raises(InputError, match="--set item=#"):
        load("items", content.format(",story_id"))
    load("items", content.format(",story_id"), constants=["item=story-#"])
    assert exported("items", "item") == [("1",), ("2",), ("story-1",), ("story-2",)]


def test_a_list_that_lies_deeper_is_found_or_can_be_named():
    samples = {"first": [{"doc": "007", "resps": [["One."]]}], "second": [{"doc": "i2", "resps": [["Two."]]}]}
    mapping = {"dataset": "layouts", "columns": ["item=doc", "response=resps.0.0"], "constants": ["model=m"]}
    with pytest.raises(InputError, match=r"several lists.*--sheet"):
        load("responses", json.dumps({"samples": samples}), **mapping)
    load("responses", json.dumps({"samples": samples}), sheet="samples.second", **mapping)
    load("responses", json.dumps({"results": {"acc": 1}, "samples": {"first": samples["first"]}}), **mapping)
    assert exported("responses", "response", dataset="layouts") == [("One.",), ("Two.",)]


def test_a_sheet_can_be_named_and_its_errors_are_named():
    content = workbook(Old=rows(["o", "Old", "x", "y", "a"]), New=rows(["n", "#REF!", "x", "y", "a"]))
    with pytest.raises(InputError, match="row 2, column text: The cell holds the spreadsheet error #REF!"):
        load("items", content, sheet="new")
    with pytest.raises(InputError, match=r"no sheet 'Newer' .it has: 'Old', 'New'"):
        load("items", content, sheet="Newer")
    assert load("items", content, sheet="Old").new == 1


def test_a_coloured_cell_far_out_is_harmless_and_a_stray_value_is_refused():
    def coloured(sheet):
        rows(*([f"i{number}", "Text", "x", "y", "a"] for number in range(2000)))(sheet)
        sheet["XFD1"].fill = PatternFill("solid", "FF0000")

    def stray(sheet):
        sheet["A1"] = sheet["AB1048576"] = "x"

    with pytest.raises(InputError, match="'One' reaches to AB1048576"):
        load("items", workbook(One=stray, Two=stray, Three=stray))
    assert load("items", workbook(Data=coloured, Stray=stray), sheet="Data").new == 2000


def test_a_ruler_above_the_header_is_a_title():
    assert load("items", "/" * 60 + "\n" + ITEMS).new == 2


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            json.dumps({f"k{number}": [{"a": 1}] for number in range(40_000)}),
            "more than 2,000 different keys",
        ),
        (
            "[{" + "".join(f'"k{number}": 1, ' for number in range(40_000)) + '"k7": 2}]',
            "'k7' is given twice",
        ),
        (
            json.dumps([{"k" * 100_000: {str(number): 1 for number in range(1000)}}]),
            "more than 1,000 characters",
        ),
        ("," * 100_000 + "item\n" + "1\n" * 1000, "no column|columns"),
    ],
    ids=["keys", "repeated", "long", "wide"],
)
def test_a_small_file_that_would_take_long_is_refused(content, message):
    with pytest.raises(InputError, match=message):
        load("items", content)


def test_an_archive_that_unpacks_far_beyond_its_size_is_refused():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("first-message.jsonl", b"\n" * 30_000_000)
    with pytest.raises(InputError, match="over 500 times its size"):
        load("items", file.getvalue())


@pytest.mark.parametrize("is_zipped", [True, False])
def test_an_exported_dataset_imports_as_it_is(tmp_path, is_zipped):
    make_project()
    original = Dataset.objects.get(name="pilot")
    original.items.update(excluded=False)
    if is_zipped:
        (tmp_path / "out").write_bytes(b"".join(dataset_folder.zipped(original)))
    else:
        dataset_folder.write(original, tmp_path / "out")
    call_command("import", "dataset", "copy", tmp_path / "out")
    copy = report.build(Dataset.objects.get(name="copy"), ReportFilters())
    assert copy == report.build(original, ReportFilters()) | {"dataset": "copy"}
