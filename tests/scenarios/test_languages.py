import pytest
import yaml
from django.core.management import call_command
from django.urls import reverse

from simulation.errors import InputError
from simulation.models import Item
from simulation.scenarios import drafts, files, versions
from tests.factories import drain
from tests.generation.scenario import SPEC
from tests.korean import SILENCE


def read(**changes):
    document = SILENCE.model_dump(mode="json") | changes
    return files.read("quiet.yaml", yaml.safe_dump(document).encode())


def findings(**changes):
    return " ".join(map(str, read(**changes).findings))


def test_a_korean_scenario_with_three_motives_passes():
    assert (read().spec, read().findings) == (SILENCE, [])


@pytest.mark.parametrize(
    "sentence",
    ["{target}는 반상회 결과를 일부러 숨기고 있다.", "{target}가 반상회 결과를 일부러 계속 숨기고 있어요."],
)
def test_an_option_that_the_premise_repeats_is_refused(sentence):
    premise = f"{SILENCE.premise} {sentence}"
    assert read(premise=premise).spec is None
    assert "gives away the motive 'hiding'" in findings(premise=premise)


def test_an_option_that_the_premise_only_asks_about_is_a_warning():
    premise = f"{SILENCE.premise} {{target}}가 반상회 결과를 일부러 숨기고 있는지 아무도 모른다."
    assert read(premise=premise).spec
    assert "raises only the motive 'hiding'" in findings(premise=premise)


def test_a_language_that_the_checks_do_not_know_is_a_warning():
    assert read(language="pt_BR").spec.language == "pt-br"
    assert "generate with a reviewer model" in findings(language="pt_BR")
    assert read(language="Korean").spec is None


@pytest.mark.parametrize(("language", "warns"), [("ko", False), ("ja", True)])
def test_the_editor_and_a_pilot_say_where_the_checks_stop(as_admin, add_model, language, warns):
    draft = drafts.edit(versions.publish(SILENCE.model_copy(update={"language": language})), "ada")
    editor = as_admin.get(reverse("curate:draft", args=[draft.pk])).text
    address = as_admin.post(reverse("curate:pilots", args=[draft.pk]), {"model": add_model().pk}).url
    drain()
    pilot = as_admin.get(address).text

    assert ("checks know English and Korean" in editor, "not this language" in pilot) == (warns, warns)
    assert pilot.count('class="line"') == 3 * 2


def test_a_scenario_in_another_script_is_asked_for_its_language():
    assert read(language="").spec.language == "en"
    assert "does not look like English" in findings(language="")
    assert "does not look like English" not in findings(**SPEC.model_dump(mode="json"))


@pytest.mark.parametrize(("count", "passes"), [(1, False), (6, True), (7, False)])
def test_a_scenario_has_two_to_six_motives(count, passes):
    motives = [dict.fromkeys(("key", "label", "brief", "belief"), f"까닭 {n}") for n in range(count)]
    assert bool(read(motives=motives).spec) == passes


def test_a_korean_title_gives_a_short_name_of_its_words():
    assert drafts.slug_from("말 없는 이웃 2") == "mal-eobsneun-ius-2"


@pytest.mark.parametrize(
    ("flags", "slugs"),
    [
        ([], {SPEC.slug}),
        (["--tag", "침묵"], {SILENCE.slug}),
        (["--category", "이웃 사이"], {SILENCE.slug}),
        (["--category", "intention"], {SPEC.slug}),
    ],
)
def test_scenarios_are_chosen_by_tag_or_category_and_extra_ones_only_so(add_model, flags, slugs):
    versions.publish(SPEC)
    versions.publish(SILENCE.model_copy(update={"tags": ["extra", "침묵"]}))
    command = ["generate", "simulated", "--model", add_model().name, "--realizations=1", "--variants=0"]
    with pytest.raises(InputError, match="No published scenario has that"):
        call_command(*command, "--tag", "침", "--detach")
    call_command(*command, *flags, "--detach")
    drain()
    assert set(Item.objects.values_list("scenario", flat=True)) == slugs
