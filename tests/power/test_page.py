import pytest
from django.urls import reverse
from playwright.sync_api import expect

from annotation.models import Study
from evaluation.power import designs, wording
from tests.browsing import LAPTOP, accessible, choose
from tests.factories import make_dataset

FORM = {"task": "first-message", "seed": 0, "currency": "GBP"}


@pytest.fixture
def dataset(db):
    return make_dataset(scenarios=30, realizations=6)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"detect": "-1"}, "cannot be a gap to detect"),
        ({"sample": "0"}, "Correct the form"),
        ({"expert": "on"}, "stay out of the human majority"),
        ({"detect": ""}, "a 4-point gap"),
    ],
)
def test_the_page_explains_what_it_cannot_forecast(as_researcher, dataset, fields, message):
    response = as_researcher.post(reverse("power", args=[dataset.pk]), FORM | fields)

    assert response.status_code == 200
    assert message in response.text


def test_the_forecast_follows_the_form_and_does_not_get_in_its_way(
    live_server, as_researcher, open_page, dataset
):
    page = open_page(**LAPTOP)
    session = as_researcher.cookies["sessionid"].value
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
    page.goto(live_server.url + reverse("studies:new", args=[dataset.pk]))
    power = page.locator("#power")
    expect(power).to_contain_text("Based on assumptions")
    expect(page.get_by_label("Gap to detect")).to_be_hidden()

    page.get_by_label("Items in the sample").fill("360")
    expect(power).to_contain_text(wording.chance(designs.forecast(dataset, 4, sample=360)))
    expect(page.locator("#plan")).to_contain_text("on 360 items")
    page.get_by_text("Look for another gap").click()
    page.get_by_label("Gap to detect").fill("5.5")
    expect(power).to_contain_text(wording.smallest(designs.forecast(dataset, 5.5)))
    accessible(page)

    page.get_by_label("Name").fill("planned")
    choose(page, "Create the study")
    expect(page.get_by_role("heading", level=1)).to_contain_text("planned")
    assert Study.objects.get().items.count() == 360
