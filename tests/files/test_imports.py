import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import call_command
from django.db import connection

from annotation import participants
from annotation.models import Annotator, Erasure, Label
from evaluation.importexport import importer
from evaluation.importexport.records import MOST_PROBLEMS, FileError
from evaluation.models import Response, Run
from simulation.db import batch_transaction
from simulation.errors import InputError
from simulation.models import Dataset, Item
from tests.files.examples import ITEMS, dump, exported, load

pytestmark = pytest.mark.django_db
HEAD = "item,text,option_a,option_b,truth\n"


@pytest.fixture
def items():
    load("items", ITEMS)


def problems(*arguments, **options):
    with pytest.raises(FileError) as refusal:
        load(*arguments, **options)
    return refusal.value.findings.problems


def places(*arguments, **options):
    return [(problem.row, problem.column) for problem in problems(*arguments, **options)]


def test_headers_and_words_match_in_any_case_and_other_columns_are_ignored():
    findings = load(
        "items",
        "Item,TEXT,Option A,option b ,Truth,Task,Bias,Remarks,excluded\n"
        " 007 , as typed ,Stay,Leave, LEAVE ,Transcript,Neutral,fine,yes\n2,Hm,Stay,Leave,A,,,,\n",
    )
    assert exported("items", "item", "text", "truth", "task", "bias", "excluded") == [
        ("007", " as typed ", "b", "transcript", "neutral", False),
        ("2", "Hm", "a", "first-message", "", False),
    ]
    assert findings.messages == ["Ignored 2 columns: 'Remarks', 'excluded'."]


def test_columns_and_values_can_be_mapped_and_set():
    rows = [{"id": 1, "story": "Hm", "motives": ["Stay", "Leave"], "gold": 1, "condition": "Opposing belief"}]
    load(
        "items",
        json.dumps(rows),
        columns=[
            "item=ID",
            "text=story",
            "option_a=motives.0",
            "Option B=motives.1",
            "truth=gold",
            "bias=condition",
        ],
        values=["truth:a=0", "truth:b=1", "bias:opposing=opposing belief"],
        constants=["question=What does Kim want?"],
    )
    assert exported("items", "item", "option_b", "truth", "bias", "question") == [
        ("1", "Leave", "b", "opposing", "What does Kim want?")
    ]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, r"no column for item \(it has: 'id', 'text'"),
        ({"columns": ["item=key"]}, "no column 'key'"),
        ({"columns": ["id=item"]}, "'id' is not one of Fuse's columns"),
        ({"columns": ["item"]}, "'item' should look like OURS=THEIRS"),
        ({"values": ["a=0"]}, "'a=0' should look like COLUMN:OURS=THEIRS"),
    ],
)
def test_a_mapping_that_does_not_fit_names_the_fix(options, message):
    with pytest.raises(InputError, match=message):
        load("items", ITEMS.replace("item", "id"), **options)


def test_a_file_with_errors_lists_them_all_and_stores_nothing():
    rows = ["1,Fine,X,Y,a", "2,,X,Y,a", "3,T,X,Y,c", "4,T,X,X,a", "5,T,X,Y,unsure", "1,Other,X,Y,a"]
    rows += ["6,N\0L,X,Y,a", "7,T,too,X,Y,a", "k" * 201 + ",T,X,Y,a"]
    expected = ["text", "truth", "option_b", "truth", "item", "text", "", "item"]
    assert places("items", HEAD + "\n".join(rows)) == list(enumerate(expected, 3))
    assert not Dataset.objects.exists()


def test_an_error_in_the_last_row_of_a_long_file_stores_nothing():
    rows = "".join(f"{number},T,X,Y,a\n" for number in range(2500))
    with pytest.raises(FileError, match=r"1 problem\.\n  row 2502, column truth: 'c' is not a, b"):
        load("items", HEAD + rows + "last,T,X,Y,c\n")
    assert not Item.objects.exists()
    assert len(problems("items", HEAD + rows.replace(",a", ",c"))) == MOST_PROBLEMS
    assert load("items", HEAD + rows).new == Item.objects.count() == 2500


