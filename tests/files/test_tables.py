import csv
import io
import json
import zipfile

import openpyxl
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from simulation.errors import InputError
from simulation.http import table_response
from simulation.tables import encodings, limits, reading, writing
from simulation.tables.table import Layout
from tests.files.awkward import AWKWARD, texts

COLUMNS = ["item", "text"]
ROWS = [{"item": "007", "text": "Zoë said “no”, twice"}, {"item": "1e5", "text": "Café; then\nhome"}]
CLEAN = 'item,text\n007,"Zoë said “no”, twice"\n1e5,"Café; then\nhome"\n'


def read(data, **options):
    return reading.read(
        io.BytesIO(data.encode() if isinstance(data, str) else data), Layout(COLUMNS, **options)
    )


def records(data, **options):
    return [record for _, record in read(data, **options).records(COLUMNS)]


def written(rows, form):
    return b"".join(writing.chunks(COLUMNS, rows, form))


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


SAVED_AS = {
    **{
        name: CLEAN.encode(name)
        for name in ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "mac_roman"]
    },
    "semicolons": 'sep=;\r\nItem;TEXT\r\n007;Zoë said “no”, twice\r\n1e5;"Café; then\nhome"\r\n;\r\n',
    "tabs and CR": 'item\ttext\r007\tZoë said “no”, twice\r1e5\t"Café; then\nhome"',
    "title": "[Draft] Items, final; really\n\n# by Sam\n" + CLEAN.replace("\n1e5", "\n\n , \n1e5"),
    "padded": 'item , text \n 007 , "Zoë said “no”, twice" \n1e5, "Café; then\nhome" \n',
    "trailing separator": CLEAN.replace('"\n', '",\n'),
    "two files joined": CLEAN.replace("\n1e5", "\n\ufeffitem,text\n1e5"),
    "json": json.dumps(ROWS, indent=2),
    "json under a key": json.dumps({"version": 1, "data": ROWS}),
    "json by column": json.dumps({name: [row[name] for row in ROWS] for name in COLUMNS}),
    "pandas json": json.dumps({name: dict(enumerate(row[name] for row in ROWS)) for name in COLUMNS}),
    "json lines": "\r\n\r\n".join(map(json.dumps, ROWS)).replace('"1e5"', "1e5").replace("item", "Item", 1),
    "xlsx": workbook(
        notes=[["Read me"]],
        data=[[], [None, "Title"], *([None, *r] for r in [COLUMNS, *map(dict.values, ROWS)])],
    ),
}


