import io
import json
import re
import subprocess
import zipfile
from datetime import timedelta
from decimal import Decimal
from xml.etree import ElementTree

import pytest
from django.core.management import call_command
from django.db.models import F
from django.urls import reverse

from annotation import participants
from benchmarks import simulated
from evaluation import provenance
from evaluation.reports import downloads, latex, report
from evaluation.reports.filters import ReportFilters
from evaluation.reports.scope import Scope
from simulation.errors import InputError
from simulation.models import Dataset
from tests.annotation.people import Person, open_study
from tests.files.examples import make_project
from tests.servers import require

NAMES = [
    "simulated-τ≥0.7_top-p≤0.9",
    "simulated 通义千问-长上下文-预览版-第二代模型",
    "simulated 하이퍼클로바-한국어-대화-모델",
    "simulated Модель-с-длинным-именем",
    r"simulated $x^2$ & 5% #1 \input{x} [y] ~--^",
    "simulated/" + "W" * 60,
    "simulated Ångström-þórr-Łódź 🙂",
]


@pytest.fixture
def twelve(db):
    size = simulated.Size(
        scenarios=12,
        realizations=1,
        variants=1,
        biases=3,
        labels=800,
        conversations=30,
        words=4,
        name_length=55,
    )
    dataset = simulated.build("simulated 数据_set", size)
    for number, name in enumerate(NAMES, 2):
        dataset.runs.filter(name__startswith=f"simulated-model-{number}-").update(name=name)
    return dataset


def compile_tex(folder, name):
    """Fails on any line that is too wide for its page, and any letter that went missing."""
    command = [require("pdflatex"), "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", name]
    done = subprocess.run(command, cwd=folder, capture_output=True, timeout=300)
    log = (folder / name).with_suffix(".log").read_text(errors="replace")
    assert done.returncode == 0, log[-2000:]
    assert re.findall(r"Overfull.*|Missing character.*|Float too large.*", log) == []


def read_pdf(path):
    """Its width in points, the size of its smallest text, and the text."""
    command = [require("pdftohtml"), "-xml", "-stdout", "-i", "-zoom", "3", path]
    root = ElementTree.fromstring(subprocess.run(command, capture_output=True, check=True).stdout)
    sizes = [int(font.get("size")) / 3 for font in root.iter("fontspec")]
    return int(root.find("page").get("width")) / 3, min(sizes), " ".join(root.itertext())


@pytest.mark.slow
def test_the_paper_compiles_and_its_report_rebuilds(twelve, tmp_path, capsys):
    call_command("export", "paper", twelve.name, "-o", tmp_path)
    compile_tex(tmp_path, "paper.tex")
    call_command("import", "paper", "rebuilt", tmp_path)

    _, smallest, text = read_pdf(tmp_path / "paper.pdf")
    assert smallest >= 7
    assert "ethics approval" in text
    turns = (tmp_path / "tables" / "turns.tex").read_text()
    assert turns.count("{Turn") == turns.count(r"\begin{tabular}") > 1
    assert list((tmp_path / "letters").iterdir())
    assert "The rebuilt report equals report.json" in capsys.readouterr().err
    rebuilt = report.build(Dataset.objects.named("rebuilt"), ReportFilters())
    assert json.dumps(rebuilt | {"dataset": twelve.name}, indent=2) == (tmp_path / "report.json").read_text()
    listed = json.loads((tmp_path / "manifest.json").read_text())["sha256"]
    assert {
        "paper.tex",
        "figures/headline.pdf",
        "tables/claim-bias.tex",
        "data/labels.jsonl",
    } <= listed.keys()


@pytest.mark.slow
@pytest.mark.parametrize("width", ["column", "text"])
def test_every_download_fits_its_width(twelve, tmp_path, width):
    scope, points, body = Scope(twelve, ReportFilters()), latex.WIDTHS[width], []
    for panel in (
        panel for section in report.SECTIONS.values() for panel in report.panels_of(section, scope)
    ):
        body.append(downloads.content(panel, scope, "tex", width).decode())
        if panel.chart:
            (tmp_path / "chart.pdf").write_bytes(downloads.content(panel, scope, "pdf", width))
            wide, smallest, text = read_pdf(tmp_path / "chart.pdf")
            assert (points - 2 < wide <= points, smallest >= 7, "0.75" in text) == (True, True, True), (
                panel.key
            )
    opening = rf"\documentclass{{article}}\usepackage{{booktabs}}\textwidth={points}pt\begin{{document}}"
    (tmp_path / "tables.tex").write_text("\n".join([opening, *body, r"\end{document}"]))
    compile_tex(tmp_path, "tables.tex")


