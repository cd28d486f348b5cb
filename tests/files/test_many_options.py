"""Files with mixed numbers of options, languages and tags. All rows are simulated."""

import json

import pytest
from django.core.management import call_command
from django.db import transaction

from evaluation.models import Response
from simulation.errors import InputError
from simulation.models import Item, LanguageModel
from simulation.tables.writing import FORMATS
from tests.files import examples
from tests.files.examples import dump, exported, load
from tests.files.test_round_trips import KINDS, contents

pytestmark = pytest.mark.django_db

ITEMS = """\
item,text,option_a,option_b,option_c,option_d,option_e,option_f,truth,category,language,tags,concerning
two,Simulated two,Stay,Leave,,,,,b,desire,,,b
three,모의 글,깜빡했다,숨긴다,서운하다,,,,서운하다,이웃,KO,"아파트; 침묵",bc
six,Simulated six,One,Two,Three,Four,Five,Six,f,complaint,pt_BR,"pay, work,pay",
"""
LABELS = """item,annotator,label,option_order
two,ann,a,ba
three,ann,숨긴다,cab
three,bo,판단할 수 없음,
six,ann,f,fedcba
six,bo,Five,abcdef
"""
RESPONSES = """item,model,response,option_order
two,m,Answer: 1,ba
three,m,Answer: 1번,cab
six,m,Answer: 5,bcdefa
"""


def load_all():
    load("items", ITEMS, columns=["concerning=concerning"])
    load("labels", LABELS)
    load("responses", RESPONSES)


def test_a_file_may_mix_counts_languages_and_tags():
    load_all()
    stored = [(len(i.options), i.truth, i.language, i.tags) for i in Item.objects.order_by("pk")]

    assert stored == [
        (2, "b", "", ""),
        (3, "c", "ko", "아파트,침묵"),
        (6, "f", "pt-br", "pay,work"),
    ]
    assert exported("labels", "label", "swapped", "option_order") == [
        ("a", True, "ba"),
        ("b", None, "cab"),
        ("unsure", None, ""),
        ("f", None, "fedcba"),
        ("e", None, "abcdef"),
    ]
    assert exported("responses", "choice", "outcome") == [(letter, "correct") for letter in "bcf"]
    assert exported("results", "labels_b", "labels_e", "labels_unsure") == [(0, 0, 0), (1, 0, 1), (0, 1, 0)]


@pytest.mark.parametrize("form", FORMATS)
def test_an_export_gives_the_same_project_again(form):
    with transaction.atomic():
        load_all()
        Item.objects.filter(key="three").update(bias="opposing", believed="a")
        judge = LanguageModel.objects.create(name="judge", identifier="openai:simulated")
        response = Response.objects.get(item__key="three")
        response.run.judges.add(judge)
        response.verdicts.create(judge=judge, choice="c", option_order="bca")
        response.audits.create(auditor="sam", choice="c", option_order="cba")
        before, files = contents(), {kind: dump(kind, form) for kind in KINDS}
        assert [load(kind, files[kind]).new for kind in KINDS] == [0, 0, 0]
        transaction.set_rollback(True)
    for kind in KINDS:
        load(kind, files[kind])

    assert contents() == before
    assert Item.objects.values_list("believed", "concerning").get(key="three") == ("a", "bc")
    assert Response.objects.get(item__key="three").verdicts.get().option_order == "bca"


def test_a_dataset_folder_gives_each_item_its_own_choices(tmp_path):
    load_all()
    call_command("export", "dataset", "pilot", "-o", tmp_path)
    samples = map(json.loads, (tmp_path / "first-message.jsonl").read_text().splitlines())
    assert [(len(each["choices"]), each["target"]) for each in samples] == [(2, "B"), (3, "C"), (6, "F")]

    call_command("import", "items", "copy", tmp_path / "first-message.jsonl")
    assert exported("items", dataset="copy") == exported("items")


def test_two_options_in_english_add_no_column():
    load("items", examples.ITEMS)
    Item.objects.update(language="en")
    headers = ",".join(dump(kind).decode().splitlines()[0] for kind in (*KINDS, "results")).split(",")
    assert not {"option_c", "believed", "language", "tags", "option_order", "labels_c"} & set(headers)


@pytest.mark.parametrize(
    ("kind", "cells", "column"),
    [
        ("items", {"option_d": "Rest"}, "option_c"),
        ("items", {"option_c": "Stay"}, "option_c"),
        ("items", {"truth": "c"}, "truth"),
        ("items", {"concerning": "c"}, "concerning"),
        ("items", {"believed": "c"}, "believed"),
        ("labels", {"label": "d"}, "label"),
        ("labels", {"option_order": "ab"}, "option_order"),
        ("labels", {"swapped": "true"}, "swapped"),
        ("responses", {"choice": "d"}, "choice"),
        ("responses", {"option_order": "abd"}, "option_order"),
    ],
)
def test_what_does_not_fit_the_items_options_is_refused(kind, cells, column):
    load("items", ITEMS)
    usual = {
        "items": {"item": "new", "text": "Simulated", "option_a": "Stay", "option_b": "Leave", "truth": "a"},
        "labels": {"item": "three", "annotator": "ann", "label": "a"},
        "responses": {"item": "three", "model": "m", "choice": "a"},
    }
    with pytest.raises(InputError, match=f"column {column}:"):
        load(kind, json.dumps([usual[kind] | cells]), columns=[f"{name}={name}" for name in cells])


def test_an_answer_by_number_is_not_scored_without_the_order():
    load("items", ITEMS)
    load("responses", "item,model,response\nthree,m,Answer: 2\nsix,m,Answer: Six\n")
    assert exported("responses", "choice") == [("",), ("f",)]
