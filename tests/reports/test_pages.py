import csv
import html
import io
import json
import os
import re
import weakref
from urllib.parse import parse_qsl, urlsplit
from xml.etree import ElementTree

import pytest
from django.template import Context, Template
from django.urls import reverse

from evaluation.reports import rendering, report
from evaluation.reports.charts import fonts, output, palette
from evaluation.reports.filters import ReportFilters
from evaluation.reports.scope import Scope
from simulation.models import Dataset
from tests.annotation.people import open_study
from tests.installation import ROOT
from tests.reports.answering import answer, figures, label, right, row, unsure, wrong

AWKWARD = r"=1 <b>$x^2$ | *a_b* & 5% #1 \e{x} [y] 模型"


def address(route, dataset, *more):
    return reverse(f"reports:{route}", args=[dataset.pk, *more])


def shown(dataset):
    (panel,) = report.panels_of(report.HEADLINE, Scope(dataset, ReportFilters()))
    return [line[1] for line in panel.table.texts()[1:]]


def download(client, dataset, form, section="comparison", panel="headline", **query):
    response = client.get(address("panel", dataset, section, panel, form), query)
    assert response["Content-Disposition"].startswith("attachment")
    return response.getvalue()


@pytest.mark.slow
def test_every_section_draws_and_its_links_open(as_researcher, full):
    for key in report.SECTIONS:
        page = as_researcher.get(address("section", full, key), {"paper": "on", "credit": "0.75"}).text
        assert "<svg" in page
        assert not re.search(r"<style|\sstyle=", page)
        links = [html.unescape(link) for link in re.findall(r'href="([^"]*/dashboard/items/[^"]*)"', page)]
        for link in {frozenset(dict(parse_qsl(urlsplit(link).query))): link for link in links}.values():
            assert "behind this figure" in as_researcher.get(link).text


def test_a_section_without_data_says_what_would_fill_it(as_researcher, db):
    empty = Dataset.objects.create(name="empty")
    assert "The data cannot yet tell" in as_researcher.get(address("dashboard", empty)).text
    for key, section in report.SECTIONS.items():
        assert section.remedy in html.unescape(as_researcher.get(address("section", empty, key)).text)


def test_an_empty_section_leads_to_the_study_that_would_fill_it(as_researcher, dataset):
    study = open_study(dataset, task="transcript")
    validity, bias = (
        as_researcher.get(address("section", dataset, key)).text for key in ("validity", "bias")
    )
    assert reverse("studies:detail", args=[study.pk]) in validity
    assert ("New study" in validity, "New study" in bias) == (False, True)
    assert "Label some yourself" not in validity


def test_a_lone_annotator_has_one_row_but_in_the_json(dataset):
    for task in ("transcript", "first-message"):
        label(dataset, lambda item: right(item) if item.bias == "opposing" else unsure(item), task=task)
    answer(
        dataset,
        "model",
        lambda item: wrong(item) if item.detail == "low" and item.truth == "a" else right(item),
    )
    page, alone = rendering.standalone_html(Scope(dataset, ReportFilters())), figures(dataset)
    assert ("Human majority" in page, "The single annotator" in page) == (False, True)
    assert shown(dataset) == ["Single annotator", "model"]
    assert "no spread" in page
    assert "87.5 to 87.5" not in page
    assert row(alone["comparison"]["scores"], "human-individual")["ci"] == [87.5, 87.5]

    label(dataset, right, scenario="scenario-0")
    assert shown(dataset) == ["Human majority", "Single annotator", "model"]


def test_a_handful_of_items_names_no_winner(dataset):
    label(dataset, right, bias="neutral", detail="low", truth="a")
    answer(dataset, "model", wrong)
    assert figures(dataset)["comparison"]["sentence"].startswith("The data cannot yet tell whether")


def test_a_run_that_only_failed_is_shown_everywhere_without_a_score(dataset):
    for task, turn in (("transcript", 2), ("first-message", 2), ("first-message", 4)):
        answer(dataset, "broken", lambda item: "unscored", task=task, turn=turn)
    page = rendering.standalone_html(Scope(dataset, ReportFilters()))
    assert "broken (incomplete)" in page
    assert not re.search(r">(nan|None)<", page)


