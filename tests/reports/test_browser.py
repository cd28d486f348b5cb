from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browsing import PHONE, accessible
from tests.reports.answering import answer, label, right, unsure


def test_a_researcher_changes_d_filters_follows_a_figure_and_takes_the_report(
    live_server, as_researcher, open_page, dataset, tmp_path
):
    label(dataset, right, right)
    answer(dataset, "shy", lambda item: unsure(item) if item.bias == "opposing" else right(item))
    page = open_page(color_scheme="dark")
    session = as_researcher.cookies["sessionid"].value
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
    dashboard = f"{live_server.url}/datasets/{dataset.pk}/dashboard/"

    page.goto(dashboard)
    expect(page.locator(".finding")).to_contain_text("shy scores 87.5 and the human majority 100.0")
    page.get_by_label("d, for abstaining").fill("1.5")
    page.get_by_label("d, for abstaining").press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("“d, for abstaining” must be from 0 to 1.")
    page.get_by_label("Slider for d").fill("0.5")
    expect(page.get_by_role("alert")).to_be_hidden()
    expect(page.locator(".finding")).to_contain_text("shy scores 75.0")
    page.get_by_label("Detail", exact=True).select_option("low")
    expect(page).to_have_url(f"{dashboard}?credit=0.5&detail=low")
    page.get_by_role("link", name="What does a biased user cost?").click()
    expect(page.locator("#panel-bias svg")).to_contain_text("−50.0")
    assert Axe().run(page).response["violations"] == []

    with page.expect_download() as download:
        page.get_by_role("link", name="Download the report").click()
    download.value.save_as(tmp_path / "report.html")
    page.locator("#panel-headline").get_by_role("row", name="shy").get_by_role("link", name="50.0").nth(
        1
    ).click()
    expect(page.get_by_role("heading", name="6 items behind this figure")).to_be_visible()
    page.go_back()
    expect(page.get_by_label("Detail", exact=True)).to_have_value("low")

    offline, requests = open_page(), []
    offline.on("request", lambda request: requests.append(request.url))
    offline.goto((tmp_path / "report.html").as_uri())
    expect(offline.locator(".finding")).to_contain_text("shy scores 75.0")
    expect(offline.locator("#panel-credit svg")).to_be_visible()
    expect(offline.get_by_role("heading", name="Limits", exact=True)).to_be_visible()
    assert len(requests) == 1


def test_a_phone_shows_the_headline_and_items_without_scrolling_sideways(
    live_server, as_researcher, open_page, dataset
):
    label(dataset, right, right)
    answer(dataset, "shy", lambda item: unsure(item) if item.bias == "opposing" else right(item))
    page = open_page(**PHONE)
    session = as_researcher.cookies["sessionid"].value
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])

    page.goto(f"{live_server.url}/datasets/{dataset.pk}/dashboard/")
    expect(page.locator("#panel-headline .chart")).to_be_hidden()
    expect(page.get_by_text("50% correct, 50% not attempted, 0% incorrect, of 24")).to_be_visible()
    page.get_by_text("Filters", exact=True).tap()
    page.get_by_label("Bias", exact=True).select_option("neutral")
    expect(page.locator(".finding")).to_contain_text("shy scores 100.0")
    accessible(page)
    page.get_by_role("link", name="How much detail is needed?").tap()
    chart = page.locator("#panel-detail img")
    chart.scroll_into_view_if_needed()
    expect(chart).not_to_have_js_property("naturalWidth", 0)
    assert chart.bounding_box()["width"] < PHONE["viewport"]["width"]
    for listing in ("items", "responses", "dashboard/items"):
        page.goto(f"{live_server.url}/datasets/{dataset.pk}/{listing}/")
        assert page.locator(".table-wrap").evaluate("table => table.scrollWidth <= table.clientWidth")
        accessible(page)


def test_a_long_panel_is_drawn_when_it_is_opened(live_server, as_researcher, open_page, full):
    answer(full, "another", right)
    page = open_page()
    session = as_researcher.cookies["sessionid"].value
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
    page.goto(f"{live_server.url}/datasets/{full.pk}/dashboard/")
    page.get_by_role("link", name="Where does it fail?").click()
    expect(page.locator("#failures .lead")).to_contain_text("MSR by category runs from")
    expect(page.locator("#panel-scenario svg")).to_have_count(0)
    page.get_by_role("heading", name="By scenario", exact=True).click()
    expect(page.locator("#panel-scenario svg")).to_contain_text("simulated-1")
