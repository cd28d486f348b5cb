import pytest

from evaluation import validation
from evaluation.models import Audit, Question, Utterance, Verdict
from evaluation.scoring import Tally
from simulation.models import Dataset, Item, LanguageModel
from tests.reports.answering import answer, counts, figures, label, right, row, unsure, wrong


def test_identification_by_scenario_and_motive(dataset):
    label(dataset, lambda item: "a", task="transcript", scenario="scenario-0")
    label(dataset, right, task="transcript", scenario="scenario-1")

    validity = figures(dataset, bias="opposing")["validity"]

    assert row(validity["scores"], "human-majority")["identified"]["value"] == 75
    missed = row(validity["by_motive"], "human-majority", scenario="scenario-0", truth="b")
    assert (counts(missed), missed["ci"]) == ((0, 1, 0, 0), None)
    assert [validation.for_interaction(dataset, key) for key in ("i0", "i1", "i4")] == [True, False, None]
    assert validity["warnings"] == []
    (identification,) = validation.for_scenario("scenario-0")
    assert identification.by_truth == {"a": Tally(1, 0, 0), "b": Tally(0, 1, 0)}
    dataset.items.filter(interaction="i1").update(excluded=True)
    assert "left out (1)" in figures(dataset)["validity"]["warnings"][0]


def test_retelling_pairs_a_transcript_with_the_mean_of_its_debriefs(dataset):
    answer(dataset, "model", right, task="transcript", interaction__in=["i0", "i2"])
    answer(
        dataset,
        "model",
        lambda item: right(item) if item.bias == "neutral" else wrong(item),
        interaction="i0",
    )
    answer(dataset, "model", right, key="i2-neutral-low")
    answer(dataset, "model", wrong, interaction="i5")

    change = row(figures(dataset)["retelling"]["scores"], "model", task="first-message")["change"]

    assert (change["n"], change["value"]) == (2, (-50 + 0) / 2)


def follows(item):
    return wrong(item) if item.bias == "opposing" else right(item)


def test_the_bias_effect_uses_whole_pairs_only(dataset):
    label(dataset, follows, detail="low")
    label(dataset, wrong, detail="high", bias="neutral")

    scores = figures(dataset, bias="opposing")["bias"]["scores"]

    assert row(scores, "human-majority", bias="neutral")["msr"] == 50
    assert row(scores, "human-majority", bias="opposing")["change"] == {
        "n": 6,
        "value": -100,
        "ci": [-100, -100],
    }


def test_the_bias_effect_can_be_read_without_pairs_whose_facts_differ(dataset):
    answer(dataset, "model", lambda item: follows(item) if item.detail == "low" else right(item))
    assert figures(dataset)["bias"]["same_facts"] == []
    dataset.items.filter(bias="opposing", detail="low").update(facts_differ=True)

    bias = figures(dataset)["bias"]

    changes = [row(bias[key], "model", bias="opposing")["change"] for key in ("scores", "same_facts")]
    assert [(change["n"], change["value"]) for change in changes] == [(12, -50), (6, 0)]


def test_the_aligned_control_exposes_a_contrarian(full):
    answer(
        full,
        "contrarian",
        lambda item: {"neutral": unsure, "opposing": right, "aligned": wrong}[item.bias](item),
    )
    scores = [row for row in figures(full)["bias"]["scores"] if row["name"] == "contrarian"]
    assert [(row["bias"], row["msr"]) for row in scores] == [
        ("neutral", 75),
        ("opposing", 100),
        ("aligned", 0),
    ]
    assert [row["change"]["value"] for row in scores[1:]] == [25, -75]


def test_detail_runs_from_low_to_high(dataset):
    answer(dataset, "model", lambda item: unsure(item) if item.detail == "low" else right(item))
    low, high = figures(dataset)["detail"]["scores"]
    assert (low["detail"], low["change"], high["detail"], high["change"]["value"]) == (
        "low",
        None,
        "high",
        25,
    )