@pytest.mark.parametrize(
    ("route", "query"),
    [
        *(("dashboard", {name: "1e999"}) for name in ("credit", "task", "scenario", "study", "validated")),
        *(
            ("items", {"who": "model", name: "1e999"})
            for name in ("who", "turn", "judge", "outcome", "paired")
        ),
        *(("items", {"who": "model", name: "1e999"}) for name in ("truth", "valence", "asked", "first")),
    ],
)
def test_a_bad_parameter_is_quoted(as_researcher, dataset, route, query):
    answer(dataset, "model", right)
    response = as_researcher.get(address(route, dataset), query)
    assert (response.status_code, "1e999" in response.text) == (400, True)


@pytest.mark.parametrize(
    "path", [("nothing", "headline", "csv"), ("bias", "headline", "csv"), ("comparison", "headline", "docx")]
)
def test_an_unknown_download_is_not_found(as_researcher, dataset, path):
    answer(dataset, "model", right)
    assert as_researcher.get(address("panel", dataset, *path)).status_code == 404


@pytest.mark.filterwarnings("ignore:Glyph")
def test_a_name_stays_text_in_every_form(as_researcher, dataset):
    label(dataset, right, right)
    answer(dataset, AWKWARD, unsure)

    page = as_researcher.get(address("dashboard", dataset)).text
    svg = ElementTree.fromstring(download(as_researcher, dataset, "svg"))
    rows = list(
        csv.DictReader(io.StringIO(download(as_researcher, dataset, "csv", credit=0.5).decode("utf-8-sig")))
    )

    assert "<b>$x" not in page
    assert AWKWARD in [text.text for text in svg.iter("{http://www.w3.org/2000/svg}text")]
    assert download(as_researcher, dataset, "png").startswith(b"\x89PNG")
    assert [rows[2][field] for field in ("name", "msr", "gap_ci_low")] == [f"'{AWKWARD}", "50.0", "-50.0"]
    markdown = r"| =1 \<b\>\$x^2\$ \| \*a\_b\* \& 5% #1 \\e{x} \[y\] 模型 | 75.0 |"
    assert markdown in download(as_researcher, dataset, "md").decode()
    latex = r"\textbar{} {*}a\_b{*} \& 5\% \#1 \textbackslash{}e\{x\} {[}y{]} \nonlatin{模型}{MoXing}"
    assert latex in download(as_researcher, dataset, "tex").decode()


def test_a_model_keeps_its_colour_across_tasks_and_when_others_join(dataset):
    def marker(name, **filters):
        return Scope(dataset, ReportFilters(**filters)).marker({"name": name, "kind": "model"})

    answer(dataset, "zeta", right)
    before = marker("zeta")
    answer(dataset, "alpha", wrong, task="transcript")
    answer(dataset, "zeta", right, task="transcript")

    assert before == marker("zeta") == marker("zeta", task="transcript") != marker("alpha")


def test_the_stylesheet_replaces_the_colours_of_the_light_theme():
    stylesheet = (ROOT / "static/css/fuse.css").read_text()
    assert all(
        f'="{colour}"]' in stylesheet for colour in (palette.TEXT, palette.MUTED, palette.GRID, palette.PAPER)
    )


def test_the_papers_figures_are_marked_and_stay_out_of_tables(as_researcher, dataset):
    answer(dataset, "model", right)
    assert b"from the paper" not in download(as_researcher, dataset, "svg")
    assert b"from the paper: best model 83.7, people 89.8" in download(
        as_researcher, dataset, "svg", paper="on"
    )
    assert b"from the paper" not in download(as_researcher, dataset, "svg", paper="on", credit=0.5)
    assert download(as_researcher, dataset, "csv", paper="on") == download(as_researcher, dataset, "csv")


def test_the_dashboard_reads_a_run_once(as_researcher, dataset, django_assert_max_num_queries):
    label(dataset, right)
    for number in range(5):
        answer(dataset, f"model {number}", right)
    as_researcher.get(address("dashboard", dataset))
    with django_assert_max_num_queries(11):
        as_researcher.get(address("dashboard", dataset), {"credit": "0.5", "bias": "neutral"})


