"""Catalogues, a study's language and pay, and the order of more than two options."""

import gettext
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from decimal import Decimal

import pytest
from django.core.management import call_command

from annotation import estimates, studies
from annotation.models import Study
from simulation.errors import InputError
from tests.annotation.people import Person, open_study
from tests.factories import WISHES, make_dataset
from tests.installation import ROOT
from tests.servers import require

CATALOGUES = sorted((ROOT / "annotation" / "locale").glob("*/LC_MESSAGES/django.po"))
_PLACEHOLDER = re.compile(r"%\(\w+\)s|\{[^{}]*\}|</?\w+")


def messages(compiled):
    with compiled.open("rb") as file:
        return {key: text for key, text in gettext.GNUTranslations(file)._catalog.items() if key}


@pytest.mark.slow
def test_every_catalogue_is_complete_and_compiled(tmp_path):
    for folder in ("annotation", "evaluation", "fuse_site", "simulation", "templates"):
        ignored = shutil.ignore_patterns("__pycache__", "locale", "library")
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=ignored)
    require("xgettext")
    # Without settings, Django writes only to this folder.
    (tmp_path / "locale").mkdir()
    extract = [sys.executable, "-m", "django", "makemessages", "--locale", "xx"]
    subprocess.run(extract, cwd=tmp_path, env=without_settings(), check=True, capture_output=True)
    wanted = tmp_path / "locale/xx/LC_MESSAGES/django.po"

    assert "ko" in [path.parts[-3] for path in CATALOGUES]
    for catalogue in CATALOGUES:
        compared = subprocess.run([require("msgcmp"), catalogue, wanted], capture_output=True, text=True)
        assert compared.returncode == 0, f"Run `make messages` and translate:\n{compared.stderr}"
        subprocess.run(
            [require("msgfmt"), "--check-format", "-o", tmp_path / "new.mo", catalogue], check=True
        )
        assert messages(catalogue.with_suffix(".mo")) == messages(tmp_path / "new.mo")


def without_settings():
    return {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}


def test_the_korean_keeps_every_placeholder_and_leaves_no_english():
    names = {"ID", "Prolific", "FUSE_PUBLIC_URL", "href"}
    for key, text in messages(ROOT / "annotation/locale/ko/LC_MESSAGES/django.mo").items():
        english = key[0] if isinstance(key, tuple) else key
        assert sorted(_PLACEHOLDER.findall(text)) == sorted(_PLACEHOLDER.findall(english))
        assert set(re.findall("[A-Za-z_]+", _PLACEHOLDER.sub("", text))) <= names, text


@pytest.fixture
def mixed(db):
    dataset = make_dataset(scenarios=3)
    dataset.items.filter(scenario="scenario-0").update(language="ko", tags="work,pay")
    dataset.items.filter(scenario="scenario-1").update(language="en", tags="work")
    dataset.items.filter(scenario="scenario-2").update(language="fr", tags="homework")
    return dataset


@pytest.mark.parametrize(
    ("flags", "language", "scenario", "heading"),
    [
        (["--language", "ko"], "ko", 0, "시작하기 전에"),
        (["--language", "ko_KR"], "ko-kr", 0, "시작하기 전에"),
        (["--tag", "pay"], "ko", 0, "시작하기 전에"),
        (["--category", "belief"], "en", 1, "Before you begin"),
        (["--tag", "work", "--language", "en"], "en", 1, "Before you begin"),
        (["--language", "fr"], "fr", 2, "Before you begin"),
    ],
)
def test_a_study_takes_the_items_and_pages_of_one_language(mixed, capsys, flags, language, scenario, heading):
    call_command("study", "create", "pilot", "--dataset", mixed.name, *flags)
    study = Study.objects.get(name="pilot")

    assert study.language == language
    assert set(study.items.values_list("scenario", flat=True)) == {f"scenario-{scenario}"}
    assert heading in Person(study, "ann").page
    assert ("no translation for 'fr'" in "".join(capsys.readouterr())) == (language == "fr")


@pytest.mark.parametrize("language", ["", "de"])
def test_items_in_several_languages_need_a_choice_among_them(mixed, language):
    with pytest.raises(InputError, match="in en, fr and ko"):
        studies.create(mixed, "pilot", language=language)


def test_a_korean_page_leaves_the_next_researchers_page_in_english(mixed, as_researcher):
    Person(open_study(mixed, language="ko"), "ann")
    page = as_researcher.get("/", headers={"Accept-Language": "ko"}).text
    assert '<html lang="en"' in page
    assert "Skip to the content" in page


def test_korean_is_read_at_its_own_pace_and_paid_in_whole_won(db):
    dataset = make_dataset(scenarios=3)

    def estimate(language):
        dataset.items.update(language=language, text="가" * 1100)
        return estimates.estimate_study(*studies.outline(dataset, bare=True, currency="KRW"))

    # Six items each, with ten seconds to decide: a minute's reading in English, and two in Korean.
    assert (estimate("en").minutes_each, estimate("ko").minutes_each) == (7, 13)
    assert estimate("ko").reward == Decimal(15_000 * 13 // 60)
    assert estimates.money(estimate("ko").reward, "KRW") == "₩3,250"


@pytest.mark.parametrize("options", [3, 4, 6])
def test_each_option_of_an_item_stands_once_in_every_position(db, options):
    study = studies.create(make_dataset(options=options), "pilot", labels_per_item=options)
    places = study.places.values_list("item", "option_order")

    standing = Counter((item, *place) for item, order in places for place in enumerate(order))
    assert len(standing) == study.items.count() * options**2
    assert set(standing.values()) == {1}
    assert len({order[(order.index("a") + 1) % options] for _, order in places}) > 1


def test_a_label_is_the_option_that_was_read_wherever_it_stood(db):
    study = open_study(make_dataset(options=5), task="transcript", labels_per_item=1)
    person = Person(study, "ann")
    while person.position:
        person.choose(f"wants to {WISHES[3]}")

    assert set(study.labels.values_list("choice", flat=True)) == {"d"}
    assert len(set(study.labels.values_list("option_order", flat=True))) >= 5


def test_a_position_that_the_item_lacks_is_refused(db, client):
    person = Person(study := open_study(make_dataset(options=3)), "ann")
    assert client.post(person.address, {"position": person.position, "choice": "4"}).status_code == 400
    assert not study.labels.exists()
