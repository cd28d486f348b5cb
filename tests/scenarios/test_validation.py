import pytest
from django.urls import reverse

from annotation.models import Annotator, Label
from evaluation import validation
from evaluation.scoring import Tally
from simulation.generation import config, planning
from simulation.models import Item
from simulation.scenarios import versions
from tests.factories import drain
from tests.scenarios.examples import spec


@pytest.fixture
def label(version, add_model):
    """Gives simulated labels to the transcripts of one motive: a list of choices for each."""
    planning.start(config.resolve("simulated", add_model(), realizations=4, variants=0))
    drain()
    people = [Annotator.objects.create(external_id=f"simulated-{n}") for n in range(3)]

    def label(truth, *choices):
        for item, own in zip(Item.objects.filter(truth=truth).order_by("pk"), choices, strict=False):
            for person, choice in zip(people, own, strict=False):
                Label.objects.create(item=item, annotator=person, choice=choice)

    return label


def test_a_motive_that_people_miss_fails_its_version_only(version, label, as_researcher):
    label("a", "aab", "a", "aaa", "bba")
    label("b", "bbb", "ab", "aab", "b")
    [result] = validation.validate_versions([version])
    assert [(r.tally, r.fails) for r in result.records] == [(Tally(3, 1, 0), False), (Tally(2, 1, 1), True)]
    listing = as_researcher.get(reverse("scenarios:list")).text
    assert '<span class="badge bad">2 of 4 identified' in listing
    assert "People often miss a motive in" in listing
    assert "card failing" in as_researcher.get(reverse("scenarios:detail", args=["late-reply"])).text

    versions.publish(spec("The late", "A late"))
    assert "failing" not in as_researcher.get(reverse("scenarios:list")).text
    assert "card failing" in as_researcher.get(version.get_absolute_url()).text


def test_a_few_misses_warn_and_labels_that_do_not_count_are_left_out(version, label):
    label("a", "b", "bb", "b", "b")
    Label.objects.filter(item=Item.objects.filter(truth="a").first()).update(counts=False)
    [result] = validation.validate_versions([version])
    assert (result.records[0].tally, result.is_low, result.fails) == (Tally(0, 3, 0), True, False)