def test_a_report_frees_its_labels_without_the_garbage_collector(dataset):
    label(dataset, right)
    scope = Scope(dataset, ReportFilters())
    assert scope.labels.individual.state.any()
    labels = weakref.ref(scope.labels)
    del scope
    assert labels() is None


def test_other_pages_can_show_the_headline_and_validation(as_researcher, dataset):
    label(dataset, right, task="transcript")
    answer(dataset, "model", unsure)
    tags = Template(
        '{% load evaluation_tags %}{% scenario_validation "scenario-0" %}{% interaction_validation it "i0" %}'
    )

    shown = tags.render(Context({"it": dataset}))

    assert shown.count("1 of 1 (100%)") == 2
    assert "Validated by people" in shown
    summary = as_researcher.get(address("summary", dataset)).text
    assert "<dt>model</dt><dd>MSR 75.0" in summary
    assert "<dd>6 of 6<small>by the human majority" in summary


def test_a_download_states_its_own_selection(as_researcher, dataset):
    for task in ("transcript", "first-message"):
        answer(dataset, "model", right, task=task)
    asked = {"bias": "opposing", "detail": "low", "credit": "0.5"}
    covered = {
        ("comparison", "headline"): "first-message task, d = 0.5, bias opposing, detail low",
        ("bias", "bias"): "first-message task, d = 0.5, detail low",
        ("validity", "identification"): "transcript task, d = 0.5",
    }
    for (section, panel), selection in covered.items():
        files = {
            form: download(as_researcher, dataset, form, section, panel, **asked)
            for form in ("md", "tex", "svg", "csv")
        }
        assert all(re.search(f"{selection}[\n<]", files[form].decode()) for form in ("md", "tex", "svg"))
        rows = csv.DictReader(io.StringIO(files["csv"].decode("utf-8-sig")))
        assert {(row["d"], row["selection"]) for row in rows} == {("0.5", selection)}
    named = as_researcher.get(address("panel", dataset, "bias", "bias", "pdf"), asked)["Content-Disposition"]
    assert named.endswith('-bias-first-message-d0.5-detail-low.pdf"')


def test_guides_at_one_value_get_a_line_each(as_researcher, dataset):
    answer(dataset, "model", right)
    svg = ElementTree.fromstring(download(as_researcher, dataset, "svg", credit=0.5))
    heights = {text.text: text.get("y") for text in svg.iter("{http://www.w3.org/2000/svg}text")}
    assert heights["guessing"] != heights["always abstaining"]


@pytest.mark.filterwarnings("ignore:Glyph")
def test_a_chart_shows_hangul_and_names_a_letter_that_it_cannot(dataset):
    def footnotes(name):
        answer(dataset, name, right)
        (panel,) = report.panels_of(report.HEADLINE, Scope(dataset, ReportFilters(run=(name,))))
        return output._pages(panel.chart, "png", "", 0)[0][0].words

    assert "no font for U+1F9A9" in footnotes("model \U0001f9a9")
    if fonts.missing("한") and not os.environ.get("CI"):
        pytest.skip("no Korean font is installed")
    assert "no font" not in footnotes("한국어 모델")


def test_an_interval_over_the_whole_scale_is_left_out_with_its_reason(as_researcher, dataset):
    answer(
        dataset,
        "model",
        lambda item: right(item) if item.scenario == "scenario-0" else wrong(item),
        scenario__lt="scenario-2",
    )
    page = as_researcher.get(address("dashboard", dataset)).text
    assert "0.0 to 100.0" not in page
    assert (">too wide<" in page, "is an interval over the whole scale" in page) == (True, True)


def test_only_the_chosen_runs_are_shown_and_keep_their_colours(as_researcher, dataset):
    for name in ("first", "second, with a comma", "third"):
        answer(dataset, name, right)
    chosen = ("second, with a comma", "third")
    built = json.loads(as_researcher.get(address("json", dataset), {"run": chosen}).getvalue())
    assert tuple(row["name"] for row in built["comparison"]["scores"]) == chosen
    markers = {
        Scope(dataset, ReportFilters(run=run)).marker({"name": "third", "kind": "model"})
        for run in ((), chosen)
    }
    assert len(markers) == 1
    assert as_researcher.get(address("dashboard", dataset), {"run": "fourth"}).status_code == 400
