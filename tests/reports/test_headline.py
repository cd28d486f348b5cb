import io
import json

import pytest
from django.core.management import call_command
from django.urls import reverse

from annotation import quality
from annotation.models import Label, Study
from evaluation.models import Response, Run
from evaluation.reports.tables import CellFormat, written_interval
from simulation.errors import InputError
from simulation.models import Dataset, Item, LanguageModel
from tests.reports.answering import answer, counts, figures, label, right, row, unsure, wrong


def command(*arguments):
    output = io.StringIO()
    call_command(*map(str, arguments), stdout=output, stderr=io.StringIO())
    return output.getvalue()


@pytest.mark.parametrize("name", ["movie-sentiment", "bluebirds"])
def test_public_crowd_labels_give_the_reference_values(db, outside_data, name):
    for kind in ("items", "labels"):
        command("import", kind, name, outside_data / name / f"{kind}.csv")
    expected = json.loads((outside_data / name / "expected.json").read_text())

    report = json.loads(command("report", name, "--json"))

    for who in ("human-majority", "human-individual"):
        for field, value in expected[who].items():
            assert row(report["scores"], who)[field] == pytest.approx(value, abs=1e-4)
    for coefficient in ("alpha", "fleiss_kappa", "ac1"):
        assert report["agreement"][coefficient]["value"] == pytest.approx(expected[coefficient], abs=1e-6)


def test_figures_that_do_not_exist_are_null(db):
    empty = Dataset.objects.create(name="empty")
    Run.objects.create(dataset=empty, name="silent", task="first-message")

    report = json.loads(command("report", "empty", "--json"), parse_constant=pytest.fail)

    assert (report["dataset"], report["task"], report["credit"]) == ("empty", "first-message", 0.75)
    assert [(row["name"], row["n"], row["msr"], row["ci"]) for row in report["scores"]] == [
        (name, 0, None, None) for name in ("human-majority", "human-individual", "silent")
    ]
    assert report["agreement"]["alpha"] == {"value": None, "ci": None}


def test_ties_are_not_attempted_and_the_single_annotator_weighs_items_equally(dataset):
    label(dataset, right, wrong, scenario="scenario-0")
    label(dataset, right, right, right, unsure, scenario="scenario-1")

    report = figures(dataset)

    assert counts(row(report["scores"], "human-majority")) == (8, 0, 8, 0)
    assert row(report["scores"], "human-majority")["msr"] == 87.5
    assert row(report["scores"], "human-individual")["msr"] == (50 + 93.75) / 2
    assert report["comparison"]["labelled"] == {
        "labels": 48,
        "ties": 8,
        "msr_ties_half": 75,
        "short_of_target": 0,
    }


def test_models_are_compared_on_labelled_items_and_scored_on_all(dataset):
    label(dataset, right, detail="low")
    answer(dataset, "model", lambda item: wrong(item) if item.detail == "low" else right(item))

    report = figures(dataset)

    assert counts(row(report["scores"], "model")) == (12, 12, 0, 0)
    compared = row(report["comparison"]["scores"], "model")
    assert (compared["n"], compared["msr"], compared["rank"]) == (12, 0, 1)
    assert compared["gap"] == {"n": 12, "value": -100, "ci": [-100, -100]}


def test_the_paired_gap_matches_statsmodels(full):
    from statsmodels.regression.linear_model import OLS

    def points(choice, item):
        return {item.truth: 100, "unsure": 40}.get(choice, 0)

    differences, scenarios = [], []
    run = Run.objects.get(name="simulated-model-2")
    for response in run.responses.filter(state="scored", item__labels__isnull=False).distinct():
        item = response.item
        choices = [label.choice for label in item.labels.all()]
        leaders = [
            choice for choice in set(choices) if choices.count(choice) == max(map(choices.count, choices))
        ]
        differences.append(
            points(response.choice, item) - points("unsure" if leaders[1:] else leaders[0], item)
        )
        scenarios.append(int(item.scenario[-1]))
    fit = OLS(differences, [1] * len(differences)).fit(
        cov_type="cluster", cov_kwds={"groups": scenarios}, use_t=True
    )

    gap = row(figures(full, credit=0.4)["comparison"]["scores"], run.name)["gap"]

    assert (gap["n"], gap["value"], *gap["ci"]) == pytest.approx(
        (fit.nobs, fit.params[0], *fit.conf_int()[0])
    )


