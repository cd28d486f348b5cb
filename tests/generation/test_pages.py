from django.urls import reverse

from simulation.models import Dataset, LanguageModel
from tests.factories import make_dataset
from tests.model_server import plausible_line


def test_nothing_starts_until_its_own_estimate_has_been_shown(generate, as_researcher):
    form = {"name": "new", "model": LanguageModel.objects.get().pk, "realizations": 1, "variants": 1}
    seen = as_researcher.post(reverse("datasets:new"), form).context["estimate"].describe()
    edited = as_researcher.post(reverse("datasets:new"), {**form, "realizations": 20, "start": seen})

    assert edited.context["estimate"].calls == 600
    assert not Dataset.objects.exists()
    as_researcher.post(reverse("datasets:new"), {**form, "start": seen})
    assert Dataset.objects.get().generation.work.expected_jobs == 30


def test_a_dataset_is_enlarged_from_its_page(generate, as_researcher):
    generation = generate()
    url, form = reverse("datasets:enlarge", args=[generation.dataset_id]), {"realizations": 2, "variants": 1}
    as_researcher.post(url, {**form, "start": as_researcher.post(url, form).context["estimate"].describe()})

    assert generation.interactions.count() == 4


def test_the_browser_searches_and_filters(generate, model_server, as_researcher):
    model_server.respond = lambda r: "As an AI, 100% no." if "SECOND-BELIEF" in r.text else plausible_line(r)
    url = reverse("datasets:items", args=[generate().dataset_id])

    def found(**filters):
        return as_researcher.get(url, filters).context["page"].paginator.count

    assert (found(), found(task="transcript"), found(bias="opposing", detail="low")) == (14, 2, 2)
    assert found(search="0% NO") == found(flag="breaks-character") == 3
    assert found(bias="unheard-of") == 0
    listed = as_researcher.get(url, {"bias": "neutral"}).context["page"]
    assert [item.detail for item in listed] == ["low", "medium", "high"] * 2


def test_model_text_stays_text_on_the_interactions_page(generate, model_server, as_researcher):
    model_server.respond = lambda request: "<script>alert(1)</script>"
    item = generate().dataset.items.filter(task="first-message").first()
    page = as_researcher.get(reverse("datasets:item", args=[item.pk]), follow=True)

    assert [[d.item.bias for d in row] for row in page.context["tellings"]] == [["neutral", "opposing"]] * 3
    assert "&lt;script&gt;alert" in page.text
    assert "<script>alert" not in page.text


def test_only_admins_exclude(generate, as_researcher, as_admin):
    generation = generate()
    url = reverse("datasets:exclude", args=[generation.interactions.first().pk])

    assert as_researcher.post(url).status_code == 403
    as_admin.post(url)
    assert as_admin.get(reverse("datasets:detail", args=[generation.dataset_id])).context["debriefs"] == 6


def test_an_imported_item_has_a_page_of_its_own(as_researcher):
    item = make_dataset().items.first()

    assert "A kitchen." in as_researcher.get(reverse("datasets:item", args=[item.pk])).text