def test_a_changed_folder_is_refused_and_an_edited_paper_is_not(db, as_researcher, tmp_path):
    dataset = make_project()
    archive = as_researcher.get(reverse("files:export", args=[dataset.pk, "paper"]), {"credit": "0.5"})
    zipfile.ZipFile(io.BytesIO(archive.getvalue())).extractall(tmp_path)
    folder = tmp_path / "pilot-paper"
    assert not any(b"prolific" in path.read_bytes() for path in folder.rglob("*.*"))

    (folder / "paper.tex").write_text("Our own words.")
    call_command("import", "paper", "copy", folder)
    assert json.loads((folder / "report.json").read_text())["credit"] == 0.5

    Dataset.objects.named("copy").runs.update(hidden=True)
    with pytest.raises(InputError, match=r"differs from report.json in: scores"):
        call_command("import", "paper", "copy", folder)
    with (folder / "data" / "labels.jsonl").open("a") as file:
        file.write("\n")
    with pytest.raises(InputError, match=r"have changed since the folder was written: data/labels.jsonl"):
        call_command("import", "paper", "other", folder)
    with pytest.raises(InputError, match="Name an unzipped folder"):
        call_command("import", "paper", "other", tmp_path)
    assert not Dataset.objects.filter(name="other").exists()


def test_the_paper_the_report_and_the_card_tell_of_the_study_as_it_ran(db, tmp_path):
    study = open_study(reward=Decimal("1.50"), demographics="questionnaire", seed=7)
    for name in ("ann-4821", "bo-77", "cy-90"):
        Person(study, name).finish("unsure")
    study.enrolments.update(
        ending="completed", ended_at=F("entered_at") + timedelta(minutes=10), demographics={"Age": "25–34"}
    )
    participants.exclude(
        study.enrolments.get(annotator__external_id="ann-4821"), "ann-4821 never read the text"
    )

    call_command("export", "paper", study.dataset.name, "-o", tmp_path / "paper")
    call_command("export", "dataset", study.dataset.name, "-o", tmp_path / "dataset")
    call_command("report", study.dataset.name, "--html", tmp_path / "report.html")

    for path in ("paper/paper.tex", "dataset/README.md", "report.html"):
        text = (tmp_path / path).read_text().replace("\\pounds{}", "£").replace("--", "–")
        assert "with seed 7, and asked for 3 labels an item" in text
        assert "excluded 1 annotator, for these reasons: this person never read the text (1)" in text
        assert "At the median time of 10.0 minutes that is £9.00 an hour" in text
        assert "Age: 25–34 2." in text
        assert re.search(r"(For the authors:\W+|\\gap\{)say where the annotators were recruited", text)
        assert "ann-4821" not in text


def test_the_methods_say_who_failed_a_check(db):
    study = open_study(bare=False, attention_checks=1, items_per_annotator=3)
    for name, is_attentive in (("simulated-1", True), ("simulated-2", False)):
        person = Person(study, name).get_briefed()
        while person.position:
            instructed = person.enrolment.assignments.get(position=person.position).instructed or "1"
            person.answer(instructed if is_attentive else {"1": "2"}.get(instructed, "1"))
    puzzled = Person(study, "simulated-3")
    puzzled.post(step="agree")
    for _ in range(2):
        puzzled.try_comprehension(right=False)

    text = " ".join(provenance.describe(study.dataset)["Annotators"])

    assert "2 annotators gave consent" in text
    assert "The comprehension check turned away 1 other." in text
    assert "Of 2 annotators who answered one and stayed in the data, 1 failed any." in text


def test_the_methods_claim_no_consent_from_a_researcher_who_was_never_asked(as_researcher):
    study = open_study(bare=False, attention_checks=0)
    page = as_researcher.post(reverse("studies:take-part", args=[study.pk])).url
    as_researcher.get(page)
    as_researcher.post(page, {"position": 1, "choice": "1"})

    text = " ".join(provenance.describe(study.dataset)["Annotators"])

    assert "1 researcher labelled from an account that can see the truth" in text
    assert "gave consent" not in text


@pytest.mark.parametrize("flags", [[], ["--bias", "opposing"]])
def test_the_methods_say_when_the_results_cover_a_selection(db, tmp_path, flags):
    call_command("report", make_project().name, "--html", tmp_path / "report.html", *flags)

    said = "the results cover a selection: first-message task, d = 0.75, bias opposing."
    assert (said in (tmp_path / "report.html").read_text()) == bool(flags)