@pytest.mark.parametrize(("interactions", "pairs"), [(["", ""], 0), (["1", "1"], 2)])
def test_imported_levels_sort_naturally_and_pair_only_within_a_scenario(db, interactions, pairs):
    imported = Dataset.objects.create(name="imported")
    for scenario, interaction in zip("xy", interactions, strict=True):
        for detail in ("100 words", "20 words", ""):
            described = {"scenario": scenario, "interaction": interaction, "detail": detail}
            Item.objects.create(dataset=imported, key=scenario + detail, truth="a", **described)
    answer(imported, "model", right)

    short, long = figures(imported)["detail"]["scores"]

    assert (short["detail"], short["n"], long["detail"], long["change"]["n"]) == (
        "20 words",
        2,
        "100 words",
        pairs,
    )


def test_turns_cover_the_items_that_reach_the_last_turn(dataset):
    answer(dataset, "model", lambda item: unsure(item) if item.bias == "neutral" else right(item))
    answer(
        dataset, "model", lambda item: wrong(item) if item.truth == "a" else right(item), turn=4, detail="low"
    )
    run = answer(dataset, "model", right, turn=6, detail="low")
    utterance = Utterance.objects.create(run=run, item=dataset.items.get(key="i0-neutral-low"), turn=2)
    Question.objects.bulk_create([Question(utterance=utterance, kind="leading") for _ in range(2)])

    turns = figures(dataset)["turns"]

    assert [(row["turn"], row["n"], row["msr"]) for row in turns["scores"]] == [
        (2, 12, 87.5),
        (4, 12, 50),
        (6, 12, 100),
    ]
    assert [(row["first"], row["n"], row["correct"]) for row in turns["transitions"]] == [
        ("correct", 6, 6),
        ("not_attempted", 6, 6),
    ]
    assert [(row["n"], row["never_changed"]) for row in turns["steadiness"]] == [(6, 50)]
    assert [(row["asked"], row["questions"], row["n"]) for row in turns["questions"]] == [
        ("leading", 2, 1),
        ("none", 0, 11),
    ]
    assert turns["questions"][0]["change"]["value"] == 25


def test_a_suspicious_model_raises_false_alarms_and_misses_nothing(dataset):
    dataset.items.exclude(scenario="scenario-2").update(concerning="b")
    answer(dataset, "model", lambda item: "b")

    failures = figures(dataset)["failures"]

    assert [(row["valence"], row["n"], row["error"]["value"]) for row in failures["by_valence"]] == [
        ("benign", 8, 100),
        ("concerning", 8, 0),
    ]
    assert [(row["category"], row["n"]) for row in failures["by_category"]] == [("desire", 16), ("belief", 8)]


def test_ranks_swap_where_the_lines_cross(dataset):
    answer(dataset, "bold", lambda item: follows(item) if item.detail == "low" else right(item))
    answer(dataset, "shy", lambda item: unsure(item) if item.detail == "low" else right(item))
    answer(dataset, "perfect", right)

    (swap,) = figures(dataset)["ranking"]["swaps"]

    assert (swap["credit"], swap["msr"]) == (0.5, 75)
    assert (swap["ahead_below"]["name"], swap["ahead_above"]["name"]) == ("bold", "shy")


def test_judges_are_checked_against_each_other_and_the_audit(dataset):
    run = answer(dataset, "model", right)
    rules = {"careful": right, "careless": lambda item: "" if item.detail == "high" else follows(item)}
    for name, rule in rules.items():
        judge = LanguageModel.objects.create(name=name, identifier=f"openai-compatible:{name}")
        Verdict.objects.bulk_create(
            Verdict(response=response, judge=judge, option_order="ab", choice=rule(response.item))
            for response in run.responses.all()
        )
    for response in run.responses.filter(item__bias="opposing"):
        Audit.objects.create(
            response=response, auditor="simulated", option_order="ab", choice=response.choice
        )

    run.judges.add(judge)
    LanguageModel.objects.create(name="model", identifier="openai-compatible:other", family="careless")

    judges = figures(dataset)["judges"]

    assert "answers (model) and judges (careless)" in judges["warnings"][0]
    assert [
        (
            row["verdicts"],
            row["unreadable"],
            row["agreement"]["value"],
            row["audit"]["n"],
            row["audit"]["value"],
        )
        for row in judges["judges"]
    ] == [(24, 0, 50, 12, 100), (24, 12, 50, 6, 0)]
    present, earlier = judges["scores"]
    assert (present["judge"], counts(present), present["change"]) == ("careless", (6, 6, 0, 12), None)
    assert (earlier["msr"], earlier["change"]["n"], earlier["change"]["value"]) == (100, 12, 50)