@pytest.mark.django_db(transaction=True)
def test_others_can_write_between_the_batches_of_a_large_import(monkeypatch):
    turn, seen = batch_transaction, []

    def write_elsewhere():
        Annotator.objects.create(external_id=f"meanwhile-{len(seen)}")
        seen.append(Item.objects.count())
        connection.close()

    def let_others_in():
        with ThreadPoolExecutor() as elsewhere:
            elsewhere.submit(write_elsewhere).result()
        return turn()

    monkeypatch.setattr(importer, "batch_transaction", let_others_in)
    load("items", HEAD + "".join(f"{number},T,X,Y,a\n" for number in range(4500)))
    assert seen == [0, 2000, 4000]


def test_half_a_character_is_refused():
    row = '[{"item": 1, "text": "cut \\ud83d", "option_a": "X", "option_b": "Y", "truth": "a"}]'
    assert places("items", row) == [(1, "text")]


def test_an_option_called_by_a_letter_is_never_guessed():
    load("items", HEAD + "1,T,B,A,B\n2,T,B,A,a\n")
    assert exported("items", "truth") == [("a",), ("a",)]
    assert "could mean a or b" in problems("items", HEAD + "3,T,b,a,a\n")[0].reason


def test_importing_twice_adds_nothing_and_a_conflict_is_reported(items):
    findings = load("items", ITEMS + ITEMS.splitlines()[1])
    assert (findings.new, findings.present) == (0, 3)
    assert places("items", ITEMS.replace("leave,b", "leave,a") + "new,T,X,Y,a,s1\n") == [(3, "truth")]
    assert Item.objects.count() == 2


def test_a_dry_run_stores_nothing():
    assert load("items", ITEMS, dry_run=True).new == 2
    assert not Dataset.objects.exists()


def test_an_apostrophe_from_elsewhere_stays():
    load("items", HEAD + "1,'=as typed,X,Y,a\n")
    assert Item.objects.get().text == "'=as typed"


def test_labels_are_letters_or_the_text_of_an_option(items):
    load(
        "labels",
        "item;annotator;label;seconds;study\n007;w1;B;12,5;lab\n"
        "007;w2;wants to  stay.;NA;\ni2;w1;Can’t tell;;lab",
    )
    assert exported("labels", "item", "label", "seconds", "study", "truth") == [
        ("007", "b", 12.5, "lab", "a"),
        ("007", "a", None, None, "a"),
        ("i2", "unsure", None, "lab", "b"),
    ]


def test_bad_labels_are_listed(items):
    rows = [
        "7,w1,a,",
        "i2,w1,2,",
        "i2,,a,",
        "i2,w2,a,-1",
        "i2,w3,a,inf",
        'i2,w4,a,"1,234"',
        "i2,w5,a,",
        "i2,w5,b,",
    ]
    found = problems("labels", "item,annotator,label,seconds\n" + "\n".join(rows))
    assert [problem.column for problem in found] == ["item", "label", "annotator", *["seconds"] * 3, "label"]
    assert "change '007'" in found[0].reason
    assert "in row 8" in found[-1].reason
    assert not Annotator.objects.exists()


def test_exported_labels_hide_ids_and_come_back_as_the_same_people(items):
    labels = "item,annotator,label\n007,prolific-1,a\ni2,prolific-1,b\n007,prolific-2,b\n"
    load("labels", labels)
    assert b"prolific" not in dump("labels")
    assert len(set(exported("labels", "annotator"))) == 2
    assert [load("labels", again).new for again in (labels, dump("labels"), dump("labels", "xlsx"))] == [
        0,
        0,
        0,
    ]
    assert places("labels", labels.replace("2,b", "2,a")) == [(4, "label")]
    assert (Label.objects.count(), Annotator.objects.count()) == (3, 2)


def test_doubtful_labels_are_remarked_on(items):
    Erasure.objects.create(digest=participants.digest("gone"))
    findings = load("labels", "item,annotator,label\n007,Ann,a\ni2,ann,b\n007,gone,b\n")
    assert findings.new == 2
    assert findings.messages == [
        "'Ann' and 'ann' count as two values of annotator.",
        "1 row: left out, because the annotator has withdrawn and was erased.",
    ]


def test_labels_need_a_dataset_that_exists():
    with pytest.raises(InputError, match="no dataset 'pilot'"):
        load("labels", "item,annotator,label\n1,w,a\n")