@pytest.mark.parametrize("name", SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(name):
    assert records(SAVED_AS[name]) == ROWS


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    assert [number for number, _ in read(SAVED_AS["title"]).rows()] == [5, 8]
    assert [number for number, _ in read(SAVED_AS["xlsx"]).rows()] == [4, 5]


def test_unknown_columns_are_found_below_a_title():
    assert read("Results\n\nid;story;answer\n1;Well, yes, no;a\n2;Hm;b\n").header == ["id", "story", "answer"]


def test_what_is_left_out_is_noted():
    assert read(SAVED_AS["title"]).notes == ["The header is in row 4, and what is above it was left out."]
    splits = json.dumps({"train": ROWS, "test": [{"item": "1"}]})
    assert read(splits).notes == ["Read the list 'train' and left out 'test'."]


def test_a_column_beside_a_json_list_holds_for_its_rows():
    table = reading.read(
        io.BytesIO(json.dumps({"model": "m", "Turn": 4, "data": ROWS}).encode()),
        Layout([*COLUMNS, "model", "turn"]),
    )
    assert [row for _, row in table.records(["model", "turn"])] == [{"model": "m", "turn": "4"}] * 2


def test_a_gap_in_the_first_json_column_loses_no_row():
    assert len(records('{"text": {"0": "x"}, "item": {"0": 1, "1": 2}}')) == 2


def test_a_hidden_sheet_is_not_taken_for_the_data():
    data = workbook(old=[COLUMNS, [1, "stale"]], new=[COLUMNS, [1, "fresh"]])
    book, file = openpyxl.load_workbook(io.BytesIO(data)), io.BytesIO()
    book["old"].sheet_state = "hidden"
    book.save(file)
    assert records(file.getvalue()) == [{"item": "1", "text": "fresh"}]


def test_tab_separated_text_may_have_bare_quotes():
    assert records('item\ttext\n1\t"No" she said\n') == [{"item": "1", "text": '"No" she said'}]


def test_nested_json_becomes_dotted_columns():
    table = read('[{"id": 1.50, "data": {"options": ["x", "y"], "ok": true, "gap": NaN}}]')
    assert table.header == ["id", "data.options.0", "data.options.1", "data.ok", "data.gap"]
    assert list(table.rows()) == [(1, ["1.50", "x", "y", "true", ""])]


def test_a_cell_merged_downward_counts_in_each_row():
    rows = [[], [None, *COLUMNS], [None, 1, "both"], [None, 2], [None, 3]]
    book, file = openpyxl.load_workbook(io.BytesIO(workbook(data=rows))), io.BytesIO()
    book["data"].merge_cells("C3:C4")
    book.save(file)
    assert [record["text"] for record in records(file.getvalue())] == ["both", "both", ""]


def test_whole_numbers_in_a_workbook_have_no_point():
    assert records(workbook(data=[COLUMNS, [10**15, 1.5]])) == [{"item": "1000000000000000", "text": "1.5"}]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b" \n\n", "empty"),
        ("item,text\n1,Hello, world\n2,Hi\n", "Row 2: There are 3 cells for 2 columns"),
        ('item,text\n1,ok\n2,"cut sh', "Row 3: A cell opens with a double quote"),
        ('item ,text \n1,"open\n2,lost\n', "Row 2: A cell opens with a double quote"),
        ('item\ttext\n1\t"a ""b"""\n2\t"cut sh', "Row 3: A cell opens with a double quote"),
        ("a,x,1\nitem,text,n\nz,y,2\n", "Row 1 looks like part of a table, but the header is in row 2"),
        ("item,n,m\n1,2,3\n\nitem,text,n,m\n4,5,6,7\n", "Row 1 looks like part of a table"),
        pytest.param(workbook(data=[[1, "x", 1], [*COLUMNS, "n"]]), "Row 1 looks like part", id="sorted"),
        pytest.param(workbook(data=[COLUMNS, [1, "=== Answer ==="]]), "B2 holds a formula", id="formula"),
        ("item,text,Text\n1,2,3\n", "2 columns named 'text'"),
        ("item,story\n1,2\n", r"no column 'text' \(it has: 'item', 'story'\)"),
        ('{"item": 1}\n{"item": 2,}\n', "Line 2 is not valid JSON"),
        ('[{"item": 1, "item": 2}]', "'item' is given twice"),
        ("[1, 2]", "should be an object"),
        pytest.param("[" * 100_000, "nested", id="deep"),
        pytest.param("item,text\n1," + "x" * (limits.CELL_CHARACTERS + 1), "1,000,000 characters", id="long"),
        (b"PK\x03\x04junk", "not a workbook"),
        (b"PAR1....", "Parquet"),
    ],
)
def test_a_file_that_cannot_be_trusted_names_the_cause(data, message):
    with pytest.raises(InputError, match=message):
        records(data)


def test_a_workbook_that_would_fill_the_memory_is_refused(monkeypatch):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = book.active["XFD1000000"] = "x"
    book.save(file)
    with pytest.raises(InputError, match="XFD1000000"):
        read(file.getvalue())
    monkeypatch.setattr(limits, "WHOLE_BYTES", 100_000)
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", " " * 200_000)
    with pytest.raises(InputError, match="unpacked workbook"):
        read(file.getvalue())


SENTENCES = {
    "cp1250": "Przyjaciółka nie odpowiada już od tygodnia, choć wcześniej pisała często.",
    "cp1251": "Моя подруга уже неделю не отвечает, хотя раньше писала мне каждый день.",
    "cp1253": "Η φίλη μου δεν απαντά εδώ και μια εβδομάδα, ενώ παλιά έγραφε συχνά.",
    "cp932": "友達から一週間も返事がありません。前は毎日のように連絡をくれたのに。",
    "gbk": "我的朋友已经一个星期没有回复我了，以前她每天都会给我发消息。",
    "cp949": "친구가 일주일째 답장이 없어요. 전에는 매일 연락을 했는데요.",
}