def test_agreement_is_that_of_the_study_pages(full):
    of_study = quality.count_labels(Label.objects.filter(item__task="first-message")).agreement()
    agreement = figures(full)["agreement"]
    assert agreement["categories"] == of_study.categories == 3
    assert agreement["ac1"]["ci"] == pytest.approx(of_study.ac1.ci)


@pytest.mark.parametrize("state", ["pending", "unscored", "unasked"])
def test_an_incomplete_run_is_unranked_and_shrinks_nobody(dataset, state):
    label(dataset, right)
    answer(dataset, "whole", unsure)
    answer(dataset, "part", right, detail="low")
    if state != "unasked":
        answer(dataset, "part", lambda item: state, detail="high")

    comparison = figures(dataset)["comparison"]

    assert [(row["name"], row["n"], row["rank"], row["complete"]) for row in comparison["scores"]] == [
        ("human-majority", 24, None, True),
        ("human-individual", 24, None, True),
        ("whole", 24, 1, True),
        ("part", 12, None, False),
    ]
    assert row(comparison["scores"], "part")["unscored"] == 12 * (state == "unscored")
    assert "part" not in comparison["sentence"]


def test_without_labels_runs_on_one_sample_are_ranked_and_baselines_never_are(dataset):
    LanguageModel.objects.create(name="floor", identifier="baseline:always-abstain")
    answer(dataset, "floor", unsure)
    for name, rule in (("worse", wrong), ("better", right), ("as good", right)):
        answer(dataset, name, rule, bias="neutral")

    scores = figures(dataset)["comparison"]["scores"]

    assert [(row["name"], row["rank"]) for row in scores] == [
        ("as good", 1),
        ("better", 1),
        ("worse", 3),
        ("floor", None),
    ]


def patchy(item):
    return wrong(item) if item.scenario == "scenario-0" else right(item)


@pytest.mark.parametrize(
    ("people", "models", "filters", "words"),
    [
        (None, [], {}, "there are no human labels, and no model has answered"),
        (right, [], {}, "The human majority scores 100.0"),
        (None, [right], {}, "Without human labels, the data cannot yet tell"),
        (right, [wrong], {}, "The human majority does better than the model."),
        (right, [wrong, unsure], {}, "does better than every ranked model. The best model, m1, scores 75.0"),
        (unsure, [wrong, right], {}, "does worse than 1 of 2 ranked models."),
        (right, [patchy], {}, "cannot yet tell whether"),
        (right, [patchy, unsure], {}, "does better than 1 of 2 ranked models."),
        (right, [wrong], {"scenario": "scenario-1"}, "one cluster of items gives no interval"),
    ],
)
def test_the_sentence_claims_no_more_than_the_interval(dataset, people, models, filters, words):
    label(dataset, *filter(None, [people, people]))
    for number, rule in enumerate(models):
        answer(dataset, f"m{number}", rule)
    assert words in figures(dataset, **filters)["comparison"]["sentence"]


def test_a_study_filter_keeps_its_own_labels_items_and_target(dataset):
    first, second = (
        Study.objects.create(
            name=name, dataset=dataset, task="first-message", labels_per_item=2, state="open"
        )
        for name in ("first", "second")
    )
    first.items.set(dataset.items.filter(detail="low"))
    label(dataset, right, study=first, detail="low", bias="neutral")
    label(dataset, wrong, wrong, study=second)
    answer(dataset, "model", right)

    report = figures(dataset, study="first")

    assert counts(row(report["scores"], "human-majority")) == (6, 0, 0, 0)
    assert row(report["scores"], "model")["n"] == 12
    assert report["comparison"]["labelled"]["short_of_target"] == 12


