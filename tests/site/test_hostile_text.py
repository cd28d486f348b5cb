"""Awkward text in everything stored and in everything sent gives no server error, and stays text."""

import re
from copy import deepcopy
from urllib.parse import parse_qsl, urljoin, urlsplit

import pytest
from django.urls import resolve, reverse

from evaluation.reports import report
from tests.site import routes
from tests.site.markup import Page
from tests.site.world import HOSTILE, client_of, upload

pytestmark = pytest.mark.slow

HUGE = "9" * 30


class Visitor:
    def __init__(self, world):
        self.client, self.faults = client_of("admin"), []
        self.addresses = routes.addresses(world, upload(self.client, world.dataset))

    def send(self, method, address, data=None):
        """Whatever the request changed is undone, once the page that it leads to has been read."""
        cookies = deepcopy(self.client.cookies)
        try:
            with routes.undone():
                return self._read(getattr(self.client, method)(address, data, follow=True), address)
        except Exception as error:
            self.faults.append(f"{method} {address} {str(data)[:300]}: {error!r}")
            return Page("")
        finally:
            self.client.cookies = cookies

    def _read(self, response, address):
        text = response.getvalue().decode(errors="replace")
        assert "default-src 'self'" in response["Content-Security-Policy"]
        if not response["Content-Type"].startswith(("text/html", "image/svg")):
            return Page("")
        page = Page(text)
        # A file that is saved needs its own styles.
        is_file = "Content-Disposition" in response
        self.faults += [f"{address}: {fault}" for fault in page.faults if "hostile" in fault or not is_file]
        return page

    def pages(self):
        return [(address, self.send("get", address)) for address in self.addresses.values()]


@pytest.fixture
def visitor(world, quick_passwords):
    visitor = Visitor(world)
    yield visitor
    assert visitor.faults == [], "\n".join(visitor.faults)


def test_unescaped_text_would_be_noticed():
    for page in ("<p>{}</p>", '<a title="{}">', "<a title='{}'>"):
        assert Page(page.format(HOSTILE)).faults


def test_stored_text_and_query_strings(visitor, world):
    for key in report.SECTIONS:
        visitor.addresses[key] = reverse("reports:section", args=[world.dataset.pk, key])
    queries = {}
    for address, page in visitor.pages():
        links = [urlsplit(urljoin(address, link)) for link in page.links]
        asked = [(link.path, dict(parse_qsl(link.query))) for link in links if link.query and not link.netloc]
        for form in (form for form in page.forms if form.method == "get"):
            asked.append((urljoin(address, form.action), dict.fromkeys(form.names, "")))
        for path, query in [*asked, (address, {"page": "1"})]:
            queries |= {(resolve(path, routes.URLCONF).view_name, name): (path, query) for name in query}

    assert len(queries) > 200
    for (_, name), (path, query) in queries.items():
        for value in (HUGE,) if name == "page" else (HOSTILE, HUGE, "nan"):
            visitor.send("get", path, query | {name: value})


def test_nul_and_huge_ids_in_addresses(visitor, world):
    for address in visitor.addresses.values():
        assert visitor.client.get(address, {"search": "\x00"}).status_code == 400
    for address in set(routes.addresses(world, number=int(HUGE)).values()) - set(visitor.addresses.values()):
        visitor.send("get", address)
        visitor.send("post", address)


def test_every_field_of_every_form(visitor):
    fields = {}
    for address, page in visitor.pages():
        for form in (form for form in page.forms if form.method == "post"):
            action = urlsplit(urljoin(address, form.action)).path
            for name in sorted(form.names - {"csrfmiddlewaretoken"}):
                # The editor repeats its fields for each row, under a row's id.
                fields[resolve(action).view_name, re.sub(r"\..*\.", ".", name)] = (action, form.values, name)

    assert len(fields) > 80
    for action, values, name in fields.values():
        for value in (HOSTILE, HUGE, "a\x00b"):
            visitor.send("post", action, values | {name: value})