@pytest.mark.parametrize("encoding", SENTENCES)
@pytest.mark.parametrize("length", [4, 12, 1000])
def test_other_code_pages_are_read_and_noted(encoding, length):
    text = (SENTENCES[encoding] * 5)[7 : 7 + length].strip()
    data = f'item,text\n1,"{text}"\n'.encode(encoding)
    assert records(data, encoding=encoding) == [{"item": "1", "text": text}]
    assert records(data) == [{"item": "1", "text": text}]
    assert "was read as" in read(data).notes[0]


def test_a_file_in_two_encodings_is_noted_and_its_first_bad_line_can_be_found():
    data = "item,text\n1,é\n".encode() + "2,é\n".encode("cp1252")
    assert read(data).notes[0].startswith("The file is not UTF-8")
    with pytest.raises(InputError, match="Line 3 is not valid in the encoding 'utf-8'"):
        read(data, encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_first_accent_far_down_the_file_is_read(encoding):
    data = ("item,text\n" + "1,Plain words\n" * 30_000 + "2,Zoë didn’t go to the café\n").encode(encoding)
    assert records(data)[-1]["text"] == "Zoë didn’t go to the café"


def test_korean_names_as_excel_saves_them_are_read():
    data = "item,text\r\ni1,최\r\ni1,한\r\ni2,장\r\n".encode("cp949")
    assert [record["text"] for record in records(data)] == ["최", "한", "장"]


def test_a_byte_order_mark_outranks_a_named_encoding():
    assert records(SAVED_AS["utf-8-sig"], encoding="cp1252") == ROWS


def test_any_text_file_can_be_decoded():
    assert {encodings.decode("name: Zoë".encode(name)) for name in ["utf-8-sig", "utf-16", "cp1252"]} == {
        "name: Zoë"
    }
    with pytest.raises(InputError, match="'hex' is not an encoding"):
        read(CLEAN, encoding="hex")


@pytest.mark.parametrize("form", writing.FORMATS)
@given(cells=st.lists(texts, min_size=1, max_size=8))
@example(cells=AWKWARD)
def test_awkward_text_survives_every_format(form, cells):
    table = read(written([(str(index), cell) for index, cell in enumerate(cells)], form))
    undo = writing.unescape_formula if form in {"csv", "tsv"} else str
    assert [undo(row[1]) for _, row in table.rows()] == cells


def test_csv_changes_only_what_a_spreadsheet_would_run():
    cells = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1", "-5", "+1.5", "007", "a=b", "'tis", " x "]
    data = written([("1", cell) for cell in cells], "csv")
    assert data.startswith(b"\xef\xbb\xbfitem,text\r\n")
    found = [row[1] for row in csv.reader(io.StringIO(data.decode()))][1:]
    assert found == ["'" + cell for cell in cells[:5]] + cells[5:]


def test_another_reader_finds_text_and_no_formula_in_a_workbook():
    sheet = openpyxl.load_workbook(io.BytesIO(written([("007", "=1+1"), ("{=A1}", 2.5)], "xlsx"))).active
    cells = [(cell.value, cell.data_type) for row in sheet.iter_rows(min_row=2) for cell in row]
    assert cells == [("007", "s"), ("=1+1", "s"), ("{=A1}", "s"), (2.5, "n")]


def test_text_too_long_for_excel_is_refused_before_the_download_starts():
    with pytest.raises(InputError, match="Row 2 has a text of 40,000 characters"):
        table_response("items", COLUMNS, [("1", "x" * 40_000)], "xlsx")


def test_a_download_has_a_safe_name():
    response = table_response('../a "b"\r\nSet-Cookie: c', COLUMNS, [])
    assert response["Content-Disposition"] == 'attachment; filename="a-b-Set-Cookie-c.csv"'
    assert response.getvalue() == b"\xef\xbb\xbfitem,text\r\n"