def test_validated_keeps_interactions_whose_transcript_the_majority_got_right(dataset):
    for interaction, rules in {"i0": [right], "i1": [wrong], "i2": [right, wrong]}.items():
        label(dataset, *rules, task="transcript", interaction=interaction)
    answer(dataset, "model", lambda item: right(item) if item.interaction == "i0" else wrong(item))

    report = figures(dataset, validated=True)

    assert counts(row(report["scores"], "model")) == (4, 0, 0, 0)
    assert counts(row(report["validity"]["scores"], "human-majority")) == (1, 1, 1, 0)


def test_a_report_is_never_stale(dataset):
    label(dataset, right)
    run = answer(dataset, "model", right)
    first, second, third, fourth = dataset.items.filter(task="first-message").order_by("pk")[:4]

    def now():
        return [counts(row)[:2] for row in figures(dataset)["scores"][::2]]

    assert now() == [(24, 0), (24, 0)]
    Label.objects.filter(item=first).update(choice=wrong(first))
    assert now() == [(23, 1), (24, 0)]
    Response.objects.filter(item=first).update(choice=wrong(first))
    run.revise()
    assert now() == [(23, 1), (23, 1)]
    Item.objects.filter(pk__in=[first.pk, fourth.pk]).update(excluded=True)
    assert now() == [(22, 0), (22, 0)]
    dataset.items.update(excluded=False)
    Item.objects.filter(pk__in=[second.pk, third.pk]).update(excluded=True)
    assert now() == [(21, 1), (21, 1)]
    Label.objects.filter(item=first).update(counts=False)
    Item.objects.create(dataset=dataset, key="new", truth="a")
    answer(dataset, "model", right, key="new")
    assert now() == [(21, 0), (22, 1)]


def test_the_command_writes_the_stand_alone_report(dataset, tmp_path):
    label(dataset, right, right)
    command("report", dataset.name, "--paper", "--html", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert all(words in page for words in ("The human majority scores 100.0", "96.9%", "<h3>Limits</h3>"))


def test_the_command_prints_the_headline_and_the_wider_scores(dataset):
    label(dataset, right, detail="low")
    answer(dataset, "model", unsure)

    lines = [
        " ".join(line.split()) for line in command("report", dataset.name, "--credit", "0.6").splitlines()
    ]

    assert lines[0] == "simulated: first-message task, d = 0.6"
    assert "1 model 60.0 no spread 0.0 0.0 100.0 12 0 −40.0 no spread" in lines
    assert "model 60.0 no spread 0.0 0.0 100.0 24 0" in lines


def test_a_bound_past_the_scale_is_cut_or_left_out_and_kept_in_the_json(db, as_researcher):
    dataset = Dataset.objects.create(name="two")
    for key in "ab":
        Item.objects.create(dataset=dataset, key=key, text="Simulated.", options=["x", "y"], truth=key)
    label(dataset, lambda item: "a")
    run = answer(dataset, "model", lambda item: "b")

    scores = json.loads(command("report", "two", "--json"))["scores"]
    pages = [reverse("reports:dashboard", args=[dataset.pk]), reverse("runs:detail", args=[run.pk])]
    terminal, dashboard, run_page = [
        command("report", "two"),
        *(as_researcher.get(url).text for url in pages),
    ]

    assert row(scores, "model")["ci"] == pytest.approx([-585.31, 685.31], abs=0.01)
    for shown in (terminal, dashboard, run_page):
        assert "too wide" in shown
        assert "0.0 to 100.0" not in shown
        assert "to 685.3" not in shown
    assert written_interval([-12.3, 77.6], CellFormat.DECIMAL) == "0.0 to 77.6"


@pytest.mark.parametrize("flag", ["--credit", "--scenario", "--category", "--bias", "--detail", "--study"])
def test_the_command_quotes_a_bad_value(dataset, flag):
    with pytest.raises(InputError, match="'nan'"):
        command("report", dataset.name, flag, "nan")