def test_a_response_is_scored_by_its_choice_or_waits_for_a_judge(items):
    responses = (
        "item,model,response,choice,turn\n007,m,,Wants to stay,\n007,m,Leaving,b,4.0\ni2,m,Hm,,\ni2,n,,,\n"
    )
    findings = load("responses", responses)
    assert exported("responses", "item", "model", "turn", "state", "outcome") == [
        ("007", "m", 2, "scored", "correct"),
        ("i2", "m", 2, "unscored", ""),
        ("007", "m", 4, "scored", "incorrect"),
        ("i2", "n", 2, "unscored", ""),
    ]
    assert "--model m --judge" in findings.messages[0]
    assert [load("responses", again).new for again in (responses, dump("responses"))] == [0, 0]


def test_bad_responses_are_listed(items, add_model):
    load("responses", "item,model,choice\n007,m,a\n")
    Run.objects.create(dataset=Dataset.objects.get(), name="own", task="first-message", model=add_model())
    rows = ["007,m,b,", "i2,m,a,1", "i2,human-majority,a,", "i2,own,a,", "i2,m,a,", "i2,m,b,2", "i2,n,c,"]
    expected = [(2, "choice"), (3, "turn"), (4, "model"), (5, "model"), (7, "choice"), (8, "choice")]
    assert places("responses", "item,model,choice,turn\n" + "\n".join(rows)) == expected
    assert Response.objects.count() == 1
    with pytest.raises(InputError, match="no column for response or choice"):
        load("responses", "item,model\n007,m\n")


def test_results_put_people_and_models_side_by_side(items):
    load("labels", "item,annotator,label\n007,w1,a\n007,w2,b\n")
    load("responses", "item,model,response,choice\n007,m,,a\ni2,m,Hm,\n")
    columns = ["labels_a", "tied", "human-majority:outcome", "m:choice", "m:outcome"]
    assert exported("results", *columns) == [
        (1, True, "not_attempted", "a", "correct"),
        (0, None, "", "", "unscored"),
    ]


def test_the_commands_write_a_header_for_an_empty_export_and_keep_a_file_on_failure(tmp_path):
    source, target = tmp_path / "items.txt", tmp_path / "out" / "labels.csv"
    source.write_text(ITEMS.replace("item", "id").replace("one", "x" * 40_000))
    call_command("import", "items", "pilot", source, "--map", "item=id")
    call_command("export", "labels", "pilot", "-o", target)
    header = target.read_bytes()
    assert header.startswith(b"\xef\xbb\xbfitem,annotator,label,seconds,study,")
    assert header.count(b"\n") == 1
    with pytest.raises(InputError, match="a cell in Excel"):
        call_command("export", "items", "pilot", "-o", target, "--format", "xlsx")
    assert [path.read_bytes() for path in target.parent.iterdir()] == [header]
    with pytest.raises(InputError, match=r"Cannot read 'nowhere\.csv'"):
        call_command("import", "items", "pilot", "nowhere.csv")


@pytest.mark.parametrize("name", ["items.parquet", "items.xslx", "items.csv.gz"])
def test_an_export_to_an_unknown_ending_needs_its_format_named(items, tmp_path, name):
    target = tmp_path / "out" / name
    with pytest.raises(InputError, match=f"Fuse writes no '{target.suffix}' files"):
        call_command("export", "items", "pilot", "-o", target)
    assert not target.exists()
    call_command("export", "items", "pilot", "-o", target, "--format", "json")
    assert json.loads(target.read_text())[0]["item"] == "007"


@pytest.mark.parametrize(
    ("name", "start"),
    [("items", "item,"), ("items.txt", "item,"), ("ITEMS.TAB", "item\t"), ("items.ndjson", '{"item"')],
)
def test_an_export_knows_the_other_endings_of_its_formats(items, tmp_path, name, start):
    call_command("export", "items", "pilot", "-o", tmp_path / name)
    assert (tmp_path / name).read_text(encoding="utf-8-sig").startswith(start)


def test_a_turn_beyond_the_last_is_found_before_anything_is_stored():
    load("items", ITEMS)
    with pytest.raises(InputError, match="row 3, column turn: '102' should be a number from 0 to 100"):
        load("responses", "item,model,choice,turn\n007,m,a,2\n007,m,a,102\n", dry_run=True)
