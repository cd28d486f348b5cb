import gzip
import re
from pathlib import Path

from django.contrib.staticfiles import finders

from tests.annotation.people import entry, open_study

GZIP = {"Accept-Encoding": "gzip, br"}


def test_an_annotators_page_is_light_though_only_its_static_files_are_compressed(db, client):
    page = client.get(entry(open_study()), {"PROLIFIC_PID": "ann"}, follow=True, headers=GZIP)
    assert "Content-Encoding" not in page
    names = re.findall(r'"/static/([^"]+)"', page.text)
    sent = [client.get(f"/static/{name}", headers=GZIP).getvalue() for name in names]
    assert list(map(gzip.decompress, sent)) == [Path(finders.find(name)).read_bytes() for name in names]
    # Headers and a real item's text need the rest of 45 KB.
    assert 10_000 < len(page.content) + sum(map(len, sent)) < 38_000


def test_a_static_file_is_not_sent_twice_or_compressed_for_those_who_cannot_read_that(client):
    address = "/static/css/fuse.css"
    first = client.get(address, headers=GZIP)
    assert first["Vary"] == "Accept-Encoding"
    assert client.get(address, headers=GZIP | {"If-None-Match": first["ETag"]}).status_code == 304
    assert client.get(address).getvalue() == gzip.decompress(first.getvalue())
