import html
import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from django.urls import reverse

from evaluation.reports import rendering, report
from evaluation.reports.drilldown import Drilldown
from evaluation.reports.filters import ReportFilters
from evaluation.reports.scope import Scope
from tests.reports.answering import answer, right

# For a rate, the count that it is a percentage of.
BASES = {
    "identified.value": "n",
    "error.value": "n",
    "never_changed": "n",
    "accuracy": "answers",
    "agreement.value": "agreement.n",
    "audit.value": "audit.n",
    "right_when_attempted.value": "right_when_attempted.n",
}
# For a mean, the count that it is the mean of.
MEANS = {"msr": "n", "msr_at_0": "n", "msr_at_1": "n", "weighted.value": "n", "confidence": "answers"}


def counted_by(path, row):
    """What the cell itself says that it counts."""

    def at(path):
        value = row
        for step in path.split("."):
            value = value[step]
        return value

    group, _, last = path.rpartition(".")
    base = (
        "n" if group in ("rates", "chosen") else "sides.n" if group.startswith("sides.") else BASES.get(path)
    )
    if base:
        # Annotators split on an item, so their rates are no count of items.
        is_split = row.get("name") == "human-individual" and path != "accuracy"
        return None if is_split else round(at(path) * at(base) / 100)
    return at(MEANS.get(path, f"{group}.n" if last == "value" else path))


@pytest.mark.parametrize(
    "filters",
    [ReportFilters(alarm_cost=2), ReportFilters(detail="low", bias="opposing", validated=True)],
)
def test_every_link_opens_what_its_figure_counts(full, filters):
    scope, scopes, checked = Scope(full, filters), {}, set()

    def listed(link):
        given = dict(parse_qsl(urlsplit(html.unescape(link)).query))
        chosen = ReportFilters.parse(given)
        scopes[chosen] = scopes.get(chosen) or Scope(full, chosen)
        return Drilldown(scopes[chosen], given).count

    for section in report.SECTIONS.values():
        for part in rendering.render_section(section, scope).panels:
            for row, line in zip(part.panel.table.rows, part.body.split("\n"), strict=True):
                for column, cell in zip(part.panel.table.columns, re.split("</t[dh]>", line), strict=False):
                    if link := re.search('href="([^"]+)"', cell):
                        assert counted_by(column.path, row) in (None, listed(link[1])), (
                            part.panel.key,
                            column,
                            row,
                        )
                        checked.add(section.key)
    # One level of detail has one count of cues.
    assert checked == set(report.SECTIONS) - ({"evidence"} if filters.detail else set())


def test_the_way_back_keeps_the_dashboards_own_filters(as_researcher, dataset):
    answer(dataset, "model", right)
    section = as_researcher.get(reverse("reports:section", args=[dataset.pk, "bias"]), {"credit": 0.5}).text
    link = html.unescape(re.findall(r'href="([^"]*/items/\?[^"]*bias=opposing[^"]*)"', section)[0])
    dashboard = reverse("reports:dashboard", args=[dataset.pk])
    assert f'<a href="{dashboard}?credit=0.5#bias">Back to the dashboard</a>' in as_researcher.get(link).text
